import { ActorSheetBase, origin, type RenderOptions } from "../foundry/applications";
import { template } from "../foundry/system";
import { notify } from "../foundry/text";
import { report } from "../world/relay";
import { actions, BurningSheet, sheetOptions } from "./sheet";

export const PARTY_ACTIONS = [
  "march",
  "resume",
  "rest",
  "recover",
  "refill",
  "takeOff",
  "putOn",
  "openMember",
  "removeMember",
] as const;

export class PartySheet extends BurningSheet(ActorSheetBase) {
  static override DEFAULT_OPTIONS = {
    ...sheetOptions("party", 720, 720),
    actions: actions(PARTY_ACTIONS, async () => (await import("./party-actions")).HANDLERS),
  };

  static override PARTS = {
    header: { template: template("party/header") },
    members: { template: template("party/members"), scrollable: [""] },
    plans: { template: template("party/plans") },
    forecast: { template: template("party/forecast"), scrollable: [""] },
  };

  /** What the GM has typed for the next march and rest. It is not saved. */
  readonly plan: Record<string, string> = { hours: "8", exposure: "sun", days: "1" };

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { partyView } = await import("./party-view");
    return { ...(await super._prepareContext(options)), ...partyView(this.actor, this.plan) };
  }

  /** The forecast follows the plan as it is typed. */
  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const { dataset, value } = origin<HTMLInputElement>(event);
      if (!dataset.plan) return;
      this.plan[dataset.plan] = value;
      void this.render({ parts: ["forecast"] });
    });
  }

  protected override async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    return this.isEditable
      ? (await import("../play/members")).addMember(this.actor, actor).catch(report)
      : null;
  }

  protected override async _onDropItem(): Promise<null> {
    notify("warn", "refusal.partyHoldsNothing");
    return null;
  }
}
