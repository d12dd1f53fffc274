import { t } from "../foundry/text";
import { planAttack, type Intent } from "../ledger/compose";
import { checkWhole, Refusal } from "../ledger/refusal";
import type { Subject } from "../ledger/table";
import { findGear } from "../rules/fighter";
import { isLauncher, type Weapon } from "../rules/gear";
import type { Reach } from "../rules/range";
import { routineWeapon } from "../rules/routine";
import { isOneOf, RANGES } from "../rules/terms";
import { rules } from "../world/settings";
import { creatureOf } from "../world/tokens";
import { chooseDefender, defenderOf, type Defender } from "./defender";
import { Flurry } from "./flurry";
import { ownedSubject } from "./owned";
import { prompt } from "./prompt";
import { readSituation, situationField } from "./situation";

export interface AttackOptions {
  /** An item's id, or "fist". By default, whatever is in hand. */
  weapon?: string;
  /** By default, the targeted token. */
  target?: Actor.Implementation | TokenDocument.Implementation;
  /** Instead of a target. */
  armourClass?: number;
  /** By default, from the tokens. */
  range?: Reach;
  situation?: number;
  offHand?: boolean;
  /** Rolls every attack left this round, on one card. */
  all?: boolean;
  /** Asks for the range and a situational modifier first. */
  ask?: boolean;
}

const REACHES = ["melee", "thrown", ...RANGES] as const;

function weaponFor(subject: Subject, id: string | undefined): Weapon | null {
  if (id === undefined) return routineWeapon(subject, 0);
  if (id === "fist") return null;
  const weapon = findGear(subject, id);
  if (weapon?.type !== "weapon") throw new Refusal("noWeapon", { name: subject.name });
  return weapon;
}

function askManner(intent: Intent): Promise<Intent | null> {
  const { weapon } = intent;
  const reaches = weapon && isLauncher(weapon) ? RANGES : weapon?.range.long ? ["melee", ...RANGES] : [];
  const automatic = { value: intent.reach === "thrown" ? "thrown" : "", label: t("reach.automatic") };
  const options = [automatic, ...reaches.map((value) => ({ value, label: t(`reach.${value}`) }))];
  const range = { name: "range", label: t("reach.label"), value: intent.reach ?? "", options };
  return prompt(
    { title: weapon?.name ?? t("fist"), confirm: t("attack.roll") },
    [...(reaches.length ? [range] : []), situationField()],
    (answer) => {
      const reach = answer("range");
      return {
        ...intent,
        reach: isOneOf(REACHES, reach) ? reach : undefined,
        situation: readSituation(answer),
      };
    },
  );
}

function givenDefender({ target, armourClass }: AttackOptions): Defender | undefined {
  if (target) return defenderOf(target);
  return armourClass === undefined ? undefined : checkWhole(armourClass, 0, 4);
}

export async function attack(
  actor: Actor.Implementation,
  options: AttackOptions,
): Promise<ChatMessage.Implementation | null> {
  const { range: reach, situation, offHand } = options;
  if (reach !== undefined && !isOneOf(REACHES, reach))
    throw new Refusal("badRange", { value: String(reach) });
  const attacker = creatureOf(actor);
  const subject = ownedSubject(attacker);
  const wish = { weapon: weaponFor(subject, options.weapon), reach, situation, offHand };
  // Whatever would refuse the attack does so before any question is asked.
  planAttack(subject, wish, null, rules());

  const defender = givenDefender(options) ?? (await chooseDefender(attacker));
  const intent = defender !== null && options.ask ? await askManner(wish) : wish;
  if (defender === null || !intent) return null;

  const flurry = new Flurry();
  await (options.all
    ? flurry.routine(attacker, () => defender, intent)
    : flurry.strike(attacker, defender, intent));
  return flurry.post(attacker);
}
