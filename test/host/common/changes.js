/** How an update changes stored data, and how a change is found. Neither function mutates. */
import { deepClone, equals, isEmpty, isPlainObject } from "./objects.js";
import { ForcedDeletion, ForcedReplacement } from "./operators.js";

/** Objects merge; arrays and everything else replace. Untouched branches are shared with `current`. */
export function applied(current, change) {
  if (change instanceof ForcedReplacement) return applied(undefined, change.value);
  if (!isPlainObject(change)) return deepClone(change);
  const next = isPlainObject(current) ? { ...current } : {};
  for (const [key, value] of Object.entries(change)) {
    if (/^[-=]=/.test(key)) throw new Error(`The update key "${key}" is deprecated: use _del or _replace.`);
    if (value instanceof ForcedDeletion) delete next[key];
    else if (value !== undefined) next[key] = applied(next[key], value);
  }
  return next;
}

/**
 * The update that turns `before` into `after`. Where `asked` replaced a value, so does the update.
 * With `keepSame`, whatever was asked for is included even if it changes nothing.
 */
export function difference(before, after, asked, keepSame = false) {
  const diff = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, next, request] = [before[key], after[key], asked?.[key]];
    if (equals(old, next) && !(keepSame && request !== undefined && next !== undefined)) continue;
    if (next === undefined) diff[key] = new ForcedDeletion();
    else if (request instanceof ForcedReplacement) diff[key] = new ForcedReplacement(deepClone(next));
    else if (isPlainObject(old) && isPlainObject(next)) {
      const nested = difference(old, next, request, keepSame);
      if (!isEmpty(nested)) diff[key] = nested;
    } else diff[key] = deepClone(next);
  }
  return diff;
}
