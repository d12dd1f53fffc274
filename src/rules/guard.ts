import { armourClass, loadout, parryingWeapon } from "./equipment";
import { conditionOf, type Fighter } from "./fighter";
import type { Armour, Shield } from "./gear";
import type { Ruleset } from "./ruleset";

/** The defender's half of an attack. */
export interface Guard {
  armourClass: number;
  armour: Armour | null;
  shield: Shield | null;
  parrying: boolean;
  defence: number;
}

/** Against incoming attacks [D]. */
export const SHIELD = -2;
export const PARRY = -1;

export function guardOf(fighter: Fighter, rules: Ruleset): Guard {
  const held = loadout(fighter);
  // The off hand guards only a conscious fighter [H].
  const alert = conditionOf(fighter, rules) === "standing";
  return {
    armourClass: armourClass(fighter, rules),
    armour: held.body,
    shield: alert && held.off?.type === "shield" ? held.off : null,
    parrying: alert && parryingWeapon(held) !== null,
    defence: fighter.defence,
  };
}

/** A defender known only by armour class. */
export function bareGuard(armourClass: number): Guard {
  return { armourClass, armour: null, shield: null, parrying: false, defence: 0 };
}
