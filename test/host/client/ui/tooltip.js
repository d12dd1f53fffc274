import { cleanHTML, h } from "../html.js";

const SELECTOR = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** `data-tooltip` is a language key or else HTML; only `data-tooltip-text` is safe for a name. */
export class TooltipManager {
  tooltip = h("div", { id: "tooltip", role: "tooltip", hidden: true });
  element = null;

  activateEventListeners() {
    document.body.addEventListener("pointerover", ({ target }) => {
      const element = target.closest(SELECTOR);
      if (!element) this.deactivate();
      else if (element !== this.element) this.activate(element);
    });
  }

  activate(element, { text = element.dataset.tooltipText, html = element.dataset.tooltipHtml } = {}) {
    const { tooltip } = this;
    if (html) tooltip.innerHTML = cleanHTML(html.outerHTML ?? html);
    else if (text) tooltip.textContent = text;
    else if (element.dataset.tooltip)
      tooltip.innerHTML = cleanHTML(game.i18n.localize(element.dataset.tooltip));
    else tooltip.textContent = element.ariaLabel;
    this.element = element;
    tooltip.hidden = !tooltip.hasChildNodes();
    const { left, bottom } = element.getBoundingClientRect();
    tooltip.style.left = `${Math.min(left, innerWidth - tooltip.offsetWidth)}px`;
    tooltip.style.top = `${Math.min(bottom + 4, innerHeight - tooltip.offsetHeight)}px`;
  }

  deactivate() {
    this.element = null;
    this.tooltip.hidden = true;
  }
}
