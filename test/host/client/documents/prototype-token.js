import { SchemaField, StringField } from "../data/fields.js";
import { DataModel } from "../data/model.js";
import { flag, image, number, object, text } from "./schema.js";

export const DEFAULT_TOKEN = "icons/svg/mystery-man.svg";

export const DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };

export const DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };

const oneOf = (choices, initial) => number(initial, { choices: Object.values(choices) });

function bar(manifestKey) {
  const initial = () => game.system[manifestKey] ?? null;
  return new SchemaField({
    attribute: new StringField({ required: true, nullable: true, blank: false, initial }),
  });
}

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return {
      name: text(),
      actorLink: flag(),
      appendNumber: flag(),
      lockRotation: flag(),
      width: number(1, { positive: true }),
      height: number(1, { positive: true }),
      texture: new SchemaField({ src: image(DEFAULT_TOKEN), scaleX: number(1), scaleY: number(1) }),
      disposition: oneOf(DISPOSITIONS, DISPOSITIONS.HOSTILE),
      displayName: oneOf(DISPLAY_MODES, DISPLAY_MODES.NONE),
      displayBars: oneOf(DISPLAY_MODES, DISPLAY_MODES.NONE),
      bar1: bar("primaryTokenAttribute"),
      bar2: bar("secondaryTokenAttribute"),
      sight: new SchemaField({ enabled: flag(), range: number(0, { nullable: true }) }),
      flags: object(),
    };
  }
}
