import { marked } from "marked";

/** An entry's Markdown `text` as HTML. Nothing ships undescribed. */
export function prose(text: unknown, where: string): string {
  if (typeof text !== "string" || !text.trim()) throw new Error(`${where} has no text.`);
  return marked.parse(text, { async: false }).trim();
}

/** "bone-hand-axe" is "Bone hand axe". */
export function nameOf(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll("-", " ");
}
