/** Form fields, as the `bw-field` and `bw-editor` partials draw them. Each shows the stored value, never a derived one. */
import { fieldAt } from "../foundry/documents";
import { t } from "../foundry/text";

const { BooleanField } = foundry.data.fields;

type Edited = Actor.Implementation | Item.Implementation;

export interface Option {
  value: string;
  label: string;
}

export interface FieldView {
  name: string;
  label: string;
  value: string;
  checkbox?: boolean;
  isOn?: boolean;
  placeholder?: string;
  options?: Option[];
}

export function optionsOf(terms: readonly (string | number)[], prefix: string, none = false): Option[] {
  const options = terms.map((term) => ({ value: String(term), label: t(`${prefix}.${term}`) }));
  return none ? [{ value: "", label: t("none") }, ...options] : options;
}

export function fieldView(document: Edited, path: string, extra: Partial<FieldView> = {}): FieldView {
  const name = `system.${path}`;
  const field = fieldAt(document, name);
  const stored: unknown = foundry.utils.getProperty(document._source, name);
  return {
    name,
    value: String(stored ?? ""),
    checkbox: field instanceof BooleanField,
    isOn: stored === true,
    ...extra,
    label: extra.label ?? t(`field.${path}`),
  };
}

export interface EditorView {
  name: string;
  label: string;
  value: string;
  enriched: string;
  uuid: string;
}

export async function editorView(document: Edited, path: "notes" | "description"): Promise<EditorView> {
  const { name, label, value } = fieldView(document, path);
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
    secrets: document.isOwner,
    relativeTo: document,
  });
  return { name, label, value, enriched, uuid: document.uuid };
}
