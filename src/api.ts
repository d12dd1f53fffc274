/** `game.system.api`. What cannot be done is said in a notification, and the call resolves to null. */
import { existingActor } from "./foundry/documents";
import type { AttackOptions } from "./play/attack";
import { diceLanded } from "./world/dice";
import { ask, report } from "./world/relay";

/** An actor, a token or its document, or the UUID of either. */
type ActorLike = Actor.Implementation | { actor: Actor.Implementation | null } | string;

type Posted = ChatMessage.Implementation | null;

function documentFrom(given: ActorLike): unknown {
  const found: unknown = typeof given === "string" ? fromUuidSync(given, { strict: false }) : given;
  return found instanceof foundry.canvas.placeables.Token ? found.document : found;
}

function actorFrom(given: ActorLike): Actor.Implementation {
  const found = documentFrom(given);
  const holder = found instanceof TokenDocument ? found.actor : found;
  return existingActor(holder instanceof Actor ? holder.uuid : "");
}

/** A token stays a token, since its actor may have others at other distances. */
function targetFrom(given: ActorLike): AttackOptions["target"] {
  const found = documentFrom(given);
  return found instanceof CONFIG.Token.documentClass ? found : actorFrom(given);
}

/** Posts a card, and waits until it has been applied, as far as anyone who is connected can. */
async function settled(
  given: ActorLike,
  post: (actor: Actor.Implementation) => Promise<Posted>,
): Promise<Posted> {
  try {
    const actor = actorFrom(given);
    const message = await post(actor);
    if (message) await diceLanded(message).then(() => ask({ deed: "settle", actor: actor.uuid }));
    return message;
  } catch (error) {
    return report(error);
  }
}

function amount(
  kind: "damage" | "heal",
): (actor: ActorLike, points: number | string, options?: { cause?: string }) => Promise<Posted> {
  return (given, points, { cause } = {}) =>
    settled(given, async (actor) => (await import("./play/amount")).postAmount(kind, actor, points, cause));
}

export const api = {
  attack: (
    given: ActorLike,
    { target, ...options }: Omit<AttackOptions, "target"> & { target?: ActorLike } = {},
  ): Promise<Posted> =>
    settled(given, (actor) =>
      actor.rollAttack({ ...options, target: target ? targetFrom(target) : undefined }),
    ),
  applyDamage: amount("damage"),
  heal: amount("heal"),
  catchBreath: (given?: ActorLike): Promise<boolean | null> =>
    import("./play/bout")
      .then(({ catchBreath }) => catchBreath(given === undefined ? undefined : actorFrom(given)))
      .catch(report),
  selfCheck: (): Promise<unknown> =>
    import("./tools/self-check").then(({ selfCheck }) => selfCheck()).catch(report),
};
