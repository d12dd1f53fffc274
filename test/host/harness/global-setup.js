/** Once for a run of the table tests: the packaged system, and one browser. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "../../../scripts/browser.ts";
import { unpack } from "./unpack.js";

export default async function setup(project) {
  const scratch = await mkdtemp(path.join(tmpdir(), "table-"));
  project.provide("system", path.resolve(process.env.SYSTEM_DIR || (await unpack(scratch))));
  const browser = await chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
  project.provide("browser", browser.wsEndpoint());
  return async () => {
    await browser.close();
    await rm(scratch, { recursive: true });
  };
}
