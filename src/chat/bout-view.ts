import { actorAt } from "../foundry/documents";
import { listOf, t } from "../foundry/text";
import type { AftermathPart, BoutRow, LootPart } from "../ledger/card";
import { hasOpenBout } from "../ledger/entry";
import { isBodyWeapon, usable } from "../rules/gear";
import { tool } from "../ui/button";
import { present } from "../ui/present";
import { seesNumbersOf } from "../world/settings";
import type { LootView, PartView, Row } from "./view";

/** One sentence that goes on from a name, with `otherwise` if there are only details, and then those. */
export function rowOf(name: string, events: string[], details: string[], otherwise: string): Row | null {
  if (!events.length && !details.length) return null;
  const sentence = t("card.sentence", { events: listOf(events) || otherwise });
  return { name, text: [sentence, ...details].join(" ") };
}

function boutRow(row: BoutRow): Row | null {
  const actor = actorAt(row.uuid);
  if (row.secret && !game.user.isGM && !actor?.isOwner) return null;
  const told = seesNumbersOf(actor);
  const listed = (key: string, names: string[]): string | 0 =>
    names.length && t(`bout.${key}`, { names: listOf(names) });
  const events = present(
    told && row.taken && t("bout.taken", { damage: row.taken }),
    told && row.regained && t("bout.regained", { points: row.regained }),
    told && row.fell && row.condition === "standing" && t("bout.fell"),
    row.condition !== "standing" && t(`bout.${row.condition}`),
  );
  const details = present(
    listed("wounds", row.wounds),
    listed("broke", row.broke),
    listed("recovered", row.recovered),
  );
  return rowOf(row.name, events, details, t("bout.standing"));
}

export function boutRows(bout: readonly BoutRow[]): Row[] {
  return present(...bout.map(boutRow));
}

/** Read from the fallen as they are now, so what has been taken drops off the list. Sound gear comes first. */
function lootOn({ uuid, name, condition, secret }: BoutRow): (LootView & { sound: boolean })[] {
  const actor = actorAt(uuid);
  const is = (status: string): boolean => condition === status || (actor?.statuses.has(status) ?? false);
  const fallen = is("dead") || (is("unconscious") && actor?.type === "npc");
  if (!actor || !fallen || !seesNumbersOf(actor) || (secret && !game.user.isGM)) return [];
  return actor.items.contents.flatMap((item) => {
    const gear = item.belonging;
    if (gear.type === "wound" || isBodyWeapon(gear) || !gear.quantity) return [];
    const sound = usable(gear) > 0;
    const label = present(
      gear.name,
      gear.quantity > 1 && `×${gear.quantity}`,
      gear.broken && t("loot.broken", { count: gear.broken }),
    ).join(" ");
    const give = game.user.isGM
      ? tool("giveLoot", t("loot.giveNamed", { item: gear.name }), "fa-hand-holding", item.uuid)
      : null;
    return { uuid: item.uuid, img: item.img ?? "", name: t("loot.on", { item: label, name }), give, sound };
  });
}

export function aftermathView({ bout, state }: AftermathPart): PartView {
  const rows = boutRows(bout);
  const isOpen = ({ uuid }: BoutRow): boolean => {
    const actor = actorAt(uuid);
    return Boolean(actor?.stats && !actor.combat && hasOpenBout(actor.stats));
  };
  const reopened = state === "undone" && game.user.isGM && bout.some(isOpen);
  return {
    tone: "good",
    headline: t("bout.headline"),
    rows,
    notes: [{ text: t(rows.length ? "bout.rule" : "bout.quiet"), icon: "fa-lungs", rule: "breather" }],
    buttons: present(reopened && { action: "catchBreath", label: t("bout.catchBreath"), icon: "fa-lungs" }),
    loot: state === "applied" ? bout.flatMap(lootOn).sort((a, b) => Number(b.sound) - Number(a.sound)) : [],
  };
}

export function lootView({ from, to, item, quantity }: LootPart): PartView {
  return {
    tone: "plain",
    headline: t(from.name ? "loot.headline" : "loot.found", {
      name: to.name,
      item: quantity > 1 ? `${item} ×${quantity}` : item,
      from: from.name,
    }),
  };
}
