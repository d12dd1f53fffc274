import { changeGear, gearOf, type Fighter } from "../rules/fighter";
import type { Belonging, Gear } from "../rules/gear";
import { ceiling } from "../rules/health";
import { SLOTS, type Slot } from "../rules/terms";

const STOCK_COUNTS = ["quantity", "broken", "thrown", "drunk"] as const;

type StockCount = (typeof STOCK_COUNTS)[number];

/** An item whole: as the rules see it, and as Foundry stores it. */
export interface Parcel {
  item: Belonging;
  source: object;
}

export interface SlotChange {
  slot: Slot;
  from: string;
  to: string;
}

/** A difference rather than a result, so that it can be reversed whatever has happened since. */
export type Change =
  | { health: string; by: number }
  | { gear: string; count: StockCount; by: number }
  | SlotChange
  | { parcel: Parcel; by: number };

function healthCounts(fighter: Fighter): Record<string, number> {
  const { hp, injury, bout, heatstroke } = fighter;
  return { hp: hp.value, ...injury, ...bout, heatstroke };
}

export function stockCounts(gear: Gear): Partial<Record<StockCount, number>> {
  const { quantity, broken, thrown } = gear;
  return { quantity, broken, thrown, ...(gear.type === "gear" && { drunk: gear.drunk }) };
}

/** What a rule did to a fighter's health, places and stacks. */
export function difference(before: Fighter, after: Fighter): Change[] {
  const changes: Change[] = [];
  const was = healthCounts(before);
  for (const [health, value] of Object.entries(healthCounts(after))) {
    const by = value - (was[health] ?? 0);
    if (by) changes.push({ health, by });
  }
  for (const slot of SLOTS) {
    const [from, to] = [before.equipped[slot], after.equipped[slot]];
    if (from !== to) changes.push({ slot, from, to });
  }
  const stacks = new Map(gearOf(before).map((gear) => [gear.id, gear]));
  for (const gear of gearOf(after)) {
    const old = stacks.get(gear.id);
    if (!old || old === gear) continue;
    for (const count of STOCK_COUNTS) {
      const by = (stockCounts(gear)[count] ?? 0) - (stockCounts(old)[count] ?? 0);
      if (by) changes.push({ gear: gear.id, count, by });
    }
  }
  return changes;
}

export function inverse(change: Change): Change {
  return "slot" in change ? { ...change, from: change.to, to: change.from } : { ...change, by: -change.by };
}

function addHealth<T extends Fighter>(fighter: T, name: string, by: number): T {
  const add = (count: string, value: number): number => (count === name ? Math.max(0, value + by) : value);
  const { hp, injury, bout } = fighter;
  return {
    ...fighter,
    hp: { ...hp, value: hp.value + (name === "hp" ? by : 0) },
    injury: {
      points: add("points", injury.points),
      paid: add("paid", injury.paid),
      main: add("main", injury.main),
      off: add("off", injury.off),
    },
    bout: { damage: add("damage", bout.damage), revived: add("revived", bout.revived) },
    heatstroke: add("heatstroke", fighter.heatstroke),
  };
}

function applyChange<T extends Fighter>(fighter: T, change: Change): T {
  if ("health" in change) return addHealth(fighter, change.health, change.by);
  if ("gear" in change) {
    const { count, by } = change;
    return changeGear(fighter, change.gear, (gear) => ({
      ...gear,
      [count]: Math.max(0, (stockCounts(gear)[count] ?? 0) + by),
    }));
  }
  if ("slot" in change) {
    // A place that its owner has since filled by hand is left as they chose.
    if (fighter.equipped[change.slot] !== change.from) return fighter;
    return { ...fighter, equipped: { ...fighter.equipped, [change.slot]: change.to } };
  }
  const { item } = change.parcel;
  const others = fighter.items.filter(({ id }) => id !== item.id);
  return { ...fighter, items: change.by > 0 ? [...others, item] : others };
}

/** Edits by hand may have come between a change and its inverse, so the result is kept within bounds. */
export function applyChanges<T extends Fighter>(fighter: T, changes: readonly Change[]): T {
  const changed = changes.reduce(applyChange, fighter);
  return { ...changed, hp: { ...changed.hp, value: Math.min(changed.hp.value, ceiling(changed)) } };
}
