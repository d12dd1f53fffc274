/** The core Handlebars helpers that the system may use. Any other is an error when it is rendered. */
import { isEmpty } from "../../common/objects.js";
import { createOptions } from "../data/inputs.js";

const safe = (html) => new Handlebars.SafeString(html);

/** Handlebars passes its options as a last argument. */
const values = (args) => args.slice(0, -1);

const HELPERS = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...args) => values(args).every(Boolean),
  or: (...args) => values(args).some(Boolean),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...args) => safe(values(args).join("")),
  ifThen: (test, ifTrue, ifFalse) => (test ? ifTrue : ifFalse),
  localize(key, { hash }) {
    if (key === undefined) throw new Error("The localize helper was given no key.");
    return game.i18n.localize(String(key), isEmpty(hash) ? undefined : hash);
  },
  numberFormat(value, { hash: { decimals = 0, sign = false } }) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    return safe(
      Number(value).toLocaleString(game.i18n.lang, { ...digits, signDisplay: sign ? "always" : "auto" }),
    );
  },
  selectOptions: (choices, { hash }) =>
    safe(
      createOptions(choices, hash)
        .map((option) => option.outerHTML)
        .join(""),
    ),
  formInput: (field, { hash }) => safe(field.toInput(hash).outerHTML),
  formGroup: (field, { hash: { classes, ...hash } }) => {
    const group = field.toFormGroup(hash, hash);
    if (classes) group.className += ` ${classes}`;
    return safe(group.outerHTML);
  },
};

export const registerHelpers = () => Handlebars.registerHelper(HELPERS);
