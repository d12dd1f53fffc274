import { applyPart } from "../ledger/apply";
import type { AttackPart } from "../ledger/card";
import { composeAttack, type Intent } from "../ledger/compose";
import { Draft } from "../ledger/draft";
import { actionsOf } from "../ledger/entry";
import { checkWhole } from "../ledger/refusal";
import { spending } from "../rules/action-points";
import { isOutOfAmmunition } from "../rules/equipment";
import type { Weapon } from "../rules/gear";
import { routineWeapon } from "../rules/routine";
import { roll } from "../world/dice";
import { postCard } from "../world/messages";
import { table } from "../world/table";
import { markOn, type Defender } from "./defender";
import { MOST_SITUATION } from "./situation";

/** What the `burningWorld.preAttack` hook is given. It may change `situation`. */
export interface AttackContext {
  readonly attacker: Actor.Implementation;
  readonly defender: Actor.Implementation | null;
  readonly weapon: Item.Implementation | null;
  situation: number;
}

/** Attacks rolled for one card. Each sees what the earlier ones did, though nothing is written yet. */
export class Flurry {
  readonly draft = new Draft(table);
  readonly #parts: AttackPart[] = [];
  readonly #rolls: string[] = [];

  async strike(
    attacker: Actor.Implementation,
    defender: Defender,
    intent: Intent,
  ): Promise<AttackPart | null> {
    const { draft } = this;
    const context: AttackContext = {
      attacker,
      defender: typeof defender === "number" ? null : defender.actor,
      weapon: attacker.items.get(intent.weapon?.id ?? "") ?? null,
      situation: intent.situation ?? 0,
    };
    if (!Hooks.call("burningWorld.preAttack", context)) return null;
    const situation = checkWhole(context.situation, -MOST_SITUATION, MOST_SITUATION);

    const mark = markOn(draft, attacker, defender);
    const { result, rolls } = await roll(
      composeAttack(table.newId(), draft.subject(attacker.uuid), { ...intent, situation }, mark, draft.rules),
    );
    this.#parts.push(result);
    this.#rolls.push(...rolls);
    applyPart(draft, { id: "", readers: null }, result, () => true);
    return result;
  }

  /**
   * The attacks that a fighter has left, with `spare` if it has only fists.
   * Losing the use of a weapon or an arm ends them, so its owner can choose what next.
   */
  async routine(
    attacker: Actor.Implementation,
    pick: () => Defender,
    intent: Partial<Intent> = {},
    spare: Weapon | null = null,
  ): Promise<void> {
    const { draft } = this;
    const start = draft.subject(attacker.uuid);
    const { attacksLeft } = spending(start, actionsOf(start), draft.rules);
    const first = attacksLeft > 0 ? start.attacksPerRound - attacksLeft : 0;
    for (let attack = first; attack < start.attacksPerRound; attack++) {
      const weapon = routineWeapon(draft.subject(attacker.uuid), attack) ?? spare;
      const part = await this.strike(attacker, pick(), { ...intent, weapon });
      if (!part || part.thrown || part.outcome.weaponBreaks || part.outcome.mishap?.injury) return;
      if (weapon && isOutOfAmmunition(draft.subject(attacker.uuid), weapon)) return;
    }
  }

  async post(speaker: Actor.Implementation | string): Promise<ChatMessage.Implementation | null> {
    const message = this.#parts.length ? await postCard(this.#parts, this.#rolls, speaker) : null;
    if (message) Hooks.callAll("burningWorld.attack", message, this.#parts);
    return message ?? null;
  }
}
