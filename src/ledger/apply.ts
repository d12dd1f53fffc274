/** The consequences of a rolled card. */
import { equip, lose, placesFor } from "../rules/equipment";
import { changeGear, findGear, treat } from "../rules/fighter";
import { injure, takeDamage } from "../rules/health";
import { mayRefuse, mustWait } from "../rules/wounds";
import {
  actorsOf,
  damageOf,
  isHit,
  victimOf,
  type AttackPart,
  type Card,
  type HealPart,
  type HitPart,
  type Part,
} from "./card";
import type { Draft } from "./draft";
import type { Entry } from "./entry";
import type { Subject } from "./table";

type Origin = Pick<Card, "id" | "readers">;

function entryFor(card: Origin, part: Part, kind: Entry["kind"]): Omit<Entry, "changes"> {
  return { id: part.id, card: card.id, kind, ...(card.readers && { secret: true }) };
}

function applyToAttacker(draft: Draft, card: Origin, part: AttackPart, attacker: Subject): void {
  const { outcome, hand, round, actions } = part;
  const weapon = findGear(attacker, part.weapon?.id ?? "");
  let after = attacker;
  if (weapon && actions.includes("ready") && placesFor(after, weapon).includes(hand))
    after = equip(after, weapon, hand);
  if (weapon && (outcome.weaponBreaks || part.thrown))
    after = lose(after, weapon.id, hand, outcome.weaponBreaks ? "broken" : "thrown");
  if (part.ammunition)
    after = changeGear(after, part.ammunition, (kit) => ({
      ...kit,
      quantity: Math.max(0, kit.quantity - 1),
    }));
  if (outcome.mishap?.injury) after = injure(after, outcome.mishap.injury, hand);
  draft.record(after, { ...entryFor(card, part, "attack"), round, actions });
}

/** A secret hit on a character tells its other owners the damage and the choice, and nothing else. */
function notify(draft: Draft, card: Origin, part: HitPart, { uuid, name }: Subject): void {
  const readers = draft.table.owners(uuid).filter((owner) => card.readers && !card.readers.includes(owner));
  if (!readers.length) return;
  const id = draft.table.newId();
  draft.post({ id, kind: "notice", state: "applied", target: { uuid, name }, hit: part.id }, { readers });
}

export function applyHit(draft: Draft, card: Origin, part: HitPart, victim: Subject): void {
  const { rules } = draft;
  const damage = damageOf(part);
  const isAttack = part.kind === "attack";
  const hit = {
    damage,
    counts: isAttack || part.counts,
    refusable: mayRefuse(victim, damage, rules),
    waits: mustWait(victim, damage, rules),
    from: isAttack && !card.readers ? part.attacker.name : "",
    weapon: card.readers ? "" : isAttack ? (part.weapon?.name ?? "") : part.cause,
  };
  const ruined = isAttack && part.ruined;
  const struck =
    ruined && victim.equipped[ruined.slot] === ruined.id
      ? lose(victim, ruined.id, ruined.slot, "broken")
      : victim;
  draft.record(hit.waits ? struck : takeDamage(struck, damage, hit.counts), {
    ...entryFor(card, part, "hit"),
    hit,
  });
  if (victim.isCharacter && damage > 0) notify(draft, card, part, victim);
}

function applyHeal(draft: Draft, card: Origin, part: HealPart, patient: Subject): void {
  const healed = treat(patient, part.amount, patient.round !== null, draft.rules);
  draft.record(healed, { ...entryFor(card, part, "heal"), builds: true });
}

/** Applies one actor's share of a part, unless that actor has had it already. */
function applyShare(draft: Draft, card: Origin, part: Part, subject: Subject): void {
  if (subject.ledger.some((entry) => entry.id === part.id)) return;
  if (part.kind === "heal") applyHeal(draft, card, part, subject);
  else if (part.kind === "attack" && subject.uuid === part.attacker.uuid)
    applyToAttacker(draft, card, part, subject);
  else if (isHit(part) && subject.uuid === victimOf(part)?.uuid) applyHit(draft, card, part, subject);
}

/** Applies the shares of a part that `mine` picks. True when no share is left for anyone else. */
export function applyPart(draft: Draft, card: Origin, part: Part, mine: (uuid: string) => boolean): boolean {
  const shares = actorsOf(part).map(({ uuid }) => {
    const subject = draft.find(uuid);
    if (subject && mine(uuid)) applyShare(draft, card, part, subject);
    return draft.find(uuid)?.ledger.some((entry) => entry.id === part.id) ?? true;
  });
  return shares.every(Boolean);
}

/** An attack needs its author to own the attacker, and an amount needs its author to own the target. */
function isAllowed(draft: Draft, card: Card, part: Part): boolean {
  if (!isHit(part) && part.kind !== "heal") return false;
  const amount = isHit(part) ? damageOf(part) : part.amount;
  const { uuid } = part.kind === "attack" ? part.attacker : part.target;
  const allowed = [...draft.table.gms(), ...draft.table.owners(uuid)];
  return Number.isInteger(amount) && amount >= 0 && allowed.includes(card.author);
}

/** With a GM this is the whole card. Without one, each owner takes their actors' shares and the rest waits. */
export function applyCard(draft: Draft, card: Card): void {
  const { table } = draft;
  const me = table.userId();
  const mayStamp = (table.writerFor(null) ?? card.author) === me;
  for (const part of card.parts.filter(({ state }) => state === "pending")) {
    if (!isAllowed(draft, card, part)) {
      if (mayStamp) draft.changePart(card.id, { ...part, state: "refused" });
    } else if (applyPart(draft, card, part, (uuid) => table.writerFor(uuid) === me) && mayStamp) {
      draft.changePart(card.id, { ...part, state: "applied" });
    }
  }
}
