import { cleanHTML, h, iconButton } from "../html.js";

/** `<prose-mirror name value toggled>enriched</prose-mirror>`: the element's contract, with a plain editor. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static observedAttributes = ["open"];

  #internals = this.attachInternals();
  #value;
  #enriched;
  #editor = null;

  static create({ name, value = "", enriched = "", toggled }) {
    return Object.assign(h("prose-mirror", { name, value, toggled }), { innerHTML: enriched });
  }

  get form() {
    return this.#internals.form;
  }

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.#editor?.innerHTML ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(value) {
    this.#value = value;
    this.#draw();
    for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }

  get open() {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open) {
    this.toggleAttribute("open", open);
  }

  connectedCallback() {
    this.#value ??= this.getAttribute("value") ?? "";
    this.#enriched ??= this.innerHTML;
    this.#draw();
  }

  /** Unsaved text is saved on removal, but by then the change no longer reaches a form that is left behind. */
  disconnectedCallback() {
    if (this.isDirty()) this.save();
  }

  attributeChangedCallback() {
    if (this.#enriched === undefined) return;
    if (!this.open && this.isDirty()) this.save();
    else this.#draw();
  }

  formDisabledCallback() {
    if (this.#enriched !== undefined) this.#draw();
  }

  isDirty() {
    return this.#editor !== null && this.#editor.innerHTML !== cleanHTML(this.#value);
  }

  focus() {
    this.#editor?.focus();
  }

  save() {
    const changed = this.isDirty();
    if (!this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    if (changed) this.#value = this.#editor.innerHTML;
    this.open = false;
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw() {
    const [editing, wasEditing] = [this.open && !this.disabled, this.#editor !== null];
    const content = h("div.editor-content");
    content.innerHTML = editing || !this.#enriched.trim() ? cleanHTML(this.#value) : this.#enriched;
    this.#editor = editing ? content : null;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.replaceChildren(...(editing ? this.#editingParts(content) : this.#viewingParts(content)));
    if (editing !== wasEditing) this.dispatchEvent(new Event(editing ? "open" : "close"));
  }

  #editingParts(content) {
    content.classList.add("ProseMirror");
    Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: this.ariaLabel ?? "Text" });
    return [
      h(
        "div.editor-menu",
        {},
        iconButton("floppy-disk", "Save", () => this.save()),
      ),
      content,
    ];
  }

  #viewingParts(content) {
    const edit = () => {
      this.open = true;
      this.focus();
    };
    return [content, iconButton("pen-to-square", "Edit", edit, { class: "toggle", disabled: this.disabled })];
  }
}
