export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

/** Handlers are set as properties, so binding an element again does not double them. */
export class DragDrop {
  static implementation = this;

  constructor({ dragSelector, dropSelector, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  bind(root) {
    const { dragSelector, dropSelector, callbacks } = this;
    const canDrag = Boolean(dragSelector) && this.can("dragstart", dragSelector);
    for (const element of dragSelector ? root.querySelectorAll(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer.items.length) event.stopPropagation();
      };
    }
    const canDrop = this.can("drop", dropSelector);
    const accept = (name) => (event) => {
      event.preventDefault();
      callbacks[name]?.(event);
    };
    for (const element of !dropSelector || root.matches(dropSelector)
      ? [root]
      : root.querySelectorAll(dropSelector)) {
      element.ondragover = canDrop ? accept("dragover") : null;
      element.ondrop = canDrop ? accept("drop") : null;
    }
    return this;
  }
}
