import { chromium } from "playwright-core";
import { inject, onTestFinished } from "vitest";
import { startTable } from "./harness/table.js";

let browser;

/** Opens a table for the current test. It closes when the test ends, and fails the test if a page erred. */
export async function openTable(options) {
  browser ??= chromium.connect(inject("browser"));
  const table = await startTable({ system: inject("system"), ...options, browser: await browser });
  onTestFinished(() => table.close());
  return table;
}
