/** Maps a URL path to a file. */
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const packageFolder = (name) => path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

const FONT_AWESOME = packageFolder("@fortawesome/fontawesome-free");
const HANDLEBARS = path.join(packageFolder("handlebars"), "dist");
const PUBLIC = fileURLToPath(new URL("../public", import.meta.url));

/** Font Awesome shapes stand in for the art that core gives to new documents and to its statuses. */
const CORE_ICONS = {
  "/icons/svg/aura.svg": "sun",
  "/icons/svg/d20-black.svg": "dice-d20",
  "/icons/svg/d20-grey.svg": "dice-d20",
  "/icons/svg/dice-target.svg": "dice",
  "/icons/svg/item-bag.svg": "suitcase",
  "/icons/svg/mystery-man.svg": "user",
  "/icons/svg/skull.svg": "skull",
  "/icons/svg/unconscious.svg": "bed",
};

const TYPES = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

function locate(system, pathname) {
  if (pathname in CORE_ICONS) return path.join(FONT_AWESOME, "svgs/solid", `${CORE_ICONS[pathname]}.svg`);
  const [prefix, root] = [
    [`/systems/${system.manifest.id}/`, system.directory],
    ["/fontawesome/", FONT_AWESOME],
    ["/handlebars/", HANDLEBARS],
    ["/", PUBLIC],
  ].find(([start]) => pathname.startsWith(start));
  const file = path.join(root, decodeURIComponent(pathname.slice(prefix.length)));
  if (!file.startsWith(root + path.sep)) throw new Error(`${pathname} is outside the served folders.`);
  return file;
}

export async function staticFile(system, pathname) {
  const file = locate(system, pathname);
  return { type: TYPES[path.extname(file)] ?? "text/plain", body: await readFile(file) };
}
