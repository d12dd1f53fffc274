import { EmbeddedCollectionField } from "../data/document-fields.js";
import { ArrayField, DocumentUUIDField, HTMLField, StringField } from "../data/fields.js";
import { fromUuid } from "./uuid.js";
import { Document } from "./document.js";
import { common, flag, image, listed, number, text } from "./schema.js";

export class TableResult extends Document {
  static documentName = "TableResult";
  static htmlFields = ["description"];

  static defineSchema() {
    return {
      ...common(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(number(undefined, { integer: true }), { exact: 2 }),
      drawn: flag(),
    };
  }
}

export class RollTable extends Document {
  static documentName = "RollTable";
  static htmlFields = ["description"];

  static defineSchema() {
    return {
      ...listed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  /** Rolls until it lands on a result. A result that names another table is rolled on that table. */
  async roll({ roll = Roll.create(this.formula), recursive = true } = {}) {
    const total = async (options) => (await roll.reroll(options)).total;
    const [least, most] = [await total({ minimize: true }), await total({ maximize: true })];
    if (!this.results.some(({ drawn, range: [low, high] }) => !drawn && low <= most && high >= least)) {
      ui.notifications.warn("No result can be drawn from this table.");
      return { roll, results: [] };
    }
    const results = [];
    let found = [];
    while (!found.length) {
      roll = await roll.reroll();
      found = this.getResultsForRoll(roll.total);
    }
    for (const result of found) {
      const inner =
        recursive && result.documentUuid?.includes("RollTable.") && (await fromUuid(result.documentUuid));
      results.push(...(inner ? (await inner.roll()).results : [result]));
    }
    return { roll, results };
  }
}
