import { t } from "../foundry/text";
import { Refusal } from "../ledger/refusal";
import { canUseArm } from "../rules/equipment";
import { conditionOf, type Fighter } from "../rules/fighter";
import { routineWeapon } from "../rules/routine";
import { feetBetween, selectedFighters, targetsOf, tokenOf } from "../world/tokens";
import { chooseDefender, defenderOf, type Defender } from "./defender";
import { Flurry } from "./flurry";
import { ownedSubject } from "./owned";

function canAttack(fighter: Fighter): boolean {
  return routineWeapon(fighter, 0) !== null || canUseArm(fighter, "main") || canUseArm(fighter, "off");
}

/** Several fighters attack on one card, each against the nearest of the targets that is still standing. */
export async function volley(attackers = selectedFighters()): Promise<ChatMessage.Implementation | null> {
  const flurry = new Flurry();
  const { draft } = flurry;
  const isUp = (actor: Actor.Implementation | null): boolean =>
    actor !== null && conditionOf(draft.subject(actor.uuid), draft.rules) === "standing";
  attackers.forEach(ownedSubject);
  const able = attackers.filter((actor) => isUp(actor) && canAttack(draft.subject(actor.uuid)));
  if (!able[0]) throw new Refusal("noAttackers");

  const targets = targetsOf(null).filter(({ actor }) => actor && !attackers.includes(actor));
  const chosen = targets[0] ? defenderOf(targets[0]) : await chooseDefender(able[0]);
  if (chosen === null) return null;

  for (const attacker of able) {
    const away = (token: TokenDocument.Implementation): number => feetBetween(tokenOf(attacker), token) ?? 0;
    const nearest = (): Defender => {
      const [best] = targets.toSorted(
        (a, b) => Number(isUp(b.actor)) - Number(isUp(a.actor)) || away(a) - away(b),
      );
      return best ? defenderOf(best) : chosen;
    };
    await flurry.routine(attacker, nearest);
  }
  return flurry.post(t("attack.volley"));
}
