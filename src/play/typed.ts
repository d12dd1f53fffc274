/** Numbers as people type them. */
import { Refusal } from "../ledger/refusal";
import { tidy } from "../rules/dice";

export interface Bounds {
  min: number;
  max: number;
  integer: boolean;
}

/** A new value, or a change to the old one. */
export interface Adjustment {
  value: number;
  isDelta: boolean;
}

const GROUPED = /^[+-]?\d{1,3}([ ,']\d{3})+(\.\d+)?$/;
const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)$/;

export function readNumber(typed: string, { min, max, integer }: Bounds): number {
  const text = tidy(typed).replace(/^([+-]) /, "$1");
  const details = { value: typed.trim(), min, max };
  if (!text) throw new Refusal("empty", details);
  // A comma or point before exactly three digits marks thousands in one country and decimals in the next.
  if ((integer ? /^[+-]?[1-9]\d{0,2}\.\d{3}$/ : /^[+-]?[1-9]\d{0,2},\d{3}$/).test(text))
    throw new Refusal("ambiguous", details);
  const plain =
    GROUPED.test(text) && !/^[+-]?0/.test(text) ? text.replace(/[ ,']/g, "") : text.replace(",", ".");
  if (!PLAIN.test(plain)) throw new Refusal("notNumber", details);
  const value = Number(plain) || 0;
  if (integer && !Number.isInteger(value)) throw new Refusal("notWhole", details);
  if (value < min || value > max) throw new Refusal("outOfBounds", details);
  return value;
}

/** "-3" and "+5" change a number; "4" and "=-2" set it. */
export function readAdjustment(typed: string, bounds: Bounds): Adjustment {
  const text = tidy(typed);
  const isDelta = /^[+-]/.test(text);
  const value = readNumber(text.replace(/^=/, ""), isDelta ? { ...bounds, min: -bounds.max } : bounds);
  return { value, isDelta };
}

export function adjust(old: number, { value, isDelta }: Adjustment): number {
  return isDelta ? old + value : value;
}
