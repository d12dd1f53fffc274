/** The asking client's half of a write: the pre-hooks, validation, and the request. */
import { applied } from "../../common/changes.js";
import {
  deepClone,
  expandObject,
  getProperty,
  isEmpty,
  randomID,
  setProperty,
} from "../../common/objects.js";
import { request } from "../connection.js";
import { getDocumentClass } from "../data/document-fields.js";
import { DataModelValidationError } from "../data/model.js";
import { Hooks } from "../hooks.js";
import { cleanHTML } from "../html.js";
import { receive, siblingsOf } from "./responses.js";

const CANCELLED = Symbol("cancelled");

const DEFAULTS = {
  create: { renderSheet: false },
  update: { diff: true, recursive: true },
  delete: { deleteAll: false },
};

async function allows(document, step, options, ...data) {
  if ((await document[`_${step}`](...data, options, game.user)) === false) return false;
  return options.noHook || Hooks.call(step + document.documentName, document, ...data, options, game.user.id);
}

function stored(documentName, id, { parent, pack }) {
  const document = (pack && !parent ? game.packs.get(pack) : siblingsOf(documentName, parent)).get(id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

/** The server's work, done here because only a browser has an HTML parser. */
function sanitized(document, data) {
  const { documentName, type } = document;
  const listed = game.system.documentTypes[documentName]?.[type]?.htmlFields ?? [];
  for (const path of [...document.constructor.htmlFields, ...listed.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string" && html.includes("<")) setProperty(data, path, cleanHTML(html));
  }
  return data;
}

/** Each turns one input into what is sent, or into nothing if there is no change. */
const PREPARE = {
  async create(documentName, input, options) {
    const data = input.toObject?.() ?? expandObject(input);
    if (!options.keepId) delete data._id;
    const Class = getDocumentClass(documentName);
    const document = new Class(deepClone(data), { parent: options.parent, pack: options.pack });
    if (!(await allows(document, "preCreate", options, data))) return CANCELLED;
    const source = { ...document.toObject(), _id: document.id ?? randomID() };
    for (const embedded of Object.keys(document.collections).flatMap((name) => source[name])) {
      if (!options.keepEmbeddedIds || !embedded._id) embedded._id = randomID();
    }
    return sanitized(document, source);
  },

  async update(documentName, input, options) {
    if (!input._id) throw new Error("You must provide an _id for every object in the update data Array.");
    const document = stored(documentName, input._id, options);
    const changes = document._cleanedChanges(input);
    if (!(await allows(document, "preUpdate", options, changes))) return CANCELLED;
    const diff = document.updateSource(changes, { ...options, dryRun: true });
    return isEmpty(diff) ? null : sanitized(document, { ...diff, _id: document.id });
  },

  async delete(documentName, id, options) {
    return (await allows(stored(documentName, id, options), "preDelete", options)) ? { _id: id } : CANCELLED;
  },
};

/** In a batch, a veto or a fault stops everything. Otherwise it drops only that document. */
async function prepare({ documentName, data, updates, ids, ...given }, inBatch) {
  const { action, parent = null } = given;
  const pack = given.pack ?? parent?.pack ?? null;
  const options = applied({ render: true, modifiedTime: Date.now(), ...DEFAULTS[action] }, given);
  Object.assign(options, { parent, pack });
  if (options.deleteAll) ids = [...siblingsOf(documentName, parent).keys()];
  const inputs = { create: data, update: updates, delete: ids }[action];
  if (!Array.isArray(inputs)) throw new Error(`An operation to ${action} ${documentName} needs an array.`);

  const entries = [];
  for (const input of inputs) {
    const entry = await PREPARE[action](documentName, input, options).catch((error) => {
      if (inBatch || !(error instanceof DataModelValidationError)) throw error;
      Hooks.onError(`${action} ${documentName}`, error, { notify: "error" });
    });
    if (entry === CANCELLED && inBatch) return CANCELLED;
    if (entry && entry !== CANCELLED) entries.push(entry);
  }
  const parentUuid = parent?.uuid;
  return { action, documentName, parentUuid, pack, entries, options: { ...options, parent: undefined } };
}

async function send(prepared) {
  const operations = prepared.filter(({ entries }) => entries.length);
  if (!operations.length) return prepared.map(() => []);
  const results = await request("write", { operations }, (written) => receive(written, game.user.id)).catch(
    (error) => {
      ui.notifications.error(error.message);
      throw error;
    },
  );
  return prepared.map((operation) => results[operations.indexOf(operation)] ?? []);
}

export async function modify(operation) {
  const [documents] = await send([await prepare(operation, false)]);
  return documents;
}

export async function modifyBatch(operations) {
  const prepared = [];
  for (const operation of operations) {
    prepared.push(await prepare(operation, true));
    if (prepared.at(-1) === CANCELLED) return [];
  }
  return send(prepared);
}
