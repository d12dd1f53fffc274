import { expect, test } from "vitest";
import { farthest, leavesTheHand, rangeAt } from "../../src/rules/range";
import { makeRuleset } from "../../src/rules/ruleset";
import { weapon } from "./fixtures";

const range = { short: 20, medium: 40, long: 60 };
const [spear, bow, spines] = ["spear", "bow", "claw"].map((family) => weapon({ family, range }));

test("a band includes its last foot, and beyond the longest is still long", () => {
  const bands = [null, 5, 20, 21, 40, 41, 999].map((feet) => rangeAt(bow, feet));
  expect(bands).toEqual(["short", "short", "short", "medium", "medium", "long", "long"]);
});

test("a spear is thrown at what it cannot reach, unless its wielder says otherwise", () => {
  expect([null, 5, 10].map((feet) => rangeAt(spear, feet))).toEqual([null, null, "short"]);
  expect([rangeAt(spear, 30, "melee"), rangeAt(spear, 5, "thrown"), rangeAt(spear, 5, "long")]).toEqual([
    null,
    "short",
    "long",
  ]);
});

test("fists and swords are always melee, and a bow never is", () => {
  expect([rangeAt(null, 30), rangeAt(weapon(), 30, "long"), rangeAt(bow, 5, "melee")]).toEqual([
    null,
    null,
    "short",
  ]);
});

test("only a thrown weapon leaves the hand", () => {
  expect([spear, bow, spines].map((each) => leavesTheHand(each, "short"))).toEqual([true, false, false]);
  expect(leavesTheHand(spear, null)).toBe(false);
});

test("an attack carries to its reach or its long range, and a punch one space", () => {
  const rules = makeRuleset();
  const pike = weapon({ reach: 10 });
  expect([farthest(pike, null, rules), farthest(spear, "short", rules), farthest(null, null, rules)]).toEqual(
    [10, 60, 5],
  );
});
