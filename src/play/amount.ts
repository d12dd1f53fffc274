/** Damage and healing from outside a fight's dice: falls, fire, psionics, potions. */
import { t } from "../foundry/text";
import { MOST_POINTS, type DamagePart, type HealPart } from "../ledger/card";
import { whoIs } from "../ledger/draft";
import { checkWhole, Refusal } from "../ledger/refusal";
import { sum, type Dice, type Rolling } from "../rules/dice";
import { isDead } from "../rules/fighter";
import { parseDice } from "../rules/notation";
import { roll } from "../world/dice";
import { postCard } from "../world/messages";
import { rules } from "../world/settings";
import { creatureOf } from "../world/tokens";
import { ownedSubject } from "./owned";
import { prompt } from "./prompt";
import { readNumber } from "./typed";

type Kind = "damage" | "heal";

const LONGEST_CAUSE = 100;

/** A number, or dice as NdM+K. */
function readAmount(amount: number | string): number | Dice {
  if (typeof amount !== "string") return checkWhole(amount, 1, MOST_POINTS);
  if (!/d/i.test(amount.normalize("NFKC")))
    return readNumber(amount, { min: 1, max: MOST_POINTS, integer: true });
  const dice = parseDice(amount);
  if (!dice) throw new Refusal("badDice", { value: amount });
  return dice;
}

function readCause(cause: string): string {
  if (cause.trim().length > LONGEST_CAUSE) throw new Refusal("tooLong", { max: LONGEST_CAUSE });
  return cause.trim();
}

function* rollAmount(amount: number | Dice): Rolling<Pick<HealPart, "amount" | "rolled">> {
  if (typeof amount === "number") return { amount, rolled: null };
  const faces = yield { purpose: "damage", count: amount.count, faces: amount.faces };
  return { amount: Math.max(0, sum(faces) + amount.bonus), rolled: { dice: amount, faces } };
}

export async function postAmount(
  kind: Kind,
  actor: Actor.Implementation,
  amount: number | string,
  cause = "",
): Promise<ChatMessage.Implementation | null> {
  const creature = creatureOf(actor);
  const subject = ownedSubject(creature);
  if (kind === "heal" && isDead(subject, rules())) throw new Refusal("dead", { name: subject.name });
  const given = {
    id: foundry.utils.randomID(),
    state: "pending",
    target: whoIs(subject),
    cause: readCause(String(cause)),
  } as const;
  const { result, rolls } = await roll(rollAmount(readAmount(amount)));
  const part: DamagePart | HealPart =
    kind === "heal"
      ? { ...given, ...result, kind }
      : { ...given, ...result, kind, counts: subject.round !== null, revision: "", amended: null };
  return (await postCard([part], rolls, creature)) ?? null;
}

export async function askAmount(kind: Kind, actor: Actor.Implementation): Promise<void> {
  const question = {
    title: t(`${kind}.title`, { name: creatureOf(actor).publicName }),
    text: t(`${kind}.hint`),
    confirm: t(`${kind}.action`),
  };
  const fields = [
    { name: "amount", label: t("amount"), value: "" },
    { name: "cause", label: t(`${kind}.cause`), value: "" },
  ];
  const given = await prompt(question, fields, (answer) => {
    readAmount(answer("amount"));
    return { amount: answer("amount"), cause: readCause(answer("cause")) };
  });
  if (given) await postAmount(kind, actor, given.amount, given.cause);
}
