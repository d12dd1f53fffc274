import type { Rolling } from "../rules/dice";
import type { Fighter } from "../rules/fighter";
import type { Ruleset } from "../rules/ruleset";
import type { Card, Part, Unfinished, Who } from "./card";
import type { Entry, Tally } from "./entry";

/** An actor as the writer sees it. */
export interface Subject extends Fighter, Who {
  /** The round of its started combat, if it is in one. */
  round: string | null;
  hidden: boolean;
  ledger: readonly Entry[];
  tally: readonly Tally[];
}

export interface Party extends Who {
  members: readonly string[];
  counted: number;
  offer: string;
  unfinished: Unfinished;
}

/** A card that the writer makes. `rolls` are Foundry's, as JSON, for the 3D dice. */
export interface Post extends Card {
  speaker: string;
  rolls: string[];
}

/** Everything that one deed changes. It is written wholly or not at all. */
export interface Writes {
  actors: { before: Subject; after: Subject }[];
  /** The stored form of each item that an actor gains. */
  sources: Map<string, object>;
  parties: Party[];
  cards: { id: string; parts: Part[] }[];
  posts: Post[];
  /** Seconds to add to the world's clock. */
  clock: number;
}

export interface Rolled<T> {
  result: T;
  rolls: string[];
}

/** The world, as one client knows it. This is all that the ledger asks of Foundry. */
export interface Table {
  userId(): string;
  rules(): Ruleset;
  time(): number;
  newId(): string;
  gms(): string[];
  /** GMs included. */
  owners(uuid: string): string[];
  /** The active GM or, without one, one connected owner of the actor. */
  writerFor(uuid: string | null): string | null;
  subject(uuid: string): Subject | null;
  party(uuid: string): Party | null;
  card(id: string): Card | null;
  /** The ids of cards with a part still to apply, oldest first. */
  pending(): string[];
  roll<T>(rolling: Rolling<T>): Promise<Rolled<T>>;
  write(writes: Writes): Promise<void>;
}
