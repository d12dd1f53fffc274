import { SYSTEM } from "./system";

/** Foundry wants a window's class at start-up, so it is given one that only calls `open`. */
export function registerMenu(key: string, icon: string, open: () => Promise<unknown>): void {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM, key, {
    name: `BW.${key}.title`,
    label: `BW.${key}.open`,
    hint: `BW.${key}.hint`,
    icon,
    type: Launcher,
    restricted: true,
  });
}
