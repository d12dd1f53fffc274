import { expect, test } from "vitest";
import { byInitiative, rollInitiative } from "../../src/rules/initiative";
import { DEFAULT_NUMBERS, makeRuleset } from "../../src/rules/ruleset";
import { fighter } from "./fixtures";
import { thrown } from "./rolling";

test("initiative is the ruleset's die + DEX", () => {
  const rules = makeRuleset("2d6", { ...DEFAULT_NUMBERS, round: { seconds: 12, initiativeDie: 10 } });
  expect(rollInitiative(fighter(), rules).next().value).toMatchObject({ count: 1, faces: 10 });
  expect(thrown(rollInitiative(fighter({ abilities: { dex: 16 } }), rules), [3]).total).toBe(5);
});

test("the highest goes first, and characters win ties", () => {
  const order = [
    { total: 5, isCharacter: false },
    { total: 4, isCharacter: true },
    { total: 4, isCharacter: false },
  ];
  expect(order.toReversed().sort(byInitiative)).toEqual(order);
});
