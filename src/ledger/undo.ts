import { actorsOf, type Part } from "./card";
import { inverse, type Change, type SlotChange } from "./change";
import type { Draft } from "./draft";
import { live, type Entry } from "./entry";
import { unwindJourney } from "./journey";
import { Refusal } from "./refusal";
import type { Request } from "./request";
import type { Subject } from "./table";

/** What an entry has a bearing on: the actor's health, and items by id. */
function concerns({ kind, changes }: Entry): string[] {
  const touched = changes.flatMap((change) => {
    if ("health" in change) return "health";
    if ("parcel" in change) return change.parcel.item.id;
    return "gear" in change && change.count !== "drunk" ? change.gear : [];
  });
  return kind === "attack" || kind === "loot" ? touched : [...touched, "health"];
}

function dependsOn(later: Entry, earlier: Entry): boolean {
  if (later.answers === earlier.id) return true;
  // Only the fallen are looted.
  if (earlier.became && later.changes.some((change) => "parcel" in change && change.by < 0)) return true;
  return later.builds === true && concerns(later).some((concern) => concerns(earlier).includes(concern));
}

/** If a later entry has changed the same place, it inherits what was there first, and the place stays as it is. */
function handOn(ledger: Entry[], from: number, change: SlotChange): boolean {
  const follows = (next: Change): next is SlotChange => "slot" in next && next.slot === change.slot;
  const index = ledger.findIndex((entry, at) => at > from && !entry.undone && entry.changes.some(follows));
  const heir = ledger[index];
  if (!heir) return false;
  ledger[index] = {
    ...heir,
    changes: heir.changes.map((next) => (follows(next) ? { ...next, from: change.from } : next)),
  };
  return true;
}

function reverse(draft: Draft, subject: Subject, index: number): void {
  const ledger = [...subject.ledger];
  const entry = ledger[index];
  if (!entry) return;
  const inverses = entry.changes
    .filter((change) => !("slot" in change && handOn(ledger, index, change)))
    .map(inverse);
  ledger[index] = { id: entry.id, card: entry.card, kind: entry.kind, changes: [], undone: true };
  draft.change(subject, inverses, ledger);
}

/** One undo, with everything that it drags along. */
export class Undo {
  /** The later breathers, heals and rests undone on the way, which the GM must have confirmed. */
  readonly casualties: { id: string; kind: string; name: string }[] = [];
  readonly #begun = new Set<string>();

  /** Undoing a hit plainly takes its wound too. Correcting one does not, so that `asksForWound`. */
  constructor(
    private readonly draft: Draft,
    private readonly asksForWound = false,
  ) {}

  /** Undoes some parts of a card, the last first. */
  parts(cardId: string, ids: readonly string[]): void {
    const parts = this.draft
      .card(cardId)
      ?.parts.filter(({ id, state }) => ids.includes(id) && state === "applied");
    for (const part of parts?.toReversed() ?? []) this.#part(cardId, part);
  }

  /** Undoes whatever was built on one actor's entries for a part, and leaves those entries. */
  dependants(uuid: string, id: string): void {
    const subject = this.draft.find(uuid);
    if (subject && !subject.ledger.some((entry) => entry.id === id)) throw new Refusal("tooOld");
    const entries = live(subject?.ledger ?? []);
    const dependants = entries.filter(
      (later, at) =>
        later.id !== id &&
        entries.slice(0, at).some((earlier) => earlier.id === id && dependsOn(later, earlier)),
    );
    for (const later of dependants.toReversed()) this.#dependant(uuid, later);
  }

  /** Undoes one actor's entries for a part, after their dependants. */
  share(uuid: string, id: string): void {
    this.dependants(uuid, id);
    const ledger = (): readonly Entry[] => this.draft.find(uuid)?.ledger ?? [];
    for (let index = ledger().length - 1; index >= 0; index--) {
      const entry = ledger()[index];
      if (entry?.id === id && !entry.undone) reverse(this.draft, this.draft.subject(uuid), index);
    }
  }

  /** Refuses if more would be undone than the GM agreed to. */
  check(confirmed: readonly string[]): void {
    if (this.casualties.some(({ id }) => !confirmed.includes(id))) throw new Refusal("changed");
  }

  #dependant(uuid: string, entry: Entry): void {
    if (this.#begun.has(entry.id)) return;
    const part = this.draft.card(entry.card)?.parts.find(({ id }) => id === entry.id);
    const kind = part?.kind ?? entry.kind;
    const goesWithHit = kind === "taken" || (kind === "wound" && !this.asksForWound);
    if (entry.builds || !goesWithHit)
      this.casualties.push({ id: entry.id, kind, name: this.draft.subject(uuid).name });
    if (part) return this.#part(entry.card, part);
    // Its card has been deleted, or it never had one.
    this.#begun.add(entry.id);
    this.share(uuid, entry.id);
  }

  #part(cardId: string, part: Part): void {
    if (part.kind === "loot" && !this.draft.find(part.from.uuid))
      throw new Refusal("lootHomeless", { item: part.item });
    this.#begun.add(part.id);
    for (const { uuid } of actorsOf(part)) this.share(uuid, part.id);
    if (part.kind === "march" || part.kind === "rest") unwindJourney(this.draft, part);
    this.draft.changePart(cardId, { ...part, state: "undone" });
  }
}

export function undo(draft: Draft, { card, parts, confirmed }: Request<"undo">): void {
  const undoing = new Undo(draft);
  undoing.parts(card, parts);
  undoing.check(confirmed);
}
