import { exactChance, plural, refusalText, t } from "../foundry/text";
import { Refusal } from "../ledger/refusal";
import type { Subject } from "../ledger/table";
import { readHours } from "../play/journey";
import { sum } from "../rules/dice";
import { armourClass, loadout, stowedArmour } from "../rules/equipment";
import { isDead } from "../rules/fighter";
import { marchOdds } from "../rules/odds";
import { EXPOSURES, isOneOf } from "../rules/terms";
import { hoursOfWater, pintsCarried } from "../rules/water";
import { tool, type Button } from "../ui/button";
import { present } from "../ui/present";
import { rules } from "../world/settings";
import { optionsOf } from "./fields";
import { ailments, hitPointsView, loadText } from "./vitals";

function memberView(actor: Actor.Implementation, subject: Subject): object {
  const { uuid, name } = subject;
  return {
    uuid,
    name,
    img: actor.img,
    visible: actor.testUserPermission(game.user, "LIMITED"),
    hp: hitPointsView(subject),
    armour: present(
      t("trait.armourClass", { value: armourClass(subject, rules()) }),
      loadout(subject).body?.name,
    ).join(", "),
    load: loadText(subject),
    water: plural("pints", pintsCarried(subject)),
    ailments: ailments(subject),
    remove: tool("removeMember", t("party.remove", { name }), "fa-xmark"),
  };
}

function armourButton(subject: Subject): Button | false {
  const [worn, stowed] = [loadout(subject).body, stowedArmour(subject)];
  if (worn) return { action: "takeOff", label: t("party.takeOff", { item: worn.name }) };
  return (
    stowed !== undefined && {
      action: "putOn",
      value: stowed.id,
      label: t("party.putOn", { item: stowed.name }),
    }
  );
}

function forecastView(members: Subject[], plan: Record<string, string>): object {
  try {
    const exposure = isOneOf(EXPOSURES, plan.exposure) ? plan.exposure : "sun";
    const { lasting, dryFrom } = marchOdds(members, readHours(plan.hours ?? ""), exposure, rules());
    const rows = members.map((subject, index) => {
      const chance = lasting[index] ?? 1;
      const text = subject.heatstroke
        ? t("party.carried")
        : chance === 1
          ? t("party.safe")
          : t("party.lasts", { chance: exactChance(chance) });
      return (
        !isDead(subject, rules()) && {
          uuid: subject.uuid,
          name: subject.name,
          text,
          atRisk: chance < 1,
          button: armourButton(subject),
        }
      );
    });
    return {
      rows: present(...rows),
      dry: dryFrom !== null,
      water: dryFrom ? t("party.runsDry", { hour: dryFrom }) : t("party.waterLasts"),
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: refusalText(error) };
    throw error;
  }
}

export function partyView(actor: Actor.Implementation, plan: Record<string, string>): object {
  const members = actor.members.flatMap((member) => {
    const { subject } = member;
    return subject ? { member, subject } : [];
  });
  const subjects = members.map(({ subject }) => subject);
  const left = actor.party?.unfinished.hours;
  return {
    name: actor._source.name,
    img: actor.img,
    runs: game.user.isGM && !actor.pack,
    water: t("party.water", {
      pints: plural("pints", sum(subjects.map(pintsCarried))),
      time: plural("hours", hoursOfWater(subjects, rules())),
    }),
    members: members.map(({ member, subject }) => memberView(member, subject)),
    plan,
    exposures: optionsOf(EXPOSURES, "exposure"),
    extras: present<Button>(
      subjects.some(({ heatstroke }) => heatstroke) && {
        action: "recover",
        label: t("party.recover"),
        icon: "fa-umbrella-beach",
      },
      left && {
        action: "resume",
        label: t("party.resume", { time: plural("hours", left) }),
        icon: "fa-person-hiking",
      },
      { action: "refill", label: t("party.refill"), icon: "fa-droplet" },
    ),
    forecast: subjects.length > 0 && forecastView(subjects, plan),
  };
}
