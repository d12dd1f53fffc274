import { openSheet } from "../foundry/applications";
import { existingActor } from "../foundry/documents";
import { ready, refill, stow } from "../play/gear";
import { march, readDays, readHours, recover, rest, resumeMarch } from "../play/journey";
import { removeMember } from "../play/members";
import { EXPOSURES, HOURS_A_DAY, isOneOf } from "../rules/terms";
import type { PARTY_ACTIONS, PartySheet } from "./party-sheet";
import type { Handlers } from "./sheet";

export const HANDLERS: Handlers<PartySheet, (typeof PARTY_ACTIONS)[number]> = {
  march: ({ sheet: { actor, plan } }) =>
    isOneOf(EXPOSURES, plan.exposure) && march(actor, readHours(plan.hours ?? ""), plan.exposure),
  rest: ({ sheet: { actor, plan } }) => rest(actor, readDays(plan.days ?? "") * HOURS_A_DAY),
  resume: ({ sheet }) => resumeMarch(sheet.actor),
  recover: ({ sheet }) => recover(sheet.actor),
  refill: ({ sheet }) => Promise.all(sheet.actor.members.map(refill)),
  takeOff: ({ key }) => stow(existingActor(key), "body"),
  putOn: ({ key, value }) => ready(existingActor(key), value, "body"),
  openMember: ({ key }) => openSheet(existingActor(key)),
  removeMember: ({ sheet, key }) => removeMember(sheet.actor, key),
};
