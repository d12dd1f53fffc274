/** What the card template draws. Every string here is plain text. */
import { t } from "../foundry/text";
import type { Modifier } from "../rules/dice";
import { MATERIALS } from "../rules/materials";
import { signed } from "../rules/notation";
import type { SaveOutcome } from "../rules/save";
import { ABILITIES, isOneOf } from "../rules/terms";
import type { Button } from "../ui/button";
import type { ChoiceView } from "../ui/choice";
import type { Note, Rule } from "../ui/note";

export interface RollView {
  label: string;
  rule: Rule;
  dice: number[];
  modifiers: { text: string; rule: Rule }[];
  result: string;
}

export interface Row {
  name: string;
  text: string;
}

export interface LootView {
  uuid: string;
  img: string;
  name: string;
  give: Button | null;
}

export interface PartView {
  tone: "plain" | "miss" | "hit" | "critical" | "fumble" | "good";
  headline: string;
  byline?: string;
  text?: string;
  /** Whether the dice stay folded away until asked for. */
  brief?: boolean;
  rolls?: RollView[];
  rows?: Row[];
  notes?: Note[];
  loot?: LootView[];
  choice?: ChoiceView | null;
  buttons?: Button[];
  tools?: Button[];
}

const MODIFIER_RULES: Record<string, Rule> = {
  shield: "guard",
  parry: "guard",
  defence: "guard",
  gauntlets: "pummeling",
  armour: "heat",
  exposure: "heat",
};

export function modifierViews(modifiers: readonly Modifier[], rule: Rule): RollView["modifiers"] {
  return modifiers.map(({ label, value }) => {
    if (isOneOf(MATERIALS, label))
      return { text: `${t(`material.${label}`)} ${signed(value)}`, rule: "materials" };
    if (isOneOf(ABILITIES, label))
      return { text: `${t(`ability.${label}.short`)} ${signed(value)}`, rule: "saves" };
    return { text: `${t(`modifier.${label}`)} ${signed(value)}`, rule: MODIFIER_RULES[label] ?? rule };
  });
}

export function saveView(
  label: string,
  { faces, modifiers, total, target }: SaveOutcome,
  rule: Rule,
): RollView {
  return {
    label,
    rule,
    dice: faces,
    modifiers: modifierViews(modifiers, "saves"),
    result: t("card.against", { total, target }),
  };
}
