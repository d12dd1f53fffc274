import type { Fighter } from "./fighter";
import type { Belonging, Gear, Kit } from "./gear";

/** Ammunition and kit join a stack of their like. Weapons and armour each keep their own line. */
export function stackFor(fighter: Fighter, item: Belonging): Kit | undefined {
  if (item.type !== "gear") return undefined;
  const same = ["name", "weight", "capacity", "ammunition"] as const;
  return fighter.items.find(
    (kit): kit is Kit => kit.type === "gear" && same.every((key) => kit[key] === item[key]),
  );
}

export function mergeStacks(stack: Kit, more: Gear): Kit {
  return {
    ...stack,
    quantity: stack.quantity + more.quantity,
    broken: stack.broken + more.broken,
    drunk: stack.drunk + (more.type === "gear" ? more.drunk : 0),
  };
}
