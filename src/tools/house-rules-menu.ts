/** Loaded at start-up, so it holds nothing but the way to the window. */
import { registerMenu } from "../foundry/menus";
import { report } from "../world/relay";

export function registerHouseRulesMenu(): void {
  registerMenu("houseRules", "fa-solid fa-scale-balanced", () =>
    import("./house-rules").then(({ openHouseRules }) => openHouseRules()).catch(report),
  );
}
