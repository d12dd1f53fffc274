import { describe, expect, it } from "vitest";
import { checkIcon, drawIcon, iconPath, iconsIn } from "../../scripts/build/icons";
import { mergeLanguage } from "../../scripts/build/language";
import { folderWith } from "./scratch";

describe("icons", () => {
  it("finds addresses and calls, but not Foundry's own art", () => {
    const text = `url(icons/sun.svg) icon("fist") ${iconPath("flail", "bone")} icons/svg/skull.svg lexicon("x")`;
    expect(iconsIn(text)).toEqual(["sun", "fist", "flail--bone"]);
  });

  it("tints by material", () => {
    expect(drawIcon("flail--bone")).not.toBe(drawIcon("flail--iron"));
    expect(drawIcon("flail--bone")).not.toContain("currentColor");
  });

  it("refuses an unknown name or style", () => {
    expect(() => drawIcon("no-such-thing")).toThrow('no icon "no-such-thing"');
    expect(() => drawIcon("fist--gold")).toThrow("unknown style");
  });

  it.each([
    ["width", ' width="512"'],
    ["height", ' height="512"'],
    ["backing shape", /<rect[^>]*>/],
    ["fill", /(?<=<path) fill="[^"]*"/],
  ])("refuses one with no %s", (need, part) => {
    expect(() => checkIcon("fist", drawIcon("fist").replace(part, ""))).toThrow(`has no ${need}`);
  });
});

describe("language", () => {
  const merge = async (a: string, b: string) => mergeLanguage(await folderWith({ "a.json": a, "b.json": b }));

  it("merges deeply, dotted keys too", async () => {
    expect(await merge('{"A":{"x":"1"}}', '{"A":{"y":"2"},"A.z":"3"}')).toEqual({
      A: { x: "1", y: "2", z: "3" },
    });
  });

  it.each([
    ['{"A":{"x":"1"}}', '{"A":{"x":"2"}}'],
    ['{"A":{"x":"1"}}', '{"A.x":"2"}'],
    ['{"A":"1"}', '{"A":{"x":"2"}}'],
    ['{"A":{"x":"1"}}', '{"A":"2"}'],
    ["{}", '{"A":"1","A":"2"}'],
  ])("refuses %s with %s", async (a, b) => {
    await expect(merge(a, b)).rejects.toThrow(/b\.json: .*(twice|unique)/);
  });
});
