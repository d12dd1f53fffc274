import { EmbeddedCollectionField } from "../data/document-fields.js";
import { HTMLField, SchemaField, StringField } from "../data/fields.js";
import { Document } from "./document.js";
import { common, flag, listed, name, number, text } from "./schema.js";

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    return { ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
  static htmlFields = ["text.content"];

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      type: text("text"),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), markdown: new StringField(), format: number(1) }),
      sort: number(0, { integer: true }),
    };
  }

  static slugifyHeading(heading) {
    return (heading.textContent ?? heading).slugify().replace(/["']/g, "").slice(0, 64);
  }

  _onClickDocumentLink(event) {
    const anchor = event.target.closest("[data-hash]")?.dataset.hash;
    return this.parent.sheet.render({ force: true, pageId: this.id, anchor });
  }
}
