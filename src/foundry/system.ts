export const SYSTEM = "burning-world";

export function template(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}

/** The build draws every icon that is named in a call to this. */
export function icon(name: string): string {
  return `systems/${SYSTEM}/icons/${name}.svg`;
}
