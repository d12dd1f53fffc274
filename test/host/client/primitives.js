/** The few of core's additions to the built-in types that systems lean on. */
function extend(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

extend(Math, { clamp: (value, min, max) => Math.min(max, Math.max(value, min)) });

extend(Number, {
  isNumeric: (value) => value !== null && value !== "" && !Array.isArray(value) && !Number.isNaN(+value),
});

extend(Number.prototype, {
  signedString() {
    return this < 0 ? `−${-this}` : `+${this}`;
  },
});

extend(String.prototype, {
  capitalize() {
    return this.charAt(0).toUpperCase() + this.slice(1);
  },
  slugify({ replacement = "-", strict = false } = {}) {
    const slug = this.trim()
      .toLowerCase()
      .replace(/[\s-]+/g, replacement);
    return strict ? slug.replace(new RegExp(`[^a-z0-9${replacement}]`, "g"), "") : slug;
  },
});

extend(Set.prototype, {
  first() {
    return this.values().next().value;
  },
});
