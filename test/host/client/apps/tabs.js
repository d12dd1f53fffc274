/** An application's tab groups. */
export const TabsMixin = (Base) =>
  class extends Base {
    static TABS = {};

    tabGroups = {};

    _getTabsConfig(group) {
      return this.constructor.TABS[group] ?? null;
    }

    _prepareTabs(group) {
      const { tabs, labelPrefix, initial = null } = this._getTabsConfig(group) ?? { tabs: [] };
      this.tabGroups[group] ??= initial;
      const prepare = (tab) => {
        const active = tab.id === this.tabGroups[group];
        const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
        const label = tab.label ?? (labelPrefix ? `${labelPrefix}.${tab.id}` : undefined);
        return [tab.id, { ...tab, group, active, cssClass, label }];
      };
      return Object.fromEntries(tabs.map(prepare));
    }

    changeTab(tab, group, { force = false } = {}) {
      if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
      if (this.tabGroups[group] === tab && !force) return;
      const all = (selector) => [...this.element.querySelectorAll(`${selector}[data-group="${group}"]`)];
      const links = all(".tabs [data-tab]");
      if (!links.some((link) => link.dataset.tab === tab)) {
        throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
      }
      for (const element of [...links, ...all(".tab")])
        element.classList.toggle("active", element.dataset.tab === tab);
      for (const link of links)
        if (link.matches("button")) link.ariaPressed = String(link.dataset.tab === tab);
      this.tabGroups[group] = tab;
    }

    _onClickTab(event) {
      const { tab, group } = event.target.closest("[data-tab]").dataset;
      this.changeTab(tab, group, { event });
    }
  };
