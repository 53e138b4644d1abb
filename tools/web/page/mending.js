// Opening a file, and putting it right as text if it has a mistake.

import { Refusal, sourceOf } from "./api.js";
import { confirmed, openDialog } from "./dialog.js";
import { button, download, html } from "./dom.js";
import { edit } from "./drafts.js";
import { FileBox } from "./filebox.js";
import { recall, remember } from "./memory.js";
import { offerBattle } from "./setup.js";

/** @param {string} text */
const isSave = (text) => /^\W*saved.?game\b/im.test(text);

const mayDropHistory = () =>
  confirmed(
    "Leave out the game's history?",
    "The editor takes only the position. The steps that led to it cannot then be undone or reviewed. The save itself is left as it is.",
    "Take only the position",
  );

/**
 * What is typed is kept, for when the same file is opened again.
 * @param {string} name
 * @param {string} original
 * @param {Refusal} fault
 */
export function mend(name, original, fault) {
  const kept = recall("mending", { original: "", text: "" });
  const resumed = kept.original === original;
  const box = new FileBox(resumed ? kept.text : original, (text) =>
    remember("mending", { original, text }),
  );
  /** @param {(source: Source) => Promise<unknown>} open */
  const attempt = (open) =>
    open({ toml: box.area.value, origin: name }).then(
      () => dialog.close(),
      (error) => box.refused(error),
    );
  const toEditor = async () =>
    (!isSave(box.area.value) || (await mayDropHistory())) && attempt(edit);
  const dialog = openDialog(
    isSave(original) ? "This saved game is damaged" : "It cannot be played yet",
    resumed && html("p", { class: "warning" }, "This is as you last typed it."),
    box.area,
    box.fault,
    html(
      "div",
      { class: "row" },
      button("Try again", () => attempt(offerBattle), { class: "primary" }),
      button("Open it in the editor", toEditor),
      button("Save the file", () => download(name.replace(/\.toml$/i, ""), box.area.value)),
    ),
  );
  if (!resumed) box.refused(fault);
}

/**
 * @param {Source} source
 * @param {() => Promise<string> | string} text
 */
export async function offerOrMend(source, text) {
  try {
    await offerBattle(source);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.faulty) throw error;
    mend(("origin" in source && source.origin) || "battle", await text(), error);
  }
}

/**
 * The program reads only UTF-8, but one that Windows has saved otherwise can be shown all the same.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {File} file */
export const openFile = async (file) => offerOrMend(await sourceOf(file), () => textOf(file));
