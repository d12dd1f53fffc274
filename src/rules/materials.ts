/** Materials [D]. */

export const MATERIALS = [
  "bone",
  "flint",
  "obsidian",
  "wood",
  "chitin",
  "leather",
  "cotton",
  "bronze",
  "iron",
  "steel",
] as const;
export type Material = (typeof MATERIALS)[number];

export type Grade = "natural" | "metal" | "steel";

export function gradeOf(material: Material): Grade {
  if (material === "steel") return "steel";
  return material === "bronze" || material === "iron" ? "metal" : "natural";
}

/** Natural gear breaks and is ruined; the rest overheats. Fists and claws have no material. */
export function isNatural(material: Material | null): boolean {
  return material !== null && gradeOf(material) === "natural";
}

/** To hit and to damage alike. */
export function materialModifier(material: Material): number {
  return { natural: -1, metal: 0, steel: 1 }[gradeOf(material)];
}
