import type { Belonging, Gear, Wound } from "./gear";
import { breatherDue, dailyHealing, heal, regain, type Health } from "./health";
import type { Ruleset } from "./ruleset";
import { ABILITIES, type Ability, type Slot } from "./terms";

export interface FighterData extends Health {
  /** Before wounds. */
  abilities: Record<Ability, number>;
  /** An NPC's hit dice. */
  level: number;
  attackBonus: number;
  attacksPerRound: number;
  defence: number;
  /** The armour class of the creature's own hide. */
  hide: number;
  bodyWeight: number;
  /** Null takes the ruleset's. */
  stride: number | null;
  leftHanded: boolean;
  /** The id of the item in each place, or "". */
  equipped: Record<Slot, string>;
}

/** A character or an NPC, as the rules see it. */
export interface Fighter extends FighterData {
  isCharacter: boolean;
  items: readonly Belonging[];
}

export function woundsOf(fighter: Fighter): Wound[] {
  return fighter.items.filter((item) => item.type === "wound");
}

export function gearOf(fighter: Fighter): Gear[] {
  return fighter.items.filter((item) => item.type !== "wound");
}

export function findGear(fighter: Fighter, id: string): Gear | undefined {
  const item = id ? fighter.items.find((candidate) => candidate.id === id) : undefined;
  return item?.type === "wound" ? undefined : item;
}

export function changeGear<T extends Fighter>(fighter: T, id: string, change: (gear: Gear) => Gear): T {
  const items = fighter.items.map((item) => (item.id === id && item.type !== "wound" ? change(item) : item));
  return { ...fighter, items };
}

export function score(fighter: Fighter, ability: Ability): number {
  let value = fighter.abilities[ability];
  for (const item of fighter.items) if (item.type === "wound") value -= item.losses[ability];
  return Math.max(0, value);
}

export function scoreModifier(value: number, { modifiers }: Ruleset): number {
  return modifiers.values[modifiers.from.filter((lowest) => value >= lowest).length] ?? 0;
}

export function modifier(fighter: Fighter, ability: Ability, rules: Ruleset): number {
  return scoreModifier(score(fighter, ability), rules);
}

/** At -10 [B], or when an ability reaches 0 [H]. */
export function isDead(fighter: Fighter, rules: Ruleset): boolean {
  return fighter.hp.value <= rules.deathAt || ABILITIES.some((ability) => score(fighter, ability) === 0);
}

export type Condition = "dead" | "unconscious" | "standing";

export function conditionOf(fighter: Fighter, rules: Ruleset): Condition {
  if (isDead(fighter, rules)) return "dead";
  return fighter.hp.value <= 0 || fighter.heatstroke > 0 ? "unconscious" : "standing";
}

/** Healing does nothing for the dead. */
export function treat<T extends Fighter>(fighter: T, points: number, inCombat: boolean, rules: Ruleset): T {
  return isDead(fighter, rules) ? fighter : heal(fighter, points, inCombat, rules);
}

export function rest<T extends Fighter>(fighter: T, days: number, rules: Ruleset): T {
  return treat(fighter, days * dailyHealing(fighter.level, rules), false, rules);
}

/** Takes the breather and starts a clean bout. */
export function takeBreather<T extends Fighter>(fighter: T, rules: Ruleset): T {
  const due = isDead(fighter, rules) ? 0 : breatherDue(fighter);
  return { ...regain(fighter, due, false), bout: { damage: 0, revived: 0 } };
}
