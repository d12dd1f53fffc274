/** A combat on the temporary scene. It never reaches a second round, which would move the world's clock. */
import { earlier, eventually, same, some } from "./assert";
import type { Stage, Steps } from "./stage";

async function combat({ scratch, tokens }: Stage): Promise<void> {
  const { hero, foe } = earlier(tokens);
  const sceneId = hero.parent?.id;
  const combatants = [hero, foe].map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId, hidden: true }));
  const fight = await scratch.make("Combat", { scene: sceneId, active: false, combatants });
  await fight.startCombat();

  const rolled = fight.turns.map(
    ({ initiative }) => some("initiative", initiative !== null && [initiative])[0],
  );
  same(
    "Combat#turns",
    rolled,
    rolled.toSorted((a = 0, b = 0) => b - a),
  );
  same("Actor#combat", [hero.actor?.combat?.id, foe.actor?.combat?.id], [fight.id, fight.id]);
}

async function movement({ tokens }: Stage): Promise<void> {
  const { foe } = earlier(tokens);
  const actor = earlier(foe.actor?.combat ? foe.actor : undefined);
  await foe.update({ x: foe.x + 2 * some("Scene", foe.parent).grid.size });
  const mark = await eventually("system.tally", () => actor.stats?.tally.at(-1));
  some("movement.id", mark.movement);
  same("movement.passed", mark.action, { move: 2 });
  some("actionPoints", actor.actionPoints.value < actor.actionPoints.max);
}

export const COMBAT_STEPS: Steps = { combat, movement };
