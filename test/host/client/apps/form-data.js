const CASTS = {
  Boolean: (value) => value === true || value === "true",
  JSON: JSON.parse,
  Number: (value) => (value === "" || value === null ? null : Number(value)),
  String,
};

function valueOf(field) {
  if (field.type === "checkbox")
    return field.hasAttribute("value") ? (field.checked ? field.value : null) : field.checked;
  if (field.type === "select-multiple") return [...field.selectedOptions].map(({ value }) => value);
  return field.value;
}

function typedValueOf(field, dtypes) {
  const dtype =
    field.dataset.dtype ?? dtypes[field.name] ?? (["number", "range"].includes(field.type) && "Number");
  return dtype ? CASTS[dtype](valueOf(field)) : valueOf(field);
}

/** A form's values, typed, in `object`. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true, dtypes = {} } = {}) {
    super();
    const counts = (field) =>
      field.name &&
      !field.matches("button, fieldset") &&
      (disabled || !field.matches(":disabled")) &&
      (readonly || !field.readOnly);
    const fields = [...form.elements].filter(counts);
    for (const name of new Set(fields.map((field) => field.name))) {
      const named = fields.filter((field) => field.name === name);
      const typed = named.map((field) => typedValueOf(field, dtypes));
      if (named[0].type === "radio") this.set(name, typed[named.findIndex(({ checked }) => checked)] ?? null);
      else this.set(name, named.length > 1 ? typed : typed[0]);
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.set(image.dataset.edit, image.getAttribute("src"));
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : value);
  }
}
