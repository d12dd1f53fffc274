/** What promises, serialisers and inspectors look for on any object. */
const PROBES = new Set(["then", "toJSON", "nodeType", "constructor"]);

export function unsupported(what) {
  throw new Error(`The host does not provide ${what}. Confirm it in the V14 API, then add it to test/host.`);
}

/** A namespace that throws when asked for something it lacks, except for the `optional` names. */
export function strict(name, members, optional = []) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (key in target || typeof key === "symbol") return Reflect.get(target, key, receiver);
      return PROBES.has(key) || optional.includes(key) ? undefined : unsupported(`${name}.${key}`);
    },
  });
}
