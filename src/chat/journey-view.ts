import { actorAt } from "../foundry/documents";
import { listOf, plural, t } from "../foundry/text";
import type { MarchPart, MarchRow, OfferPart, RestPart, RestRow } from "../ledger/card";
import { uncountedHours } from "../ledger/time";
import { sum } from "../rules/dice";
import { EXPOSURES, HOURS_A_DAY } from "../rules/terms";
import type { Note } from "../ui/note";
import { present } from "../ui/present";
import { boutRows, rowOf } from "./bout-view";
import { saveView, type PartView, type Row } from "./view";

function span(hours: number): string {
  const [days, rest] = [Math.floor(hours / HOURS_A_DAY), hours % HOURS_A_DAY];
  return listOf(present(days && plural("days", days), rest && plural("hours", rest)));
}

function marchRow({ name, saves, last, recovered }: MarchRow): Row | null {
  if (!last) return recovered ? { name, text: t("march.recovered") } : null;
  return {
    name,
    text: t(last.passed ? "march.lasted" : "march.collapsed", { rolls: saves.map(sum).join(", ") }),
  };
}

export function marchView(part: MarchPart): PartView {
  const fallen = part.rows.filter(({ last }) => last?.passed === false).map(({ name }) => name);
  const party = actorAt(part.party.uuid);
  const left = part.planned - part.hours;
  const isLatest = party?.members.some(
    (member) =>
      member.stats?.ledger.findLast(({ kind, undone }) => kind === "journey" && !undone)?.id === part.id,
  );
  const resumable =
    game.user.isGM && part.state === "applied" && left > 0 && party?.party?.unfinished.hours === left;
  const time = plural("hours", part.hours);
  return {
    tone: fallen.length ? "fumble" : "good",
    headline: fallen.length
      ? plural("march.halted", fallen.length, { names: listOf(fallen), time })
      : t("march.done", { time }),
    byline: present(
      t(`exposure.${part.exposure}`),
      plural("march.drunk", part.pints),
      left && t("march.left", { time: plural("hours", left) }),
    ).join(" · "),
    rows: [...boutRows(part.bout), ...present(...part.rows.map(marchRow))],
    rolls: present(
      ...part.rows.map(({ name, last }) => last && saveView(t("march.lastSave", { name }), last, "heat")),
    ),
    notes: present<Note>(
      part.dryFrom && {
        text: t("march.dry", { hour: part.dryFrom }),
        icon: "fa-droplet-slash",
        rule: "heat",
        warning: true,
      },
      fallen.length && { text: t("march.heatstroke"), icon: "fa-sun", rule: "heat" },
    ),
    buttons: present(
      game.user.isGM &&
        isLatest &&
        party?.members.some((member) => member.stats?.heatstroke) && {
          action: "recover",
          icon: "fa-umbrella-beach",
          label: t("party.recover"),
        },
      resumable && {
        action: "resume",
        icon: "fa-person-hiking",
        label: t("party.resume", { time: plural("hours", left) }),
      },
    ),
  };
}

function restRow({ name, regained, injuryCleared, injuryLeft, woke, heatstruck }: RestRow): Row | null {
  const events = present(
    regained && t("bout.regained", { points: regained }),
    woke && t("rest.woke"),
    heatstruck && t("rest.heatstruck"),
  );
  const details = present(
    injuryCleared && t("heal.injuryCleared", { points: injuryCleared }),
    injuryLeft && t("rest.injuryLeft", { points: injuryLeft }),
  );
  return rowOf(name, events, details, t("rest.mends"));
}

export function restView(part: RestPart): PartView {
  return {
    tone: "good",
    headline: t("rest.headline", { time: span(part.hours) }),
    rows: [...boutRows(part.bout), ...present(...part.rows.map(restRow))],
    notes: [{ text: t("rest.rule"), icon: "fa-campground", rule: "healing" }],
  };
}

/** There is one offer at a time, and it follows the clock. */
export function offerView(part: OfferPart): PartView {
  const party = actorAt(part.party.uuid)?.party;
  const hours = party?.offer === part.id ? uncountedHours(party, game.time.worldTime) : 0;
  if (!hours) return { tone: "miss", headline: t("offer.settled") };
  return {
    tone: "plain",
    headline: t("offer.headline", { time: span(hours) }),
    text: t("offer.text"),
    buttons: [
      ...EXPOSURES.map((value) => ({ action: "countHours", value, label: t(`offer.${value}`) })),
      { action: "countHours", label: t("offer.rest") },
      { action: "dismissOffer", label: t("offer.dismiss") },
    ],
  };
}
