/** A fighter's state at a glance, for its own sheet and its party's. */
import { plural, t } from "../foundry/text";
import type { Subject } from "../ledger/table";
import { load, loadLimit, maxActionPoints } from "../rules/action-points";
import { conditionOf } from "../rules/fighter";
import { breatherDue, daysUntilUninjured } from "../rules/health";
import type { Note } from "../ui/note";
import { present } from "../ui/present";
import { rules } from "../world/settings";
import { heatOdds, pounds } from "./gear-text";

export interface HitPointsView {
  value: number;
  max: number;
  /** Shares of the bar, in percent. */
  filled: number;
  returning: number;
  injured: number;
  due: number;
  condition: string | false;
}

export function hitPointsView(subject: Subject): HitPointsView {
  const { hp, injury } = subject;
  const share = (points: number): number => Math.round((100 * Math.max(0, points)) / hp.max);
  const due = breatherDue(subject);
  const condition = conditionOf(subject, rules());
  return {
    ...hp,
    filled: share(hp.value),
    returning: share(due),
    injured: share(injury.points),
    due,
    condition: condition !== "standing" && t(`status.${condition}`),
  };
}

export function loadText(subject: Subject): string {
  const lost = rules().actionPoints.perRound - maxActionPoints(subject, rules());
  const carried = t("load.carried", {
    load: pounds(load(subject)),
    limit: pounds(loadLimit(subject, rules())),
  });
  return lost ? t("load.slowed", { carried, lost }) : carried;
}

function injuryText(subject: Subject): string {
  const { points, main, off } = subject.injury;
  const time = plural("days", daysUntilUninjured(subject, subject.level, rules()));
  const arms = main && off ? "both" : main ? "main" : off ? "off" : "none";
  return `${plural("injury.points", points)} ${t(`injury.${arms}`, { time })}`;
}

export function ailments(subject: Subject): Note[] {
  const heat = heatOdds(subject);
  return present<Note>(
    subject.injury.points && { text: injuryText(subject), icon: "fa-bandage", warning: true },
    subject.heatstroke && { text: t("injury.heatstroke"), icon: "fa-sun", warning: true },
    heat && { text: heat, icon: "fa-temperature-high" },
  );
}
