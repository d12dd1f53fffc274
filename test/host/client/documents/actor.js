import { deepClone, getProperty } from "../../common/objects.js";
import { EmbeddedCollectionField } from "../data/document-fields.js";
import { EmbeddedDataField } from "../data/model.js";
import { Hooks } from "../hooks.js";
import { Document } from "./document.js";
import { DEFAULT_TOKEN, PrototypeToken } from "./prototype-token.js";
import { image, listed, typed } from "./schema.js";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_TOKEN;

  static defineSchema() {
    return {
      ...listed(),
      ...typed("Actor"),
      img: image((source) => this.implementation.getDefaultArtwork(source).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data) {
    const source = super._initializeSource(data);
    source.prototypeToken.name ||= source.name;
    return source;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.prototypeToken.texture.src !== DEFAULT_TOKEN) return;
    const { img, texture } = this.constructor.getDefaultArtwork(this.toObject());
    this.updateSource({ "prototypeToken.texture.src": this.img === img ? texture.src : this.img });
  }

  prepareData() {
    this.statuses = new Set();
    super.prepareData();
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
  }

  get appliedEffects() {
    return this.effects.filter((effect) => effect.active);
  }

  get itemTypes() {
    const ofType = (type) => [type, this.items.filter((item) => item.type === type)];
    return Object.fromEntries(game.documentTypes.Item.map(ofType));
  }

  get token() {
    return this.parent;
  }

  get isToken() {
    return this.parent !== null;
  }

  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  getUserLevel(user = game.user) {
    return this.isToken ? (this.ownership[user.id] ?? this.ownership.default) : super.getUserLevel(user);
  }

  getRollData() {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [scenes].flat().includes(this.token.parent) ? [this.token] : [];
    const depends = (token) => token.actorId === this.id && (token.actorLink || !linked);
    return [scenes].flat().flatMap((scene) => scene.tokens.filter(depends));
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = canvas.ready ? this.getDependentTokens({ scenes: canvas.scene, linked }) : [];
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data = {}, context = {}) {
    const source = { ...this.prototypeToken.toObject(), actorId: this.id };
    const token = new CONFIG.Token.documentClass(source, context);
    token.updateSource(deepClone(data));
    return token;
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const stat = getProperty(this.system, attribute);
    const current = isBar ? stat.value : stat;
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(next, 0, stat.max) }
      : { [`system.${attribute}`]: next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const ActiveEffect = CONFIG.ActiveEffect.documentClass;
    const effect = await ActiveEffect.fromStatusEffect(statusId);
    const existing = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }
}
