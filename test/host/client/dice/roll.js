import { getProperty } from "../../common/objects.js";
import { h } from "../html.js";
import { askForFaces, dice, nextFace } from "./faces.js";
import { compute, parseFormula } from "./formula.js";
import { Die, termFromData } from "./terms.js";

const MOST_DICE = 999;

export class Roll {
  _evaluated = false;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    const terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }).trim());
    Object.assign(this, { data, options, terms });
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (whole, path) =>
      String(getProperty(data, path) ?? missing ?? whole),
    );
  }

  static validate(formula) {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms, options) {
    const roll = Object.assign(new this("", {}, options), { terms });
    if (roll.dice.every((die) => die._evaluated)) roll.#finish([]);
    return roll;
  }

  static fromData({ class: name = "Roll", options, terms, total, evaluated = true }) {
    const Class = CONFIG.Dice.rolls.find((candidate) => candidate.name === name);
    if (!Class) throw new Error(`Unable to recreate ${name} instance from provided data`);
    return Object.assign(new Class("", {}, options), {
      terms: terms.map(termFromData),
      _total: total,
      _evaluated: evaluated,
    });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .replace(/ +/g, " ")
      .trim();
  }

  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }

  get isDeterministic() {
    return this.dice.length === 0;
  }

  get result() {
    return this.terms.map((term) => term.total).join(" ");
  }

  get total() {
    return this._total;
  }

  /** The size of each die that has still to be thrown. */
  #sizes() {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable.");
    if (this.dice.some(({ number }) => number > MOST_DICE))
      throw new Error(`At most ${MOST_DICE} dice may be rolled.`);
    return this.dice.flatMap(({ number, faces, _evaluated }) => Array(_evaluated ? 0 : number).fill(faces));
  }

  #finish(faces) {
    for (const die of this.dice.filter(({ _evaluated }) => !_evaluated)) {
      die.results = faces.splice(0, die.number).map((result) => ({ result, active: true }));
    }
    for (const term of this.terms) term._evaluated = true;
    const total = this.terms.length ? compute(this.terms.map((term) => term.total)) : 0;
    return Object.assign(this, { _total: total, _evaluated: true });
  }

  async evaluate({ minimize, maximize, allowInteractive = true } = {}) {
    if (minimize || maximize) return this.evaluateSync({ minimize, maximize });
    const sizes = this.#sizes();
    const interactive = dice.manual && allowInteractive && sizes.length > 0;
    return this.#finish(interactive ? await askForFaces(sizes) : sizes.map(nextFace));
  }

  evaluateSync({ minimize, maximize, strict = true } = {}) {
    const sizes = this.#sizes();
    if (minimize || maximize) return this.#finish(sizes.map((faces) => (minimize ? 1 : faces)));
    if (sizes.length && strict)
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    return this.#finish([]);
  }

  roll(options) {
    return this.evaluate(options);
  }

  clone() {
    return new this.constructor(this.formula, this.data, this.options);
  }

  reroll(options) {
    return this.clone().evaluate(options);
  }

  async render({ isPrivate = false } = {}) {
    const [formula, total] = isPrivate ? ["???", "?"] : [this.formula, String(this.total)];
    const result = h(
      "div.dice-result",
      {},
      h("div.dice-formula", {}, formula),
      h("h4.dice-total", {}, total),
    );
    return h("div.dice-roll", {}, result).outerHTML;
  }

  async toMessage(data = {}, { messageMode = game.settings.get("core", "messageMode"), create = true } = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: messageMode !== "blind" });
    const ChatMessage = CONFIG.ChatMessage.documentClass;
    const message = new ChatMessage({ content: String(this.total), ...data, rolls: [this] });
    message.applyMode(messageMode);
    return create ? ChatMessage.create(message) : message.toObject();
  }

  toJSON() {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
