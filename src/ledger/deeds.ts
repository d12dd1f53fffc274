import { closeBout } from "./bout";
import { choose } from "./choose";
import { dismissOffer, noteTime } from "./clock";
import { correct } from "./correct";
import type { Draft } from "./draft";
import { hasOpenBout } from "./entry";
import { marchParty, restParty } from "./journey";
import { loot } from "./loot";
import { Refusal } from "./refusal";
import { actorOf, type Request } from "./request";
import { undo } from "./undo";

export { applyCard } from "./apply";
export { Draft } from "./draft";

function catchBreath(draft: Draft, { id, actor }: Request<"catchBreath">, sender: string): void {
  const subject = draft.subject(actor);
  if (subject.round) throw new Refusal("inCombat", { name: subject.name });
  if (hasOpenBout(subject)) closeBout(draft, id, [actor], sender);
}

/** Does what a user asks, if that user may ask it. */
export async function perform(draft: Draft, request: Request, sender: string): Promise<void> {
  const actor = actorOf(request);
  const allowed = actor === null ? draft.table.gms() : draft.table.owners(actor);
  if (!allowed.includes(sender)) throw new Refusal(actor === null ? "gmOnly" : "notYours");

  switch (request.deed) {
    case "settle":
      // The writer applies every pending card before any request, and that is all this one asks.
      return;
    case "choose":
      return choose(draft, request, sender);
    case "catchBreath":
      return catchBreath(draft, request, sender);
    case "closeBout":
      return closeBout(draft, request.id, request.actors, sender);
    case "undo":
      return undo(draft, request);
    case "correct":
      return correct(draft, request);
    case "loot":
      return loot(draft, request);
    case "march":
      return marchParty(draft, request);
    case "rest":
      return restParty(draft, request);
    case "noteTime":
      return noteTime(draft, request);
    case "dismissOffer":
      return dismissOffer(draft, request.party);
  }
}
