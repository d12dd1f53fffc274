/** A creature's name and number, from its heading. */
import { hasContent, trimmed } from "./phrases";

const NUMBERS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );

const COUNT_AFTER = /[([] ?x? ?(\d{1,3}) ?x? ?(?:[)\],;]|$)|\bx ?(\d{1,3})\b/i;
/** Not the numbers in "Type 2 Demon" or "Two Headed Troll". */
const COUNT_BEFORE = new RegExp(
  `(?<!\\S|\\b(?:level|type|room|area|no\\.) )(\\d{1,3}|${NUMBERS.join("|")}|\\d{0,2}[d-]\\d{1,3})(?: ?x)? ` +
    `(?!(?:head|eye|arm|legg|hand|horn)(?:e?d)?\\b(?! with)|level\\b)(?=\\p{L})`,
  "iu",
);
const JOINING = /^(?:and|plus|with|led by)(?: (?:an?|their|the))? |^.* (?:is|are|by) (?:an?|the) /;

export interface Name {
  name: string;
  count: number | null;
  /** What else the heading says. */
  remarks: string[];
}

export function readName(heading: string): Name {
  const text = heading.slice(0, 200).replace(/\s+/g, " ");
  const after = COUNT_AFTER.exec(text);
  const rest = trimmed((after ? text.replace(after[0], "(") : text).replace(/^[ #|-]*\d+[a-z]?[.)] /, ""));
  const [, words = "", brackets = ""] = /^([^([]*)(.*)$/.exec(rest) ?? [];
  const before = after ? null : COUNT_BEFORE.exec(words);
  const written = after?.[1] ?? after?.[2] ?? before?.[1]?.toLowerCase() ?? "";
  const count = NUMBERS.indexOf(written) + 1 || (Number(written) > 0 ? Number(written) : null);

  const named = before ? words.slice(before.index + before[0].length) : words.replace(JOINING, "");
  const [name = "", ...others] = named.split(/:| - |\|| (?=(?:armed|wearing|wielding|with)\b)/);
  const remarks = [words.slice(0, before?.index ?? 0), count ? "" : written, ...others, brackets];
  const plain = trimmed(name).replace(/^"(.*)"$|^"(?=[^"]*$)/, "$1");
  return { name: plain, count, remarks: remarks.map(trimmed).filter(hasContent) };
}
