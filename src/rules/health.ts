import type { Ruleset } from "./ruleset";
import type { Hand } from "./terms";

/** Everything here is a count, so that any change to it is a difference that can be reversed. */
export interface Health {
  hp: { value: number; max: number };
  /** `paid` is healing put towards the next point. An arm is useless while its count is above 0. */
  injury: { points: number; paid: number } & Record<Hand, number>;
  /** `revived` counts returns from 0 or less, since whoever fell in a bout gets no breather. */
  bout: { damage: number; revived: number };
  /** Hours of recovery still needed. */
  heatstroke: number;
}

/** Hit points never exceed maximum minus injury points. */
export function ceiling({ hp, injury }: Health): number {
  return hp.max - injury.points;
}

/** Only damage that `counts` goes towards the breather. */
export function takeDamage<T extends Health>(health: T, amount: number, counts: boolean): T {
  const { hp, bout } = health;
  return {
    ...health,
    hp: { ...hp, value: hp.value - amount },
    bout: { ...bout, damage: bout.damage + (counts ? amount : 0) },
  };
}

/** Returns hit points without paying for injury. */
export function regain<T extends Health>(health: T, amount: number, inCombat: boolean): T {
  const { hp, bout } = health;
  const value = Math.max(hp.value, Math.min(ceiling(health), hp.value + amount));
  const revived = hp.value <= 0 && value > 0 && (inCombat || bout.damage > 0);
  return { ...health, hp: { ...hp, value }, bout: { ...bout, revived: bout.revived + Number(revived) } };
}

/** Gives back damage that is refused for a major wound [D]; it no longer counts towards the breather [H]. */
export function refuseDamage<T extends Health>(health: T, amount: number, counted: boolean): T {
  const restored = regain(health, amount, false);
  const damage = Math.max(0, restored.bout.damage - (counted ? amount : 0));
  return { ...restored, bout: { ...restored.bout, damage } };
}

/** Each injury point is a lost hit point that is slow to heal [B], and the arm is useless meanwhile [P]. */
export function injure<T extends Health>(health: T, points: number, arm: Hand): T {
  const { injury } = health;
  return {
    ...takeDamage(health, points, false),
    injury: { ...injury, points: injury.points + points, [arm]: injury[arm] + 1 },
  };
}

/** Healing pays for injury first [B]; what is left restores hit points one for one. */
export function heal<T extends Health>(health: T, amount: number, inCombat: boolean, rules: Ruleset): T {
  const { injury } = health;
  const cost = rules.healing.perInjuryPoint;
  const purse = amount + (injury.points ? injury.paid : 0);
  const cleared = Math.min(injury.points, Math.floor(purse / cost));
  const points = injury.points - cleared;
  const left = purse - cleared * cost;
  return points > 0
    ? regain({ ...health, injury: { ...injury, points, paid: left } }, cleared, inCombat)
    : regain({ ...health, injury: { points, paid: 0, main: 0, off: 0 } }, cleared + left, inCombat);
}

export function dailyHealing(level: number, { healing }: Ruleset): number {
  return Math.max(healing.leastPerDay, level * healing.perLevel);
}

export function daysUntilUninjured({ injury }: Health, level: number, rules: Ruleset): number {
  if (!injury.points) return 0;
  const owed = injury.points * rules.healing.perInjuryPoint - injury.paid;
  return Math.max(1, Math.ceil(owed / dailyHealing(level, rules)));
}

/** Half the bout's damage, rounded down once, for those who never fell [D]. */
export function breatherDue(health: Health): number {
  const { hp, bout } = health;
  if (hp.value <= 0 || bout.revived > 0) return 0;
  return Math.max(0, Math.min(Math.floor(bout.damage / 2), ceiling(health) - hp.value));
}
