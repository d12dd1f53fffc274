export type Details = Record<string, string | number>;

/** Something that cannot be done, for a reason that the user is told: `BW.refusal.<reason>`. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    readonly details: Details = {},
  ) {
    super(reason);
  }
}

/** Refuses anything but a whole number within bounds. */
export function checkWhole(value: unknown, min: number, max: number, reason = "notWhole"): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal(reason, { value: String(value), min, max });
}
