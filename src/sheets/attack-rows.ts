/** The attack buttons of a sheet, each with its cost and its exact odds. */
import { icon } from "../foundry/system";
import { decimal, percent, refusalText, t } from "../foundry/text";
import { planAttack, type Intent, type Plan } from "../ledger/compose";
import { actionsOf } from "../ledger/entry";
import { Refusal } from "../ledger/refusal";
import type { Subject } from "../ledger/table";
import { costOf } from "../rules/action-points";
import { aim } from "../rules/attack";
import { sum, totalOf } from "../rules/dice";
import { ammunitionFor, hasFreeOffHand, loadout } from "../rules/equipment";
import { isBodyWeapon, isThrowable, usable, type Weapon } from "../rules/gear";
import { bareGuard, guardOf, type Guard } from "../rules/guard";
import { formatDice } from "../rules/notation";
import { attackOdds } from "../rules/odds";
import { leavesTheHand } from "../rules/range";
import type { Strike } from "../rules/strike";
import { ARMOUR_CLASSES } from "../rules/terms";
import { tool, type Button } from "../ui/button";
import type { AttackDrag } from "../ui/hotbar";
import { present } from "../ui/present";
import { rules, seesNumbersOf } from "../world/settings";
import { feetBetween, targetsOf, tokenOf } from "../world/tokens";
import { materialMeaning } from "./gear-text";

interface OddsView {
  chance: string;
  damage: string;
}

export interface AttackRow {
  /** The weapon's id or "fist", then ":off" for the off hand. */
  key: string;
  itemId: string | undefined;
  name: string;
  img: string;
  place: string;
  text: string;
  cost: string;
  odds: OddsView[];
  /** Why it cannot be used, if it cannot. */
  refusal: string;
  throwing: Button | false;
  drag: string;
}

export interface AttacksView {
  /** The target's name, or each armour class. */
  against: string[];
  inHand: AttackRow[];
  stowed: AttackRow[];
}

interface Outlook {
  guards: Guard[];
  against: string[];
  feet: number | null;
  /** Many weapons strike alike, and each set of odds is worked out once. */
  known: Map<string, OddsView[]>;
}

/** One column for a target whose numbers this user may see, and otherwise one for each armour class. */
function outlookFor(actor: Actor.Implementation): Outlook {
  const [token, another] = targetsOf(actor);
  const target = another ? undefined : token;
  const defender = target && seesNumbersOf(target.actor) ? target.actor?.subject : null;
  return {
    guards: defender ? [guardOf(defender, rules())] : ARMOUR_CLASSES.map(bareGuard),
    against: defender
      ? [t("attack.versus", { name: target?.name ?? "" })]
      : ARMOUR_CLASSES.map((value) => t("trait.armourClass", { value })),
    feet: feetBetween(tokenOf(actor), target ?? null),
    known: new Map(),
  };
}

function oddsOf(strike: Strike, { guards, known }: Outlook): OddsView[] {
  const key = JSON.stringify(strike);
  const odds =
    known.get(key) ??
    guards
      .map((guard) => attackOdds(aim(strike, guard, rules()), rules()))
      .map(({ hitChance, meanDamage }) => ({
        chance: percent(hitChance),
        damage: t("attack.meanDamage", { damage: decimal(meanDamage) }),
      }));
  known.set(key, odds);
  return odds;
}

function tryPlan(subject: Subject, intent: Intent, feet: number | null): Plan | Refusal {
  try {
    return planAttack(subject, intent, feet, rules());
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function summary(subject: Subject, weapon: Weapon | null, { blow, range }: Strike): string {
  const shots = weapon ? ammunitionFor(subject, weapon) : [];
  return present(
    formatDice({ ...blow.dice, bonus: blow.dice.bonus + totalOf(blow.modifiers) }),
    leavesTheHand(weapon, range) && t("reach.thrown"),
    range && t(`modifier.${range}`),
    shots.length && t("attack.shots", { count: sum(shots.map(({ quantity }) => quantity)) }),
    weapon && materialMeaning(weapon),
  ).join(" · ");
}

export function attacksView(actor: Actor.Implementation, subject: Subject): AttacksView {
  const outlook = outlookFor(actor);
  const taken = actionsOf(subject);
  const { main, off } = loadout(subject);

  const row = (weapon: Weapon | null, place: string, offHand = false): AttackRow => {
    const plan = tryPlan(subject, { weapon, offHand }, outlook.feet);
    const usableNow = !(plan instanceof Refusal);
    const name = weapon?.name ?? t(offHand ? "secondaryPunch" : "fist");
    const img = (weapon && actor.items.get(weapon.id)?.img) || icon("fist");
    const drag: AttackDrag = {
      actor: actor.uuid,
      options: { weapon: weapon?.id ?? "fist", ...(offHand && { offHand }) },
      name,
      img,
    };
    return {
      key: drag.options.weapon + (offHand ? ":off" : ""),
      itemId: weapon?.id,
      name,
      img,
      place: place && t(`slot.${place}`),
      text: usableNow ? summary(subject, weapon, plan.strike) : "",
      cost: usableNow ? t("actionPoints.cost", { cost: costOf(subject, taken, plan.actions, rules()) }) : "",
      odds: usableNow ? oddsOf(plan.strike, outlook) : [],
      refusal: usableNow ? "" : refusalText(plan),
      throwing:
        usableNow &&
        weapon !== null &&
        isThrowable(weapon) &&
        tool("attack", t("attack.throw", { weapon: name }), "fa-location-arrow", "thrown"),
      drag: JSON.stringify(drag),
    };
  };

  const weapons = subject.items.filter((item) => item.type === "weapon").filter(usable);
  return {
    against: outlook.against,
    inHand: present(
      main && row(main, main.twoHanded ? "both" : "main"),
      off?.type === "weapon" && row(off, "off", true),
      ...weapons.filter(isBodyWeapon).map((claw) => row(claw, "")),
      row(null, ""),
      hasFreeOffHand(subject) && row(null, "", true),
    ),
    stowed: weapons
      .filter((weapon) => weapon !== main && weapon !== off && !isBodyWeapon(weapon))
      .map((weapon) => row(weapon, "")),
  };
}
