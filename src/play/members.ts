import { notify } from "../foundry/text";
import { Refusal } from "../ledger/refusal";
import { isTemplate, meantToken } from "../world/tokens";

const LINKED = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };

function createLinked(source: Actor.CreateData): Promise<Actor.Implementation | undefined> {
  return Actor.implementation.create({ ...source, prototypeToken: { ...source.prototypeToken, ...LINKED } });
}

/** A member must be one creature, the same on its sheet and on every scene. */
async function asOneCreature(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (actor.pack) return createLinked(game.actors.fromCompendium(actor, { clearFolder: true }));
  if (actor.prototypeToken.actorLink) return actor;
  if (!isTemplate(actor)) {
    await actor.update({ prototypeToken: { actorLink: true } });
    notify("info", "party.linked", { name: actor.name });
    return actor;
  }
  const token = meantToken(actor);
  const member = await createLinked((token?.actor ?? actor).toObject());
  if (member) await token?.update({ actorId: member.id, actorLink: true });
  notify("info", token ? "party.promoted" : "party.copied", { name: actor.name });
  return member;
}

export async function addMember(party: Actor.Implementation, actor: Actor.Implementation): Promise<void> {
  if (!actor.isFighter) throw new Refusal("notFighter");
  const member = await asOneCreature(actor);
  const members = party.members.map(({ uuid }) => uuid);
  if (member && !members.includes(member.uuid))
    await party.update({ system: { members: [...members, member.uuid] } });
}

export async function removeMember(party: Actor.Implementation, uuid: string): Promise<void> {
  await party.update({
    system: { members: party.members.map((member) => member.uuid).filter((other) => other !== uuid) },
  });
}
