import { h } from "../html.js";
import { Panel } from "./panel.js";

export class ChatPopout extends Panel {
  static DEFAULT_OPTIONS = {
    id: "chat-popout-{id}",
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  _initializeApplicationOptions(options) {
    return { ...super._initializeApplicationOptions(options), uniqueId: options.message.id };
  }

  get message() {
    return this.options.message;
  }

  get title() {
    return this.message.isContentVisible ? this.message.title || this.message.alias : "";
  }

  async _renderHTML() {
    return [h("ol.plain", {}, await this.message.renderHTML({ canDelete: false }))];
  }

  async _onFirstRender() {
    this.message.apps[this.id] = this;
  }

  _onClose() {
    delete this.message.apps[this.id];
  }
}
