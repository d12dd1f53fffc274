import { sum } from "./dice";
import { changeGear, isDead, type Fighter } from "./fighter";
import { pintsIn, type Kit } from "./gear";
import type { Ruleset } from "./ruleset";

export function vesselsOf(fighter: Fighter): Kit[] {
  return fighter.items.filter((item) => item.type === "gear").filter((kit) => kit.capacity > 0);
}

export function pintsCarried(fighter: Fighter): number {
  return sum(vesselsOf(fighter).map(pintsIn));
}

/** Whole hours for which every living member can drink. */
export function hoursOfWater(party: readonly Fighter[], rules: Ruleset): number {
  const drinkers = party.filter((member) => !isDead(member, rules)).length;
  return drinkers ? Math.floor(sum(party.map(pintsCarried)) / (drinkers * rules.heat.pintsPerHour)) : 0;
}

/** A party shares its water [H]: each pint comes from whoever carries the most. */
export function drink<T extends Fighter>(party: readonly T[], pints: number): T[] {
  const members = [...party];
  for (let pint = 0; pint < pints; pint++) {
    const carried = members.map(pintsCarried);
    const index = carried.indexOf(Math.max(...carried));
    const bearer = members[index];
    const vessel = bearer && vesselsOf(bearer).find(pintsIn);
    if (!vessel) break;
    members[index] = changeGear(bearer, vessel.id, () => ({ ...vessel, drunk: vessel.drunk + 1 }));
  }
  return members;
}
