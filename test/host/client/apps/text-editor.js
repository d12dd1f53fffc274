import { fromUuid, fromUuidSync } from "../documents/uuid.js";
import { fragment, h, icon } from "../html.js";
import { getDragEventData, setDragData } from "./drag-drop.js";

const LINK = /@UUID\[([^#\]]+)(?:#([^\]]+))?\](?:{([^}]+)})?/g;

async function contentLink([, uuid, hash, label]) {
  const target = fromUuidSync(uuid, { strict: false }) ?? (await fromUuid(uuid));
  if (!target) return h("a.content-link.broken", {}, icon("link-slash"), label ?? uuid);
  const data = { "data-link": "", "data-uuid": uuid, "data-type": uuid.split(".").at(-2), "data-hash": hash };
  return h("a.content-link", { draggable: "true", ...data }, icon("file-lines"), label ?? target.name);
}

async function linkUp(textNode) {
  for (const match of [...textNode.data.matchAll(LINK)].reverse()) {
    const rest = textNode.splitText(match.index);
    rest.data = rest.data.slice(match[0].length);
    rest.before(await contentLink(match));
  }
}

export class TextEditor {
  static implementation = this;
  static getDragEventData = getDragEventData;

  /** Makes links of `@UUID[...]` and hides secrets. Inline rolls stay as text. */
  static async enrichHTML(html, { secrets = false } = {}) {
    const content = fragment(html ?? "");
    if (!secrets)
      for (const secret of content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of content.querySelectorAll("section.secret")) {
      const block = content.ownerDocument.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) await linkUp(text);
    const holder = content.ownerDocument.createElement("div");
    holder.append(content);
    return holder.innerHTML;
  }
}

export function activateContentLinks() {
  const linkOf = (event) => event.target.closest?.("a[data-link]");
  document.body.addEventListener("click", async (event) => {
    if (!linkOf(event)) return;
    event.preventDefault();
    (await fromUuid(linkOf(event).dataset.uuid))?._onClickDocumentLink(event);
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = linkOf(event)?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}
