import { ItemSheetBase, type RenderOptions } from "../foundry/applications";
import { template } from "../foundry/system";
import { BurningSheet, sheetOptions } from "./sheet";

export class GearSheet extends BurningSheet(ItemSheetBase) {
  static override DEFAULT_OPTIONS = sheetOptions("item", 480, 520);

  static override PARTS = {
    header: { template: template("item/header") },
    tabs: { template: template("partials/tabs") },
    details: { template: template("item/details"), scrollable: [""] },
    description: { template: template("item/description"), scrollable: [""] },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "description" }, { id: "details" }],
      initial: "description",
      labelPrefix: "BW.tab",
    },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { itemView } = await import("./item-view");
    return { ...(await super._prepareContext(options)), ...(await itemView(this.item)) };
  }
}
