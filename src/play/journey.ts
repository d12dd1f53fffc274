/** What a party does between fights. */
import { t } from "../foundry/text";
import { Refusal } from "../ledger/refusal";
import type { Party } from "../ledger/table";
import { MOST_DAYS, MOST_HOURS, uncountedHours } from "../ledger/time";
import { HOURS_A_DAY, type Exposure } from "../rules/terms";
import { ask } from "../world/relay";
import { rules } from "../world/settings";
import { confirmWaiting } from "./bout";
import { readNumber } from "./typed";

function readSpan(typed: string, max: number, reason: string): number {
  try {
    return readNumber(typed, { min: 1, max, integer: true });
  } catch {
    throw new Refusal(reason, { max });
  }
}

export function readHours(typed: string): number {
  return readSpan(typed, MOST_HOURS, "badHours");
}

export function readDays(typed: string): number {
  return readSpan(typed, MOST_DAYS, "badDays");
}

function partyOf(actor: Actor.Implementation | null): Party {
  if (!actor?.party) throw new Refusal("actorGone");
  return actor.party;
}

function mayLeave(actor: Actor.Implementation, action: string): Promise<boolean> {
  return confirmWaiting(
    actor.members.flatMap((member) => member.subject ?? []),
    action,
  );
}

export async function march(
  actor: Actor.Implementation,
  hours: number,
  exposure: Exposure,
  movesClock = true,
): Promise<void> {
  if (await mayLeave(actor, t("party.march")))
    await ask({ deed: "march", party: actor.uuid, hours, exposure, movesClock });
}

export async function resumeMarch(actor: Actor.Implementation): Promise<void> {
  const { hours, exposure, movesClock } = partyOf(actor).unfinished;
  if (!hours) throw new Refusal("changed");
  await march(actor, hours, exposure, movesClock);
}

export async function rest(
  actor: Actor.Implementation,
  hours: number,
  { movesClock = true, halt = false } = {},
): Promise<void> {
  if (await mayLeave(actor, t("party.rest")))
    await ask({ deed: "rest", party: actor.uuid, hours, movesClock, halt });
}

/** Halts for as long as the heat-struck need. */
export function recover(actor: Actor.Implementation): Promise<void> {
  return rest(actor, rules().heat.recoveryHours, { halt: true });
}

/** Counts hours that have already passed as a march or, with no exposure, as a rest. */
export async function countHours(actor: Actor.Implementation, exposure: Exposure | null): Promise<void> {
  const hours = uncountedHours(partyOf(actor), game.time.worldTime);
  if (!hours) throw new Refusal("changed");
  if (hours > (exposure ? MOST_HOURS : MOST_DAYS * HOURS_A_DAY))
    throw new Refusal("tooMuchTime", { hours: MOST_HOURS, days: MOST_DAYS });
  await (exposure ? march(actor, hours, exposure, false) : rest(actor, hours, { movesClock: false }));
}
