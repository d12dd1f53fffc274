import { join } from "node:path";
import { command } from "./command";
import { write } from "./files";
import { MANIFEST, ROOT, type Manifest } from "./project";

export interface Release extends Manifest {
  url: string;
  manifest: string;
  download: string;
}

/** The manifest of one release. Foundry polls `manifest` for updates, so that follows the latest. */
export function stamp(manifest: Manifest, tag: string, repository: string): Release {
  if (tag.replace(/^v/, "") !== manifest.version) {
    throw new Error(`The tag "${tag}" does not match version ${manifest.version} in system.json.`);
  }
  if (!/^https:\/\/[^/]+\/[^/]+\/[^/]+$/.test(repository)) {
    throw new Error(`"${repository}" is not the address of a repository (https://HOST/OWNER/NAME).`);
  }
  return {
    ...manifest,
    url: repository,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/${manifest.id}.zip`,
  };
}

await command(import.meta.url, async ([tag = "", repository = ""]) => {
  await write(join(ROOT, "system.json"), `${JSON.stringify(stamp(MANIFEST, tag, repository), null, 2)}\n`);
  return `Stamped system.json for ${tag}`;
});
