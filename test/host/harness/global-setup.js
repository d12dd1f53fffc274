/** Once for a run of the table tests: the packaged system, and one browser. */
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { chromium } from "playwright-core";
import { launchOptions } from "../../../scripts/browser.ts";

async function unpackInto(folder) {
  const { pack } = await import("../../../scripts/package.ts");
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(await pack())))) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), bytes);
  }
  return folder;
}

export default async function setup(project) {
  const scratch = await mkdtemp(path.join(tmpdir(), "table-"));
  project.provide("system", path.resolve(process.env.SYSTEM_DIR || (await unpackInto(scratch))));
  const browser = await chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
  project.provide("browser", browser.wsEndpoint());
  return async () => {
    await browser.close();
    await rm(scratch, { recursive: true });
  };
}
