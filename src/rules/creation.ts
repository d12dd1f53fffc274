import { sum, type Rolling } from "./dice";
import type { Ruleset } from "./ruleset";

export function* rollAbility({ creation }: Ruleset): Rolling<number> {
  return sum(yield { purpose: "creation", count: creation.abilityDice, faces: 6 });
}

/** 1d6 + 3 + CON at first level [B], then 1d6 + CON a level; each roll gives at least 1 [H]. */
export function* rollCharacterHitPoints(level: number, con: number, { creation }: Ruleset): Rolling<number> {
  const faces = yield { purpose: "creation", count: Math.max(1, level), faces: creation.hitDie };
  const gained = (face: number, index: number): number =>
    Math.max(creation.leastHitPoints, face + con + (index === 0 ? creation.firstLevelBonus : 0));
  return sum(faces.map(gained));
}

/** 1d6 a hit die. A creature of less than one hit die rolls half of one. */
export function* rollNpcHitPoints(hitDice: number, bonus: number, { creation }: Ruleset): Rolling<number> {
  const rolled = sum(yield { purpose: "creation", count: Math.max(1, hitDice), faces: creation.hitDie });
  return Math.max(creation.leastHitPoints, (hitDice < 1 ? Math.ceil(rolled / 2) : rolled) + bonus);
}
