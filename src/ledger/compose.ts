/** Turns the wish to attack into a part of a card. Nothing is changed until the writer applies it. */
import { costOf, maxActionPoints, spending, type Action } from "../rules/action-points";
import { aim, resolve } from "../rules/attack";
import type { Rolling } from "../rules/dice";
import {
  ammunitionFor,
  equip,
  hasFreeOffHand,
  isOutOfAmmunition,
  loadout,
  parryingWeapon,
  placesFor,
  punchingHand,
} from "../rules/equipment";
import { conditionOf } from "../rules/fighter";
import { isBodyWeapon, usable, type Weapon } from "../rules/gear";
import { bareGuard, guardOf } from "../rules/guard";
import { farthest, leavesTheHand, rangeAt, type Reach } from "../rules/range";
import type { Ruleset } from "../rules/ruleset";
import { strikeOf, type Strike } from "../rules/strike";
import type { Hand } from "../rules/terms";
import type { AttackPart, Impact } from "./card";
import { whoIs } from "./draft";
import { actionsOf } from "./entry";
import { Refusal } from "./refusal";
import type { Subject } from "./table";

export interface Intent {
  /** Null for a punch. */
  weapon: Weapon | null;
  /** The off-hand punch, or the off-hand one of a pair of weapons. */
  offHand?: boolean;
  reach?: Reach;
  situation?: number;
}

/** Someone to attack, or only an armour class. */
export type Mark =
  { defender: Subject; feet: number | null } | { defender: null; feet: null; armourClass: number };

export interface Plan {
  hand: Hand;
  actions: Action[];
  /** The attacker with the weapon in hand. */
  ready: Subject;
  strike: Strike;
}

function handFor(attacker: Subject, { weapon, offHand }: Intent): { hand: Hand; actions: Action[] } {
  const { name } = attacker;
  if (!weapon) {
    if (offHand && !hasFreeOffHand(attacker)) throw new Refusal("offHandFull", { name });
    const hand = offHand ? "off" : punchingHand(attacker);
    if (!hand) throw new Refusal("noArms", { name });
    return { hand, actions: [offHand ? "secondary" : "fist"] };
  }
  const details = { name, weapon: weapon.name };
  if (!usable(weapon))
    throw new Refusal(weapon.thrown ? "thrown" : weapon.broken ? "broken" : "noneLeft", details);
  if (isOutOfAmmunition(attacker, weapon)) throw new Refusal("noAmmunition", details);
  const { main, off } = loadout(attacker);
  if (off?.id === weapon.id && (offHand || main?.id !== weapon.id))
    return { hand: "off", actions: ["weapon"] };
  if (main?.id === weapon.id || isBodyWeapon(weapon)) return { hand: "main", actions: ["weapon"] };
  const [place] = placesFor(attacker, weapon);
  if (place !== "main" && place !== "off") throw new Refusal("cannotHold", details);
  return { hand: place, actions: ["ready", "weapon"] };
}

/** How an attack would be made. A stowed weapon is readied on the way. */
export function planAttack(attacker: Subject, intent: Intent, feet: number | null, rules: Ruleset): Plan {
  if (conditionOf(attacker, rules) !== "standing") throw new Refusal("down", { name: attacker.name });
  const { weapon, reach, situation = 0 } = intent;
  const { hand, actions } = handFor(attacker, intent);
  const ready = weapon && actions.includes("ready") ? equip(attacker, weapon, hand) : attacker;
  const strike = strikeOf(ready, { weapon, hand, range: rangeAt(weapon, feet, reach), situation }, rules);
  return { hand, actions, ready, strike };
}

export function* rollImpact(strike: Strike, mark: Mark, rules: Ruleset): Rolling<Impact> {
  const guard = mark.defender ? guardOf(mark.defender, rules) : bareGuard(mark.armourClass);
  const attack = aim(strike, guard, rules);
  const outcome = yield* resolve(attack, rules);
  const ruined = outcome.ruins && guard[outcome.ruins];
  return {
    defender: mark.defender && whoIs(mark.defender),
    armourClass: guard.armourClass,
    feet: mark.feet,
    attack,
    outcome,
    ruined: ruined && { id: ruined.id, name: ruined.name, slot: ruined.type === "shield" ? "off" : "body" },
  };
}

function pointsFor({ ready, actions }: Plan, rules: Ruleset): Pick<AttackPart, "cost" | "warnings"> {
  if (!ready.round) return { cost: 0, warnings: [] };
  const taken = actionsOf(ready);
  const after = spending(ready, [...taken, ...actions], rules);
  const cost = costOf(ready, taken, actions, rules);
  const warnings: AttackPart["warnings"] = [];
  if (cost > 0 && after.spent > maxActionPoints(ready, rules)) warnings.push("overspent");
  if ((actions.includes("secondary") ? after.secondaryLeft : after.attacksLeft) < 0)
    warnings.push("beyondAllowance");
  return { cost, warnings };
}

export function* composeAttack(
  id: string,
  attacker: Subject,
  intent: Intent,
  mark: Mark,
  rules: Ruleset,
): Rolling<AttackPart> {
  const { weapon } = intent;
  const plan = planAttack(attacker, intent, mark.feet, rules);
  const { strike, hand, actions } = plan;
  const impact = yield* rollImpact(strike, mark, rules);
  return {
    id,
    kind: "attack",
    state: "pending",
    revision: "",
    amended: null,
    attacker: whoIs(attacker),
    mode: rules.dice.mode,
    weapon: weapon && { id: weapon.id, name: weapon.name },
    secondWeapon: strike.secondHit && (parryingWeapon(loadout(plan.ready))?.name ?? null),
    hand,
    farthest: farthest(weapon, strike.range, rules),
    thrown: leavesTheHand(weapon, strike.range),
    ammunition: (weapon && ammunitionFor(attacker, weapon)[0]?.id) ?? null,
    round: attacker.round,
    actions,
    ...pointsFor(plan, rules),
    ...impact,
  };
}

/** Throws the dice that an attack already rolled, and new ones only where it rolled none. */
export function* replay<T>(rolling: Rolling<T>, { outcome }: Impact): Rolling<T> {
  const throws = [...outcome.throws];
  const kept: Record<string, number[] | undefined> = {
    damage: outcome.firstHit?.faces,
    secondHit: outcome.secondHit?.faces,
    mishap: outcome.mishap?.faces,
    injury: outcome.mishap ? [outcome.mishap.injury] : undefined,
  };
  let step = rolling.next();
  while (!step.done) {
    const call = step.value;
    step = rolling.next((call.purpose === "attack" ? throws.shift() : kept[call.purpose]) ?? (yield call));
  }
  return step.value;
}
