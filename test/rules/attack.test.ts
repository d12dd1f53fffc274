import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolve } from "../../src/rules/attack";
import { sum, totalOf } from "../../src/rules/dice";
import { makeRuleset } from "../../src/rules/ruleset";
import { strikeOf } from "../../src/rules/strike";
import { attackOf, duel } from "./duels";
import { fighter, weapon } from "./fixtures";
import { check, loaded } from "./rolling";

// The numbers are restated here from the manual, so that the code is not checked against itself.
const bonus = (score) => [3, 5, 8, 12, 15, 17, 18, Infinity].findIndex((top) => score <= top) - 3;
const edge = (material) => ({ bronze: 0, iron: 0, steel: 1 })[material] ?? -1;
const isNatural = (material) => edge(material) < 0;
const ownEdge = ({ family, material }) => (family === "fist" || family === "claw" ? 0 : edge(material));
const shieldCounts = ({ off, family }) => off !== "free" && off !== "parry" && family !== "flail";
const isCritical = ({ mode }, faces) => sum(faces) === (mode === "d20" ? 20 : 12);
const isFumble = (faces) => faces.every((face) => face === 1);

/** Each duel is rolled several times, since most properties concern the rarer throws. */
const always = (holds) =>
  check(duel, fc.nat(), (given, seed) => {
    const [attack, rules] = attackOf(given);
    for (let roll = 0; roll < 4; roll++) holds(given, loaded(resolve(attack, rules), seed + roll), attack);
  });

describe("any attack, under either dice", () => {
  test("adds up its modifiers", () => {
    check(duel, (given) => {
      const { range, off } = given;
      const ability = bonus(range ? given.dex : given.str) + ({ medium: -1, long: -2 }[range] ?? 0);
      const guard = (shieldCounts(given) ? 2 : 0) + (off === "parry" && !range ? 1 : 0) + given.defence;
      expect(totalOf(attackOf(given)[0].modifiers)).toBe(ability + ownEdge(given) + given.situation - guard);
    });
  });

  test("is against the higher of hide and armour", () => {
    check(duel, (given) => {
      const [{ target }, { matrix }] = attackOf(given);
      const worn = { light: 1, studded: 2, mail: 3, plate: 4 }[given.worn?.armourType] ?? 0;
      const row = given.mode === "d20" ? [10, 12, 13, 15, 17] : matrix[given.family];
      expect(target).toBe(row[Math.max(worn, given.hide)]);
    });
  });

  test("misses on a fumble, hits on a critical, and otherwise must reach the target", () => {
    always((given, { throws: [first], hit, fumble, damage }, { modifiers, target }) => {
      const reaches = sum(first) + totalOf(modifiers) >= target;
      expect([fumble, hit]).toEqual([
        isFumble(first),
        !isFumble(first) && (isCritical(given, first) || reaches),
      ]);
      if (!hit) expect(damage).toBe(0);
    });
  });

  test("chains criticals, unless it is a weapon under 2d6", () => {
    always((given, { throws, criticals }) => {
      expect(criticals).toBe(throws.filter((faces) => isCritical(given, faces)).length);
      expect(throws).toHaveLength(given.mode === "2d6" && given.family !== "fist" ? 1 : criticals + 1);
    });
  });

  test("does a weapon's damage, adjusted and then multiplied, or a punch's, with dice added", () => {
    always((given, { firstHit, criticals }) => {
      if (!firstHit) return;
      const adjusted = sum(firstHit.faces) + (given.range ? 0 : bonus(given.str));
      if (given.family === "fist") {
        expect(firstHit.faces).toHaveLength(1 + criticals);
        expect(firstHit.total).toBe(Math.max(0, adjusted - 3 + Number(given.gauntlets)));
      } else {
        const once = Math.max(1, adjusted + Number(given.dice.slice(3)) + ownEdge(given));
        expect(firstHit.total).toBe(once * (given.mode === "d20" ? 1 + criticals : 1));
      }
    });
  });

  test("lands the parrying weapon too on a critical in melee, never multiplied", () => {
    always(({ second, range, str }, { firstHit, secondHit, criticals, damage }) => {
      expect(secondHit !== null).toBe(criticals > 0 && second !== null && !range);
      if (!secondHit) return;
      expect(damage - firstHit.total).toBe(Math.max(1, sum(secondHit.faces) + edge(second) + bonus(str)));
    });
  });

  test("breaks a natural weapon on a fumble, and ruins one natural piece on a critical", () => {
    always((given, { fumble, criticals, weaponBreaks, ruins }) => {
      expect(weaponBreaks).toBe(fumble && ownEdge(given) < 0);
      const armour = given.worn && isNatural(given.worn.material) ? "armour" : null;
      const piece = shieldCounts(given) && isNatural(given.off) ? "shield" : armour;
      expect(ruins).toBe(criticals ? piece : null);
    });
  });

  test("injures only a puncher who fumbles and then throws snake-eyes", () => {
    always(({ family }, { fumble, mishap }) => {
      expect(mishap !== null).toBe(fumble && family === "fist");
      if (mishap) expect(isFumble(mishap.faces) ? [1, 2, 3, 4] : [0]).toContain(mishap.injury);
    });
  });
});

describe("a strike", () => {
  const strike = (attacker, held, hand = "main", range = null) =>
    strikeOf(attacker, { weapon: held, hand, range, situation: 0 }, makeRuleset());

  test("with the off-hand weapon has no second hit", () => {
    const dagger = weapon({ id: "dagger" });
    expect(strike(fighter({ using: [weapon()], offHand: dagger }), dagger, "off").secondHit).toBeNull();
  });

  test("with two hands is at +1 in melee only", () => {
    const [maul, bow] = [weapon({ twoHanded: true }), weapon({ family: "bow", twoHanded: true })];
    expect(totalOf(strike(fighter({ using: [maul] }), maul).modifiers)).toBe(1);
    expect(strike(fighter({ using: [bow] }), bow, "main", "short").modifiers).toEqual([]);
  });
});
