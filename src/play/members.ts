import { Refusal } from "../ledger/refusal";

/** A hireling or beast from a compendium joins the world as one creature, linked to its tokens. */
async function imported(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const prototypeToken = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
  const source = game.actors.fromCompendium(actor, { clearFolder: true });
  return Actor.implementation.create({
    ...source,
    prototypeToken: { ...source.prototypeToken, ...prototypeToken },
  });
}

export async function addMember(party: Actor.Implementation, actor: Actor.Implementation): Promise<void> {
  if (!actor.isFighter) throw new Refusal("notFighter");
  const member = actor.pack ? await imported(actor) : actor;
  const members = party.members.map(({ uuid }) => uuid);
  if (member && !members.includes(member.uuid))
    await party.update({ system: { members: [...members, member.uuid] } });
}

export async function removeMember(party: Actor.Implementation, uuid: string): Promise<void> {
  await party.update({
    system: { members: party.members.map((member) => member.uuid).filter((other) => other !== uuid) },
  });
}
