import { button, h } from "../html.js";

/** "+5" and "-3" are changes; "7" and "=-2" are values. */
function typeOnBar(token, text) {
  const { type, attribute } = token.document.getBarAttribute("bar1");
  const value = Number(text.replace(/^=/, ""));
  if (text && Number.isFinite(value))
    token.actor.modifyTokenAttribute(attribute, value, /^[+-]/.test(text), type === "bar");
}

/** The controls that a right click brings up beside a token. */
export class TokenHUD {
  element = h("div", { id: "token-hud", role: "group", "aria-label": "Token controls", hidden: true });

  bind(token) {
    if (!token.isOwner) throw new Error(`This user does not own the token ${token.name}.`);
    const bar = token.document.getBarAttribute("bar1");
    const closing = (action) => (event) => {
      this.close();
      action(event);
    };
    const onchange = closing(({ target }) => typeOnBar(token, target.value.trim()));
    const input = {
      type: "text",
      name: "bar1",
      "aria-label": "Bar 1",
      value: bar?.value,
      disabled: !bar?.editable,
      onchange,
    };
    const status = ({ id, name }) =>
      button(
        game.i18n.localize(name),
        closing(() => token.actor.toggleStatusEffect(id)),
        {
          "aria-pressed": String(token.document.hasStatusEffect(id)),
        },
      );
    const chosen = () =>
      (token.controlled ? canvas.tokens.controlled : [token]).map(({ document }) => document);
    const toggleCombat = () =>
      token.inCombat ? token.combatant.delete() : TokenDocument.createCombatants(chosen());
    const controls = [
      h("input", input),
      button(
        "Target",
        closing(() => token.setTarget(!token.isTargeted)),
      ),
      game.user.isGM && button(token.inCombat ? "Leave combat" : "Enter combat", closing(toggleCombat)),
      CONFIG.statusEffects.filter(({ hud }) => hud !== false).map(status),
      game.user.isGM &&
        button(
          "Delete token",
          closing(() => token.document.delete()),
        ),
    ];
    this.element.replaceChildren(h("div", {}, controls));
    this.element.style.cssText = `left: ${token.x + token.document.getSize().width}px; top: ${token.y}px`;
    this.element.hidden = false;
  }

  close() {
    this.element.hidden = true;
  }
}
