/** `test/worlds/` has a played world for each released data version. Those files never change. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../host/index.js";
import {
  allApplied,
  button,
  cardAt,
  expectTexts,
  field,
  headlineOf,
  hpOf,
  noticesOf,
  showTab,
} from "./fixtures";
import { cardsOf, expectHp, undo } from "./steps";

const saved = () => JSON.parse(readFileSync(new URL("../worlds/version-1.json", import.meta.url), "utf8"));

const actorNamed = (world, name) => `Actor.${world.actors.find((actor) => actor.name === name)._id}`;

function raiders({ scenes: [scene] }) {
  return scene.tokens
    .filter((token) => !token.actorLink)
    .map(({ _id, actorId }) => `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`);
}

test("a played world opens with every field of every actor, item and card, and nothing is rewritten", async () => {
  const world = saved();
  const table = await openTable({ world });
  const player = await table.join("Player");
  for (const { _id, system, items } of world.actors) {
    expect(await player.source(`Actor.${_id}`)).toMatchObject({
      system,
      items: items.map((item) => ({ system: item.system })),
    });
  }
  for (const { _id, system } of world.messages)
    expect(await player.source(`ChatMessage.${_id}`)).toMatchObject({ system });
  expect(table.takeWrites()).toEqual([]);
  await expectTexts(player.lastCard.locator(".bw-note")).toEqual(["Waits for a GM to connect."]);
});

test("a played world goes on where it left off", async () => {
  const world = saved();
  const gm = await (await openTable({ world })).join("GM");
  const [ashka, dorrun] = ["Ashka", "Dorrun"].map((name) => actorNamed(world, name));
  await allApplied(gm);
  expect(await Promise.all(raiders(world).map((raider) => hpOf(gm, raider)))).toEqual([-5, 5, 0]);
  expect(await gm.read(dorrun, "actionPoints")).toEqual({ value: 1, max: 4 });
  expect(await gm.page.locator("#chat .bw-card:has(.bw-headline)").count()).toBe(
    world.messages.filter(({ type }) => type === "card").length,
  );

  const sheet = await gm.openSheet(ashka);
  await expectTexts(sheet.locator(".bw-wounds .bw-title")).toEqual(["Left arm lost"]);
  await gm.click(button(sheet, "Take 4: fall to -2, unconscious"));
  await expectHp(gm, ashka).toBe(-2);
  await showTab(gm, sheet, "gear");
  await expectTexts(sheet.locator(".bw-unusable .bw-title")).toEqual([
    "Obsidian sword Broken",
    "Hide shield Ruined",
  ]);

  // Its house rule puts death at -12.
  await gm.update(ashka, { "system.hp.value": -11 });
  await expectTexts(sheet.locator(".bw-hp .bw-mark")).toEqual(["Unconscious"]);

  await gm.closeWindows();
  await undo(gm, cardAt(gm, (await cardsOf(gm, "damage")).at(-1)));
  expect(await hpOf(gm, dorrun)).toBe(10);
  await expectTexts(headlineOf(cardAt(gm, (await cardsOf(gm, "offer"))[0]))).toEqual([
    "2 hours passed on the clock.",
  ]);
});

test("a new world records its data version", async () => {
  const gm = await (await openTable()).join("GM");
  await expect.poll(() => gm.run("game.settings.get('burning-world', 'dataVersion')")).toBe(1);
});

test("a world from a newer version gets a warning, and is not written to", async () => {
  const world = saved();
  world.settings.find(({ key }) => key === "burning-world.dataVersion").value = "2";
  const table = await openTable({ world: structuredClone(world) });
  const gm = await table.join("GM");
  const warning = expect.stringMatching(
    /saved by a newer Burning World \(data version 2; this one reads 1\)/,
  );
  expect(await noticesOf(gm)).toEqual([warning]);

  const ashka = actorNamed(world, "Ashka");
  const sheet = await gm.openSheet(ashka);
  await gm.type(field(sheet, "system.hp.value"), "-1");
  await expect.poll(() => noticesOf(gm)).toEqual([warning]);
  await gm.run(
    async ([hero, foe]) => {
      await fromUuidSync(hero).items.contents[0].delete();
      await fromUuidSync(foe).rollAttack({ target: fromUuidSync(hero) });
    },
    [ashka, raiders(world)[1]],
  );
  await gm.click(button(sheet, "Take 4: fall to -2, unconscious"));
  expect(table.exportWorld()).toEqual(world);
});
