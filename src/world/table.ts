import { actorAt } from "../foundry/documents";
import type { Table } from "../ledger/table";
import { roll } from "./dice";
import { cardOf } from "./messages";
import { rules } from "./settings";

/** Kept as cards come and go, so that no write has to search the chat log. */
const pending = new Set<string>();

/** Notes whether a card has anything left to apply, and returns that. */
export function track(message: ChatMessage.Implementation): boolean {
  const card = cardOf(game.messages.get(message.id ?? ""));
  const isPending = card?.parts.some(({ state }) => state === "pending") ?? false;
  pending[isPending ? "add" : "delete"](message.id ?? "");
  return isPending;
}

function userIds(test: (user: User) => boolean): string[] {
  return game.users.filter(test).map((user) => user.id);
}

function owns(uuid: string): (user: User) => boolean {
  const actor = actorAt(uuid);
  return (user) => actor?.testUserPermission(user, "OWNER") ?? false;
}

/** The ledger's view of the Foundry world. */
export const table: Table = {
  userId: () => game.user.id,
  rules,
  time: () => game.time.worldTime,
  newId: () => foundry.utils.randomID(),
  gms: () => userIds((user) => user.isGM),
  owners: (uuid) => userIds(owns(uuid)),
  writerFor(uuid) {
    const owner = (): User | null =>
      game.users.getDesignatedUser((user) => user.active && owns(uuid ?? "")(user));
    return (game.users.activeGM ?? owner())?.id ?? null;
  },
  subject: (uuid) => actorAt(uuid)?.subject ?? null,
  party: (uuid) => actorAt(uuid)?.party ?? null,
  card: (id) => cardOf(game.messages.get(id)),
  pending: () => [...pending],
  roll,
  write: async (writes) => (await import("./write")).write(writes),
};
