/** Where the faces of dice come from: a test's script, the user's typing, or chance. */
import { DialogV2 } from "../apps/dialog.js";
import { h } from "../html.js";

export const dice = { script: [], manual: false };

export function nextFace(faces) {
  const face = dice.script.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);
  if (!(face >= 1 && face <= faces)) throw new Error(`The scripted face ${face} is not on a d${faces}.`);
  return face;
}

/** Asks for physical dice. A box left empty, or a dismissed prompt, falls back to a digital roll. */
export async function askForFaces(sizes) {
  const field = (faces, index) =>
    h("label.form-group", {}, `d${faces}`, h("input", { type: "number", name: index, min: 1, max: faces }));
  const typed = await DialogV2.input({
    classes: ["roll-resolver"],
    window: { title: "Enter Your Dice" },
    content: h("div", {}, sizes.map(field)),
    ok: { label: "Submit Rolls" },
  });
  return sizes.map((faces, index) => typed?.[index] ?? nextFace(faces));
}
