import { applied, difference } from "../../common/changes.js";
import { deepClone, expandObject, isEmpty } from "../../common/objects.js";
import { ForcedReplacement } from "../../common/operators.js";
import { ObjectField, SchemaField } from "./compound-fields.js";

/** A construction option: the source is part of the parent's, already clean, and shared with it. */
export const NESTED = Symbol("nested");

export class DataModelValidationError extends Error {}

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  constructor(data = {}, { parent = null, strict = true, ...options } = {}) {
    Object.defineProperties(this, {
      parent: { value: parent },
      _source: { value: options[NESTED] ? data : this._initializeSource(data, options), writable: true },
    });
    this._configure(options);
    if (!options[NESTED]) this.validate({ strict });
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema() {
    if (!Object.hasOwn(this, "_schema")) {
      Object.defineProperty(this, "_schema", { value: new SchemaField(this.defineSchema()) });
    }
    return this._schema;
  }

  static migrateData(source) {
    return source;
  }

  static _migrated(source) {
    const migrated = this.migrateData(source);
    if (!migrated) throw new Error(`${this.name}.migrateData must return its source.`);
    return migrated;
  }

  static cleanData(source = {}, { migrate = true } = {}) {
    return this.schema.clean(migrate ? this._migrated(source) : source, { migrate });
  }

  static validateJoint() {}

  static _faults(source, path = "") {
    const faults = this.schema._faults(source, path);
    try {
      if (!faults.length) this.validateJoint(source);
    } catch (error) {
      faults.push(error.message);
    }
    return faults;
  }

  static fromSource(source, context) {
    return new this(source, { strict: false, ...context });
  }

  get schema() {
    return this.constructor.schema;
  }

  _initializeSource(data) {
    return this.constructor.cleanData(data instanceof DataModel ? data.toObject() : expandObject(data));
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") this[name] = value;
      else Object.defineProperty(this, name, { get: value, configurable: true });
    }
  }

  reset() {
    this._initialize();
  }

  #report(faults, strict = true) {
    if (!faults.length) return true;
    const error = new DataModelValidationError(
      `${this.constructor.name} validation errors:\n  ${faults.join("\n  ")}`,
    );
    if (strict) throw error;
    console.error(error.message);
    return false;
  }

  validate({ changes, strict = true } = {}) {
    return this.#report(
      changes ? this._proposal(changes).faults : this.constructor._faults(this._source),
      strict,
    );
  }

  /** The top-level values that `changes` would leave, cleaned, and what is wrong with them. */
  _proposal(changes, { recursive = true } = {}) {
    const asked = this._migrateChanges(expandObject(changes));
    const names = Object.keys(asked).filter((name) => this.schema.has(name) && asked[name] !== undefined);
    if (!recursive) for (const name of names) asked[name] = new ForcedReplacement(asked[name]);
    const source = applied(this._source, asked);
    const [before, after, faults] = [{}, {}, []];
    for (const name of names) {
      const field = this.schema.get(name);
      before[name] = this._source[name];
      const value = field._merged?.(before[name], asked[name]) ?? source[name];
      source[name] = after[name] = field.clean(value, { source, migrate: false });
      faults.push(...field._faults(after[name], name, source));
    }
    if (!faults.length) this.constructor.validateJoint(source);
    return { asked, before, after, faults };
  }

  /** What `_preUpdate` is shown: cleaned and rid of unknown keys, but not yet reduced to what differs. */
  _cleanedChanges(changes) {
    const { asked, before, after } = this._proposal(changes);
    return difference(before, after, asked, true);
  }

  _migrateChanges(changes) {
    return this.constructor._migrated(changes);
  }

  updateSource(changes = {}, { dryRun = false, recursive = true, diff: onlyChanged = true } = {}) {
    const { asked, before, after, faults } = this._proposal(changes, { recursive });
    this.#report(faults);
    const diff = difference(before, after, asked, !onlyChanged);
    if (dryRun || isEmpty(diff)) return diff;
    Object.assign(this._source, after);
    this._initialize();
    return diff;
  }

  clone(changes = {}, context = {}) {
    return new this.constructor(applied(this.toObject(), expandObject(changes)), {
      parent: this.parent,
      ...context,
    });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

export class EmbeddedDataField extends ObjectField {
  constructor(model, options) {
    super(options);
    this.model = model;
  }

  _modelFor() {
    return this.model;
  }

  _cleanType(value, { source, migrate }) {
    return this._modelFor(source)?.cleanData(value, { migrate }) ?? value;
  }

  _innerFaults(value, path, source) {
    return this._modelFor(source)?._faults(value, path) ?? [];
  }

  initialize(value, parent) {
    const Model = this._modelFor(parent._source);
    return Model && value ? new Model(value, { parent, [NESTED]: true }) : deepClone(value);
  }

  toObject(value) {
    return value instanceof DataModel ? value.toObject(false) : deepClone(value);
  }
}
