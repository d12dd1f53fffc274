/** Turns what a deed changed into one batch of Foundry's operations. */
import { actorAt, modifyBatch, type Operation } from "../foundry/documents";
import { t } from "../foundry/text";
import { stockCounts } from "../ledger/change";
import { Refusal } from "../ledger/refusal";
import type { Subject, Writes } from "../ledger/table";
import type { Belonging } from "../rules/gear";
import { messageData } from "./messages";
import { statusesOf, statusOperations } from "./statuses";

function countsOf(item: Belonging): object {
  return item.type === "wound" ? {} : stockCounts(item);
}

function itemOperations(
  parent: Actor.Implementation,
  before: Subject,
  after: Subject,
  sources: Writes["sources"],
): Operation[] {
  const had = new Map(before.items.map((item) => [item.id, item]));
  const data: object[] = [];
  const updates: { _id: string; system: object }[] = [];
  for (const item of after.items) {
    const old = had.get(item.id);
    had.delete(item.id);
    const system = old === item ? {} : foundry.utils.diffObject(old ? countsOf(old) : {}, countsOf(item));
    if (!old)
      data.push(
        foundry.utils.mergeObject(structuredClone(sources.get(item.id) ?? {}), { _id: item.id, system }),
      );
    else if (!foundry.utils.isEmpty(system)) updates.push({ _id: item.id, system });
  }
  const to = { documentName: "Item", parent } as const;
  const operations: Operation[] = [];
  if (had.size) operations.push({ ...to, action: "delete", ids: [...had.keys()] });
  if (data.length) operations.push({ ...to, action: "create", data, keepId: true });
  if (updates.length) operations.push({ ...to, action: "update", updates });
  return operations;
}

/** Only what differs is written, so an owner's edit to anything else survives. */
async function actorOperations(
  { before, after }: Writes["actors"][number],
  sources: Writes["sources"],
): Promise<Operation[]> {
  const actor = actorAt(after.uuid);
  if (!actor) return [];
  const counted = ({ hp, injury, bout, heatstroke, equipped }: Subject): object => ({
    hp,
    injury,
    bout,
    heatstroke,
    equipped,
  });
  const system = { ...foundry.utils.diffObject(counted(before), counted(after)), ledger: after.ledger };
  return [
    { action: "update", documentName: "Actor", parent: actor.parent, updates: [{ _id: actor.id, system }] },
    ...itemOperations(actor, before, after, sources),
    ...(await statusOperations(actor, statusesOf(after))),
  ];
}

function cardOperations({ cards, posts }: Writes): Operation[] {
  const updates = cards.map(({ id, parts }) => ({ _id: id, system: { parts } }));
  const data = posts.map(({ id, author, readers, parts, rolls, speaker }) => ({
    ...messageData(parts, rolls, { alias: speaker || t("title") }),
    _id: id,
    // Only a GM may post in another user's name.
    author: game.user.isGM ? author : game.user.id,
    whisper: readers ?? [],
  }));
  const operations: Operation[] = [];
  if (updates.length) operations.push({ action: "update", documentName: "ChatMessage", updates });
  if (data.length) operations.push({ action: "create", documentName: "ChatMessage", data, keepId: true });
  return operations;
}

export async function write(writes: Writes): Promise<void> {
  const actors = await Promise.all(writes.actors.map((change) => actorOperations(change, writes.sources)));
  const parties = writes.parties.map(({ uuid, counted, offer, unfinished }): Operation => {
    const updates = [{ _id: actorAt(uuid)?.id ?? null, system: { counted, offer, unfinished } }];
    return { action: "update", documentName: "Actor", updates };
  });
  const results = await modifyBatch([...actors.flat(), ...parties, ...cardOperations(writes)]);
  if (!results.length) throw new Refusal("cancelled");
  // The clock is not a document, so it cannot join the batch.
  if (writes.clock) await game.time.advance(writes.clock);
}
