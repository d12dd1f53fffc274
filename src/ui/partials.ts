import { template } from "../foundry/system";

const PARTIALS = [
  "portrait",
  "card",
  "choice",
  "button",
  "note",
  "pips",
  "bar",
  "toolbar",
  "field",
  "editor",
];

let loading: Promise<unknown> | undefined;
let loaded = false;

export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`bw-${name}`, template(`partials/${name}`)]));
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths).then(() => (loaded = true)));
}

/** Draws at once, since Foundry does not wait for a render hook. Empty until the partials have loaded. */
export function draw(partial: "card" | "pips" | "toolbar", context: object): string {
  const compiled = Handlebars.partials[`bw-${partial}`];
  return loaded && typeof compiled === "function" ? compiled(context) : "";
}
