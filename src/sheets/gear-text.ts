/** What gear is and what its material means, in words. */
import { WoundModel } from "../data/items";
import { decimal, percent, t } from "../foundry/text";
import { wornArmourClass } from "../rules/equipment";
import type { Fighter } from "../rules/fighter";
import { ignoresShield, isLauncher, materialOf, pintsIn, type Belonging, type Weapon } from "../rules/gear";
import { heatSave } from "../rules/heat";
import { gradeOf } from "../rules/materials";
import { saveChance } from "../rules/odds";
import { EXPOSURES } from "../rules/terms";
import { lossesText } from "../ui/choice";
import { present } from "../ui/present";
import { rules } from "../world/settings";

export function materialMeaning(item: Belonging): string {
  const material = materialOf(item);
  if (!material) return item.type === "weapon" ? t("meaning.body") : "";
  const { mode } = rules().dice;
  const kind = item.type === "armour" && item.armourType === "gauntlets" ? "gauntlets" : item.type;
  const grade = kind !== "weapon" && material === "steel" ? "metal" : gradeOf(material);
  return t(kind === "gauntlets" ? "meaning.gauntlets" : `meaning.${kind}.${grade}`, {
    fumble: t(`fumble.${mode}`),
    critical: t(`critical.${mode}`),
  });
}

function weaponTraits(weapon: Weapon): string[] {
  const { short, medium, long } = weapon.range;
  return present(
    weapon.damage,
    weapon.twoHanded && t("trait.twoHanded"),
    ignoresShield(weapon) && t("trait.ignoresShield"),
    !isLauncher(weapon) &&
      weapon.reach > rules().movement.spaceFeet &&
      t("trait.reach", { feet: weapon.reach }),
    long && t("trait.range", { short, medium, long }),
  );
}

export function traitsOf(item: Belonging): string {
  switch (item.type) {
    case "weapon":
      return weaponTraits(item).join(", ");
    case "armour":
      return item.armourType === "gauntlets"
        ? ""
        : t("trait.armourClass", { value: wornArmourClass(item, rules()) });
    case "shield":
      return t("trait.shield");
    case "gear":
      return item.capacity
        ? t("trait.water", { pints: pintsIn(item), capacity: item.capacity * item.quantity })
        : "";
    case "wound":
      return lossesText(item.losses, item.lostPart);
  }
}

export function describe(item: Belonging): string {
  return present(traitsOf(item), materialMeaning(item)).join(" · ");
}

/** When a wound was taken, from whom and with what, as far as that is known. */
export function takenText(item: Item.Implementation): string {
  const system: unknown = item.system;
  if (!(system instanceof WoundModel)) return "";
  const { time, from, weapon } = system.taken;
  return present(
    time !== null && t("wound.when", { time: game.time.calendar.format(time, "timestamp") }),
    from && t("wound.from", { from }),
    weapon && t("wound.with", { weapon }),
  ).join(", ");
}

export function pounds(weight: number): string {
  return t("pounds", { weight: decimal(weight) });
}

/** The hourly odds of someone whose armour overheats even with water, or "". */
export function heatOdds(fighter: Fighter): string {
  const odds = EXPOSURES.flatMap((exposure) => {
    const save = heatSave(fighter, true, rules().heat[exposure], rules());
    return save ? [[exposure, percent(saveChance(save))]] : [];
  });
  return odds.length ? t("heatOdds", Object.fromEntries(odds)) : "";
}
