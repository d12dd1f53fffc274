/** A party's account of the world's clock. */
import { isAtRisk } from "../rules/march";
import { HOURS_A_DAY } from "../rules/terms";
import type { Unfinished } from "./card";
import { whoIs, type Draft } from "./draft";
import { Refusal } from "./refusal";
import type { Request } from "./request";
import type { Party, Subject } from "./table";
import { HOUR, MOST_HOURS, uncountedHours } from "./time";

export function partyOf(draft: Draft, uuid: string): Party {
  const party = draft.party(uuid);
  if (!party) throw new Refusal("actorGone");
  return party;
}

export function membersOf(draft: Draft, party: Party): Subject[] {
  return party.members.flatMap((uuid) => draft.find(uuid) ?? []);
}

/** What is left to resume once the hours on the clock are accounted for: no march that was made of those hours. */
export function stillAhead({ unfinished }: Party): Unfinished {
  return unfinished.movesClock ? unfinished : { ...unfinished, hours: 0 };
}

export function dismissOffer(draft: Draft, uuid: string): void {
  const party = partyOf(draft, uuid);
  const counted = party.counted + uncountedHours(party, draft.table.time()) * HOUR;
  if (counted !== party.counted || party.offer)
    draft.changeParty({ ...party, counted, offer: "", unfinished: stillAhead(party) });
}

/** The clock has moved. Whole hours that put someone at risk are offered to the GM, on one card. */
export function noteTime(draft: Draft, { id, party: uuid, inCombat }: Request<"noteTime">): void {
  const { table } = draft;
  const party = partyOf(draft, uuid);
  if (inCombat) return draft.changeParty({ ...party, counted: party.counted + inCombat });
  // A calendar set far back is a new start, not hours to be lived through again unoffered.
  if (party.counted - table.time() > HOURS_A_DAY * HOUR)
    return draft.changeParty({ ...party, counted: table.time(), offer: "" });

  const hours = uncountedHours(party, table.time());
  if (!hours || table.card(party.offer)) return;
  if (!isAtRisk(membersOf(draft, party), Math.min(hours, MOST_HOURS), draft.rules))
    return dismissOffer(draft, uuid);
  draft.changeParty({ ...party, offer: id });
  draft.post(
    { id, kind: "offer", state: "applied", party: whoIs(party) },
    { readers: table.gms(), speaker: party.name },
  );
}
