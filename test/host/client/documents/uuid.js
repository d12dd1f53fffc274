import { COLLECTIONS } from "../../common/constants.js";

function parse(uuid) {
  const parts = uuid.split(".");
  if (parts[0] !== "Compendium") {
    return { collection: game.collections.get(parts[0]), id: parts[1], embedded: parts.slice(2) };
  }
  const pack = game.packs.get(`${parts[1]}.${parts[2]}`);
  return { pack, collection: pack, id: parts[4], embedded: parts.slice(5) };
}

function descend(document, [documentName, id, ...rest]) {
  if (!document || !documentName) return document ?? null;
  const isTokenActor = document.documentName === "Token" && documentName === "Actor";
  return descend(
    isTokenActor ? document.actor : document.collections[COLLECTIONS[documentName]]?.get(id),
    rest,
  );
}

export async function fromUuid(uuid) {
  if (!uuid) return null;
  const { pack, collection, id, embedded } = parse(uuid);
  return descend(pack ? await pack.getDocument(id) : collection?.get(id), embedded);
}

/** For a compendium document that is not loaded, this gives only its index entry. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  if (!uuid) return null;
  const { pack, collection, id, embedded } = parse(uuid);
  if (!pack || pack.has(id)) return descend(collection?.get(id), embedded);
  if (embedded.length && strict) throw new Error(`fromUuidSync cannot load the embedded document ${uuid}.`);
  return embedded.length ? null : (pack.index.get(id) ?? null);
}
