/** Form controls for fields, and the options of a select. */
import { h } from "../html.js";
import { unsupported } from "../strict.js";

export function createOptions(choices, config) {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label", sort } = config;
  const entries = Object.entries(choices).map(([key, choice]) => {
    if (typeof choice !== "object") return { value: key, label: choice };
    return { value: choice[valueAttr] ?? key, label: choice[labelAttr], disabled: choice.disabled };
  });
  if (localize) for (const entry of entries) entry.label = game.i18n.localize(entry.label);
  if (sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") entries.unshift({ value: "", label: blank });
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  return entries.map(({ value, label, disabled }) =>
    h("option", { value, disabled, selected: chosen.includes(String(value)) }, String(label)),
  );
}

export function createInput(field, config) {
  const { name = field.fieldPath, value = field.getInitialValue({}), id, disabled, placeholder } = config;
  const shared = { name, id, disabled, class: config.classes };
  for (const [key, text] of Object.entries(config.aria ?? {})) shared[`aria-${key}`] = text;
  let choices = config.choices ?? config.options ?? field.choices;
  if (typeof choices === "function") choices = choices();
  if (choices) {
    if (Array.isArray(choices))
      choices = choices.map((c) => (c instanceof Object ? c : { value: c, label: c }));
    const options = createOptions(choices, { blank: field.blank ? "" : null, ...config, selected: value });
    return h("select", { ...shared, "data-dtype": field._input === "number" && "Number" }, options);
  }
  switch (field._input) {
    case "checkbox":
      return h("input", { ...shared, type: "checkbox", checked: Boolean(value) });
    case "number": {
      const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config;
      return h("input", { ...shared, type: "number", value, min, max, step, placeholder });
    }
    case "text":
      return h("input", { ...shared, type: "text", value, placeholder });
    case "html": {
      const editor = h("prose-mirror", { ...shared, value, toggled: config.toggled });
      return Object.assign(editor, { innerHTML: config.enriched ?? "" });
    }
    default:
      return unsupported(`an input for ${field.constructor.name}`);
  }
}

export function createFormGroup(field, groupConfig, inputConfig) {
  const { label = field.label || field.fieldPath, hint = field.hint, localize, rootId } = groupConfig;
  const text = (key) => (localize ? game.i18n.localize(key) : String(key));
  const id = inputConfig.id ?? (rootId && `${rootId}-${inputConfig.name ?? field.fieldPath}`);
  return h(
    "div.form-group",
    { class: groupConfig.stacked && "stacked" },
    h("label", { for: id }, text(label)),
    h("div.form-fields", {}, field.toInput({ localize, ...inputConfig, id })),
    hint ? h("p.hint", {}, text(hint)) : null,
  );
}
