/** What a user who is not a GM may write, in a world with the default permissions. */
import { OWNERSHIP, PERMISSIONS, ROLES } from "../common/constants.js";
import { actorOf } from "./world.js";

const owns = (user, data) => (data?.ownership?.[user._id] ?? data?.ownership?.default) === OWNERSHIP.OWNER;

const only = (changes, keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

function ownsCombatant(world, user, { sceneId, tokenId, actorId }) {
  const token = world.scenes.find(({ _id }) => _id === sceneId)?.tokens?.find(({ _id }) => _id === tokenId);
  return owns(user, token ? actorOf(world, token) : world.actors.find(({ _id }) => _id === actorId));
}

function ownedDocument({ user, action, data, changes, parents }) {
  if (parents.length && !changes) return parents.some((parent) => owns(user, parent.data));
  if (action !== "update" || "ownership" in changes) return false;
  const owner = parents.find(({ documentName }) => !["Scene", "Token"].includes(documentName));
  return owns(user, owner?.data ?? data);
}

const RULES = {
  ChatMessage: ({ user, data, changes }) => data.author === user._id && !changes?.author,
  Combat: ({ action, changes }) => action === "update" && only(changes, ["round", "turn"]),
  Combatant: ({ world, user, data, changes }) =>
    ownsCombatant(world, user, data) && only(changes ?? {}, ["initiative", "defeated", "flags", "system"]),
  JournalEntry: (write) =>
    write.action === "create" ? write.user.role >= PERMISSIONS.JOURNAL_CREATE : ownedDocument(write),
  Macro: ({ user, action, data }) => data.author === user._id || (action !== "create" && owns(user, data)),
  Setting: ({ user, data }) => data.user === user._id,
  Token: ({ world, user, action, data }) => action === "update" && owns(user, actorOf(world, data)),
  User: ({ user, action, data, changes }) =>
    action === "update" && data._id === user._id && !("role" in changes),
};

/** `data` is the document as stored, or as proposed for a creation; `parents` is its lineage. */
export function checkPermission(write) {
  const { user, action, documentName, data } = write;
  if (user.role >= ROLES.ASSISTANT || (RULES[documentName] ?? ownedDocument)(write)) return;
  throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${data._id}]`);
}
