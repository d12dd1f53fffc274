let nextId = 1;

function run(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    Hooks.onError(`The ${entry.hook} hook`, error);
  }
}

export class Hooks {
  static events = {};

  static on(hook, fn, { once = false } = {}) {
    const entry = { hook, id: nextId++, fn, once };
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), entry];
    return entry.id;
  }

  static once(hook, fn) {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook, fnOrId) {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ fn, id }) => fn !== fnOrId && id !== fnOrId);
  }

  static callAll(hook, ...args) {
    for (const entry of Hooks.events[hook] ?? []) run(entry, args);
    return true;
  }

  static call(hook, ...args) {
    return (Hooks.events[hook] ?? []).every((entry) => run(entry, args) !== false);
  }

  static onError(location, error, { notify } = {}) {
    console.error(`${location}: ${error.stack}`);
    if (notify) ui.notifications.notify(error.message, notify);
  }
}
