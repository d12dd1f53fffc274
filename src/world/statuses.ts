import { addStatuses, type Operation } from "../foundry/documents";
import { icon, SYSTEM } from "../foundry/system";
import { conditionOf, type Fighter } from "../rules/fighter";
import { rules } from "./settings";

const STATUSES = [
  { id: "dead", name: "BW.status.dead", img: icon("death-skull") },
  { id: "unconscious", name: "BW.status.unconscious", img: icon("knockout") },
  { id: "heatstroke", name: "BW.status.heatstroke", img: icon("heat-haze") },
];

export function registerStatuses(): void {
  addStatuses(STATUSES);
}

export function statusesOf(fighter: Fighter): string[] {
  const condition = conditionOf(fighter, rules());
  if (condition === "standing") return [];
  return condition === "unconscious" && fighter.heatstroke > 0 ? [condition, "heatstroke"] : [condition];
}

/** The writes that make our markers show `wanted`. One that was set by hand, as for a spell, is left alone. */
export async function statusOperations(
  parent: Actor.Implementation,
  wanted: readonly string[],
): Promise<Operation[]> {
  const isStale = (effect: ActiveEffect.Implementation): boolean =>
    foundry.utils.hasProperty(effect.flags, `${SYSTEM}.derived`) &&
    !wanted.some((id) => effect.statuses.has(id));
  const ids = parent.effects.filter(isStale).flatMap(({ id }) => id ?? []);
  const missing = await Promise.all(
    wanted
      .filter((id) => !parent.statuses.has(id))
      .map(async (id) => ({
        ...(await ActiveEffect.implementation.fromStatusEffect(id)).toObject(),
        flags: { core: { overlay: id !== "heatstroke" }, [SYSTEM]: { derived: true } },
      })),
  );
  const operations: Operation[] = [];
  if (ids.length) operations.push({ action: "delete", documentName: "ActiveEffect", parent, ids });
  // A marker that someone has disabled still has its id, and a second with that id would fail the whole batch.
  const data = missing.filter(({ _id }) => !parent.effects.has(_id ?? ""));
  if (data.length)
    operations.push({ action: "create", documentName: "ActiveEffect", parent, data, keepId: true });
  return operations;
}
