import type { Action } from "../rules/action-points";
import type { Attack, Outcome } from "../rules/attack";
import type { Dice } from "../rules/dice";
import type { Condition } from "../rules/fighter";
import type { SaveOutcome } from "../rules/save";
import type { Ability, DiceMode, Exposure, Hand, Slot } from "../rules/terms";

/** An actor, under the name that the table knew it by at the time. */
export interface Who {
  uuid: string;
  name: string;
}

export interface GearRef {
  id: string;
  name: string;
}

interface PartOf<Kind extends string> {
  id: string;
  kind: Kind;
  /** Only the writer moves a part on from "pending". */
  state: "pending" | "applied" | "undone" | "refused";
}

/** The half of an attack that a new target replaces. */
export interface Impact {
  defender: Who | null;
  armourClass: number;
  /** To the defender, and the farthest that the attack carries. */
  feet: number | null;
  attack: Attack;
  outcome: Outcome;
  ruined: (GearRef & { slot: Slot }) | null;
}

interface Amendable {
  /** The id of the GM's last correction, or "", so that a stale or repeated one is noticed. */
  revision: string;
  /** The GM's amount, in place of the rolled one. */
  amended: number | null;
}

export interface AttackPart extends PartOf<"attack">, Impact, Amendable {
  attacker: Who;
  mode: DiceMode;
  /** Null for a punch. */
  weapon: GearRef | null;
  secondWeapon: string | null;
  hand: Hand;
  farthest: number;
  thrown: boolean;
  ammunition: string | null;
  round: string | null;
  actions: Action[];
  cost: number;
  warnings: ("overspent" | "beyondAllowance")[];
}

/** The most damage or healing that can be typed. */
export const MOST_POINTS = 9999;

interface Amount {
  target: Who;
  amount: number;
  rolled: { dice: Dice; faces: number[] } | null;
  cause: string;
}

export interface DamagePart extends PartOf<"damage">, Amount, Amendable {
  /** Dealt in a started combat, and so part of the bout. */
  counts: boolean;
}

export type HealPart = PartOf<"heal"> & Amount;

/** All that a character's owners learn of a secret hit. */
export interface NoticePart extends PartOf<"notice"> {
  target: Who;
  hit: string;
}

export interface WoundPart extends PartOf<"wound"> {
  target: Who;
  refused: number;
  roll: number;
  name: string;
  text: string;
  losses: Record<Ability, number>;
  lostPart: string | null;
  kills: boolean;
}

export interface CheckPart extends PartOf<"check"> {
  who: Who;
  ability: Ability;
  save: SaveOutcome;
}

export interface BoutRow extends Who {
  /** A hidden token, or someone touched by a secret card: for their owners' eyes only. */
  secret: boolean;
  /** Waiting damage, taken as the bout closed. */
  taken: number;
  regained: number;
  fell: boolean;
  condition: Condition;
  wounds: string[];
  broke: string[];
  recovered: string[];
}

export interface AftermathPart extends PartOf<"aftermath"> {
  bout: BoutRow[];
}

export interface Unfinished {
  hours: number;
  exposure: Exposure;
  movesClock: boolean;
}

/** What a march or a rest did beyond its members, kept for undo. */
export interface Journey {
  party: Who;
  hours: number;
  bout: BoutRow[];
  /** Seconds added to the world's clock, and to the party's account of it. */
  clock: number;
  counted: number;
  before: { unfinished: Unfinished; offer: string };
}

export interface MarchRow extends Who {
  saves: number[][];
  last: SaveOutcome | null;
  recovered: boolean;
}

export interface MarchPart extends PartOf<"march">, Journey {
  planned: number;
  exposure: Exposure;
  pints: number;
  dryFrom: number | null;
  rows: MarchRow[];
}

export interface RestRow extends Who {
  regained: number;
  injuryCleared: number;
  injuryLeft: number;
  woke: boolean;
  heatstruck: boolean;
}

export interface RestPart extends PartOf<"rest">, Journey {
  rows: RestRow[];
}

export interface LootPart extends PartOf<"loot"> {
  from: Who;
  to: Who;
  item: string;
  quantity: number;
}

/** Asks the GM what some hours on the clock were. */
export interface OfferPart extends PartOf<"offer"> {
  party: Who;
}

export type HitPart = AttackPart | DamagePart;

export type Part =
  | HitPart
  | HealPart
  | NoticePart
  | WoundPart
  | CheckPart
  | AftermathPart
  | MarchPart
  | RestPart
  | LootPart
  | OfferPart
  | PartOf<"welcome">;

/** A chat card. A volley has a part for each attack; most cards have one. */
export interface Card {
  id: string;
  author: string;
  /** The users who can read it, or null for everyone. */
  readers: string[] | null;
  parts: Part[];
}

export function isHit(part: Part): part is HitPart {
  return part.kind === "attack" || part.kind === "damage";
}

/** Whom a part hurts, if anyone. */
export function victimOf(part: HitPart): Who | null {
  if (part.kind === "damage") return part.target;
  return part.outcome.hit ? part.defender : null;
}

export function damageOf(part: HitPart): number {
  return part.amended ?? (part.kind === "attack" ? part.outcome.damage : part.amount);
}

/** The actors in whose ledgers a part is entered. None for a part that changes nothing. */
export function actorsOf(part: Part): Who[] {
  switch (part.kind) {
    case "attack":
      return [part.attacker, victimOf(part)].filter((who) => who !== null);
    case "damage":
    case "heal":
    case "wound":
      return [part.target];
    case "aftermath":
      return part.bout;
    case "march":
    case "rest":
      return part.rows;
    case "loot":
      return [part.from, part.to];
    default:
      return [];
  }
}
