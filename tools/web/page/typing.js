// Editing a draft as text. What is typed is kept until it is applied or given up, however the
// dialog is closed, and never undoes what has been done on the map since.

import { ask } from "./api.js";
import { confirmed, openDialog } from "./dialog.js";
import { button, fill, html } from "./dom.js";
import { FileBox } from "./filebox.js";
import { merged } from "./merge.js";
import { withoutCodes } from "./words.js";

/**
 * @typedef {object} Desk The editor, as this needs it.
 * @property {Work} work
 * @property {() => Promise<Check>} inspect The draft as it stands.
 * @property {(text?: string, over?: string) => void} keepText With nothing, it forgets it.
 * @property {(draft: Draft) => Promise<void>} replace
 */

const UNAPPLIED = "This is as you last typed it. It has not been applied.";
const CLASHES = "It lacks changes that have been made to the battle since.";

/**
 * With the changes that have been made to the file since. Null if they cannot be worked in.
 * @param {string} text
 * @param {string | undefined} over
 * @param {string} file
 */
function upToDate(text, over, file) {
  if (over === undefined) return null;
  return over === file ? text : merged(over, text, file);
}

const mayOverwrite = () =>
  confirmed(
    "Replace the battle with this text?",
    "Changes that were made after it was typed would be lost. Undo brings them back.",
    "Replace it",
  );

/** @param {Desk} desk */
export async function editAsText(desk) {
  const { toml, error, line = 0 } = await desk.inspect();
  const { text, textOver } = desk.work;
  const current = text === undefined ? toml : upToDate(text, textOver, toml);
  let over = current === null ? textOver : toml;
  const box = new FileBox(current ?? text ?? "", (typed) => desk.keepText(typed, over));
  const note = html("p", { class: "warning", hidden: text === undefined });
  fill(note, UNAPPLIED, current === null && textOver !== undefined && ` ${CLASHES}`);

  const apply = async () => {
    const whole = upToDate(box.area.value, over, (await desk.inspect()).toml);
    if (whole === null && !(await mayOverwrite())) return;
    const { draft } = await ask("draft", { toml: whole ?? box.area.value });
    await desk.replace(draft);
    desk.keepText();
    dialog.close();
  };
  const giveUp = async () => {
    const typed = desk.work.text !== undefined;
    if (typed && !(await confirmed("Give it up?", "It cannot be brought back.", "Give it up")))
      return;
    desk.keepText();
    box.area.value = over = (await desk.inspect()).toml;
    box.area.classList.remove("marked");
    note.hidden = box.fault.hidden = true;
  };
  const dialog = openDialog(
    "The scenario file",
    note,
    box.area,
    box.fault,
    html(
      "div",
      { class: "row" },
      button("Apply", () => apply().catch((fault) => box.refused(fault)), { class: "primary" }),
      button("Give up what I typed", giveUp),
    ),
  );
  if (error && text === undefined) box.blame(withoutCodes(error), line);
}
