/** Saving one field of a sheet. */
import { LARGEST } from "../data/fields";
import { fieldAt, updatePaths } from "../foundry/documents";
import { Refusal } from "../ledger/refusal";
import { inTurn, setHitPoints } from "../play/by-hand";
import { changeMaterial } from "../play/gear";
import { adjust, readAdjustment, readNumber, type Bounds } from "../play/typed";
import { usable } from "../rules/gear";
import { MATERIALS } from "../rules/materials";
import { formatDice, parseDice } from "../rules/notation";
import { drunkAfter } from "../rules/stacks";
import { isOneOf } from "../rules/terms";
import { isTextBox } from "../ui/focus";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

type Edited = Actor.Implementation | Item.Implementation;

function boundsOf(field: { min?: number; max?: number; integer: boolean }): Bounds {
  return { min: field.min ?? -LARGEST, max: field.max ?? LARGEST, integer: field.integer };
}

function readField(document: Edited, name: string, text: string, checked: boolean): unknown {
  const field = fieldAt(document, name);
  if (name === "name" && !text.trim()) throw new Refusal("noName");
  if (name === "system.damage") {
    const dice = parseDice(text);
    if (!dice) throw new Refusal("badDice", { value: text });
    return formatDice(dice);
  }
  if (field instanceof BooleanField) return checked;
  if (field instanceof NumberField)
    return field.nullable && !text.trim() ? null : readNumber(text, boundsOf(field));
  return field instanceof StringField && field.nullable && !text ? null : text;
}

function addToPurse(actor: Actor.Implementation, text: string): Promise<unknown> {
  const change = readAdjustment(text, { min: 0, max: LARGEST, integer: false });
  return inTurn(actor, () => {
    const purse =
      Math.round(adjust(Number(foundry.utils.getProperty(actor, "system.purse")), change) * 100) / 100;
    if (purse < 0 || purse > LARGEST)
      throw new Refusal("outOfBounds", { value: purse, min: 0, max: LARGEST });
    return updatePaths(actor, { "system.purse": purse });
  });
}

/** A row counts those of a stack that are in use; the broken and the thrown have rows of their own. */
function resize(item: Item.Implementation, name: string, text: string): Promise<unknown> {
  const gear = item.belonging;
  const count = readNumber(text, { min: 0, max: LARGEST, integer: true });
  const aside = name === "usable" && gear.type !== "wound" ? gear.broken + gear.thrown : 0;
  const size = name === "system.capacity" ? { capacity: count } : { quantity: count + aside };
  return item.update({
    system: gear.type === "gear" ? { ...size, drunk: drunkAfter(gear, { ...gear, ...size }) } : size,
  });
}

function storedText(document: Edited, name: string): string {
  const gear = document.documentName === "Item" ? document.belonging : null;
  if (name === "usable" && gear && gear.type !== "wound") return String(usable(gear));
  return String(foundry.utils.getProperty(document._source, name) ?? "");
}

function save(document: Edited, name: string, text: string, checked: boolean): Promise<unknown> {
  if (document.documentName === "Actor") {
    if (name === "system.hp.value")
      return setHitPoints(document, readAdjustment(text, { min: -LARGEST, max: LARGEST, integer: true }));
    if (name === "system.purse") return addToPurse(document, text);
  } else if (name === "system.material" && isOneOf(MATERIALS, text)) return changeMaterial(document, text);
  else if (["usable", "system.quantity", "system.capacity"].includes(name))
    return resize(document, name, text);
  return updatePaths(document, { [name]: readField(document, name, text, checked) });
}

/** A field in an item's row belongs to that item. Afterwards the box shows what is stored, whether or not it changed. */
export async function saveField(
  sheetDocument: Edited,
  input: HTMLInputElement,
  name: string,
  text: string,
  checked: boolean,
): Promise<void> {
  const itemId = input.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  const document =
    itemId && sheetDocument.documentName === "Actor" ? sheetDocument.items.get(itemId) : sheetDocument;
  if (!document) return;
  try {
    await save(document, name, text, checked);
  } finally {
    if (isTextBox(input) && input.value === text)
      input.value = input.defaultValue = storedText(document, name);
  }
}
