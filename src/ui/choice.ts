/** The major-wound choice, as a card or a sheet offers it. */
import { listOf, percent, t } from "../foundry/text";
import { choiceOn, findHit } from "../ledger/entry";
import { conditionOf, isDead, type Fighter } from "../rules/fighter";
import { refuseDamage, takeDamage } from "../rules/health";
import { ABILITIES, type Ability } from "../rules/terms";
import { report } from "../world/relay";
import { rules } from "../world/settings";
import type { Button } from "./button";
import { refresh } from "./refresh";

export interface ChoiceView {
  waiting: boolean;
  buttons: Button[];
  odds: string;
}

type OddsReader = (fighter: Fighter) => string;

/** The table is read on first need, and whatever was drawn meanwhile is drawn again. */
let oddsFor: OddsReader | undefined;

export function forgetWoundOdds(): void {
  oddsFor = undefined;
  refresh();
}

export function watchWoundTable(): void {
  const hooks = [
    "updateRollTable",
    "deleteRollTable",
    "createTableResult",
    "updateTableResult",
    "deleteTableResult",
  ] as const;
  for (const hook of hooks) Hooks.on(hook, forgetWoundOdds);
  Hooks.on("updateItem", (item) => void (item.type === "wound" && !item.actor && forgetWoundOdds()));
}

async function loadOdds(): Promise<void> {
  const [{ woundChances }, { woundOdds }] = await Promise.all([
    import("../world/wound-table"),
    import("../rules/odds"),
  ]);
  const chances = await woundChances();
  oddsFor = (fighter) => {
    const { losses, maiming } = woundOdds(fighter, chances);
    const risks = ABILITIES.filter((ability) => losses[ability]).map(
      (ability) => `${t(`ability.${ability}.short`)}\u00a0${percent(losses[ability] ?? 0)}`,
    );
    return [
      risks.length && t("choice.odds", { risks: risks.join(", ") }),
      maiming && t("choice.maiming", { chance: percent(maiming) }),
    ]
      .filter(Boolean)
      .join(" ");
  };
  refresh();
}

function woundOddsText(fighter: Fighter): string {
  if (!oddsFor) {
    oddsFor = () => "";
    loadOdds().catch(report);
  }
  return oddsFor(fighter);
}

/** Both futures, worked out from the hit points as they are now. Null unless this user has a choice to make. */
export function choiceView(actor: Actor.Implementation | null, id: string): ChoiceView | null {
  const ledger = actor?.isOwner ? (actor.stats?.ledger ?? []) : [];
  const choice = choiceOn(ledger, id);
  const [subject, hit] = [choice && actor?.subject, findHit(ledger, id)?.hit];
  if (!subject || !hit) return null;

  const { damage } = hit;
  const waiting = choice === "waiting";
  const hurt = takeDamage(subject, damage, false);
  const take = {
    action: "takeDamage",
    value: id,
    label: t(`choice.take.${conditionOf(hurt, rules())}`, { damage, hp: hurt.hp.value }),
  };
  const { hp } = waiting ? subject : refuseDamage(subject, damage, false);
  const wound = {
    action: "takeWound",
    value: id,
    label: t(waiting ? "choice.stay" : "choice.instead", { hp: hp.value }),
  };
  if (isDead(subject, rules())) return waiting ? { waiting, buttons: [take], odds: "" } : null;
  return { waiting, buttons: waiting ? [take, wound] : [wound], odds: woundOddsText(subject) };
}

/** What a wound costs: "STR -1, DEX -2 and the left hand". */
export function lossesText(losses: Record<Ability, number>, lostPart: string | null): string {
  const lost = ABILITIES.filter((ability) => losses[ability]).map(
    (ability) => `${t(`ability.${ability}.short`)}\u00a0-${losses[ability]}`,
  );
  return listOf(lostPart ? [...lost, t(`lostPart.${lostPart}`)] : lost);
}
