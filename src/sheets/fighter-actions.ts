import { openSheet } from "../foundry/applications";
import { t } from "../foundry/text";
import { askAmount } from "../play/amount";
import { catchBreath } from "../play/bout";
import { setActionPoints } from "../play/by-hand";
import { askCheck } from "../play/check";
import { discardBroken, ready, restore, sortLast, stow } from "../play/gear";
import { confirm } from "../play/prompt";
import { choose } from "../play/wound";
import { ABILITIES, isOneOf, SLOTS } from "../rules/terms";
import type { FIGHTER_ACTIONS, FighterSheet } from "./fighter-sheet";
import type { Click, Handlers } from "./sheet";

type FighterClick = Click<FighterSheet>;

const ITEM_TYPES = ["weapon", "armour", "shield", "gear"] as const;

function itemOf({ sheet, item }: FighterClick): Item.Implementation | undefined {
  return sheet.actor.items.get(item);
}

/** Foundry cannot bring a deleted item back, so deleting asks first, unless Shift is held. */
async function deleting(
  click: FighterClick,
  key: string,
  remove: (item: Item.Implementation) => Promise<unknown>,
): Promise<void> {
  const item = itemOf(click);
  if (!item) return;
  const question = {
    title: t("inventory.delete"),
    text: t(`inventory.${key}`, { item: item.name }),
    confirm: t("inventory.delete"),
  };
  if (click.event.shiftKey || (await confirm(question))) await remove(item);
}

async function createItem({ sheet, value: type }: FighterClick): Promise<void> {
  if (!isOneOf(ITEM_TYPES, type)) return;
  const item = await Item.implementation.create(
    { name: game.i18n.localize(`TYPES.Item.${type}`), type, sort: sortLast(sheet.actor) },
    { parent: sheet.actor },
  );
  if (item) openSheet(item);
}

export const HANDLERS: Handlers<FighterSheet, (typeof FIGHTER_ACTIONS)[number]> = {
  attack({ sheet, event, key, value }) {
    const [weapon, hand] = key.split(":");
    return sheet.actor.rollAttack({
      weapon,
      offHand: hand === "off",
      range: value === "thrown" ? value : undefined,
      ask: event.shiftKey,
    });
  },
  attackAll: ({ sheet, event }) => sheet.actor.rollAttack({ all: true, ask: event.shiftKey }),
  check: ({ sheet, event, value }) =>
    isOneOf(ABILITIES, value) &&
    (event.shiftKey ? askCheck(sheet.actor, value) : sheet.actor.rollCheck(value)),
  damage: ({ sheet }) => askAmount("damage", sheet.actor),
  heal: ({ sheet }) => askAmount("heal", sheet.actor),
  catchBreath: ({ sheet }) => catchBreath(game.user.isGM ? undefined : sheet.actor),
  takeDamage: ({ sheet, value }) => choose(sheet.actor, value, "damage"),
  takeWound: ({ sheet, value }) => choose(sheet.actor, value, "wound"),
  setPoints: ({ sheet, value }) => setActionPoints(sheet.actor, { value: Number(value), isDelta: false }),
  ready: ({ sheet, item, value }) => isOneOf(SLOTS, value) && ready(sheet.actor, item, value),
  stow: ({ sheet, value }) => isOneOf(SLOTS, value) && stow(sheet.actor, value),
  repair: ({ sheet, item }) => restore(sheet.actor, item, "broken"),
  retrieve: ({ sheet, item }) => restore(sheet.actor, item, "thrown"),
  refill: (click) => itemOf(click)?.update({ system: { drunk: 0 } }),
  openItem: (click) => openSheet(itemOf(click) ?? { sheet: null }),
  createItem,
  deleteItem: (click) => deleting(click, "confirmDelete", (item) => item.delete()),
  discardBroken: (click) => deleting(click, "confirmDiscard", discardBroken),
  rollCharacter: async ({ sheet }) => (await import("../tools/roller")).openRoller(sheet.actor),
};
