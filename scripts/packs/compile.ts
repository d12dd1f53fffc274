import { rm } from "node:fs/promises";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { withScratch, write } from "../files";
import { MANIFEST, type PackType } from "../project";
import { embeddedIn, type Data, type Doc, type Pack } from "./documents";

const COLLECTIONS: Record<PackType, string> = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
};

/** Without a core version, Foundry migrates a document as though it were years old. */
const STATS = {
  coreVersion: MANIFEST.compatibility.minimum,
  systemId: MANIFEST.id,
  systemVersion: MANIFEST.version,
};

/** LevelDB makes these again whenever it opens a pack. */
const LITTER = ["LOCK", "LOG", "LOG.old"];

/** The compiler silently skips a document that has no `_key`. */
function keyed(document: Doc, collection: string, path = document._id): Data {
  const embedded = embeddedIn(document).map(([name, children]): [string, Data[]] => [
    name,
    children.map((child) => keyed(child, `${collection}.${name}`, `${path}.${child._id}`)),
  ]);
  return { ...document, ...Object.fromEntries(embedded), _stats: STATS, _key: `!${collection}!${path}` };
}

/** Writes each pack that the manifest lists as a LevelDB database under `outDir`. */
export async function compilePacks(packs: Record<string, Pack>, outDir: string): Promise<void> {
  for (const { name, path, type } of MANIFEST.packs) {
    const pack = packs[name];
    if (!pack) throw new Error(`system.json lists the pack "${name}", which has no source.`);
    const entries = [
      ...pack.folders.map((folder) => ({ ...keyed(folder, "folders"), type })),
      ...pack.documents.map((document) => keyed(document, COLLECTIONS[type])),
    ];
    await withScratch(outDir, async (scratch) => {
      await Promise.all(entries.map((entry, n) => write(join(scratch, `${n}.json`), JSON.stringify(entry))));
      await compilePack(scratch, join(outDir, path));
    });
    for (const file of LITTER) await rm(join(outDir, path, file), { force: true });
  }
}
