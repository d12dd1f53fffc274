/** A world is plain JSON: one array of documents for each collection. */
import { COLLECTIONS, ROLES, WORLD_DOCUMENTS } from "../common/constants.js";
import { withDelta } from "../common/delta.js";
import { randomID } from "../common/objects.js";

const USER_COLOURS = ["#b4532a", "#2a6fb4", "#2f8a4c", "#8a3fa8", "#a8872a", "#2a9a9a"];

function newUser(entry, index) {
  const { name, role } = typeof entry === "string" ? { name: entry } : entry;
  return {
    _id: randomID(),
    name,
    role: role ?? (name.startsWith("GM") ? ROLES.GAMEMASTER : ROLES.PLAYER),
    color: USER_COLOURS[index % USER_COLOURS.length],
  };
}

export function newWorld({ users = ["GM", "Player"], scene = true } = {}) {
  return {
    ...Object.fromEntries(WORLD_DOCUMENTS.map((name) => [COLLECTIONS[name], []])),
    users: users.map(newUser),
    scenes: scene ? [{ _id: randomID(), name: "Open ground", active: true, width: 3000, height: 2000 }] : [],
    settings: [{ _id: randomID(), key: "core.time", value: "0", user: null }],
  };
}

export function child(holder, documentName, id) {
  const found = holder[COLLECTIONS[documentName]]?.find((entry) => entry._id === id);
  if (!found) throw new Error(`${documentName} "${id}" does not exist!`);
  return found;
}

export function actorOf(world, token) {
  const base = world.actors.find((actor) => actor._id === token.actorId);
  return base && !token.actorLink ? withDelta(base, token.delta) : base;
}

/** The documents that a UUID passes through, outermost first. */
export function lineage(world, uuid) {
  const parts = uuid?.split(".") ?? [];
  const line = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [documentName, id] = parts.slice(index);
    const parent = line.at(-1);
    const holder = parent?.documentName === "Token" ? tokenAsHolder(world, parent.data) : parent?.data;
    line.push({ documentName, data: child(holder ?? world, documentName, id) });
  }
  return line;
}

function tokenAsHolder(world, token) {
  const actor = actorOf(world, token);
  return { actors: actor ? [actor] : [] };
}
