import { unequip } from "../rules/equipment";
import { changeGear, findGear } from "../rules/fighter";
import { mergeStacks, stackFor } from "../rules/stacks";
import { SLOTS } from "../rules/terms";
import { whoIs, type Draft } from "./draft";
import { Refusal } from "./refusal";
import type { Request } from "./request";

/** Moves a whole stack, as it is, into someone's pack. */
export function loot(draft: Draft, { id, from, to, parcel }: Request<"loot">): void {
  const [fallen, taker] = [draft.subject(from), draft.subject(to)];
  if (from === to || taker.ledger.some((entry) => entry.id === id)) return;
  const item = findGear(fallen, parcel.item.id);
  if (!item) throw new Refusal("lootGone", { item: parcel.item.name });

  const entry = { id, card: id, kind: "loot", builds: true } as const;
  const stripped = SLOTS.filter((slot) => fallen.equipped[slot] === item.id).reduce(unequip, fallen);
  draft.record(stripped, entry, [{ parcel: { ...parcel, item }, by: -1 }]);

  const stack = stackFor(taker, item);
  if (stack)
    draft.record(
      changeGear(taker, stack.id, () => mergeStacks(stack, item)),
      entry,
    );
  else draft.record(taker, entry, [{ parcel: { ...parcel, item: { ...item, id } }, by: 1 }]);

  const { name, quantity } = item;
  draft.post({
    id,
    kind: "loot",
    state: "applied",
    from: { ...whoIs(fallen), name: fallen.hidden ? "" : fallen.name },
    to: whoIs(taker),
    item: name,
    quantity,
  });
}
