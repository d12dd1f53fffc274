/** `foundry.utils`. */
import { activity } from "./activity.js";

export * from "../common/objects.js";
export { Collection } from "./collection.js";
export { cleanHTML, escapeHTML } from "./html.js";

export const getRoute = (path) => `/${path.replace(/^\/|\/$/g, "")}`;

export function debounce(callback, delay) {
  let timer = null;
  return function (...args) {
    if (timer === null) activity.busy++;
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = null;
      activity.busy--;
      callback.apply(this, args);
    }, delay);
  };
}

export const isNewerVersion = (version, than) =>
  String(version).localeCompare(String(than), "en", { numeric: true }) > 0;

/** The sort values that put `source` next to `target`. */
export function performIntegerSort(source, { target = null, siblings = [], sortKey = "sort", sortBefore }) {
  const order = siblings.filter((other) => other !== source).sort((a, b) => a[sortKey] - b[sortKey]);
  const before = sortBefore ?? source[sortKey] > target?.[sortKey];
  order.splice(target ? order.indexOf(target) + (before ? 0 : 1) : order.length, 0, source);
  return order.map((entry, index) => ({ target: entry, update: { [sortKey]: (index + 1) * 100_000 } }));
}

export class Semaphore {
  #queue = [];
  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining() {
    return this.#queue.length;
  }

  add(task, ...args) {
    return new Promise((resolve, reject) => {
      this.#queue.push(async () => {
        try {
          resolve(await task(...args));
        } catch (error) {
          reject(error);
        }
      });
      this.#next();
    });
  }

  clear() {
    this.#queue = [];
  }

  async #next() {
    if (this.active >= this.max || !this.#queue.length) return;
    this.active++;
    await this.#queue.shift()();
    this.active--;
    this.#next();
  }
}
