/** Marches and rests. */
import { sum } from "../rules/dice";
import { unequip } from "../rules/equipment";
import { conditionOf } from "../rules/fighter";
import { camp, march } from "../rules/march";
import { HOURS_A_DAY } from "../rules/terms";
import { pintsCarried } from "../rules/water";
import { closeBoutOf } from "./bout";
import type { BoutRow, Journey, MarchPart, RestPart, Unfinished } from "./card";
import { membersOf, partyOf, stillAhead } from "./clock";
import { whoIs, type Draft } from "./draft";
import { hasOpenBout } from "./entry";
import { checkWhole, Refusal } from "./refusal";
import type { Request } from "./request";
import type { Party, Subject } from "./table";
import { HOUR, MOST_DAYS, MOST_HOURS, uncountedHours } from "./time";

/** Dice So Nice would throw every one of a long march's saves. */
const DICE_SHOWN = 8;

interface Outset {
  party: Party;
  members: Subject[];
  bout: BoutRow[];
}

/** Any open bout closes as a march or rest begins. Null when this is a repeat. */
function setOut(draft: Draft, request: Request<"march" | "rest">): Outset | null {
  const party = partyOf(draft, request.party);
  const members = membersOf(draft, party);
  if (members.some(({ ledger }) => ledger.some(({ id }) => id === request.id))) return null;
  if (!members.length) throw new Refusal("emptyParty");
  const fighting = members.find((member) => member.round);
  if (fighting) throw new Refusal("inCombat", { name: fighting.name });
  const bout = members.filter(hasOpenBout).map((member) => closeBoutOf(draft, member, request.id));
  return { party, members: membersOf(draft, party), bout };
}

/** A halt keeps what is left of a march, and a day's rest ends it. */
function leftAfter(request: Request<"march" | "rest">, party: Party, hours: number): Unfinished {
  const { movesClock } = request;
  if (request.deed === "march")
    return { hours: request.hours - hours, exposure: request.exposure, movesClock };
  if (hours >= HOURS_A_DAY) return { ...party.unfinished, hours: 0 };
  return movesClock ? party.unfinished : stillAhead(party);
}

/** Records the members' new state and accounts for the hours, on the clock too unless they have already passed. */
function arrive(
  draft: Draft,
  request: Request<"march" | "rest">,
  outset: Outset,
  members: Subject[],
  hours: number,
): Journey {
  const { id } = request;
  const { party, bout } = outset;
  for (const member of members) draft.record(member, { id, card: id, kind: "journey", builds: true });

  const now = draft.table.time();
  const clock = request.movesClock ? hours * HOUR : 0;
  const counted = clock || Math.min(hours, uncountedHours(party, now)) * HOUR;
  const after = { ...party, counted: party.counted + counted, unfinished: leftAfter(request, party, hours) };
  draft.changeParty({ ...after, offer: uncountedHours(after, now + clock) ? party.offer : "" });
  draft.moveClock(clock);
  return {
    party: whoIs(party),
    hours,
    bout,
    clock,
    counted,
    before: { unfinished: party.unfinished, offer: party.offer },
  };
}

export function unwindJourney(draft: Draft, part: MarchPart | RestPart): void {
  const party = draft.party(part.party.uuid);
  if (party) draft.changeParty({ ...party, ...part.before, counted: party.counted - part.counted });
  draft.moveClock(-part.clock);
}

export async function marchParty(draft: Draft, request: Request<"march">): Promise<void> {
  const { id, exposure } = request;
  const planned = checkWhole(request.hours, 1, MOST_HOURS, "badHours");
  const outset = setOut(draft, request);
  if (!outset) return;

  const { result, rolls } = await draft.table.roll(march(outset.members, planned, exposure, draft.rules));
  const rows = outset.members.map((member, index) => {
    const saves = result.saves[index] ?? [];
    const recovered = member.heatstroke > 0 && result.party[index]?.heatstroke === 0;
    return {
      ...whoIs(member),
      saves: saves.map(({ faces }) => faces),
      last: saves.at(-1) ?? null,
      recovered,
    };
  });
  const pints = sum(outset.members.map(pintsCarried)) - sum(result.party.map(pintsCarried));
  const journey = arrive(draft, request, outset, result.party, result.hours);
  draft.post(
    {
      id,
      kind: "march",
      state: "applied",
      ...journey,
      planned,
      exposure,
      pints,
      dryFrom: result.dryFrom,
      rows,
    },
    { speaker: outset.party.name, rolls: rolls.slice(-DICE_SHOWN) },
  );
}

export function restParty(draft: Draft, request: Request<"rest">): void {
  const { rules } = draft;
  const hours = checkWhole(request.hours, 1, MOST_DAYS * HOURS_A_DAY, "badHours");
  const outset = setOut(draft, request);
  if (!outset) return;

  const stripped = outset.members.map((member) =>
    request.halt && member.heatstroke ? unequip(member, "body") : member,
  );
  const rested = camp(stripped, hours, rules);
  const rows = outset.members.map((before, index) => {
    const after = rested[index] ?? before;
    return {
      ...whoIs(before),
      regained: after.hp.value - before.hp.value,
      injuryCleared: before.injury.points - after.injury.points,
      injuryLeft: after.injury.points,
      woke: conditionOf(before, rules) !== conditionOf(after, rules),
      heatstruck: after.heatstroke > 0,
    };
  });
  const journey = arrive(draft, request, outset, rested, hours);
  draft.post(
    { id: request.id, kind: "rest", state: "applied", ...journey, rows },
    { speaker: outset.party.name },
  );
}
