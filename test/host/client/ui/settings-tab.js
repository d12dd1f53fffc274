import { BooleanField, DataField, NumberField, StringField } from "../data/fields.js";
import { button, h } from "../html.js";
import { SidebarTab } from "./panel.js";

const FIELDS = new Map([
  [Boolean, BooleanField],
  [Number, NumberField],
  [String, StringField],
]);

function settingRow({ id, namespace, key, name, hint, type, choices, range }) {
  const field = type instanceof DataField ? type : new (FIELDS.get(type))({ choices, ...range });
  const group = { label: name ?? field.label, hint: hint ?? field.hint, localize: true, stacked: true };
  const row = field.toFormGroup(group, {
    name: id,
    id: `setting-${id}`,
    value: game.settings.get(namespace, key),
  });
  row.addEventListener("change", ({ target }) => {
    game.settings.set(
      namespace,
      key,
      target.type === "checkbox" ? target.checked : field.clean(target.value),
    );
  });
  return row;
}

function menuRow({ label, hint, type: Menu }) {
  const open = button(game.i18n.localize(label), () => new Menu().render({ force: true }));
  return h("div.form-group.stacked", {}, open, hint ? h("p.hint", {}, game.i18n.localize(hint)) : null);
}

function clockRow() {
  const step = (label, seconds) => button(label, () => game.time.advance(seconds));
  const steps = game.user.isGM && [step("−1 hour", -3600), step("+10 min", 600), step("+1 hour", 3600)];
  return h(
    "div.form-group.stacked",
    {},
    `World time: ${game.time.calendar.format()}`,
    h("div.action-buttons", {}, steps),
  );
}

/** Each setting is saved as it is changed. */
export class Settings extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "settings" };

  async _renderHTML() {
    const { isGM } = game.user;
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    return [h("div.standard-form.scrollable", {}, menus.map(menuRow), settings.map(settingRow), clockRow())];
  }
}
