// Playing beside a real table: saying what real dice show, and correcting the position.

import { button, capitalised, fill, html, refill } from "./dom.js";
import { drawDie } from "./log.js";

/**
 * @param {DiceCall} call
 * @param {(shown: string) => unknown} enter
 * @param {() => unknown} roll
 */
export function diceForm(call, enter, roll) {
  const input = html("input", { "aria-label": "What the dice show", autocomplete: "off" });
  input.placeholder = call.count === 1 ? "What it shows" : `All ${call.count}, with spaces`;
  const faces = [...new Set(call.faces)].map((face) =>
    button(drawDie(face), () => (input.value = `${input.value} ${face}`.trim()), {
      "aria-label": `A die shows ${face}`,
    }),
  );
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    enter(input.value);
  };
  return html(
    "form",
    { class: "dice-form", submit },
    html("h3", {}, `Throw ${call.prompt}`),
    html("p", { class: "guidance" }, "Click or type what each die shows."),
    html("div", { class: "faces" }, faces),
    html(
      "div",
      { class: "row" },
      input,
      html("button", { class: "primary" }, "Enter"),
      button("Roll for me", roll),
    ),
  );
}

export class Corrections {
  element = html("div", { class: "corrections" });
  /** @type {Place | null} */
  #at = null;
  #general = false;

  /**
   * @param {import("./board.js").Board} board
   * @param {(correction: string) => Promise<boolean>} correct
   */
  constructor(board, correct) {
    this.board = board;
    this.correct = correct;
  }

  /** @param {Place} place */
  async pick(place) {
    const from = this.#at;
    const vacant = this.board.unitAt(place) < 0;
    if (from && place !== from && (vacant || this.#general)) {
      if (await this.correct(`put ${this.#general ? "general " : ""}${from} ${place}`))
        this.#at = null;
    } else {
      this.#at = place === from ? null : place;
      this.#general = vacant;
    }
    this.draw();
  }

  cancel() {
    this.#at = null;
    this.draw();
  }

  /** @param {Place} at */
  #unitControls(at) {
    const unit = this.board.unitAt(at);
    const [troops, standing] = [this.board.chart.units[unit], this.board.scene.units[unit]];
    /**
     * @param {string} key
     * @param {string[]} values
     * @param {number} present
     */
    const row = (key, values, present) => {
      const choices = values.map((value, i) =>
        button(value, () => this.correct(`set ${at} ${key} ${value}`), {
          "aria-pressed": `${i === present}`,
          "aria-label": `${capitalised(key)} ${value}`,
        }),
      );
      return html(
        "div",
        { class: "field" },
        html("span", {}, capitalised(key)),
        html("div", { class: "tabs" }, choices),
      );
    };
    return [
      html("h3", {}, `${capitalised(troops.name)} on ${at}`),
      row(
        "hits",
        Array.from({ length: troops.strength }, (_, hits) => `${hits}`),
        standing.hits,
      ),
      row("facing", this.board.grid.letters, standing.bearing),
    ];
  }

  draw() {
    const { board } = this;
    const led = board.scene.generals.some(({ at }) => at === this.#at);
    if (this.#general ? !led : board.unitAt(this.#at) < 0) this.#at = null;
    const at = this.#at;
    board.mark(at ? [[at, "selected"]] : []);
    if (!at) {
      const words =
        "Make the map agree with your table. Click any unit or general, of either side.";
      fill(this.element, html("p", { class: "guidance" }, words));
      return;
    }
    const takeGeneral = () => {
      this.#general = true;
      this.draw();
    };
    refill(
      this.element,
      html("p", { class: "guidance" }, "To move it, click its true place."),
      this.#general ? html("h3", {}, `General on ${at}`) : this.#unitControls(at),
      html(
        "div",
        { class: "row" },
        button("Remove it", () => this.correct(`remove ${this.#general ? "general " : ""}${at}`)),
        led && !this.#general && button("Correct the general", takeGeneral),
      ),
    );
  }
}
