import { button, fragment, h } from "../html.js";

/** Wraps a secret in enriched text. Its button only reports the click: the sheet must save the change. */
export class HTMLSecretBlockElement extends HTMLElement {
  get secret() {
    return this.querySelector(".secret");
  }

  get revealed() {
    return this.secret.classList.contains("revealed");
  }

  connectedCallback() {
    if (this.querySelector("button.reveal")) return;
    const report = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret.prepend(button(this.revealed ? "Hide" : "Reveal", report, { class: "reveal" }));
  }

  toggleRevealed(html) {
    const content = fragment(html);
    content.getElementById(this.secret.id)?.classList.toggle("revealed", !this.revealed);
    return h("div", {}, content).innerHTML;
  }
}
