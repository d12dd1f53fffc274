import { recoverThrown } from "../rules/equipment";
import { conditionOf, findGear, gearOf, takeBreather } from "../rules/fighter";
import type { Slot } from "../rules/terms";
import type { BoutRow } from "./card";
import { takeWaiting } from "./choose";
import { whoIs, type Draft } from "./draft";
import { openBout, waitingHits } from "./entry";
import type { Subject } from "./table";

/** Unanswered hits are taken, then comes the breather, and thrown weapons are picked up. */
export function closeBoutOf(draft: Draft, subject: Subject, id: string): BoutRow {
  const entries = openBout(subject.ledger);
  const changes = entries.flatMap((entry) => entry.changes);
  const winded = waitingHits(subject.ledger).reduce(
    (hurt, hit) => takeWaiting(draft, hurt, hit, id),
    subject,
  );
  const handOf = (id: string): Slot | undefined =>
    changes.filter((change) => "slot" in change).findLast(({ from }) => from === id)?.slot;
  const rested = recoverThrown(takeBreather(winded, draft.rules), handOf);
  draft.record(rested, { id, card: id, kind: "breather", builds: true });
  return {
    ...whoIs(subject),
    secret: subject.hidden || entries.some((entry) => entry.secret),
    taken: subject.hp.value - winded.hp.value,
    regained: rested.hp.value - winded.hp.value,
    fell: winded.bout.revived > 0,
    condition: conditionOf(rested, draft.rules),
    wounds: changes.flatMap((change) =>
      "parcel" in change && change.parcel.item.type === "wound" ? change.parcel.item.name : [],
    ),
    broke: changes.flatMap((change) =>
      "gear" in change && change.count === "broken" ? (findGear(subject, change.gear)?.name ?? []) : [],
    ),
    recovered: gearOf(subject).flatMap((gear) => (gear.thrown > 0 ? gear.name : [])),
  };
}

export function closeBout(draft: Draft, id: string, actors: readonly string[], author: string): void {
  const subjects = [...new Set(actors)].flatMap((uuid) => draft.find(uuid) ?? []);
  if (!subjects.length || subjects.some(({ ledger }) => ledger.some((entry) => entry.id === id))) return;
  const bout = subjects.map((subject) => closeBoutOf(draft, subject, id));
  draft.post({ id, kind: "aftermath", state: "applied", bout }, { author });
}
