import { SquareGrid } from "../canvas/grid.js";
import { EmbeddedCollectionField } from "../data/document-fields.js";
import { SchemaField } from "../data/fields.js";
import { Document } from "./document.js";
import { flag, listed, number, text } from "./schema.js";

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...listed(),
      active: flag(),
      width: number(4000),
      height: number(3000),
      grid: new SchemaField({
        type: number(type),
        size: number(100),
        distance: number(distance),
        units: text(units),
      }),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }

  /** In a world with no active scene, a new one becomes it. */
  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!game.scenes.active) this.updateSource({ active: true });
  }

  prepareBaseData() {
    this.grid = new SquareGrid({ ...this._source.grid, diagonals: game.system.grid?.diagonals ?? 0 });
    // The host's scenes have no padding.
    this.dimensions = { sceneX: 0, sceneY: 0, sceneWidth: this.width, sceneHeight: this.height };
  }

  get isView() {
    return canvas.scene === this;
  }
}
