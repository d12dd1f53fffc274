import { isDead } from "../rules/fighter";
import { refuseDamage, takeDamage } from "../rules/health";
import { canSuffer } from "../rules/wounds";
import { whoIs, type Draft } from "./draft";
import { choiceOn, findHit, type HitEntry } from "./entry";
import { Refusal } from "./refusal";
import type { Request, RolledWound } from "./request";
import type { Subject } from "./table";

/** Takes the damage of a waiting hit. `id` is what undo will know it by. */
export function takeWaiting(draft: Draft, subject: Subject, waiting: HitEntry, id: string): Subject {
  const { hit, secret } = waiting;
  return draft.record(takeDamage(subject, hit.damage, hit.counts), {
    id,
    card: id,
    kind: "taken",
    answers: waiting.id,
    secret,
  });
}

function takeWound(
  draft: Draft,
  subject: Subject,
  entry: HitEntry,
  wound: RolledWound,
  id: string,
  author: string,
): void {
  const { hit, secret } = entry;
  const { item, source, text, roll } = wound;
  if (isDead(subject, draft.rules)) throw new Refusal("dead", { name: subject.name });
  if (item.type !== "wound" || !canSuffer(subject, item)) throw new Refusal("changed");

  const spared = hit.waits ? subject : refuseDamage(subject, hit.damage, hit.counts);
  // A refund that was capped, or that brought someone round, owes that to what came between.
  const builds = !hit.waits && (spared.hp.value - subject.hp.value < hit.damage || subject.hp.value <= 0);
  const gained = { parcel: { item: { ...item, id }, source }, by: 1 };
  const after = draft.record(spared, { id, card: id, kind: "wound", answers: entry.id, builds, secret }, [
    gained,
  ]);

  const { name, losses, lostPart } = item;
  const kills = isDead(after, draft.rules);
  draft.post(
    {
      id,
      kind: "wound",
      state: "applied",
      target: whoIs(subject),
      refused: hit.damage,
      roll,
      name,
      text,
      losses,
      lostPart,
      kills,
    },
    // Foundry shows everyone that a whispered roll was made, so a secret wound carries no dice.
    {
      author,
      speaker: subject.name,
      ...(secret ? { readers: draft.table.owners(subject.uuid) } : { rolls: wound.rolls }),
    },
  );
}

export function choose(draft: Draft, { id, actor, hit, wound }: Request<"choose">, sender: string): void {
  const subject = draft.subject(actor);
  if (subject.ledger.some((entry) => entry.id === id)) return;
  const entry = findHit(subject.ledger, hit);
  const choice = choiceOn(subject.ledger, hit);
  if (!entry || !choice || (choice === "open" && !wound))
    throw new Refusal("settled", { name: subject.name });
  if (wound) takeWound(draft, subject, entry, wound, id, sender);
  else takeWaiting(draft, subject, entry, id);
}
