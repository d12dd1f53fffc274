import { readFile } from "node:fs/promises";
import { parseDocument } from "yaml";
import { filesIn } from "../files";

export interface Phrases {
  [key: string]: string | Phrases;
}

/** Foundry reads "a.b" as b inside a, so the two spellings are one key. */
function add(into: Phrases, path: string[], value: string | Phrases, file: string): void {
  if (typeof value !== "string") {
    for (const [key, inner] of Object.entries(value)) add(into, [...path, ...key.split(".")], inner, file);
    return;
  }
  let branch = into;
  for (const [depth, key] of path.entries()) {
    const isLast = depth === path.length - 1;
    if (!Object.hasOwn(branch, key)) branch[key] = isLast ? value : {};
    else if (isLast || typeof branch[key] === "string") {
      throw new Error(`${file}: the key ${path.slice(0, depth + 1).join(".")} is defined twice.`);
    }
    if (!isLast) branch = branch[key] as Phrases;
  }
}

/** One language's JSON files as one tree. */
export async function mergeLanguage(folder: string): Promise<Phrases> {
  const merged: Phrases = {};
  for (const file of (await filesIn(folder)).filter((name) => name.endsWith(".json"))) {
    // JSON.parse would keep the last of a key repeated within one file, and say nothing.
    const parsed = parseDocument(await readFile(file, "utf8"), { schema: "json" });
    if (parsed.errors[0]) throw new Error(`${file}: ${parsed.errors[0].message}`);
    add(merged, [], parsed.toJS() as Phrases, file);
  }
  return merged;
}
