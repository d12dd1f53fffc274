/** An unlinked token's actor is its base actor with the token's `delta` laid over it. */
import { applied } from "./changes.js";

const EMBEDDED = ["items", "effects"];

function overlay(inherited = [], own = []) {
  const byId = new Map([...inherited, ...own].map((entry) => [entry._id ?? entry, entry]));
  return [...byId.values()].filter((entry) => !entry._tombstone);
}

export function withDelta(base, delta) {
  const overrides = Object.entries(delta ?? {}).filter(
    ([key, value]) => value !== null && key !== "_id" && !EMBEDDED.includes(key),
  );
  const actor = applied(base, Object.fromEntries(overrides));
  for (const key of EMBEDDED) actor[key] = overlay(base[key], delta?.[key]);
  return actor;
}

/** Records an actor's items and effects in its delta. One that has been touched no longer follows the base. */
export function recordEmbedded(delta, base, actor) {
  const next = { ...delta };
  for (const key of EMBEDDED) {
    const inherited = base[key] ?? [];
    const removed = inherited.filter(({ _id }) => !actor[key].some((entry) => entry._id === _id));
    next[key] = [
      ...actor[key].filter((entry) => !inherited.includes(entry)),
      ...removed.map(({ _id }) => ({ _id, _tombstone: true })),
    ];
  }
  return next;
}
