/** Which sheet opens which document. The first argument is anything with a `documentName`. */
let entries = [];

export function registerSheet({ documentName }, scope, Sheet, { types, makeDefault = false } = {}) {
  const entry = { documentName, id: `${scope}.${Sheet.name}`, Sheet, types, makeDefault };
  if (entries.some((other) => other.id === entry.id && other.Sheet !== Sheet)) {
    throw new Error(`Two sheet classes share the id ${entry.id}.`);
  }
  entries.push(entry);
}

export function unregisterSheet({ documentName }, scope, Sheet) {
  entries = entries.filter(
    (entry) => entry.documentName !== documentName || entry.id !== `${scope}.${Sheet.name}`,
  );
}

export function sheetClassFor({ documentName, type }) {
  const fitting = entries.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.Sheet;
}
