import { t } from "../foundry/text";
import { hasOpenBout, waitingHits } from "../ledger/entry";
import { Refusal } from "../ledger/refusal";
import type { Subject } from "../ledger/table";
import { ask, askIfWriter } from "../world/relay";
import { ownedSubject } from "./owned";
import { confirm } from "./prompt";

/** Whoever has a bout open and no combat to end it: those who fled, bystanders, and fights with no tracker. */
function stragglers(scene: Scene.Implementation | null | undefined): Subject[] {
  const unlinked =
    scene?.tokens.contents.flatMap((token) => (token.actorLink ? [] : (token.actor ?? []))) ?? [];
  return [...game.actors, ...unlinked]
    .flatMap((actor) => (actor.stats && hasOpenBout(actor.stats) ? (actor.subject ?? []) : []))
    .filter(({ round }) => round === null);
}

function waitingLines(subjects: readonly Subject[]): string[] {
  return subjects.flatMap(({ name, ledger }) =>
    waitingHits(ledger).map(({ hit }) => t("bout.waitingLine", { name, damage: hit.damage })),
  );
}

/** Lists the hits that closing these bouts would settle, if there are any. False if the user would rather wait. */
export async function confirmWaiting(subjects: readonly Subject[], action: string): Promise<boolean> {
  const lines = waitingLines(subjects);
  return !lines.length || confirm({ title: action, text: t("bout.waiting"), lines, confirm: action });
}

export function confirmEnd(combat: Combat.Implementation): Promise<boolean> {
  const fighters = [...new Set(combat.combatants.map(({ actor }) => actor))].flatMap(
    (actor) => actor?.subject ?? [],
  );
  const lines = waitingLines([...fighters, ...stragglers(combat.scene ?? game.scenes.current)]);
  const text = `${t("bout.endHint")} ${lines.length ? t("bout.waiting") : ""}`;
  return confirm({ title: t("bout.end"), text, lines, confirm: t("bout.end") });
}

/** After a combat is deleted. Anyone who is in another one goes on fighting. */
export function endBout(combat: Combat.Implementation, combatants: readonly Actor.Implementation[]): void {
  const fighters = combatants.filter((actor) => !actor.combat);
  const actors = [...fighters, ...stragglers(combat.scene ?? game.scenes.current)].map(({ uuid }) => uuid);
  askIfWriter({ deed: "closeBout", actors }, combat.id ?? undefined);
}

/** Ends a fight that had no tracker: one actor's part in it or, with none given, everyone's. */
export async function catchBreath(actor?: Actor.Implementation): Promise<boolean> {
  if (!actor && !game.user.isGM) throw new Refusal("gmOnly");
  const own = actor && ownedSubject(actor);
  if (own?.round) throw new Refusal("inCombat", { name: own.name });
  const subjects = own ? [own].filter(hasOpenBout) : stragglers(game.scenes.current);
  if (!subjects.length) throw new Refusal("noBout");
  if (!(await confirmWaiting(subjects, t("bout.catchBreath")))) return false;
  await ask(
    own
      ? { deed: "catchBreath", actor: own.uuid }
      : { deed: "closeBout", actors: subjects.map(({ uuid }) => uuid) },
  );
  return true;
}
