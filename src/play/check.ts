import { t } from "../foundry/text";
import { whoIs } from "../ledger/draft";
import { checkWhole, Refusal } from "../ledger/refusal";
import { rollSave, saveOf } from "../rules/save";
import { ABILITIES, isOneOf, type Ability } from "../rules/terms";
import { roll } from "../world/dice";
import { postCard } from "../world/messages";
import { rules } from "../world/settings";
import { ownedSubject } from "./owned";
import { prompt } from "./prompt";
import { MOST_SITUATION, readSituation, situationField } from "./situation";

/** A save or an ability check. */
export async function check(
  actor: Actor.Implementation,
  ability: Ability,
  situation: number,
): Promise<ChatMessage.Implementation | null> {
  const subject = ownedSubject(actor);
  if (!isOneOf(ABILITIES, ability)) throw new Refusal("badAbility", { value: String(ability) });
  checkWhole(situation, -MOST_SITUATION, MOST_SITUATION);
  const { result: save, rolls } = await roll(rollSave(saveOf(subject, ability, { situation }, rules())));
  const id = foundry.utils.randomID();
  return (
    (await postCard(
      [{ id, kind: "check", state: "applied", who: whoIs(subject), ability, save }],
      rolls,
      actor,
    )) ?? null
  );
}

export async function askCheck(actor: Actor.Implementation, ability: Ability): Promise<void> {
  const question = { title: t(`ability.${ability}.name`), confirm: t("attack.roll") };
  const situation = await prompt(question, [situationField()], readSituation);
  if (situation !== null) await check(actor, ability, situation);
}
