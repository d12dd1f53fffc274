/** A short fight, through the same code and the same buttons as at the table. */
import { t } from "../../foundry/text";
import { damageOf, type Part } from "../../ledger/card";
import { stockCounts } from "../../ledger/change";
import { postAmount } from "../../play/amount";
import { attack as rollAttack } from "../../play/attack";
import { catchBreath } from "../../play/bout";
import { MOST_SITUATION } from "../../play/situation";
import { takeBreather, woundsOf } from "../../rules/fighter";
import { cardOf } from "../../world/messages";
import { rules } from "../../world/settings";
import { earlier, eventually, Failure, find, same, some } from "./assert";
import { foeOf, type Stage, type Steps } from "./stage";

type Message = ChatMessage.Implementation;

/** The dice are real, so even the best attack can fumble. */
const MOST_SWINGS = 20;

function picture(stage: Stage): unknown {
  return [earlier(stage.hero), foeOf(stage)].map((actor) => {
    const { hp, bout, injury, equipped, items } = some("subject", actor.subject);
    const stock = items.map((item) => [item.id, item.type === "wound" || stockCounts(item)]);
    return { hp, bout, injury, equipped, stock, statuses: [...actor.statuses] };
  });
}

function partIn(message: Message, state: Part["state"]): Promise<Part> {
  return eventually(`state: ${state}`, () => cardOf(message)?.parts.find((part) => part.state === state));
}

async function press(message: Message, action: string): Promise<void> {
  (await find(await message.renderHTML(), `[data-card-action="${action}"]`)).click();
}

/** Notes a card for the undo, and waits until it has been applied. */
async function play(stage: Stage, post: () => Promise<Message | null>): Promise<Part> {
  const before = picture(stage);
  const card = some("ChatMessage", await post());
  const part = await partIn(card, "applied");
  stage.played.push({ card, before });
  some("ChatMessage#whisper", card.whisper.length > 0 && !card.isRoll);
  await find(await card.renderHTML(), ".bw-card .bw-headline");
  return part;
}

/** The card that the writer posts for an actor's newest ledger entry of a kind. */
function cardFor(actor: Actor.Implementation, kind: string): Promise<Message> {
  return eventually(`ledger: ${kind}`, () =>
    game.messages.get(actor.stats?.ledger.findLast((entry) => entry.kind === kind)?.card ?? ""),
  );
}

async function undoLast(stage: Stage): Promise<void> {
  const { card, before } = earlier(stage.played.pop());
  await press(card, "undo");
  await partIn(card, "undone");
  same("undo", picture(stage), before);
}

async function attack(stage: Stage): Promise<void> {
  const [hero, target] = [earlier(stage.hero), foeOf(stage)];
  const { value } = target.hitPoints;
  for (let swing = 0; swing < MOST_SWINGS; swing++) {
    const part = await play(stage, () => rollAttack(hero, { target, situation: MOST_SITUATION }));
    some("ChatMessage#rolls", stage.scratch.rolls[0]?.total);
    if (part.kind === "attack" && part.outcome.hit && damageOf(part) > 0)
      return same("system.hp.value", target.hitPoints.value, value - damageOf(part));
    await undoLast(stage);
  }
  throw new Failure(t("selfCheck.noHit"));
}

async function wound(stage: Stage): Promise<void> {
  const hero = earlier(stage.hero);
  const { value } = hero.hitPoints;
  await play(stage, () => postAmount("damage", hero, value));
  const { card } = earlier(stage.played.at(-1));
  await play(stage, () => press(card, "takeWound").then(() => cardFor(hero, "wound")));
  same("wounds", woundsOf(some("subject", hero.subject)).length, 1);
  same("system.hp.value", hero.hitPoints.value, value);
}

async function breather(stage: Stage): Promise<void> {
  const foe = foeOf(stage);
  earlier(foe.stats?.bout.damage || undefined);
  const { hp, bout } = takeBreather(some("subject", foe.subject), rules());
  await play(stage, () => catchBreath(foe).then(() => cardFor(foe, "breather")));
  same("system.hp, system.bout", [foe.stats?.hp, foe.stats?.bout], [hp, bout]);
}

async function knockOut(stage: Stage): Promise<void> {
  const foe = foeOf(stage);
  await play(stage, () => postAmount("damage", foe, foe.hitPoints.value));
  some("statuses", foe.statuses.has("unconscious") || foe.statuses.has("dead"));
}

async function undo(stage: Stage): Promise<void> {
  do await undoLast(stage);
  while (stage.played.length);
}

export const PLAY_STEPS: Steps = { attack, wound, breather, knockOut, undo };
