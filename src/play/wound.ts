import { t } from "../foundry/text";
import { choiceOn, findHit, type Hit } from "../ledger/entry";
import { Refusal } from "../ledger/refusal";
import type { RolledWound } from "../ledger/request";
import type { Subject } from "../ledger/table";
import { canSuffer } from "../rules/wounds";
import { ask } from "../world/relay";
import { loadWoundTable } from "../world/wound-table";
import { sortLast } from "./gear";
import { ownedSubject } from "./owned";

/** A table whose formula never reaches a usable result must not roll for ever. */
const MOST_ROLLS = 100;

async function rollWound(subject: Subject, { from, weapon }: Hit, sort: number): Promise<RolledWound> {
  const { formula, results } = await loadWoundTable();
  const possible = Roll.validate(formula) && results.some(({ item }) => canSuffer(subject, item));
  for (let rolls = 0; possible && rolls < MOST_ROLLS; rolls++) {
    const roll = await new Roll(formula).evaluate();
    const result = results.find(({ covers }) => covers(roll.total));
    if (!result || !canSuffer(subject, result.item)) continue;
    // An attacker with no weapon used a fist.
    const taken = { time: game.time.worldTime, from, weapon: weapon || (from && t("fist")) };
    const source = foundry.utils.mergeObject(result.source, { sort, system: { taken } });
    return { item: result.item, source, text: result.text, roll: roll.total, rolls: [JSON.stringify(roll)] };
  }
  throw new Refusal("noWoundLeft");
}

/** Settles a hit: the damage, or a roll on the wounds table instead. The roll is not shown until it is binding. */
export async function choose(
  actor: Actor.Implementation,
  hit: string,
  choice: "damage" | "wound",
): Promise<void> {
  const subject = ownedSubject(actor);
  const entry = findHit(subject.ledger, hit);
  if (!entry || !choiceOn(subject.ledger, hit)) throw new Refusal("settled", { name: subject.name });
  await ask({
    deed: "choose",
    actor: subject.uuid,
    hit,
    wound: choice === "wound" ? await rollWound(subject, entry.hit, sortLast(actor)) : null,
  });
}
