import fc from "fast-check";
import { expect, test } from "vitest";
import { costOf, load, maxActionPoints, spending } from "../../src/rules/action-points";
import { sum } from "../../src/rules/dice";
import { makeRuleset } from "../../src/rules/ruleset";
import { fighter, kit, weapon, wound } from "./fixtures";
import { check } from "./rolling";

const rules = makeRuleset();
const action = fc.oneof(
  fc.constantFrom("weapon", "fist", "secondary", "ready"),
  fc.record({ move: fc.nat(7) }),
);
const attacker = fc.integer({ min: 1, max: 5 }).map((attacksPerRound) => fighter({ attacksPerRound }));
const spent = (actor, ...actions) => spending(actor, actions, rules).spent;

test("each fifth of the load limit after the first costs a point, and beyond it there are none", () => {
  const points = (weight) => maxActionPoints(fighter({ items: [kit({ weight })] }), rules);
  expect([0, 30, 30.5, 60, 61, 150, 150.5].map(points)).toEqual([5, 5, 4, 4, 3, 1, 0]);
});

test("small weights that add up to a fifth exactly are still free", () => {
  const items = Array.from({ length: 300 }, () => kit({ weight: 0.1 }));
  expect(maxActionPoints(fighter({ items }), rules)).toBe(5);
});

test("water and broken gear weigh, and what lies thrown does not", () => {
  const items = [
    kit({ weight: 1, capacity: 8, drunk: 3 }),
    weapon({ weight: 2, quantity: 3, broken: 1, thrown: 1 }),
  ];
  expect(load(fighter({ items }))).toBe(6 + 4);
});

test("weapon attacks cost 2; with several a round, 1, 1, then nothing, and 2 beyond the allowance", () => {
  const totals = (attacksPerRound) =>
    [1, 2, 3, 4].map((attacks) => spent(fighter({ attacksPerRound }), ...Array(attacks).fill("weapon")));
  expect([1, 2, 3].map(totals)).toEqual([
    [2, 4, 6, 8],
    [1, 2, 4, 6],
    [1, 2, 2, 4],
  ]);
});

test("a punch costs 1 whatever came before, and only the secondary one spares the allowance", () => {
  check(attacker, fc.array(action), (actor, taken) => {
    const left = (...more) => spending(actor, [...taken, ...more], rules).attacksLeft;
    expect(["fist", "secondary"].map((punch) => costOf(actor, taken, [punch], rules))).toEqual([1, 1]);
    expect([left("fist"), left("secondary")]).toEqual([left() - 1, left()]);
  });
});

test("movement is rounded up once a turn, and a lost leg halves the stride", () => {
  check(fc.array(fc.nat(7)), (moves) => {
    const actions = moves.map((move) => ({ move }));
    expect(spent(fighter(), ...actions)).toBe(Math.ceil(sum(moves) / 2));
    expect(spent(fighter({ items: [wound({ lostPart: "leftLeg" })] }), ...actions)).toBe(sum(moves));
  });
});
