import { Document } from "./document.js";
import { listed, name, text } from "./schema.js";

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    return { ...listed(), type: name(), sorting: text("a") };
  }

  /** Documents, or index entries for a folder in a compendium. */
  get contents() {
    if (this.pack) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return game.collections.get(this.type).filter((document) => document.folder === this);
  }

  getSubfolders(recursive = false) {
    const children = (this.compendium?.folders ?? game.folders).filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}
