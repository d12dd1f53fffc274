/** The GM's second thoughts: undo, a new amount, a new target. */
import { actorAt } from "../foundry/documents";
import { t } from "../foundry/text";
import { damageOf, MOST_POINTS, victimOf, type AttackPart, type HitPart, type Impact } from "../ledger/card";
import { replay, rollImpact } from "../ledger/compose";
import { Draft } from "../ledger/draft";
import { Undo } from "../ledger/undo";
import { rangeAt } from "../rules/range";
import { makeRuleset } from "../rules/ruleset";
import { roll } from "../world/dice";
import { ask } from "../world/relay";
import { houseNumbers } from "../world/settings";
import { table } from "../world/table";
import { chooseDefender, markOn } from "./defender";
import { confirm, prompt } from "./prompt";
import { readNumber } from "./typed";

/** Has the GM confirm whatever else an undo, tried on a draft, would undo. Null if they do not. */
async function confirmCasualties({ casualties }: Undo): Promise<string[] | null> {
  const lines = casualties.map(({ kind, name }) => t(`undo.casualty.${kind}`, { name }));
  const question = { title: t("undo.action"), text: t("undo.later"), lines, confirm: t("undo.all") };
  return !lines.length || (await confirm(question)) ? casualties.map(({ id }) => id) : null;
}

function rehearseHit(part: HitPart, draft = new Draft(table)): Promise<string[] | null> {
  const trial = new Undo(draft, true);
  trial.share(victimOf(part)?.uuid ?? "", part.id);
  return confirmCasualties(trial);
}

export async function undo(card: string, parts: string[]): Promise<void> {
  const trial = new Undo(new Draft(table));
  trial.parts(card, parts);
  const confirmed = await confirmCasualties(trial);
  if (confirmed) await ask({ deed: "undo", card, parts, confirmed });
}

export async function changeAmount(card: string, part: HitPart): Promise<void> {
  const amount = await prompt(
    { title: t("undo.amend"), confirm: t("undo.amend") },
    [{ name: "amount", label: t("damage.action"), value: String(damageOf(part)) }],
    (answer) => readNumber(answer("amount"), { min: 0, max: MOST_POINTS, integer: true }),
  );
  const confirmed = amount === null ? null : await rehearseHit(part);
  if (confirmed)
    await ask({
      deed: "correct",
      card,
      part: part.id,
      revision: part.revision,
      amount,
      impact: null,
      confirmed,
    });
}

/** The same dice against someone else. Damage is rolled only if the attack had none. */
export async function retarget(card: string, part: AttackPart): Promise<void> {
  const attacker = actorAt(part.attacker.uuid);
  const defender = await chooseDefender(attacker, true);
  const draft = new Draft(table);
  const confirmed = defender === null ? null : await rehearseHit(part, draft);
  if (defender === null || !confirmed) return;

  const mark = markOn(draft, attacker, defender);
  const { strike } = part.attack;
  const weapon = attacker?.items.get(part.weapon?.id ?? "")?.belonging;
  const range =
    strike.range && weapon?.type === "weapon" && mark.feet !== null
      ? rangeAt(weapon, mark.feet, "thrown")
      : strike.range;
  const rolling = rollImpact({ ...strike, range }, mark, makeRuleset(part.mode, houseNumbers()));
  const impact: Impact = (await roll(replay(rolling, part))).result;
  await ask({
    deed: "correct",
    card,
    part: part.id,
    revision: part.revision,
    amount: null,
    impact,
    confirmed,
  });
}
