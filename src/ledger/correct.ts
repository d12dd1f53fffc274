/** A new amount or a new target for a hit. What it cost the attacker stands. */
import { takeDamage } from "../rules/health";
import { mayRefuse, mustWait } from "../rules/wounds";
import { applyHit } from "./apply";
import { damageOf, isHit, MOST_POINTS, victimOf, type Card, type HitPart } from "./card";
import { applyChanges, difference, inverse } from "./change";
import { became, type Draft } from "./draft";
import { findHit } from "./entry";
import { checkWhole, Refusal } from "./refusal";
import type { Request } from "./request";
import { Undo } from "./undo";

/** The entry keeps its place and what it ruined, so nothing that came after it is disturbed. */
function amend(draft: Draft, undo: Undo, part: HitPart): void {
  const uuid = victimOf(part)?.uuid ?? "";
  undo.dependants(uuid, part.id);
  const victim = draft.find(uuid);
  const entry = findHit(victim?.ledger ?? [], part.id);
  if (!victim || !entry) return;

  const { rules } = draft;
  const damage = damageOf(part);
  const spared = applyChanges(victim, entry.changes.filter((change) => "health" in change).map(inverse));
  // Someone whom a later hit has dropped is not stood up to choose.
  const waits = mustWait(spared, damage, rules) && (entry.hit.waits || victim.hp.value > 0);
  const hurt = waits ? spared : takeDamage(spared, damage, entry.hit.counts);
  const amended = {
    ...entry,
    hit: { ...entry.hit, damage, waits, refusable: mayRefuse(spared, damage, rules) },
    changes: [...entry.changes.filter((change) => !("health" in change)), ...difference(spared, hurt)],
    became: became(spared, hurt, rules),
  };
  draft.change(victim, difference(victim, hurt), victim.ledger.with(victim.ledger.indexOf(entry), amended));
}

/** The old victim forgets the hit altogether, since the same part may come to it again. */
function retarget(draft: Draft, undo: Undo, card: Card, old: HitPart, part: HitPart): void {
  const uuid = victimOf(old)?.uuid ?? "";
  undo.share(uuid, old.id);
  const spared = draft.find(uuid);
  if (spared)
    draft.change(
      spared,
      [],
      spared.ledger.filter(({ id }) => id !== old.id),
    );
  const victim = draft.find(victimOf(part)?.uuid ?? "");
  if (victim) applyHit(draft, card, part, victim);
}

export function correct(draft: Draft, request: Request<"correct">): void {
  const card = draft.card(request.card);
  const old = card?.parts.find(({ id }) => id === request.part);
  if (!card || !old || !isHit(old)) throw new Refusal("changed");
  if (old.revision === request.id) return;
  if (old.state !== "applied" || old.revision !== request.revision) throw new Refusal("changed");

  const amended = request.amount === null ? null : checkWhole(request.amount, 0, MOST_POINTS);
  const part = { ...old, ...(old.kind === "attack" && request.impact), amended, revision: request.id };
  const undo = new Undo(draft, true);
  if (request.impact) retarget(draft, undo, card, old, part);
  else amend(draft, undo, part);
  undo.check(request.confirmed);
  draft.changePart(card.id, part);
}
