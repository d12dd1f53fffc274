class RollTerm {
  constructor({ options = {}, evaluated = false, ...data }) {
    Object.assign(this, data, { options, _evaluated: evaluated });
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.expression + (this.flavor ? `[${this.flavor}]` : "");
  }

  toJSON() {
    const { _evaluated: evaluated, ...data } = this;
    return { class: this.constructor.name, ...data, evaluated };
  }
}

export class Die extends RollTerm {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...rest } = {}) {
    super({ number, faces, modifiers, results, evaluated: results.length > 0, ...rest });
  }

  get expression() {
    return `${this.number}d${this.faces}`;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    return this._evaluated ? this.values.reduce((sum, face) => sum + face, 0) : undefined;
  }
}

export class NumericTerm extends RollTerm {
  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

/** Brackets are operators too here: the terms of a roll are one flat list. */
export class OperatorTerm extends RollTerm {
  get expression() {
    return "()".includes(this.operator) ? this.operator : ` ${this.operator} `;
  }

  get total() {
    return this.operator;
  }
}

export const termFromData = ({ class: name, ...data }) => new { Die, NumericTerm, OperatorTerm }[name](data);
