/** What owners do with gear: take it, ready it, stow it, repair it, refill it. */
import { updatePaths } from "../foundry/documents";
import { t } from "../foundry/text";
import { stockCounts } from "../ledger/change";
import { Refusal } from "../ledger/refusal";
import { equip, equipIfFree, loadout, placesFor } from "../rules/equipment";
import { findGear } from "../rules/fighter";
import { usable } from "../rules/gear";
import type { Material } from "../rules/materials";
import { mergeStacks, stackFor } from "../rules/stacks";
import type { Slot } from "../rules/terms";
import { vesselsOf } from "../rules/water";
import { inTurn, marked } from "./by-hand";

/** Readying a weapon or shield costs a point in combat. */
export function ready(actor: Actor.Implementation, id: string, place?: Slot): Promise<unknown> {
  return inTurn(actor, async (subject) => {
    const gear = findGear(subject, id);
    const slot = gear && placesFor(subject, gear).find((fit) => !place || fit === place);
    if (!gear || !slot) throw new Refusal("cannotHold", { name: subject.name, weapon: gear?.name ?? "" });
    if (loadout(subject)[slot]?.id === id) return;
    const tally = gear.type === "armour" ? subject.tally : marked(subject, { action: "ready" });
    await actor.update({ system: { equipped: equip(subject, gear, slot).equipped, tally } });
  });
}

export function stow(actor: Actor.Implementation, slot: Slot): Promise<unknown> {
  return inTurn(actor, () => updatePaths(actor, { [`system.equipped.${slot}`]: "" }));
}

async function equipWhereFree(actor: Actor.Implementation, id: string): Promise<void> {
  const { subject } = actor;
  const gear = subject && findGear(subject, id);
  const after = gear && equipIfFree(subject, gear);
  if (after && after !== subject) await actor.update({ system: { equipped: after.equipped } });
}

/** The `sort` that lists a new item after all the others. */
export function sortLast(actor: Actor.Implementation): number {
  return Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
}

/** Copies an item onto an actor. Kit joins its stack, and the rest is equipped if its place is free. */
export function receive(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | undefined> {
  return inTurn(actor, async (subject) => {
    const gear = item.belonging;
    const stack = stackFor(subject, gear);
    if (stack && gear.type === "gear")
      return actor.items.get(stack.id)?.update({ system: stockCounts(mergeStacks(stack, gear)) });

    const source = item.pack ? game.items.fromCompendium(item) : item.toObject();
    const [created] =
      (await actor.createEmbeddedDocuments("Item", [{ ...source, sort: sortLast(actor) }])) ?? [];
    if (created) await equipWhereFree(actor, created.id);
    return created;
  });
}

/** Mends one of a stack, or picks up what was thrown. Gear that was wholly out of use goes back in its place. */
export function restore(
  actor: Actor.Implementation,
  id: string,
  from: "broken" | "thrown",
): Promise<unknown> {
  return inTurn(actor, async (subject) => {
    const [gear, item] = [findGear(subject, id), actor.items.get(id)];
    if (!gear?.[from] || !item) return;
    await updatePaths(item, { [`system.${from}`]: from === "broken" ? gear.broken - 1 : 0 });
    if (!usable(gear)) await equipWhereFree(actor, id);
  });
}

/** Throws away the broken ones of a stack, and keeps the rest. */
export function discardBroken(item: Item.Implementation): Promise<unknown> {
  const gear = item.belonging;
  if (gear.type === "wound" || gear.broken >= gear.quantity) return item.delete();
  return item.update({ system: { quantity: gear.quantity - gear.broken, broken: 0 } });
}

export function refill(actor: Actor.Implementation): Promise<unknown> {
  return inTurn(actor, async (subject) => {
    const updates = vesselsOf(subject).flatMap(({ id, drunk }) =>
      drunk ? { _id: id, system: { drunk: 0 } } : [],
    );
    if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
  });
}

/** A name that begins with the old material, as the compendium's do, follows the change. */
export function changeMaterial(item: Item.Implementation, material: Material): Promise<unknown> {
  const old = item.material && `${t(`material.${item.material}`)} `;
  const name =
    old && item.name.startsWith(old)
      ? `${t(`material.${material}`)} ${item.name.slice(old.length)}`
      : item.name;
  return item.update({ name, system: { material } });
}
