/** What owners change directly, with no card: hit points, action points, heat-stroke. */
import { LARGEST } from "../data/fields";
import type { Tally } from "../ledger/entry";
import { checkWhole, Refusal } from "../ledger/refusal";
import type { Subject } from "../ledger/table";
import { rules } from "../world/settings";
import { newQueue } from "../writer/timing";
import { adjust, type Adjustment } from "./typed";

const enqueue = newQueue();

/** Runs an edit once this user's earlier ones have landed, so that two quick ones both count. */
export function inTurn<T>(actor: Actor.Implementation, edit: (subject: Subject) => Promise<T>): Promise<T> {
  return enqueue(async () => {
    const { subject } = actor;
    if (!subject) throw new Refusal("notFighter");
    return edit(subject);
  });
}

/** Marks from earlier rounds are kept for a while, since GMs step back. */
const MARKS_KEPT = 40;

/** An actor's tally with one more mark. Points are counted only in a started combat. */
export function marked({ round, tally }: Subject, mark: Omit<Tally, "round">): readonly Tally[] {
  if (!round) return tally;
  const earlier = tally.filter((old) => old.round !== round).slice(-MARKS_KEPT);
  return [...earlier, ...tally.filter((old) => old.round === round), { ...mark, round }];
}

export function setHitPoints(actor: Actor.Implementation, change: Adjustment): Promise<unknown> {
  return inTurn(actor, ({ hp }) => {
    checkWhole(change.value, -LARGEST, LARGEST);
    return actor.update({ system: { hp: { value: adjust(hp.value, change) } } });
  });
}

export function setActionPoints(actor: Actor.Implementation, change: Adjustment): Promise<unknown> {
  return inTurn(actor, (subject) => {
    if (!subject.round) throw new Refusal("notInCombat");
    const { value } = actor.actionPoints;
    const points = value - adjust(value, { ...change, value: checkWhole(change.value, -99, 99) });
    return actor.update({ system: { tally: marked(subject, { action: { points } }) } });
  });
}

export function setHeatstroke(actor: Actor.Implementation, active: boolean): Promise<unknown> {
  return actor.update({ system: { heatstroke: active ? rules().heat.recoveryHours : 0 } });
}

/** A user's every tab hears of a move, so one that is already tallied is left alone. */
export function tallyMove(actor: Actor.Implementation, movement: string, spaces: number): Promise<unknown> {
  return inTurn(actor, async (subject) => {
    if (!spaces || subject.tally.some((mark) => mark.movement === movement)) return;
    await actor.update({ system: { tally: marked(subject, { action: { move: spaces }, movement }) } });
  });
}

/** Only the tab that undid a move knows which it was. The others must not write the old tally back. */
export function refundMoves(actor: Actor.Implementation, movements: readonly string[]): Promise<unknown> {
  return inTurn(actor, async ({ tally }) => {
    const kept = tally.filter(({ movement = "" }) => !movements.includes(movement));
    if (kept.length < tally.length) await actor.update({ system: { tally: kept } });
  });
}
