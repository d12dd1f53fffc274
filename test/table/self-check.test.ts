import { expect, test } from "vitest";
import { openTable, type Seat } from "../host/index.js";
import { violations } from "./axe.js";
import { damage, hpOf, noticesOf, openFight } from "./fixtures.js";

const STEPS = 26;

const runMacro = (seat: Seat) =>
  seat.run(`game.packs.get("burning-world.macros").getDocuments()
    .then((macros) => macros.find(({ name }) => name === "Self-check").execute())`);

const reportOf = (seat: Seat) => seat.page.locator(".bw-self-check");

async function linesOf(seat: Seat, pattern: RegExp) {
  const text = await reportOf(seat).locator("textarea").inputValue();
  return text.split("\n").filter((line) => pattern.test(line));
}

/** A world with something to lose: a party, and a bout that is open and has no combat. */
async function openWorld() {
  const fight = await openFight();
  const { table, gm, ashka } = fight;
  await gm.createActor({ name: "Caravan", type: "party", system: { members: [ashka.actor] } });
  await damage(gm, await gm.openSheet(ashka.actor), "3");
  await gm.update(ashka.actor, { "system.bout.damage": 3 });
  await gm.closeWindows();
  await table.settle();
  return { ...fight, before: structuredClone(table.exportWorld()) };
}

test(
  "every step passes, no player sees a card, and the world is as it was",
  { timeout: 90_000 },
  async () => {
    const { table, gm, player, ashka, before } = await openWorld();
    await player.run(`window.seen = [];
    Hooks.on("createChatMessage", (message) => seen.push(message.visible));
    Hooks.on("createActor", (actor) => seen.push(actor.visible));
    Hooks.on("createItem", (item) => seen.push(item.visible));
    Hooks.on("createScene", (scene) => seen.push(scene.visible || scene.active));`);
    await runMacro(gm);
    await table.settle();

    expect(await linesOf(gm, /^(FAILED|Skipped)/)).toEqual([]);
    expect(await linesOf(gm, /^Passed/)).toHaveLength(STEPS);
    expect(await linesOf(gm, /^Burning World \d.* on Foundry 14\./)).toHaveLength(1);
    expect(table.exportWorld()).toEqual(before);
    expect(await hpOf(gm, ashka.actor)).toBe(7);
    expect(new Set(await player.run<boolean[]>("seen"))).toEqual(new Set([false]));
    expect(await gm.page.locator(".bw-sheet, .bw-dialog").count()).toBe(0);
    expect(await violations(gm, ".bw-self-check .window-content")).toEqual([]);

    await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await gm.click(reportOf(gm).getByRole("button", { name: "Copy the report" }));
    expect(await gm.run("navigator.clipboard.readText()")).toContain(`${STEPS} passed, 0 failed, 0 skipped`);
  },
);

test("a step that fails is reported without names, and leaves nothing", { timeout: 90_000 }, async () => {
  const { table, gm, before } = await openWorld();
  table.expectError(/may not move/);
  // The move is the last step, so a begun combat and every other document are there to remove.
  await gm.run(`CONFIG.Token.documentClass.prototype._preUpdateMovement = () => {
    throw new Error("Player may not move at " + location.origin + "/game");
  }; Hooks.on("preUpdateActor", (_actor, changes) => void delete changes.system?.level);`);
  await runMacro(gm);
  await table.settle();

  expect(await linesOf(gm, /^FAILED/)).toEqual([
    "FAILED: Write a batch of which one part changes nothing. system.level is 1 and should be 2.",
    "FAILED: Pay for a move. Error: … may not move at …/game",
  ]);
  expect(await reportOf(gm).locator(".bw-warning").count()).toBe(2);
  expect(table.exportWorld()).toEqual(before);
});

test("with no active scene it makes none, and skips what needs one", { timeout: 90_000 }, async () => {
  const table = await openTable({ scene: false });
  const gm = await table.join("GM");
  await table.settle();
  table.takeWrites();
  await runMacro(gm);

  expect(await linesOf(gm, /^FAILED/)).toEqual([]);
  expect(await linesOf(gm, /^Skipped/)).toHaveLength(4);
  expect(table.takeWrites().filter(({ documentName }) => documentName === "Scene")).toEqual([]);
});

test("a player is refused, and so is a GM's second tab", async () => {
  const table = await openTable();
  await table.join("GM");
  const [second, player] = [await table.join("GM"), await table.join("Player")];
  await table.settle();
  table.takeWrites();

  for (const seat of [player, second]) expect(await seat.run("game.system.api.selfCheck()")).toBeNull();
  expect(await noticesOf(player)).toEqual(["Only a GM can do that."]);
  expect(await noticesOf(second)).toEqual([expect.stringContaining("in one tab")]);
  expect(table.takeWrites()).toEqual([]);
});
