// Making the position agree with a real table.

import { button, capitalised, field, html, menu, notify, refill, SIDES, spoken } from "./dom.js";

export class Corrections {
  element = html("div", { class: "corrections" });
  /** @type {Place | null} */
  #at = null;
  /** The number of the general on `#at` who is meant, or 0 for the unit. */
  #general = 0;
  /** @type {General[]} */
  #generals = [];
  /** What is being brought back: a unit's number, or "general" with his number and side. */
  #returning = "";
  #drawn = 0;

  /**
   * @param {import("./board.js").Board} board
   * @param {(correction: string) => Promise<boolean>} correct
   * @param {(at: Place) => Promise<Setting[]>} settings
   * @param {() => Promise<General[]>} roll
   */
  constructor(board, correct, settings, roll) {
    this.roll = roll;
    this.settings = settings;
    this.board = board;
    this.correct = correct;
  }

  /** @param {Place | null} place */
  #generalsOn(place) {
    return this.#generals.filter(({ at }) => place && at === place);
  }

  /**
   * Of the unit or general in hand.
   * @param {string} verb
   * @param {...Place} places
   */
  #order(verb, ...places) {
    const words = this.#general ? ["general", ...places, this.#general] : places;
    return this.correct([verb, ...words].join(" "));
  }

  /** @param {Place} place */
  async #restore(place) {
    const [kind, number, side] = this.#returning.split(" ");
    if (kind !== "general") return this.correct(`restore ${place} ${kind}`);
    // Each side numbers its own, so with the other's unit this would be another man.
    if (this.board.chart.units[this.board.unitAt(place)]?.side === side)
      return this.correct(`restore general ${place} ${number}`);
    notify(`He comes back with one of his own units, and there is none on ${place}.`);
    return false;
  }

  /** @param {Place} place */
  async pick(place) {
    const from = this.#at;
    const vacant = this.board.unitAt(place) < 0;
    if (this.#returning) {
      if (await this.#restore(place)) this.#returning = "";
    } else if (from && place !== from && (vacant || this.#general)) {
      if (await this.#order("put", from, place)) this.#at = null;
    } else {
      this.#at = place === from ? null : place;
      this.#general = vacant ? (this.#generalsOn(place)[0]?.number ?? 0) : 0;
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
    /** @type {[string, string][]} */
    const fallen = this.#generals
      .filter((general) => general.gone)
      .map(({ side, number, name }) => [
        `general ${number} ${side}`,
        `${name || `General ${number}`} (${side})`,
      ]);
    const choose = (/** @type {string} */ choice) => {
      this.#returning = choice;
      this.draw();
    };
    const all = [...gone, ...fallen];
    return (
      all.length > 0 && field("Bring back", menu([["", "Choose"], ...all], this.#returning, choose))
    );
  }

  #guidance() {
    if (this.#at) return "To move it, press its true place.";
    if (this.#returning.startsWith("general")) return "Press the unit that he is with.";
    return this.#returning
      ? "Press its place."
      : "Make the map agree with your table. Press any unit or general, of either side.";
  }

  /** @param {Place} at */
  async #controls(at) {
    const here = this.#generalsOn(at);
    const inHand = here.find(({ number }) => number === this.#general);
    const others = here
      .filter((general) => general !== inHand)
      .map(({ name, number }) =>
        button(`Correct ${name || "the general"}`, () => {
          this.#general = number;
          this.draw();
        }),
      );
    return [
      inHand
        ? html("h3", {}, `${inHand.name || "General"} on ${at}`)
        : await this.#unitControls(at),
      html(
        "div",
        { class: "row" },
        button("Remove it", () => this.#order("remove", at)),
        others,
      ),
    ].flat();
  }

  async draw() {
    const { board } = this;
    const drawing = ++this.#drawn;
    const generals = await this.roll();
    if (drawing !== this.#drawn || !this.element.isConnected) return;
    this.#generals = generals;
    const there = this.#generalsOn(this.#at).some(({ number }) => number === this.#general);
    if (this.#general ? !there : board.unitAt(this.#at) < 0) this.#at = null;
    const at = this.#at;
    board.mark(at ? [[at, "selected"]] : []);
    const controls = at ? await this.#controls(at) : this.#returnMenu();
    if (drawing === this.#drawn)
      refill(this.element, html("p", { class: "guidance" }, this.#guidance()), controls);
  }
}
