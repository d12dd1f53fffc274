import { plural, t } from "../foundry/text";
import { actionsOf, hasOpenBout, waitingHits } from "../ledger/entry";
import type { Subject } from "../ledger/table";
import { spending, stride } from "../rules/action-points";
import { canUseArm, loadout } from "../rules/equipment";
import { modifier, score, woundsOf } from "../rules/fighter";
import { guardOf, PARRY, SHIELD } from "../rules/guard";
import { signed } from "../rules/notation";
import { ABILITIES, ARMOUR_CLASSES, SLOTS } from "../rules/terms";
import { tool, type Button } from "../ui/button";
import { choiceView } from "../ui/choice";
import { pipsView } from "../ui/pips";
import { present } from "../ui/present";
import { rules } from "../world/settings";
import { attacksView } from "./attack-rows";
import { editorView, fieldView, optionsOf, type FieldView } from "./fields";
import { takenText, traitsOf } from "./gear-text";
import { inventoryView } from "./inventory-rows";
import { ailments, hitPointsView, loadText } from "./vitals";

function abilityViews(subject: Subject): object[] {
  return ABILITIES.map((key) => {
    const [stored, now] = [subject.abilities[key], score(subject, key)];
    const [name, short] = [t(`ability.${key}.name`), t(`ability.${key}.short`)];
    return {
      key,
      name,
      short,
      stored,
      now,
      wounded: now !== stored,
      modifier: signed(modifier(subject, key, rules())),
    };
  });
}

function placeViews(actor: Actor.Implementation, subject: Subject): object[] {
  const held = loadout(subject);
  return SLOTS.filter((slot) => slot !== "gauntlets" || held.gauntlets).map((slot) => {
    const gear = slot === "off" && held.main?.twoHanded ? held.main : held[slot];
    const useless = (slot === "main" || slot === "off") && !canUseArm(subject, slot);
    const name = gear?.name ?? t(useless ? "slot.useless" : "slot.empty");
    const stow = held[slot] && tool("stow", t("inventory.stow", { item: name }), "fa-xmark", slot);
    return {
      slot,
      label: t(`slot.${slot}`),
      name,
      img: gear && actor.items.get(gear.id)?.img,
      useless,
      stow,
    };
  });
}

function guardText(subject: Subject): string {
  const { shield, parrying, defence } = guardOf(subject, rules());
  const named = (label: string, value: number): string => `${t(`modifier.${label}`)} ${signed(value)}`;
  return present(
    shield && named("shield", SHIELD),
    parrying && named("parry", PARRY),
    defence && named("defence", -defence),
  ).join(", ");
}

function numberFields(actor: Actor.Implementation, subject: Subject): FieldView[] {
  const own = subject.isCharacter ? ["experience"] : ["hitDiceBonus"];
  const fields = (paths: string[]): FieldView[] => paths.map((path) => fieldView(actor, path));
  return [
    ...fields(subject.isCharacter ? [] : ["morale"]),
    ...fields(["attackBonus", "attacksPerRound", "defence"]),
    fieldView(actor, "hide", { options: optionsOf(ARMOUR_CLASSES, "hide") }),
    fieldView(actor, "stride", { placeholder: String(rules().movement.stride) }),
    ...fields(["bodyWeight", ...own, "injury.points", "bout.damage"]),
    ...(subject.bout.revived ? fields(["bout.revived"]) : []),
    ...fields(subject.isCharacter ? ["leftHanded"] : ["leftHanded", "rollsHitPoints"]),
  ];
}

function buttonsFor(subject: Subject): Button[] {
  const isBlank =
    subject.isCharacter &&
    ABILITIES.every((ability) => subject.abilities[ability] === 10) &&
    !subject.ledger.length;
  return present<Button>(
    isBlank && { action: "rollCharacter", label: t("sheet.rollCharacter"), icon: "fa-dice", primary: true },
    { action: "damage", label: t("damage.action"), icon: "fa-droplet" },
    { action: "heal", label: t("heal.action"), icon: "fa-heart" },
    !subject.round &&
      hasOpenBout(subject) && { action: "catchBreath", label: t("bout.catchBreath"), icon: "fa-lungs" },
  );
}

export async function fighterView(actor: Actor.Implementation): Promise<object> {
  const { subject } = actor;
  if (!subject || actor.limited) return { name: actor.name, img: actor.img };
  const { attacksLeft } = spending(subject, actionsOf(subject), rules());
  const level = fieldView(actor, "level", subject.isCharacter ? {} : { label: t("field.hitDice") });
  return {
    name: actor._source.name,
    img: actor.img,
    identity: subject.isCharacter
      ? [level, fieldView(actor, "calling"), fieldView(actor, "people")]
      : [level],
    hp: hitPointsView(subject),
    pips: pipsView(actor),
    pace: plural("sheet.pace", stride(subject, rules())),
    armourClass: actor.armourClass,
    guard: guardText(subject),
    abilities: abilityViews(subject),
    buttons: buttonsFor(subject),
    places: placeViews(actor, subject),
    ailments: ailments(subject),
    waiting: waitingHits(subject.ledger).map(({ id, hit }) => ({
      id,
      text: t("choice.onSheet", { damage: hit.damage }),
      choice: choiceView(actor, id),
    })),
    wounds: woundsOf(subject).map((wound) => {
      const item = actor.items.get(wound.id);
      const remove = tool("deleteItem", t("inventory.deleteItem", { item: wound.name }), "fa-trash");
      return {
        id: wound.id,
        name: wound.name,
        img: item?.img,
        text: present(traitsOf(wound), item && takenText(item)).join(" · "),
        remove,
      };
    }),
    attacks: attacksView(actor, subject),
    attacksLeft: plural(subject.round ? "attack.left" : "attack.perRound", Math.max(0, attacksLeft)),
    attackAll: attacksLeft > 1 && {
      action: "attackAll",
      label: t("attack.all", { count: attacksLeft }),
      icon: "fa-layer-group",
    },
    inventory: inventoryView(actor, subject),
    load: loadText(subject),
    purse: subject.isCharacter && fieldView(actor, "purse"),
    numbers: numberFields(actor, subject),
    powers: fieldView(actor, "powers"),
    notes: await editorView(actor, "notes"),
  };
}
