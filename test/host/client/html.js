const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value) => String(value).replace(/[&<>"']/g, (character) => ESCAPES[character]);

export function fragment(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** Removes what can run. Other markup stays, so a name that was not escaped still shows up as a fault. */
export function cleanHTML(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style, link, meta, object, embed")) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

const isShown = (value) => value !== undefined && value !== null && value !== false;

/** Builds an element: `h("li.entry", { onclick, "data-id": id }, "text", child)`. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter(isShown));
  return element;
}

export const icon = (name) => h(`i.fa-solid.fa-${name}`, { "aria-hidden": "true" });

export const button = (label, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (name, label, onclick, attributes) =>
  h("button.icon", { type: "button", "aria-label": label, title: label, onclick, ...attributes }, icon(name));

export function select(attributes, choices, selected) {
  const option = ([value, label]) => h("option", { value, selected: value === String(selected) }, label);
  return h("select", attributes, Object.entries(choices).map(option));
}
