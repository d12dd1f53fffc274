import { records } from "../foundry/fields";
import type { Part } from "../ledger/card";

const cardSchema = () => ({ parts: records<Part>() });

/** A chat card holds outcomes, not HTML. Each viewer draws it afresh. */
export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = cardSchema;
}
