/** The results, as a window and as text for a bug report. */
import { WindowBase, type WindowOptions } from "../../foundry/applications";
import { template } from "../../foundry/system";
import { notify, t } from "../../foundry/text";
import type { Result } from "./run";

function summaryOf(results: readonly Result[]): string {
  const count = (wanted: Result["outcome"]): number =>
    results.filter(({ outcome }) => outcome === wanted).length;
  return t("selfCheck.summary", {
    passed: count("passed"),
    failed: count("failed"),
    skipped: count("skipped"),
  });
}

function lineOf({ step, outcome, detail }: Result): string {
  return t(detail ? "selfCheck.lineWithDetail" : "selfCheck.line", {
    outcome: t(`selfCheck.outcome.${outcome}`),
    step: t(`selfCheck.step.${step}`),
    detail,
  });
}

/** It names no user, world or address. */
function textOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    t("selfCheck.versions", { system: game.system.version, foundry: game.version }),
    t("selfCheck.browser", { browser: navigator.userAgent }),
    t("selfCheck.modules", { modules: modules.join(", ") || t("none") }),
    summaryOf(results),
    "",
    ...results.map(lineOf),
  ].join("\n");
}

export class SelfCheckReport extends WindowBase {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["burning-world", "bw-self-check"],
    position: { width: 560 },
    window: { title: "BW.selfCheck.title", icon: "fa-solid fa-list-check" },
    actions: { copyReport: SelfCheckReport.#copy },
  };

  static override PARTS = { report: { template: template("self-check") } };

  constructor(private readonly results: readonly Result[]) {
    super();
  }

  static async #copy(this: SelfCheckReport): Promise<void> {
    await game.clipboard.copyPlainText(textOf(this.results));
    notify("info", "selfCheck.copied");
  }

  protected override async _prepareContext(): Promise<object> {
    const { results } = this;
    return {
      summary: summaryOf(results),
      notes: results
        .filter(({ outcome }) => outcome !== "passed")
        .map((result) => ({
          text: lineOf(result),
          icon: result.outcome === "failed" ? "fa-xmark" : "fa-minus",
          warning: result.outcome === "failed",
        })),
      text: textOf(results),
    };
  }
}
