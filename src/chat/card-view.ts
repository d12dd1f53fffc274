import { t } from "../foundry/text";
import { actorsOf, type Card, type CheckPart, type Part, type WoundPart } from "../ledger/card";
import { tool, type Button } from "../ui/button";
import { lossesText } from "../ui/choice";
import type { Note } from "../ui/note";
import { present } from "../ui/present";
import { attackView } from "./attack-view";
import { aftermathView, lootView } from "./bout-view";
import { damageView, healView, noticeView } from "./hit-view";
import { marchView, offerView, restView } from "./journey-view";
import { saveView, type PartView } from "./view";

export interface CardView {
  summary: string | false;
  tools: Button[];
  parts: (PartView & { id: string; status: string | false })[];
}

function woundView({ target, name, text, losses, lostPart, refused, roll, kills }: WoundPart): PartView {
  const cost = lossesText(losses, lostPart);
  return {
    tone: "critical",
    headline: t("wound.headline", { wound: name }),
    byline: t("wound.byline", { name: target.name, damage: refused, roll }),
    text,
    notes: present<Note>(
      { text: cost ? t("wound.cost", { cost }) : t("wound.lasting"), icon: "fa-bone", rule: "wounds" },
      kills && { text: t("became.dead", { name: target.name }), icon: "fa-skull", rule: "wounds" },
    ),
  };
}

function checkView({ ability, save }: CheckPart): PartView {
  const name = t(`ability.${ability}.name`);
  return {
    tone: save.passed ? "good" : "miss",
    headline: t(save.passed ? "check.passed" : "check.failed", { ability: name }),
    rolls: [saveView(t("check.label"), save, "saves")],
  };
}

function welcomeView(): PartView {
  const button = (action: string, icon: string, value?: string): Button => ({
    action,
    icon,
    value,
    label: t(`welcome.${value ?? action}`),
  });
  return {
    tone: "plain",
    headline: t("welcome.headline"),
    rows: ["assign", "target", "equip"].map((step) => ({
      name: t(`welcome.steps.${step}.name`),
      text: t(`welcome.steps.${step}.text`),
    })),
    buttons: [
      button("importCharacters", "fa-users"),
      button("openPack", "fa-box-open", "gear"),
      button("openPack", "fa-dragon", "bestiary"),
      button("pasteStatBlocks", "fa-paste"),
      button("guide", "fa-book-open"),
    ],
  };
}

function viewOf(part: Part): PartView {
  switch (part.kind) {
    case "attack":
      return attackView(part);
    case "damage":
      return damageView(part);
    case "heal":
      return healView(part);
    case "notice":
      return noticeView(part);
    case "wound":
      return woundView(part);
    case "check":
      return checkView(part);
    case "aftermath":
      return aftermathView(part);
    case "loot":
      return lootView(part);
    case "march":
      return marchView(part);
    case "rest":
      return restView(part);
    case "offer":
      return offerView(part);
    case "welcome":
      return welcomeView();
  }
}

function canUndo(part: Part): boolean {
  return game.user.isGM && part.state === "applied" && actorsOf(part).length > 0;
}

/** The GM cannot read a player's private card, but can still undo it. Misses can be undone too, so this tells nothing. */
export function veiledView({ parts }: Card): CardView {
  return {
    summary: t("card.hidden"),
    tools: present(parts.some(canUndo) && tool("undo", t("undo.card"), "fa-rotate-left")),
    parts: [],
  };
}

/** A card as this user should see it now. */
export function cardView({ parts }: Card): CardView {
  const several = parts.length > 1;
  const hits = parts.filter((part) => part.kind === "attack" && part.outcome.hit).length;
  return {
    summary: several && t("attack.summary", { hits, attacks: parts.length }),
    tools: present(several && parts.some(canUndo) && tool("undo", t("undo.card"), "fa-rotate-left")),
    parts: parts.map((part) => {
      const view = viewOf(part);
      const status = (part.state === "undone" || part.state === "refused") && t(`card.${part.state}`);
      const tools = [
        ...(view.tools ?? []),
        ...present(canUndo(part) && tool("undo", t("undo.action"), "fa-rotate-left")),
      ];
      return { ...view, id: part.id, status, tools, brief: several || view.brief || status !== false };
    }),
  };
}
