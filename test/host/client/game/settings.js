import { deepClone } from "../../common/objects.js";
import { DataField } from "../data/field.js";
import { DataModel } from "../data/model.js";

const isModel = (type) => type?.prototype instanceof DataModel;

function cleaned({ type }, value) {
  if (isModel(type)) return new type(value ?? {}).toObject();
  if (!(type instanceof DataField)) return value;
  const clean = type.clean(value);
  const failure = type.validate(clean);
  if (failure) throw failure.asError();
  return clean;
}

function cast({ type }, value) {
  if (isModel(type)) return type.fromSource(value ?? {});
  if (type instanceof DataField) return type.initialize(type.clean(value));
  return [String, Number, Boolean].includes(type) && value !== null ? type(value) : value;
}

export class ClientSettings {
  settings = new Map();
  menus = new Map();

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    this.settings.set(id, { scope: "client", ...config, id, namespace, key });
  }

  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("You must provide a menu type that is an ApplicationV2 subclass.");
    }
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  #config(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #owner({ scope }) {
    return scope === "user" ? game.userId : null;
  }

  /** World settings can be read from `init` on, before any document exists. */
  #stored(config) {
    const stored = game.collections.get("Setting") ?? game.data.settings;
    return stored.find(({ key, user }) => key === config.id && user === this.#owner(config));
  }

  get(namespace, key) {
    const config = this.#config(namespace, key);
    const json = config.scope === "client" ? localStorage.getItem(config.id) : this.#stored(config)?.value;
    return cast(config, json ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace, key, value, options = {}) {
    const config = this.#config(namespace, key);
    const json = JSON.stringify(cleaned(config, value));
    if (config.scope === "client") {
      localStorage.setItem(config.id, json);
      this._onChange(config.id, options, game.userId);
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const data = { key: config.id, value: json, user: this.#owner(config) };
      await (this.#stored(config)?.update(data, options) ??
        CONFIG.Setting.documentClass.create(data, options));
    }
    return this.get(namespace, key);
  }

  _onChange(id, options, userId) {
    const config = this.settings.get(id);
    config?.onChange?.(this.get(config.namespace, config.key), options, userId);
  }
}
