import { deepClone } from "../../common/objects.js";
import { HTMLField, SetField, StringField } from "../data/fields.js";
import { unsupported } from "../strict.js";
import { Document } from "./document.js";
import { common, flag, image, name, number, object, typed } from "./schema.js";

export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

/** Effects mark statuses here. They change no data. */
export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static htmlFields = ["description"];

  static defineSchema() {
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      name: name(),
      img: image("icons/svg/aura.svg"),
      description: new HTMLField(),
      disabled: flag(),
      duration: object(),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      showIcon: number(SHOW_ICON.CONDITIONAL, { choices: Object.values(SHOW_ICON) }),
    };
  }

  static async fromStatusEffect(statusId, options) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const data = { ...deepClone(status), name: game.i18n.localize(status.name) };
    data.statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    return this.implementation._fromStatusEffect(statusId, data, options);
  }

  static async _fromStatusEffect(_statusId, data, options) {
    return new this(data, options);
  }

  prepareBaseData() {
    if (this.system.changes?.length) unsupported("Active Effect changes");
  }

  get active() {
    return !this.disabled;
  }

  get isTemporary() {
    return Number.isFinite(this.duration.value);
  }
}

export const shownEffects = (actor) =>
  (actor?.appliedEffects ?? []).filter(
    ({ showIcon, isTemporary }) =>
      showIcon === SHOW_ICON.ALWAYS || (showIcon === SHOW_ICON.CONDITIONAL && isTemporary),
  );
