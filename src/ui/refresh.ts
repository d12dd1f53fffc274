/** Sheets, cards and the tracker show things that live in other documents, so all are redrawn when any of those changes. */

const views = new Set<() => void>();

/** Long enough to gather one batch's changes into one redraw. */
const GATHER_MS = 20;

export const refresh = foundry.utils.debounce(() => views.forEach((redraw) => redraw()), GATHER_MS);

/** Returns a function that stops it. */
export function onRefresh(redraw: () => void): () => void {
  views.add(redraw);
  return () => views.delete(redraw);
}

const CHANGES = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "updateToken",
  "deleteToken",
  "targetToken",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "deleteCombatant",
  "userConnected",
  "updateWorldTime",
] as const;

export function watchWorld(): void {
  for (const hook of CHANGES) Hooks.on(hook, () => refresh());
}
