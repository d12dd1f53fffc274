/** A worker that only draws dice. It reports their total, so that the loop cannot be optimised away. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

self.onmessage = ({ data: count }) => {
  const rng = xoroshiro128plus(1);
  const start = performance.now();
  let total = 0;
  for (let die = 0; die < count; die++) total += uniformInt(rng, 1, 6);
  self.postMessage({ ms: performance.now() - start, total });
};
