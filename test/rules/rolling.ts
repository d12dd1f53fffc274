import fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect } from "vitest";
import { rollWith } from "../../src/rules/dice";

export const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 300 });

/** Rolls with the given throws, in order, and fails unless they are exactly what is asked for. */
export function thrown(rolling, ...throws) {
  const result = rollWith(rolling, ({ count }) => {
    expect(throws[0]).toHaveLength(count);
    return throws.shift();
  });
  expect(throws, "unused dice").toEqual([]);
  return result;
}

/** Seeded dice that show all ones, and all their highest, far more often than fair ones. */
export function loaded(rolling, seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return rollWith(rolling, ({ count, faces }) => {
    const extreme = [1, faces][uniformInt(generator, 0, 3)];
    return Array.from({ length: count }, () => extreme ?? uniformInt(generator, 1, faces));
  });
}

/**
 * Calls `visit(result, chance)` for every way that the dice can fall. Throws with the same sum are
 * taken together. A chain has no end, so it is cut off after `mostThrows`.
 */
export function everyWay(start, visit, mostThrows = Infinity) {
  const walk = (throws, chance) => {
    const rolling = start();
    const step = throws.reduce((_, faces) => rolling.next(faces), rolling.next());
    if (step.done) return visit(step.value, chance);
    if (throws.length >= mostThrows) return;
    for (const { faces, share } of throwsOf(step.value)) walk([...throws, faces], chance * share);
  };
  walk([], 1);
}

function throwsOf({ count, faces: sides }) {
  let ways = [{ faces: [], share: 1, total: 0 }];
  for (let die = 0; die < count; die++) {
    const bySum = new Map();
    for (const way of ways) {
      for (let face = 1; face <= sides; face++) {
        const total = way.total + face;
        const share = (bySum.get(total)?.share ?? 0) + way.share / sides;
        bySum.set(total, { faces: [...way.faces, face], share, total });
      }
    }
    ways = [...bySum.values()];
  }
  return ways;
}
