// Making the position agree with a real table.

import { button, capitalised, field, html, menu, refill, SIDES, spoken } from "./dom.js";

export class Corrections {
  element = html("div", { class: "corrections" });
  /** @type {Place | null} */
  #at = null;
  #general = false;
  /** What is being brought back: a unit's number, or "general". */
  #returning = "";
  #drawn = 0;

  /**
   * @param {import("./board.js").Board} board
   * @param {(correction: string) => Promise<boolean>} correct
   * @param {(at: Place) => Promise<Setting[]>} settings
   */
  constructor(board, correct, settings) {
    this.settings = settings;
    this.board = board;
    this.correct = correct;
  }

  /** @param {Place} place */
  async pick(place) {
    const from = this.#at;
    const vacant = this.board.unitAt(place) < 0;
    if (this.#returning) {
      const words =
        this.#returning === "general" ? `general ${place}` : `${place} ${this.#returning}`;
      if (await this.correct(`restore ${words}`)) this.#returning = "";
    } else if (from && place !== from && (vacant || this.#general)) {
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
    this.#returning = "";
    this.draw();
  }

  /**
   * @param {Place} at
   * @param {Setting} setting
   */
  #row(at, { key, values, present }) {
    const name = capitalised(spoken(key));
    const labels = values.map((value) => ({ true: "yes", false: "no" })[value] ?? value);
    const choices = values.map((value, i) =>
      button(labels[i], () => this.correct(`set ${at} ${key} ${value}`), {
        "aria-pressed": `${value === present}`,
        "aria-label": `${name} ${labels[i]}`,
      }),
    );
    return html(
      "div",
      { class: "field" },
      html("span", {}, name),
      html("div", { class: "tabs" }, choices),
    );
  }

  /** @param {Place} at */
  async #unitControls(at) {
    const unit = this.board.unitAt(at);
    const [{ name, strength }, { hits, facing }] = [
      this.board.chart.units[unit],
      this.board.scene.units[unit],
    ];
    const settings = [
      { key: "facing", values: this.board.grid.letters, present: facing },
      ...(await this.settings(at)),
      {
        key: "hits",
        values: Array.from({ length: strength }, (_, i) => `${i}`),
        present: `${hits}`,
      },
    ];
    return [
      html("h3", {}, `${capitalised(name)} on ${at}`),
      ...settings
        .filter(({ values }) => values.length > 1)
        .map((setting) => this.#row(at, setting)),
    ];
  }

  #returnMenu() {
    const { chart, scene } = this.board;
    /** @type {[string, string][]} */
    const gone = SIDES.flatMap((side) =>
      chart.units.flatMap((unit, i) =>
        unit.side === side && ["lost", "left"].includes(scene.units[i].where)
          ? [/** @type {[string, string]} */ ([`${i + 1}`, `${capitalised(unit.name)} (${side})`])]
          : [],
      ),
    );
    const choose = (/** @type {string} */ choice) => {
      this.#returning = choice;
      this.draw();
    };
    return field(
      "Bring back",
      menu([["", "Choose"], ...gone, ["general", "A general"]], this.#returning, choose),
    );
  }

  #guidance() {
    if (this.#at) return "To move it, press its true place.";
    if (this.#returning === "general") return "Press the unit that he is with.";
    return this.#returning
      ? "Press its place."
      : "Make the map agree with your table. Press any unit or general, of either side.";
  }

  async draw() {
    const { board } = this;
    const drawing = ++this.#drawn;
    const led = board.scene.generals.some(({ at }) => at === this.#at);
    if (this.#general ? !led : board.unitAt(this.#at) < 0) this.#at = null;
    const at = this.#at;
    board.mark(at ? [[at, "selected"]] : []);
    const guidance = html("p", { class: "guidance" }, this.#guidance());
    if (!at) return refill(this.element, guidance, this.#returnMenu());
    const takeGeneral = () => {
      this.#general = true;
      this.draw();
    };
    const controls = this.#general
      ? html("h3", {}, `General on ${at}`)
      : await this.#unitControls(at);
    if (drawing !== this.#drawn) return undefined;
    return refill(
      this.element,
      guidance,
      controls,
      html(
        "div",
        { class: "row" },
        button("Remove it", () => this.correct(`remove ${this.#general ? "general " : ""}${at}`)),
        led && !this.#general && button("Correct the general", takeGeneral),
      ),
    );
  }
}
