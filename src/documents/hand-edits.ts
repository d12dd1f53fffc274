/** Keeps an actor within the rules when a person or a macro edits it. The writer's own updates need none of this. */
import { modifyBatch } from "../foundry/documents";
import { ceiling, regain, takeDamage, type Health } from "../rules/health";
import { report } from "../world/relay";
import { statusesOf, statusOperations } from "../world/statuses";
import { newQueue } from "../writer/timing";

const { getProperty, hasProperty, mergeObject } = foundry.utils;

/** The writer always writes the ledger, and nobody else does. */
function isByHand(changed: object): boolean {
  return !hasProperty(changed, "system.ledger");
}

function editedHealth(
  before: Health,
  changed: object,
  inCombat: boolean,
): Pick<Health, "hp" | "injury" | "bout"> {
  const typed = (path: string, otherwise: number): number =>
    Number(getProperty(changed, `system.${path}`) ?? otherwise);
  const max = typed("hp.max", before.hp.max);
  const points = typed("injury.points", before.injury.points);
  const injury = points
    ? { ...before.injury, ...Object(getProperty(changed, "system.injury")), points }
    : { points, paid: 0, main: 0, off: 0 };

  // Someone unhurt stays unhurt when their maximum changes, and a lower ceiling is not damage.
  const wasWhole = before.hp.value >= ceiling(before);
  const start = wasWhole ? max - points : Math.min(before.hp.value, max - points);
  const resized = { ...before, hp: { value: start, max }, injury };
  const by = typed("hp.value", start) - start;
  const { hp, bout } =
    by < 0 ? takeDamage(resized, -by, inCombat && start <= before.hp.value) : regain(resized, by, inCombat);
  return { hp, injury, bout: { ...bout, ...Object(getProperty(changed, "system.bout")) } };
}

/** Adds to an update whatever follows from it. */
export function completeEdit(actor: Actor.Implementation, changed: object): void {
  const { stats } = actor;
  const name = getProperty(changed, "name");
  if (name && !actor.isToken && actor.prototypeToken.name === actor.name) {
    mergeObject(changed, { prototypeToken: { name } }, { overwrite: false });
  }
  const touchesHealth = hasProperty(changed, "system.hp") || hasProperty(changed, "system.injury");
  if (stats && touchesHealth && isByHand(changed)) {
    mergeObject(changed, { system: editedHealth(stats._source, changed, actor.combat !== null) });
  }
}

/** Two quick edits must not both add the same marker. */
const enqueue = newQueue();

function markStatuses(actor: Actor.Implementation | null): void {
  const mark = async (): Promise<void> => {
    const fighter = actor?.pack ? null : actor?.fighter;
    const operations = actor && fighter ? await statusOperations(actor, statusesOf(fighter)) : [];
    if (operations.length) await modifyBatch(operations);
  };
  enqueue(mark).catch(report);
}

export function watchHandEdits(): void {
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    const matters = ["hp", "heatstroke", "abilities"].some((key) => hasProperty(changed, `system.${key}`));
    if (userId === game.user.id && matters && isByHand(changed)) markStatuses(actor);
  });
  const woundChanged = (item: Item.Implementation, userId: string): void => {
    if (userId === game.user.id && item.type === "wound") markStatuses(item.actor);
  };
  Hooks.on("createItem", (item, _options, userId) => woundChanged(item, userId));
  Hooks.on("updateItem", (item, _changed, _options, userId) => woundChanged(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => woundChanged(item, userId));
}
