/** What became of a hit, which its victim's ledger knows better than its card does. */
import { actorAt } from "../foundry/documents";
import { t } from "../foundry/text";
import {
  damageOf,
  victimOf,
  type DamagePart,
  type HealPart,
  type HitPart,
  type NoticePart,
  type Who,
} from "../ledger/card";
import { choiceOn, findAnswer, findHit, live } from "../ledger/entry";
import { signed } from "../rules/notation";
import { tool } from "../ui/button";
import { choiceView } from "../ui/choice";
import type { Note } from "../ui/note";
import { present } from "../ui/present";
import { seesNumbersOf } from "../world/settings";
import { table } from "../world/table";
import type { PartView, RollView } from "./view";

export function goneNote({ name }: Who): Note {
  return { text: t("card.gone", { name }), icon: "fa-ghost", warning: true };
}

function fateNotes({ uuid, name }: Who, id: string, pending: boolean): Note[] {
  const actor = actorAt(uuid);
  if (!actor?.stats) return [goneNote({ uuid, name })];
  const { ledger } = actor.stats;
  const answer = findAnswer(ledger, id);
  const became = (answer ?? findHit(ledger, id))?.became;
  const unseen = pending && !table.writerFor(uuid) && !ledger.some((entry) => entry.id === id);
  return present<Note>(
    unseen && { text: t("card.waitsForGm"), icon: "fa-hourglass-half" },
    choiceOn(ledger, id) === "waiting" && {
      text: t("choice.waiting", { name }),
      icon: "fa-hourglass-half",
      rule: "wounds",
    },
    answer?.kind === "taken" && { text: t("choice.taken", { name }), icon: "fa-droplet" },
    answer?.kind === "wound" && { text: t("choice.wounded", { name }), icon: "fa-bone", rule: "wounds" },
    became && {
      text: t(`became.${became}`, { name }),
      icon: became === "standing" ? "fa-heart" : "fa-skull",
      rule: "hitPoints",
    },
  );
}

/** The notes, the choice and the GM's corrections that every hit has. */
export function hitView(part: HitPart): Pick<PartView, "choice" | "tools"> & { notes: Note[] } {
  const victim = part.state === "applied" || part.state === "pending" ? victimOf(part) : null;
  const correctable = game.user.isGM && part.state === "applied";
  return {
    notes: present<Note>(
      part.amended !== null && { text: t("card.amended"), icon: "fa-pen" },
      ...(victim ? fateNotes(victim, part.id, part.state === "pending") : []),
    ),
    choice: victim && choiceView(actorAt(victim.uuid), part.id),
    tools: present(
      correctable && victim && tool("amend", t("undo.amend"), "fa-pen"),
      correctable && part.kind === "attack" && tool("retarget", t("undo.retarget"), "fa-crosshairs"),
    ),
  };
}

function amountRolls({ kind, rolled, amount }: DamagePart | HealPart): RollView[] {
  if (!rolled) return [];
  const rule = kind === "heal" ? "healing" : "hitPoints";
  const { bonus } = rolled.dice;
  return [
    {
      label: t(`${kind}.action`),
      rule,
      dice: rolled.faces,
      modifiers: present(bonus && { text: signed(bonus), rule }),
      result: String(amount),
    },
  ];
}

export function damageView(part: DamagePart): PartView {
  const headline = t("damage.headline", { name: part.target.name, damage: damageOf(part) });
  return { tone: "hit", headline, byline: part.cause, rolls: amountRolls(part), ...hitView(part) };
}

export function healView(part: HealPart): PartView {
  const { uuid, name } = part.target;
  const actor = actorAt(uuid);
  const entry = live(actor?.stats?.ledger ?? []).find(({ id }) => id === part.id);
  const gain = (health: string): number =>
    entry?.changes.flatMap((change) =>
      "health" in change && change.health === health ? change.by : [],
    )[0] ?? 0;
  const told = entry && seesNumbersOf(actor);
  return {
    tone: "good",
    headline: t("heal.headline", { name, amount: part.amount }),
    byline: part.cause,
    rolls: amountRolls(part),
    notes: present<Note>(
      told &&
        gain("points") && {
          text: t("heal.injuryCleared", { points: -gain("points") }),
          icon: "fa-bandage",
          rule: "healing",
        },
      told &&
        gain("paid") > 0 && {
          text: t("heal.injuryPaid", { points: gain("paid") }),
          icon: "fa-bandage",
          rule: "healing",
        },
      told && { text: t("heal.regained", { points: gain("hp") }), icon: "fa-heart", rule: "healing" },
      entry?.became && { text: t(`became.${entry.became}`, { name }), icon: "fa-heart", rule: "hitPoints" },
    ),
  };
}

export function noticeView({ target, hit }: NoticePart): PartView {
  const actor = actorAt(target.uuid);
  const damage = findHit(actor?.stats?.ledger ?? [], hit)?.hit.damage;
  if (damage === undefined) return { tone: "plain", headline: t("card.withdrawn", { name: target.name }) };
  return {
    tone: "plain",
    headline: t("card.secretHit", { name: target.name, damage }),
    notes: fateNotes(target, hit, false),
    choice: choiceView(actor, hit),
  };
}
