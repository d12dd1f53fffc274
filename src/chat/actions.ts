/** What the buttons on cards do. */
import { openSheet } from "../foundry/applications";
import { actorAt, documentAt, existingActor, itemAt } from "../foundry/documents";
import { pageId } from "../foundry/page-id";
import { SYSTEM } from "../foundry/system";
import { isHit, victimOf, type Card, type Part } from "../ledger/card";
import { changeAmount, retarget, undo } from "../play/correct";
import { ready } from "../play/gear";
import { countHours, recover, resumeMarch } from "../play/journey";
import { giveLoot } from "../play/loot";
import { importReadyCharacters } from "../play/ready-characters";
import { choose } from "../play/wound";
import { EXPOSURES, isOneOf } from "../rules/terms";
import { RULES } from "../ui/note";
import { runTool } from "../ui/toolbar";
import { cardOf } from "../world/messages";
import { ask } from "../world/relay";
import { targetsOf } from "../world/tokens";

interface Press {
  card: Card;
  part: Part | undefined;
  value: string;
}

function victim(part?: Part): Actor.Implementation {
  if (part?.kind === "notice") return existingActor(part.target.uuid);
  return existingActor(part && isHit(part) ? victimOf(part)?.uuid : "");
}

function attacker(part?: Part): Actor.Implementation {
  return existingActor(part?.kind === "attack" ? part.attacker.uuid : "");
}

function party(part?: Part): Actor.Implementation {
  return existingActor(part && "party" in part ? part.party.uuid : "");
}

async function openManual(entry: string, heading?: string): Promise<void> {
  const journal = await documentAt(`Compendium.${SYSTEM}.manual.JournalEntry.${entry}`);
  if (journal instanceof JournalEntry) openSheet(journal, heading ? { pageId: pageId(heading) } : {});
}

/** At whoever is targeted now or, failing that, whoever the snapped weapon was swung at. */
function punch({ part }: Press): Promise<unknown> {
  const puncher = attacker(part);
  const former = part?.kind === "attack" ? actorAt(part.defender?.uuid ?? "") : null;
  return puncher.rollAttack({
    weapon: "fist",
    target: targetsOf(puncher).length ? undefined : (former ?? undefined),
  });
}

const ACTIONS: Record<string, (press: Press) => unknown> = {
  takeDamage: ({ part, value }) => choose(victim(part), value, "damage"),
  takeWound: ({ part, value }) => choose(victim(part), value, "wound"),
  readySpare: ({ part, value }) => ready(attacker(part), value),
  punch,
  undo: ({ card, part }) =>
    undo(
      card.id,
      (part ? [part] : card.parts).map(({ id }) => id),
    ),
  amend: ({ card, part }) => part && isHit(part) && changeAmount(card.id, part),
  retarget: ({ card, part }) => part?.kind === "attack" && retarget(card.id, part),
  giveLoot: async ({ value }) => {
    const item = await itemAt(value);
    if (item) await giveLoot(item);
  },
  catchBreath: () => runTool("catchBreath"),
  resume: ({ part }) => resumeMarch(party(part)),
  recover: ({ part }) => recover(party(part)),
  countHours: ({ part, value }) => countHours(party(part), isOneOf(EXPOSURES, value) ? value : null),
  dismissOffer: ({ part }) => ask({ deed: "dismissOffer", party: party(part).uuid }),
  rule: ({ value }) => openManual("burningRules0000", new Map(Object.entries(RULES)).get(value)),
  guide: () => openManual("burningGuide0000"),
  openPack: ({ value }) => game.packs.get(`${SYSTEM}.${value}`)?.render(true),
  importCharacters: importReadyCharacters,
  pasteStatBlocks: () => runTool("import"),
};

/** Presses still being carried out, so that an impatient second one, in any copy of the card, does nothing. */
const underWay = new Set<string>();

export async function press(
  message: ChatMessage.Implementation,
  action: string,
  partId: string | undefined,
  value = "",
): Promise<void> {
  const card = cardOf(message);
  const key = [card?.id, partId, action].join();
  if (!card || underWay.has(key)) return;
  underWay.add(key);
  try {
    await ACTIONS[action]?.({ card, part: card.parts.find(({ id }) => id === partId), value });
  } finally {
    underWay.delete(key);
  }
}
