import { t } from "../foundry/text";
import { Refusal } from "../ledger/refusal";
import { punchingHand, spareWeapons } from "../rules/equipment";
import { conditionOf, type Fighter } from "../rules/fighter";
import { routineWeapon } from "../rules/routine";
import { feetBetween, selectedFighters, targetsOf, tokenOf } from "../world/tokens";
import { chooseDefender, defenderOf, type Defender } from "./defender";
import { Flurry } from "./flurry";
import { ownedSubject } from "./owned";

function canAttack(fighter: Fighter): boolean {
  return routineWeapon(fighter, 0) !== null || punchingHand(fighter) !== undefined;
}

type Piece = TokenDocument.Implementation;

/** A grid makes many targets equally far, so a straight line settles ties. Else a whole rank would pick one. */
function nearerTo(from: Piece | null, a: Piece, b: Piece): number {
  if (!from) return 0;
  const feet = (to: Piece): number => feetBetween(from, to) ?? 0;
  const line = (to: Piece): number => Math.hypot(to.x - from.x, to.y - from.y);
  return feet(a) - feet(b) || line(a) - line(b);
}

/** Several fighters attack on one card, each against the nearest of the targets that is still standing. */
export async function volley(attackers = selectedFighters()): Promise<ChatMessage.Implementation | null> {
  const flurry = new Flurry();
  const { draft } = flurry;
  const isUp = (actor: Actor.Implementation | null): boolean =>
    actor !== null &&
    !actor.statuses.has("dead") &&
    !actor.statuses.has("unconscious") &&
    conditionOf(draft.subject(actor.uuid), draft.rules) === "standing";
  attackers.forEach(ownedSubject);
  const able = attackers.filter((actor) => isUp(actor) && canAttack(draft.subject(actor.uuid)));
  if (!able[0]) throw new Refusal("noAttackers");

  const targets = targetsOf(null).filter(({ actor }) => actor && !attackers.includes(actor));
  const chosen = targets[0] ? defenderOf(targets[0]) : await chooseDefender(able[0]);
  if (chosen === null) return null;

  for (const attacker of able) {
    const from = tokenOf(attacker);
    const nearest = (): Defender => {
      const [best] = targets.toSorted(
        (a, b) => Number(isUp(b.actor)) - Number(isUp(a.actor)) || nearerTo(from, a, b),
      );
      return best ? defenderOf(best) : chosen;
    };
    await flurry.routine(attacker, nearest, {}, spareWeapons(draft.subject(attacker.uuid))[0]);
  }
  return flurry.post(t("attack.volley"));
}
