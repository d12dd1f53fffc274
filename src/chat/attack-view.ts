import { actorAt } from "../foundry/documents";
import { plural, t } from "../foundry/text";
import { damageOf, type AttackPart } from "../ledger/card";
import type { Landed } from "../rules/attack";
import { loadout, spareWeapons } from "../rules/equipment";
import { conditionOf, findGear } from "../rules/fighter";
import { signed } from "../rules/notation";
import type { Blow } from "../rules/strike";
import type { Button } from "../ui/button";
import type { Note, Rule } from "../ui/note";
import { present } from "../ui/present";
import { rules, seesNumbersOf } from "../world/settings";
import { goneNote, hitView } from "./hit-view";
import { modifierViews, type PartView, type RollView } from "./view";

const SPARES_OFFERED = 3;

function headline(part: AttackPart): string {
  const { hit, fumble, criticals, weaponBreaks, mishap } = part.outcome;
  const damage = damageOf(part);
  const landed = criticals > 1 ? "chain" : criticals ? "critical" : damage ? "hit" : "harmless";
  return present(
    t(`attack.result.${hit ? landed : fumble ? "fumble" : "miss"}`, { damage, criticals }),
    weaponBreaks && t("attack.snaps", { weapon: part.weapon?.name ?? "" }),
    part.ruined && t("attack.ruined", { gear: part.ruined.name }),
    mishap?.injury && plural("attack.armHurt", mishap.injury),
  ).join(" ");
}

function blowView(label: string, blow: Blow | null, landed: Landed | null, rule: Rule): RollView | null {
  if (!blow || !landed) return null;
  const { bonus } = blow.dice;
  const modifiers = present<RollView["modifiers"][number]>(
    bonus && { text: signed(bonus), rule },
    ...modifierViews(blow.modifiers, rule),
    landed.multiplier > 1 && { text: t("attack.multiplied", { times: landed.multiplier }), rule },
  );
  return { label, rule, dice: landed.faces, modifiers, result: String(landed.total) };
}

function rollViews({ attack, outcome, defender, secondWeapon, armourClass }: AttackPart): RollView[] {
  const { strike, target } = attack;
  const { total, mishap } = outcome;
  const [first = [], ...followUps] = outcome.throws;
  const open = !defender || seesNumbersOf(actorAt(defender.uuid));
  const plain = (label: string, rule: Rule, dice: number[], result: string): RollView => ({
    label: t(label),
    rule,
    dice,
    modifiers: [],
    result,
  });
  return present<RollView>(
    {
      ...plain(
        "attack.toHit",
        "toHit",
        first,
        open ? t("attack.against", { total, target, armourClass }) : String(total),
      ),
      modifiers: modifierViews(attack.modifiers, "toHit"),
    },
    ...followUps.map((dice, index) =>
      plain(
        "attack.followUp",
        "dice",
        dice,
        t(index < outcome.criticals - 1 ? "attack.again" : "attack.chainEnds"),
      ),
    ),
    blowView(
      t("damage.action"),
      strike.blow,
      outcome.firstHit,
      strike.family === "fist" ? "pummeling" : "damage",
    ),
    blowView(
      t("attack.secondHit", { weapon: secondWeapon ?? "" }),
      strike.secondHit,
      outcome.secondHit,
      "damage",
    ),
    mishap &&
      plain(
        "attack.mishap",
        "pummeling",
        mishap.faces,
        t(mishap.injury ? "attack.armUseless" : "attack.noHarm"),
      ),
    mishap?.injury && plain("attack.injury", "pummeling", [mishap.injury], String(mishap.injury)),
  );
}

function warnings(part: AttackPart): Note[] {
  const { feet, farthest } = part;
  const tooFar =
    feet !== null &&
    feet > farthest &&
    t(part.attack.strike.range ? "attack.beyondRange" : "attack.beyondReach", { feet, farthest });
  const spending = seesNumbersOf(actorAt(part.attacker.uuid)) ? part.warnings : [];
  const warn = (text: string, rule: Rule): Note => ({
    text,
    rule,
    icon: "fa-triangle-exclamation",
    warning: true,
  });
  return present(
    tooFar && warn(tooFar, "toHit"),
    ...spending.map((warning) => warn(t(`attack.${warning}`), "actionPoints")),
  );
}

function gearNotes({ outcome, ruined, thrown, actions, weapon }: AttackPart): Note[] {
  return present<Note>(
    actions.includes("ready") && {
      text: t("attack.readied", { weapon: weapon?.name ?? "" }),
      icon: "fa-hand-fist",
      rule: "actionPoints",
    },
    outcome.weaponBreaks && { text: t("attack.snapsWhy"), icon: "fa-burst", rule: "breakage" },
    ruined && { text: t("attack.ruinedWhy"), icon: "fa-burst", rule: "breakage" },
    thrown &&
      !outcome.weaponBreaks && {
        text: t("attack.leftHand", { weapon: weapon?.name ?? "" }),
        icon: "fa-location-arrow",
      },
  );
}

/** While the hand that held a snapped weapon is still empty, its owner is offered a way to carry on. */
function carryOn(part: AttackPart): Button[] {
  const actor = part.outcome.weaponBreaks && part.state !== "undone" ? actorAt(part.attacker.uuid) : null;
  const subject = actor?.isOwner ? actor.subject : null;
  if (!subject || loadout(subject)[part.hand] || !findGear(subject, part.weapon?.id ?? "")?.broken) return [];
  if (conditionOf(subject, rules()) !== "standing") return [];
  const spares = spareWeapons(subject).slice(0, SPARES_OFFERED);
  return [
    ...spares.map(({ id, name }) => ({
      action: "readySpare",
      value: id,
      icon: "fa-hand",
      label: t("attack.readySpare", { weapon: name }),
    })),
    { action: "punch", icon: "fa-hand-fist", label: t("attack.punchInstead") },
  ];
}

export function attackView(part: AttackPart): PartView {
  const { outcome, attacker, defender, weapon, actions } = part;
  const hit = hitView(part);
  const arm = weapon?.name ?? t(actions.includes("secondary") ? "secondaryPunch" : "fist");
  const target = defender?.name ?? t("attack.armourClass", { value: part.armourClass });
  const cost =
    part.round && seesNumbersOf(actorAt(attacker.uuid)) && t("actionPoints.cost", { cost: part.cost });
  const missedAndGone = !outcome.hit && defender !== null && !actorAt(defender.uuid);
  const eventful = outcome.fumble || outcome.criticals > 0 || damageOf(part) > 0;
  return {
    ...hit,
    tone: outcome.fumble ? "fumble" : outcome.criticals ? "critical" : eventful ? "hit" : "miss",
    headline: headline(part),
    byline: present(t("attack.byline", { attacker: attacker.name, target }), arm, cost).join(" · "),
    brief: !eventful,
    rolls: rollViews(part),
    notes: [
      ...warnings(part),
      ...gearNotes(part),
      ...hit.notes,
      ...present(missedAndGone && goneNote(defender)),
    ],
    buttons: carryOn(part),
  };
}
