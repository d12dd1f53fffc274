import { Refusal } from "../ledger/refusal";
import type { Subject } from "../ledger/table";

/** A world's character or NPC that this user may act for. */
export function ownedSubject(actor: Actor.Implementation): Subject {
  const { subject } = actor;
  if (!subject) throw new Refusal("notFighter");
  if (!actor.isOwner) throw new Refusal("notYours");
  if (actor.pack) throw new Refusal("inCompendium");
  return subject;
}
