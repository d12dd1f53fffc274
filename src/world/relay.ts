/** Connects this tab's writer to Foundry's hooks and socket. */
import { emit, listen } from "../foundry/modules";
import { notify } from "../foundry/text";
import { Refusal } from "../ledger/refusal";
import type { Deed } from "../ledger/request";
import { Relay } from "../writer/relay";
import type { Signal } from "../writer/wire";
import { diceLanded } from "./dice";
import { table, track } from "./table";

let relay: Relay | undefined;

/** Tells the user why something was refused, or that it failed. */
export function report(error: unknown): null {
  if (error instanceof Refusal) {
    notify("warn", `refusal.${error.reason}`, error.details);
  } else {
    notify("error", "refusal.failed");
    console.error(error);
  }
  return null;
}

/** Asks the writer, wherever it is. */
export async function ask(deed: Deed): Promise<void> {
  if (!relay) throw new Refusal("noWriter");
  await relay.ask({ ...deed, id: foundry.utils.randomID() });
}

/** For what every tab of the active GM notices by itself, such as the clock: only the writing tab acts. */
export function askIfWriter(deed: Deed, id = foundry.utils.randomID()): void {
  relay?.writer.handle({ ...deed, id }, game.user.id).catch(report);
}

/** Whether this very tab writes for the whole world. */
export async function isWriter(): Promise<boolean> {
  return game.user.isActiveGM && relay !== undefined && relay.tabs.isOldest();
}

export function startRelay(): void {
  const { writer, tabs } = (relay = new Relay(table, emit, report));
  listen<Signal>((signal, sender) => relay?.hear(signal, sender));
  window.addEventListener("pagehide", () => tabs.leave());

  Hooks.on("createChatMessage", (message) => {
    if (message.id && track(message)) void writer.receive(message.id, diceLanded(message));
  });
  Hooks.on("updateChatMessage", (message) => void track(message));
  Hooks.on("deleteChatMessage", (message) => void track(message));
  Hooks.on("userConnected", () => void writer.sweep());

  const log = [...game.messages].sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0));
  log.forEach(track);
  void writer.sweep();
}
