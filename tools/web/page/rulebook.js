// A draft's rule book, as text beside the map. The draft keeps the last one that had no mistake.

import { ask } from "./api.js";
import { button, capitalised, download, fileButton, fill, html } from "./dom.js";
import { FileBox } from "./filebox.js";

/**
 * @typedef {object} Editor The editor, as this needs it.
 * @property {Work} work
 * @property {Check} check
 * @property {(change: () => unknown, id?: string) => void} alter
 * @property {(book: Work["book"]) => void} keepBook
 */

export class BookDesk {
  #box = new FileBox("", () => this.#take());
  #doubts = html("div", { role: "status" });

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.#box.area.setAttribute("aria-label", "The rule book");
    this.#box.area.classList.add("book");
  }

  get #rules() {
    return JSON.stringify(this.editor.work.draft.rules);
  }

  /** Shows what was typed, with its comments, unless the draft has other rules by now. */
  follow() {
    const { work, check } = this.editor;
    const text = work.book?.over === this.#rules ? work.book.text : (check.book ?? "");
    if (text === this.#box.area.value) return;
    this.#box.area.value = text;
    this.#judge();
  }

  /** Marks its mistake or its doubts. It gives the rules only if they are still what is typed. */
  async #judge() {
    const box = this.#box;
    const toml = box.area.value;
    const { rules, warnings = [], fault } = await ask("book", { toml });
    if (toml !== box.area.value) return undefined;
    box.fault.hidden = true;
    box.area.classList.remove("marked");
    if (fault) box.blame(fault.cause, fault.line, false);
    fill(
      this.#doubts,
      warnings.map(({ line, cause }) =>
        html("p", { class: "warning" }, `Line ${line}: ${capitalised(cause)}`),
      ),
    );
    return rules;
  }

  async #take() {
    const { editor } = this;
    const text = this.#box.area.value;
    editor.keepBook({ text, over: this.#rules });
    const rules = await this.#judge();
    if (!rules) return;
    editor.keepBook({ text, over: JSON.stringify(rules) });
    editor.alter(() => (editor.work.draft.rules = rules), "book");
  }

  controls() {
    const { area, fault } = this.#box;
    const open = async (/** @type {File} */ file) => {
      area.value = await file.text();
      await this.#take();
    };
    const save = () => {
      const { rules } = this.editor.work.draft;
      download(typeof rules === "string" ? rules : `${rules.name ?? "rules"}`, area.value);
    };
    const files = [fileButton("Open a book", open), button("Save the book", save)];
    return [fault, area, this.#doubts, html("div", { class: "row" }, files)];
  }
}
