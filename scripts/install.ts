import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "./build";
import { command } from "./command";
import { MANIFEST } from "./project";

/** Where Foundry keeps its user data unless it is told otherwise. */
export function usualDataFolder(platform: NodeJS.Platform, home: string, env: NodeJS.ProcessEnv): string {
  if (platform === "win32") return join(env.LOCALAPPDATA ?? join(home, "AppData/Local"), "FoundryVTT");
  if (platform === "darwin") return join(home, "Library/Application Support/FoundryVTT");
  return join(env.XDG_DATA_HOME ?? join(home, ".local/share"), "FoundryVTT");
}

/** The system's place under Foundry's user data folder, or under the Data folder inside that. */
export function installFolder(given: string): string {
  const data = [resolve(given, "Data"), resolve(given)].find((folder) => existsSync(join(folder, "systems")));
  if (data) return join(data, "systems", MANIFEST.id);
  throw new Error(
    `${resolve(given)} is neither Foundry's user data folder nor its Data folder: it has no Data/systems or systems.\n` +
      "Name the right one with: npm run install:foundry -- DATA_FOLDER",
  );
}

/** Builds straight into Foundry's systems folder, and returns the place. */
export async function install(given: string): Promise<string> {
  const folder = installFolder(given);
  await build(folder);
  return folder;
}

await command(
  import.meta.url,
  async ([given = usualDataFolder(process.platform, homedir(), process.env)]) => {
    return `Installed in ${await install(given)}. Restart Foundry to load it.`;
  },
);
