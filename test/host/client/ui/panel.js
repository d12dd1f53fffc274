import { ApplicationV2 } from "../apps/application.js";

/** One of the host's own applications. Its `_renderHTML` returns a list of elements. */
export class Panel extends ApplicationV2 {
  _replaceHTML(children, content) {
    content.replaceChildren(...children.flat().filter(Boolean));
  }
}

/** It takes the place of the element with its id. */
export class SidebarTab extends Panel {
  static DEFAULT_OPTIONS = { tag: "section", classes: ["tab", "sidebar-tab"], window: { frame: false } };

  async _onFirstRender() {
    Object.assign(this.element.dataset, { tab: this.id, group: "primary" });
    this.classList.toggle("active", ui.sidebar.tabGroups.primary === this.id);
  }

  activate() {
    ui.sidebar.changeTab(this.id, "primary");
  }
}
