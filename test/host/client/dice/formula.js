/** Formulas of numbers, NdM dice, the four operations and brackets. */
import { Die, NumericTerm, OperatorTerm } from "./terms.js";

const TOKEN = /\s*(?:(\d*)d(\d+)|(\d+(?:\.\d+)?)|([-+*/()]))(?:\[([^\]]*)\])?\s*/iy;

export function parseFormula(formula) {
  const terms = [];
  for (let at = 0; at < formula.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(formula);
    if (!match) throw new Error(`The host cannot read "${formula.slice(at)}" in the formula "${formula}".`);
    const [, count, faces, number, operator, flavor] = match;
    const options = flavor ? { flavor } : {};
    if (faces) terms.push(new Die({ number: Number(count || 1), faces: Number(faces), options }));
    else
      terms.push(
        operator ? new OperatorTerm({ operator }) : new NumericTerm({ number: Number(number), options }),
      );
  }
  if (terms.length) compute(terms.map((term) => term.operator ?? 1));
  return terms;
}

/** Works out a list of numbers and operator signs. */
export function compute(symbols) {
  const rest = [...symbols];
  const take = (...signs) => signs.includes(rest[0]) && rest.shift();
  const fail = () => {
    throw new Error("The formula is not well formed.");
  };

  function factor() {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -factor() : factor();
    if (!take("(")) return typeof rest[0] === "number" ? rest.shift() : fail();
    const inner = sum();
    return take(")") ? inner : fail();
  }

  function product() {
    let value = factor();
    for (let sign; (sign = take("*", "/"));) value = sign === "*" ? value * factor() : value / factor();
    return value;
  }

  function sum() {
    let value = product();
    for (let sign; (sign = take("+", "-"));) value += sign === "+" ? product() : -product();
    return value;
  }

  const total = sum();
  return rest.length ? fail() : total;
}
