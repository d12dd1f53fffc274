import { createRequire } from "node:module";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** What axe-core finds wrong, contrast included, in the elements that match a selector. */
export async function violations(seat, selector) {
  if (!(await seat.run(() => "axe" in window))) await seat.page.addScriptTag({ path: AXE });
  return seat.run(async (include) => {
    const { violations } = await window.axe.run(include, { resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, selector);
}
