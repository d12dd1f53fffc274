import { button, h } from "../html.js";

/** Opens a menu of `{ label, visible, onClick }` entries for `target`, at the pointer. */
export function openContextMenu(event, target, entries) {
  event.preventDefault();
  const isVisible = ({ visible = true }) => (typeof visible === "function" ? visible(target) : visible);
  const item = ({ label, onClick }) =>
    h(
      "li.context-item",
      {},
      button(game.i18n.localize(label), (click) => onClick(click, target)),
    );
  const style = `right: ${innerWidth - event.x}px; top: ${Math.min(event.y, innerHeight - 120)}px`;
  const menu = h("menu", { id: "context-menu", style }, entries.filter(isVisible).map(item));
  document.querySelector("#context-menu")?.remove();
  document.body.append(menu);
  document.addEventListener("click", () => menu.remove(), { once: true });
}
