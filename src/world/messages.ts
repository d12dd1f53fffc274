/** Cards as Foundry stores them. */
import { CardModel } from "../data/card";
import { createMessage } from "../foundry/documents";
import { t } from "../foundry/text";
import type { Card, Part } from "../ledger/card";

export function cardOf(message: ChatMessage.Implementation | undefined): Card | null {
  if (!message?.id || !(message.system instanceof CardModel)) return null;
  const author = message.author?.id ?? "";
  const readers = [...message.whisper, ...(message.blind ? [] : [author])].filter((id) => id !== null);
  return {
    id: message.id,
    author,
    readers: message.whisper.length ? readers : null,
    parts: message.system.parts,
  };
}

export function messageData(parts: readonly Part[], rolls: readonly string[], speaker: object): object {
  return {
    type: "card",
    system: { parts },
    rolls,
    speaker,
    sound: rolls.length ? CONFIG.sounds.dice : null,
    // Foundry lists the rolls itself in a message with no element in it.
    content: `<p>${t("title")}</p>`,
  };
}

/** Posts a card as this user, under their message mode. The writer applies whatever on it is pending. */
export function postCard(
  parts: readonly Part[],
  rolls: readonly string[],
  speaker: Actor.Implementation | string,
): Promise<ChatMessage.Implementation | undefined> {
  const voice =
    typeof speaker === "string"
      ? { alias: speaker }
      : { ...ChatMessage.getSpeaker({ actor: speaker }), alias: speaker.publicName };
  return createMessage(messageData(parts, rolls, voice));
}
