// A file's text to type in, with what is wrong with it and where.

import { Refusal } from "./api.js";
import { fill, html } from "./dom.js";

export class FileBox {
  fault = html("p", { class: "error", role: "alert", hidden: true });

  /**
   * @param {string} text
   * @param {(text: string) => unknown} typed
   */
  constructor(text, typed) {
    const input = () => {
      // The lines may have shifted.
      this.area.classList.remove("marked");
      typed(this.area.value);
    };
    const attributes = { class: "file", "aria-label": "The file", spellcheck: "false", input };
    this.area = html("textarea", { ...attributes, wrap: "off" });
    this.area.value = text;
  }

  /**
   * Requires that it is on the page.
   * @param {string} cause
   * @param {number} line From 1, or 0 for none.
   * @param {boolean} goes Whether to go there, which would disturb someone who is typing.
   */
  blame(cause, line, goes = true) {
    const { area } = this;
    fill(this.fault, line > 0 && `Line ${line}: `, cause).hidden = false;
    area.classList.toggle("marked", line > 0);
    if (line === 0) return;
    const before = area.value.split("\n").slice(0, line - 1);
    const start = before.reduce((sum, { length }) => sum + length + 1, 0);
    area.style.setProperty("--line", `${line - 1}`);
    if (!goes) return;
    area.setSelectionRange(start, start);
    area.scrollTop = line * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
  }

  /** @param {unknown} error A refusal of a file, such as "mine.toml:12: the cause". */
  refused(error) {
    if (!(error instanceof Refusal)) throw error;
    const [, line = "0", cause = error.message] = error.message.match(/^.*?:(\d+): (.*)/s) ?? [];
    this.blame(cause, Number(line));
  }
}
