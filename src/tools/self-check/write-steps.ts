/** What the system assumes of Foundry's writes, and no reference settles. */
import { modifyBatch, type Operation } from "../../foundry/documents";
import { statusOperations } from "../../world/statuses";
import { earlier, eventually, same, some } from "./assert";
import { foeOf, nameFor, type Stage, type Steps } from "./stage";

const { getProperty, randomID } = foundry.utils;

function update(actor: Actor.Implementation, system: object): Operation {
  return {
    action: "update",
    documentName: "Actor",
    parent: actor.parent,
    updates: [{ _id: actor.id, system }],
  };
}

/** The token inherits two items, so that the batch changes one that it does not own yet, and deletes another. */
async function tokenBatch({ npc: made, tokens }: Stage): Promise<void> {
  const [npc, parent] = [earlier(made), some("Token#actor", earlier(tokens).foe.actor)];
  const [changed, deleted, created] = [randomID(), randomID(), randomID()];
  const kit = (_id: string): object => ({ _id, name: nameFor("Item", "gear"), type: "gear" });
  const items = { documentName: "Item", keepId: true } as const;
  await modifyBatch([{ ...items, parent: npc, action: "create", data: [kit(changed), kit(deleted)] }]);
  await eventually("Token#actor.items", () => parent.items.has(deleted));

  const results = await modifyBatch([
    update(parent, { heatstroke: 1, ledger: [] }),
    { documentName: "Item", parent, action: "delete", ids: [deleted] },
    { ...items, parent, action: "create", data: [kit(created)] },
    { documentName: "Item", parent, action: "update", updates: [{ _id: changed, system: { quantity: 3 } }] },
    ...(await statusOperations(parent, ["heatstroke"])),
  ]);
  some("modifyBatch", results.length);
  const state = (actor: Actor.Implementation): unknown[] => [
    actor.stats?.heatstroke,
    actor.statuses.has("heatstroke"),
    ...[changed, deleted, created].map(
      (id) => getProperty(actor.items.get(id) ?? {}, "system.quantity") ?? 0,
    ),
  ];
  same("Token#actor", state(parent), [1, true, 3, 0, 1]);
  same("Token#baseActor", state(npc), [0, false, 1, 1, 0]);
  await modifyBatch([update(parent, { heatstroke: 0, ledger: [] }), ...(await statusOperations(parent, []))]);
  same("statuses", [...parent.statuses], []);
}

async function idleOperation({ hero: made, npc: other }: Stage): Promise<void> {
  const [hero, npc] = [earlier(made), earlier(other)];
  const results = await modifyBatch([update(npc, { level: npc.stats?.level }), update(hero, { level: 2 })]);
  same("system.level", hero.stats?.level, 2);
  some("modifyBatch", results.length);
}

async function veto({ hero: made, npc: other }: Stage): Promise<void> {
  const [hero, npc] = [earlier(made), earlier(other)];
  const hook = Hooks.on("preUpdateActor", ({ id }) => id !== npc.id);
  try {
    const results = await modifyBatch([update(hero, { defence: 1 }), update(npc, { defence: 1 })]);
    same("system.defence", [hero.stats?.defence, npc.stats?.defence], [0, 0]);
    same("modifyBatch", results.length, 0);
  } finally {
    Hooks.off("preUpdateActor", hook);
  }
}

/** A list is replaced whole: none of an old entry's keys may linger in a new one. */
async function records(stage: Stage): Promise<void> {
  const long = { round: "a:1", action: { move: 1.5 }, movement: "b" };
  const short = { round: "a:2", action: { points: -1 } };
  for (const actor of [earlier(stage.hero), foeOf(stage)]) {
    for (const tally of [[long, long], [short], []]) {
      await modifyBatch([update(actor, { tally })]);
      same("system.tally", actor.stats?.tally, tally);
    }
  }
}

/** `_preUpdate` adds to the changes, and `updateActor` then sets the marker. */
async function handEdits(stage: Stage): Promise<void> {
  for (const actor of [earlier(stage.hero), foeOf(stage)]) {
    const { max } = actor.hitPoints;
    await actor.modifyTokenAttribute("hp", -1);
    same("system.hp.value", actor.hitPoints.value, -1);
    await eventually("statuses", () => actor.statuses.size);
    await actor.update({ system: { hp: { value: max } } });
    await eventually("statuses", () => !actor.statuses.size);
    await actor.update({ system: { hp: { max: max + 1 } } });
    same("system.hp", actor.hitPoints, { value: max + 1, max: max + 1 });
  }
}

export const WRITE_STEPS: Steps = { tokenBatch, idleOperation, veto, records, handEdits };
