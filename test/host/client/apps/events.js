import { Hooks } from "../hooks.js";

/** A class and its parents, as far as its `BASE_APPLICATION`. */
export function* inheritanceChain(Class) {
  for (let link = Class; ; link = Object.getPrototypeOf(link)) {
    yield link;
    if (link === Class.BASE_APPLICATION) return;
  }
}

/** Tells the listeners of `app`, then calls a hook for each of its classes, such as `renderActorSheetV2`. */
export function announce(app, event, ...args) {
  app.dispatchEvent(new Event(event));
  for (const { name } of inheritanceChain(app.constructor))
    if (name) Hooks.callAll(event + name, app, ...args);
}
