import { conditionOf, type Condition } from "../rules/fighter";
import type { Ruleset } from "../rules/ruleset";
import type { Card, Part, Who } from "./card";
import { applyChanges, difference, type Change } from "./change";
import { trimmed, type Entry } from "./entry";
import { Refusal } from "./refusal";
import type { Party, Post, Subject, Table, Writes } from "./table";

export function whoIs({ uuid, name }: Who): Who {
  return { uuid, name };
}

/** An actor's new condition, if it has changed. */
export function became(before: Subject, after: Subject, rules: Ruleset): Condition | undefined {
  const condition = conditionOf(after, rules);
  return condition === conditionOf(before, rules) ? undefined : condition;
}

/** Changes in the making. Reads see them; nobody else does until the writer commits them. */
export class Draft {
  readonly rules: Ruleset;
  readonly #actors = new Map<string, { before: Subject; after: Subject }>();
  readonly #sources = new Map<string, object>();
  readonly #parties = new Map<string, Party>();
  readonly #cards = new Map<string, Card>();
  readonly #posts: Post[] = [];
  #clock = 0;

  constructor(readonly table: Table) {
    this.rules = table.rules();
  }

  find(uuid: string): Subject | null {
    const known = this.#actors.get(uuid);
    if (known) return known.after;
    const subject = this.table.subject(uuid);
    if (subject) this.#actors.set(uuid, { before: subject, after: subject });
    return subject;
  }

  subject(uuid: string): Subject {
    const subject = this.find(uuid);
    if (!subject) throw new Refusal("actorGone");
    return subject;
  }

  /** Applies changes to an actor and gives it a new ledger. */
  change(subject: Subject, changes: readonly Change[], ledger: readonly Entry[]): Subject {
    for (const change of changes) {
      if ("parcel" in change) this.#sources.set(change.parcel.item.id, change.parcel.source);
    }
    const after = { ...applyChanges(subject, changes), ledger };
    this.#actors.set(subject.uuid, { before: this.#actors.get(subject.uuid)?.before ?? subject, after });
    return after;
  }

  /** Enters what a rule made of an actor, and any items gained or lost, as one reversible entry. */
  record(after: Subject, entry: Omit<Entry, "changes">, parcels: readonly Change[] = []): Subject {
    const before = this.subject(after.uuid);
    const changes = [...difference(before, after), ...parcels];
    return this.change(before, changes, [
      ...before.ledger,
      { ...entry, became: became(before, after, this.rules), changes },
    ]);
  }

  party(uuid: string): Party | null {
    return this.#parties.get(uuid) ?? this.table.party(uuid);
  }

  changeParty(party: Party): void {
    this.#parties.set(party.uuid, party);
  }

  card(id: string): Card | null {
    return this.#cards.get(id) ?? this.table.card(id);
  }

  changePart(cardId: string, part: Part): void {
    const card = this.card(cardId);
    if (card)
      this.#cards.set(cardId, { ...card, parts: card.parts.map((old) => (old.id === part.id ? part : old)) });
  }

  /** Posts a card of one part, which lends the card its id. */
  post(part: Part, details: Partial<Omit<Post, "id" | "parts">> = {}): void {
    const defaults = { author: this.table.userId(), readers: null, speaker: "", rolls: [] };
    this.#posts.push({ ...defaults, ...details, id: part.id, parts: [part] });
  }

  moveClock(seconds: number): void {
    this.#clock += seconds;
  }

  /** Null when nothing has changed. */
  writes(): Writes | null {
    const pending = new Set(this.table.pending());
    const actors = [...this.#actors.values()]
      .filter(({ before, after }) => before !== after)
      .map(({ before, after }) => ({
        before,
        after: { ...after, ledger: trimmed(after.ledger, (card) => pending.has(card)) },
      }));
    const [parties, cards, posts] = [[...this.#parties.values()], [...this.#cards.values()], this.#posts];
    if (![actors, parties, cards, posts].some((list) => list.length)) return null;
    return { actors, sources: this.#sources, parties, cards, posts, clock: this.#clock };
  }
}
