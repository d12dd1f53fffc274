import { readFile, rename } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { zipSync, type Zippable } from "fflate";
import { build } from "./build";
import { command } from "./command";
import { filesIn, withScratch, write } from "./files";
import { MANIFEST, ROOT } from "./project";

/** Builds the system and zips it, with system.json at the root. Returns the zip's path. */
export async function pack(): Promise<string> {
  const zip = join(ROOT, "dist", `${MANIFEST.id}.zip`);
  await withScratch(join(ROOT, "dist"), async (scratch) => {
    const [built, draft] = [join(scratch, "system"), join(scratch, "system.zip")];
    await build(built);
    const entries: Zippable = {};
    for (const file of await filesIn(built)) {
      entries[relative(built, file).replaceAll(sep, "/")] = await readFile(file);
    }
    await write(draft, zipSync(entries));
    await rename(draft, zip);
  });
  return zip;
}

await command(import.meta.url, async () => `Wrote ${await pack()}`);
