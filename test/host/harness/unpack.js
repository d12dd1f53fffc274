import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { unzipSync } from "fflate";

/** Packages the system and unzips it into a folder, as a user would. */
export async function unpack(folder) {
  const { pack } = await import("../../../scripts/package.ts");
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(await pack())))) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), bytes);
  }
  return folder;
}
