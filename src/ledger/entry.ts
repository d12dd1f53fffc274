import type { Action } from "../rules/action-points";
import type { Condition } from "../rules/fighter";
import type { Change } from "./change";
import type { Subject } from "./table";

/** Damage on its way to an actor, with what a wound taken for it would record. */
export interface Hit {
  damage: number;
  /** Towards the breather. */
  counts: boolean;
  refusable: boolean;
  /** Whether the damage was held back for the choice. */
  waits: boolean;
  from: string;
  weapon: string;
}

/** What one part of a card did to one actor. The actor keeps it, so nothing depends on the chat log. */
export interface Entry {
  /** The part's id. */
  id: string;
  card: string;
  kind: "attack" | "hit" | "taken" | "wound" | "heal" | "breather" | "journey" | "loot";
  changes: Change[];
  /** An undone entry stays, so that a repeat of its card is still known for one. */
  undone?: boolean;
  /** Worked out from what came before, so it must be undone before any of that is. */
  builds?: boolean;
  /** From a card that not everyone can see. */
  secret?: boolean;
  /** The condition that this left the actor in, if it changed. */
  became?: Condition;
  round?: string | null;
  actions?: Action[];
  hit?: Hit;
  /** The id of the hit that this settles. */
  answers?: string;
}

/** Action points spent without a card: a move, a readied weapon, an adjustment. */
export interface Tally {
  round: string;
  action: Action;
  /** Foundry's id for a token's movement. */
  movement?: string;
}

export type HitEntry = Entry & { hit: Hit };

export function live(ledger: readonly Entry[]): Entry[] {
  return ledger.filter((entry) => !entry.undone);
}

export function findHit(ledger: readonly Entry[], id: string): HitEntry | undefined {
  return live(ledger).find((entry): entry is HitEntry => entry.id === id && entry.hit !== undefined);
}

export function findAnswer(ledger: readonly Entry[], id: string): Entry | undefined {
  return live(ledger).find((entry) => entry.answers === id);
}

/** A choice waits until it is answered; one that did not wait is open until the next attack or breather. */
export function choiceOn(ledger: readonly Entry[], id: string): "waiting" | "open" | null {
  const entry = findHit(ledger, id);
  if (!entry?.hit.refusable || findAnswer(ledger, id)) return null;
  if (entry.hit.waits) return "waiting";
  const since = live(ledger.slice(ledger.indexOf(entry)));
  return since.some(({ kind }) => kind === "attack" || kind === "breather") ? null : "open";
}

export function waitingHits(ledger: readonly Entry[]): HitEntry[] {
  return live(ledger).filter(
    (entry): entry is HitEntry => entry.hit?.waits === true && !findAnswer(ledger, entry.id),
  );
}

/** The entries since the last breather. */
export function openBout(ledger: readonly Entry[]): Entry[] {
  const entries = live(ledger);
  return entries.slice(entries.findLastIndex(({ kind }) => kind === "breather") + 1);
}

export function hasOpenBout({ bout, ledger }: Pick<Subject, "bout" | "ledger">): boolean {
  const fought = openBout(ledger).some(({ kind }) => kind === "attack" || kind === "hit");
  return fought || bout.damage > 0 || bout.revived > 0 || waitingHits(ledger).length > 0;
}

/** What an actor has done in the round that it is in. */
export function actionsOf({ round, ledger, tally }: Pick<Subject, "round" | "ledger" | "tally">): Action[] {
  if (!round) return [];
  return [
    ...live(ledger).flatMap((entry) => (entry.round === round ? (entry.actions ?? []) : [])),
    ...tally.filter((mark) => mark.round === round).map((mark) => mark.action),
  ];
}

/** How far back undo reaches on one actor: across closed bouts, and within an open one. */
const KEPT = { always: 40, inOpenBout: 200 };

/** Forgets the oldest entries, but never a waiting hit, nor one whose card might still be applied again. */
export function trimmed(ledger: readonly Entry[], isPending: (card: string) => boolean): Entry[] {
  const sinceBreather =
    ledger.length - ledger.findLastIndex((entry) => entry.kind === "breather" && !entry.undone);
  const from = ledger.length - Math.max(KEPT.always, Math.min(KEPT.inOpenBout, sinceBreather));
  const held = new Set(
    [...waitingHits(ledger), ...ledger.filter(({ card }) => isPending(card))].map(({ id }) => id),
  );
  return ledger.filter(
    (entry, index) => index >= from || held.has(entry.id) || held.has(entry.answers ?? ""),
  );
}
