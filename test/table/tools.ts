/** Steps for the tests of the tool windows. */
import type { Locator } from "playwright-core";
import { expect } from "vitest";
import { openTable, type Seat } from "../host/index.js";
import { violations } from "./axe.js";
import { button, expectTexts } from "./fixtures.js";

export const RAIDERS = "8 Raiders: AC 7; HD 1; #AT 1; D 1d6 (bone spear); leather armour; ML 7";

export const toolWindow = (seat: Seat, name: string) => seat.page.locator(`#burning-world-${name}`);

export const expectReport = (tool: Locator) => expectTexts(tool.getByRole("status"));

export async function openWorld(options?: Parameters<typeof openTable>[0]) {
  const table = await openTable(options);
  return { table, gm: await table.join("GM") };
}

/** Opens a tool from the Actors tab. */
export async function openTool(gm: Seat, name: "import" | "forecast") {
  await gm.click((await gm.sidebar("actors")).locator(`[data-tool=${name}]`));
  await toolWindow(gm, name).waitFor();
  return toolWindow(gm, name);
}

export async function openHouseRules(gm: Seat) {
  await gm.click(button(await gm.sidebar("settings"), "Edit house rules"));
  await gm.sidebar("chat");
  await toolWindow(gm, "houseRules").waitFor();
  return toolWindow(gm, "houseRules");
}

/** Waits for a forecast, and resolves to the percentage that the friends win. */
export async function friendsWin(tool: Locator) {
  await expectReport(tool).toEqual([expect.stringMatching(/^The friends win .+ of 10,000 fights\.$/)]);
  return Number((await tool.locator("[data-ending=friends] strong").innerText()).replace(/\D/g, ""));
}

/** The frame is Foundry's, so only what is inside it is checked. */
export async function expectAccessible(seat: Seat, name: string) {
  for (const theme of ["light", "dark"] as const) {
    await seat.setTheme(theme);
    expect(await violations(seat, `#burning-world-${name} .window-content`), theme).toEqual([]);
  }
}
