// The controls for the size of the map, which ask before they take anything away.

import { confirmed } from "./dialog.js";
import { resize, sizeOf, unitsOf } from "./draft.js";
import { fieldFor } from "./fields.js";
import { Grid } from "./grid.js";
import { lettersOf } from "./kinds.js";

/**
 * It says whether it had to ask.
 * @param {import("./workbench.js").Bench} bench
 * @param {{files: number, ranks: number}} size
 */
async function changeSize(bench, size) {
  const [clear] = lettersOf(bench.draft, bench.palette).values();
  const gone = resize(structuredClone(bench.draft), size, clear);
  const grid = new Grid({ tiling: "squares", ...size });
  for (const [i, { keys }] of unitsOf(bench.draft).entries()) {
    const at = bench.drawnPlaces[i];
    if (at && !keys.at && !keys.enters && !grid.has(at))
      gone.push(`the place of ${keys.name ?? keys.type} on ${at}`);
  }
  const question = `That takes away ${gone.join("; ")}. Undo brings it back.`;
  if (gone.length === 0 || (await confirmed("Shrink the map?", question, "Shrink it")))
    bench.alter(() => resize(bench.draft, size, clear));
  return gone.length > 0;
}

/**
 * @param {import("./workbench.js").Bench} bench
 * @param {() => unknown} redraw
 */
export function sizeControls(bench, redraw) {
  const control = (/** @type {string} */ label, /** @type {"files" | "ranks"} */ name) => {
    /** @type {Key} */
    const key = { name, label, kind: "number", low: 4, high: 26 };
    const get = () => sizeOf(bench.draft)[name];
    const set = async (/** @type {unknown} */ value) => {
      if (await changeSize(bench, { ...sizeOf(bench.draft), [name]: value ?? get() })) redraw();
    };
    return fieldFor({ id: "", key, get, set }, false, () => {});
  };
  return [control("Columns", "files"), control("Rows", "ranks")];
}
