import { named, type Dice, type Modifier } from "./dice";
import { loadout, parryingWeapon } from "./equipment";
import { modifier, type Fighter } from "./fighter";
import { ignoresShield, isLauncher, materialOf, type Weapon } from "./gear";
import { isNatural, materialModifier } from "./materials";
import { parseDice } from "./notation";
import { punchBlow } from "./pummel";
import type { Ruleset } from "./ruleset";
import type { Family, Hand, Range } from "./terms";

/** Damage before it is rolled. */
export interface Blow {
  dice: Dice;
  modifiers: Modifier[];
}

/** The attacker's half of an attack: all that does not depend on the defender. */
export interface Strike {
  family: Family;
  /** Null in melee. */
  range: Range | null;
  ignoresShield: boolean;
  fragile: boolean;
  modifiers: Modifier[];
  blow: Blow;
  secondHit: Blow | null;
}

export interface Manner {
  /** Null for a punch. */
  weapon: Weapon | null;
  hand: Hand;
  range: Range | null;
  situation: number;
}

/** A weapon's die unless the item names another [D]. */
const WEAPON_DICE: Dice = { count: 1, faces: 6, bonus: 0 };

function materialBonus(weapon: Weapon | null): Record<string, number> {
  const material = weapon && materialOf(weapon);
  return material ? { [material]: materialModifier(material) } : {};
}

function weaponBlow(weapon: Weapon, str: number): Blow {
  return {
    dice: parseDice(weapon.damage) ?? WEAPON_DICE,
    modifiers: named({ ...materialBonus(weapon), str }),
  };
}

export function strikeOf(
  fighter: Fighter,
  { weapon, hand, range, situation }: Manner,
  rules: Ruleset,
): Strike {
  const held = loadout(fighter);
  const str = range ? 0 : modifier(fighter, "str", rules);
  // The second hit [D] follows melee only, and never the parrying weapon's own attack [H].
  const second = !range && hand === "main" ? parryingWeapon(held) : null;
  return {
    family: weapon?.family ?? "fist",
    range,
    ignoresShield: weapon !== null && ignoresShield(weapon),
    fragile: weapon !== null && isNatural(materialOf(weapon)),
    modifiers: named({
      str,
      dex: range ? modifier(fighter, "dex", rules) : 0,
      ...materialBonus(weapon),
      attackBonus: fighter.attackBonus,
      weaponBonus: weapon?.attackBonus ?? 0,
      twoHanded: weapon?.twoHanded && !range && !isLauncher(weapon) ? rules.attack.twoHandedBonus : 0,
      situation,
    }),
    blow: weapon ? weaponBlow(weapon, str) : punchBlow(str, held.gauntlets !== null),
    secondHit: second && weaponBlow(second, str),
  };
}
