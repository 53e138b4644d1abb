// What a control reads and writes: one key of the draft, with whatever must change along with it.

import { setValue, valueAt } from "./fields.js";
import { setLetter } from "./kinds.js";
import { keeperOfReferences } from "./references.js";

/**
 * @param {import("./workbench.js").Bench} bench
 * @param {import("./workbench.js").Path} path
 * @param {Key[]} keys
 * @returns {import("./fields.js").Slot[]}
 */
export function slotsAt(bench, path, keys) {
  const keepReferences = keeperOfReferences(bench.draft, path);
  // A general may be just a place, until he is given more.
  const table = () => {
    const found = valueAt(bench.draft, path);
    return typeof found === "string" ? { at: found } : found;
  };
  /**
   * @param {Key} key
   * @param {unknown} value
   */
  const write = ({ name, kind }, value) => {
    if (kind === "letter") return setLetter(bench.draft, bench.palette, `${path[1]}`, `${value}`);
    const own = table();
    setValue(own, name.split("."), value);
    // A piece has one or the other.
    if (name === "enters" && own.enters) delete own.at;
    if (name === "at" && own.at) delete own.enters;
    // A hidden unit has neither.
    if (name === "hidden" && own.hidden) for (const key of ["at", "enters"]) delete own[key];
    if ((name === "at" || name === "enters") && own[name]) delete own.hidden;
    if (path.length > 0) valueAt(bench.draft, path.slice(0, -1))[path[path.length - 1]] = own;
    return keepReferences(bench.draft);
  };
  return keys.map((key) => {
    const id = [...path, key.name].join();
    const typed = key.kind === "text" || key.kind === "paragraph";
    return {
      id,
      key,
      get: () => valueAt(table(), key.name.split(".")),
      set: (value) => bench.alter(() => write(key, value), typed ? id : undefined),
    };
  });
}
