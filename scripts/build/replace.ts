import { existsSync } from "node:fs";
import { mkdir, readdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { withScratch } from "../files";
import { MANIFEST } from "../project";

async function holdsOtherWork(folder: string): Promise<boolean> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.length > 0 && !(names.includes("system.json") && names.includes(`${MANIFEST.id}.js`));
}

/** Fills a new folder and only then puts it in the place of an earlier build, which a failure leaves whole. */
export async function replaceBuild(target: string, fill: (folder: string) => Promise<void>): Promise<void> {
  if (await holdsOtherWork(target)) {
    throw new Error(`${target} holds something other than a build of ${MANIFEST.id}. Move it away first.`);
  }
  await withScratch(dirname(target), async (scratch) => {
    const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
    await mkdir(fresh);
    await fill(fresh);
    if (existsSync(target)) await rename(target, old);
    await rename(fresh, target);
  });
}
