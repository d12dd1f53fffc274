import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { readPackage, startHost } from "../test/host/server/index.js";
import { build } from "./build";
import { command } from "./command";
import { MANIFEST, ROOT } from "./project";

const DEFAULT_PORT = "30000";

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`PORT must be a whole number from 0 to 65535, not "${text}".`);
}

async function systemFolder(given: string | undefined): Promise<string> {
  if (given === undefined) {
    const built = join(ROOT, "dist", MANIFEST.id);
    await build(built);
    return built;
  }
  // npm runs a script from the project's root, and keeps the caller's folder in INIT_CWD.
  const folder = resolve(process.env.INIT_CWD ?? "", given);
  if (existsSync(join(folder, "system.json"))) return folder;
  throw new Error(`${folder} holds no system.json. Give --system the folder of an unpacked package.`);
}

await command(import.meta.url, async (args) => {
  const { values } = parseArgs({ args, options: { system: { type: "string" } } });
  const port = parsePort(process.env.PORT || DEFAULT_PORT);
  const system = await readPackage(await systemFolder(values.system));
  const { url } = await startHost({ system, port, preview: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE" && error.code !== "EACCES") throw error;
    throw new Error(`Port ${port} is in use or not allowed. Set PORT to another.`);
  });
  return `${system.manifest.title}: a development preview, not Foundry VTT, at ${url}\nIts world is lost when it stops.`;
});
