import { isOutOfAmmunition, loadout } from "./equipment";
import type { Fighter } from "./fighter";
import { isBodyWeapon, usable, type Weapon } from "./gear";

/**
 * What a fighter attacks with when nobody chooses: the weapon in hand, then each claw and bite,
 * over again for every further attack of the round. Null is the fist.
 */
export function routineWeapon(fighter: Fighter, attackOfRound: number): Weapon | null {
  const { main, off } = loadout(fighter);
  const inHand = [main, off].find(
    (gear): gear is Weapon => gear?.type === "weapon" && !isOutOfAmmunition(fighter, gear),
  );
  const body = fighter.items.filter(isBodyWeapon).flatMap((claw) => Array<Weapon>(usable(claw)).fill(claw));
  const routine = inHand ? [inHand, ...body] : body;
  return routine[attackOfRound % routine.length] ?? null;
}
