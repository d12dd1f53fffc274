/** Applies writes. A world is never mutated, so a batch that throws halfway leaves no trace. */
import { applied } from "../common/changes.js";
import { COLLECTIONS, OWNERSHIP } from "../common/constants.js";
import { recordEmbedded, withDelta } from "../common/delta.js";
import { checkPermission } from "./permissions.js";
import { child, lineage } from "./world.js";

/** Returns `holder` with `change` applied to the document at `path`, a UUID split at its dots. */
function within(world, holder, path, change) {
  if (!path.length) return change(holder);
  const [documentName, id, ...rest] = path;
  const old = child(holder, documentName, id);
  const intoTokenActor = documentName === "Token" && rest.length > 0;
  const next = (intoTokenActor ? withinTokenActor : within)(world, old, rest, change);
  const key = COLLECTIONS[documentName];
  return { ...holder, [key]: holder[key].map((entry) => (entry === old ? next : entry)) };
}

function withinTokenActor(world, token, path, change) {
  const base = child(world, "Actor", token.actorId);
  const actor = within(world, withDelta(base, token.delta), path.slice(2), change);
  return { ...token, delta: recordEmbedded(token.delta, base, actor) };
}

const ACTIONS = {
  create(holder, { documentName }, data) {
    const key = COLLECTIONS[documentName];
    const siblings = holder[key] ?? [];
    if (siblings.some(({ _id }) => _id === data._id)) {
      throw new Error(`The _id [${data._id}] already exists within the parent collection: ${key}`);
    }
    return { ...holder, [key]: [...siblings, data] };
  },
  update(holder, { documentName, parentUuid }, { _id, ...changes }) {
    if (documentName === "Actor" && parentUuid) return { ...holder, delta: applied(holder.delta, changes) };
    return within(null, holder, [documentName, _id], (old) => applied(old, changes));
  },
  delete(holder, { documentName }, { _id }) {
    const key = COLLECTIONS[documentName];
    return { ...holder, [key]: holder[key].filter((entry) => entry._id !== _id) };
  },
};

function stamped(data, user) {
  const stamp = {};
  if (data.ownership) stamp.ownership = { [user._id]: OWNERSHIP.OWNER };
  if (data._stats) stamp._stats = { createdTime: Date.now(), lastModifiedBy: user._id };
  return applied(data, stamp);
}

function perform(world, operation, user) {
  const { action, documentName, parentUuid, pack } = operation;
  if (pack) throw new Error(`You may not modify the locked compendium "${pack}".`);
  const parents = lineage(world, parentUuid);
  const path = parentUuid?.split(".") ?? [];
  const entries = operation.entries.map((entry) => (action === "create" ? stamped(entry, user) : entry));
  for (const entry of entries) {
    const uuid = [...path, documentName, entry._id].join(".");
    const data = action === "create" ? entry : lineage(world, uuid).at(-1).data;
    const changes = action === "update" ? entry : undefined;
    checkPermission({ world, user, action, documentName, parents, data, changes });
    world = within(world, world, path, (holder) => ACTIONS[action](holder, operation, entry));
  }
  const delta = path[2] === "Token" ? (lineage(world, parentUuid)[1].data.delta ?? {}) : undefined;
  return { world, result: { ...operation, entries, delta } };
}

/** A combat update carries the time that it takes, which passes even when a player ends the turn. */
function passingTime(world, { documentName, options }) {
  if (documentName !== "Combat" || !options.worldTime?.delta) return null;
  const { _id, value } = world.settings.find(({ key }) => key === "core.time");
  const entries = [{ _id, value: String(Number(value) + options.worldTime.delta) }];
  return { action: "update", documentName: "Setting", entries, options: {} };
}

export function commit(world, operations, user) {
  const results = [];
  const run = (operation, author) => {
    const outcome = perform(world, operation, author);
    world = outcome.world;
    results.push(outcome.result);
  };
  for (const operation of operations) run(operation, user);
  for (const operation of operations) {
    const tick = passingTime(world, operation);
    if (tick) run(tick, { ...user, role: Infinity });
  }
  return { world, results };
}
