// Making a decision by pointing: a unit, then where it goes or what it attacks, then which of the
// decisions that share those. Each has come from the engine, with the gesture that means it.

import { ask } from "./api.js";
import { button, capitalised, fill, html, notify, percent, spoken } from "./dom.js";
import { adviceItems } from "./log.js";
import { drawOdds } from "./odds.js";
import { plainly } from "./words.js";

/** So few are all shown at once. */
const FEW = 9;

/**
 * Those that say least change least: "h4-h6/N" comes before "h4-h6/N column".
 * @param {Decision[]} decisions
 */
const plainestFirst = (decisions) =>
  decisions.toSorted((a, b) => a.text.split(" ").length - b.text.split(" ").length);

/** It lasts for one state of the game. */
export class Orders {
  element = html("div", { class: "orders" });
  #working = html("div", { class: "working" });
  /** @type {Place | null} */
  #from = null;
  /** @type {Place | null} */
  #to = null;
  /** The general on `#from` is meant, and not the unit. */
  #general = false;
  /** @type {Decision | null} The one to draw on the board. */
  #preview = null;
  /** @type {Record<Place, Odds>} */
  #sights = {};
  /** @type {Advice | null} */
  #hint = null;
  /** @type {Map<string, Promise<Odds | null>>} */
  #forecasts = new Map();
  /** The unit was selected for the player, who may well press it all the same. */
  #presumed = false;
  #closed = false;

  /**
   * @param {number} number
   * @param {Game} game Its steps are drawn faintly, until a unit is selected.
   * @param {Primer} primer
   * @param {import("./board.js").Board} board
   * @param {(...texts: string[]) => unknown} decide
   */
  constructor(number, game, primer, board, decide) {
    this.primer = primer;
    this.number = number;
    this.game = game;
    this.board = board;
    this.decide = decide;
    this.pointed = game.decisions.filter(({ gesture }) => gesture.from && gesture.kind !== "pass");
    this.sources = new Set(this.pointed.map(({ gesture }) => gesture.from));
    this.#select(this.sources.size === 1 ? [...this.sources][0] : null);
    this.#presumed = true;
  }

  /** Answers that are still on their way must not mark the board. */
  close() {
    this.#closed = true;
  }

  /** Steps back from a destination, or from a unit. */
  cancel() {
    this.#select(this.#to ? this.#from : null, this.#general && !!this.#to);
  }

  /** @param {Place} place */
  pick(place) {
    notify("");
    if (place === this.#to && this.#preview) return this.decide(this.#preview.text);
    const reaching = plainestFirst(this.#towards(place));
    if (reaching.length > 0) {
      this.#to = place;
      const facing = this.board.scene.units[this.board.unitAt(this.#from)]?.bearing;
      this.#preview = reaching.find(({ gesture }) => gesture.bearing === facing) ?? reaching[0];
      return this.#draw();
    }
    const unreachable = this.sources.has(this.#from) && !this.sources.has(place);
    if (unreachable) this.#explain(place);
    if (unreachable && this.board.unitAt(place) < 0) return undefined;
    return this.#select(place === this.#from && !this.#to && !this.#presumed ? null : place);
  }

  async hint() {
    fill(this.#working, html("p", { class: "thinking" }, "Thinking"));
    try {
      this.#hint = await ask("hint", { game: this.number });
    } finally {
      this.#select(null);
    }
  }

  /**
   * @param {Place | null} place
   * @param {boolean} general
   */
  #select(place, general = false) {
    const own = this.pointed.filter(({ gesture }) => gesture.from === place);
    this.#general =
      general || (own.length > 0 && own.every(({ gesture }) => gesture.kind === "ride"));
    this.#from = place;
    this.#presumed = false;
    this.#to = this.#preview = null;
    this.#sights = {};
    if (place) this.#hint = null;
    this.#draw();
    if (this.board.unitAt(place) >= 0 && !this.#general) this.#survey();
  }

  async #survey() {
    const from = this.#from;
    const sights = await ask("sights", { game: this.number, from });
    if (from !== this.#from || this.#general) return;
    this.#sights = sights;
    this.#mark();
  }

  /**
   * Says which rule keeps the selected unit from a place.
   * @param {Place} place
   */
  async #explain(place) {
    const { board, game } = this;
    const [from, target] = [this.#from, board.unitAt(place)];
    // A friend is only being looked at.
    if (target >= 0 && board.chart.units[target].side === game.side && !this.#general) return;
    const { cause } = await ask("objection", {
      game: this.number,
      from,
      to: place,
      general: this.#general,
    });
    if (!this.#closed) notify(`Not from ${from} to ${place}: ${plainly(cause)}.`);
  }

  /** The decisions of the selected unit or general. */
  #own() {
    return this.pointed.filter(({ gesture: { kind, from, to } }) => {
      const involved = from === this.#from || (kind === "other" && !!to && to === this.#from);
      return involved && (kind === "ride") === this.#general;
    });
  }

  /** Those that a click on their destination stands for. A click on a friend with whom
   * the unit could do something selects that friend instead. */
  #aimed() {
    return this.#own().filter(
      ({ gesture: { kind, to } }) =>
        to && to !== this.#from && !(kind === "other" && this.sources.has(to)),
    );
  }

  /**
   * Those that go to a place, or else that would attack the enemy there.
   * @param {Place} place
   */
  #towards(place) {
    const going = this.#aimed().filter(({ gesture }) => gesture.to === place);
    return going.length > 0 ? going : this.#own().filter(({ quarry }) => quarry === place);
  }

  #offered() {
    const aimed = this.#aimed();
    if (this.#to)
      return this.#towards(this.#to).toSorted((a, b) => Number(!a.quarry) - Number(!b.quarry));
    if (this.pointed.length <= FEW) return this.pointed;
    const own = this.#own().filter((one) => one.gesture.kind === "attack" || !aimed.includes(one));
    // A turn on the spot is the least of what a unit may do.
    const turns = own.filter(({ gesture }) => gesture.kind === "move");
    return [...own.filter((one) => !turns.includes(one)), ...turns];
  }

  /** @param {Decision} decision */
  #forecast({ text }) {
    const known = this.#forecasts.get(text);
    if (known) return known;
    // If the game has moved on, the odds are no longer wanted.
    const odds = ask("forecast", { game: this.number, text }).then(
      (answer) => answer.odds,
      () => null,
    );
    this.#forecasts.set(text, odds);
    return odds;
  }

  /** @param {Decision | null} decision */
  async #show(decision) {
    this.#preview = decision;
    const odds = decision && (await this.#forecast(decision));
    if (decision !== this.#preview) return;
    fill(
      this.#working,
      odds?.notes.map((note) => html("p", {}, capitalised(note))),
    );
  }

  /** @param {Decision} decision */
  #choice(decision) {
    const odds = html("span", { class: "odds" });
    this.#forecast(decision).then((found) => found && fill(odds, drawOdds(found)));
    const preview = () => {
      this.#show(decision);
      this.#mark();
    };
    // The heading has named the unit already, and the map shows it.
    const named = this.#from !== null && decision.gesture.from === this.#from;
    const words = named
      ? decision.sentence.replace(new RegExp(`^.* ${this.#from}: `), "")
      : decision.sentence;
    const cost = decision.cost > 0 && html("small", {}, `costs ${decision.cost}`);
    return button(
      [html("span", {}, capitalised(words)), cost, odds],
      () => this.decide(decision.text),
      {
        class: "choice",
        "data-order": decision.text,
        pointerenter: preview,
        focus: preview,
      },
    );
  }

  #guidance() {
    if (this.game.decisions.length === 0) return "";
    if (this.pointed.length === 0)
      return this.game.decisions.length === 1 ? "Nothing more can be done." : "";
    if (this.#to) return `Choose below, or click ${this.#to} again to do as shown.`;
    if (this.#aimed().length > 0) return "Click a marked place on the map, or choose below.";
    return this.#offered().length > 0 ? "" : "Click one of the outlined units.";
  }

  #subject() {
    if (!this.#from || this.#to) return false;
    const from = this.#from;
    const rides = this.pointed
      .filter(({ gesture }) => gesture.from === from)
      .map(({ gesture }) => gesture.kind === "ride");
    const unit = this.board.chart.units[this.board.unitAt(from)];
    const general = this.board.scene.generals.find(({ at }) => at === from)?.name;
    const tabs = ["The unit", general || "The general"].map((label, i) =>
      button(label, () => this.#select(from, i === 1), {
        "aria-pressed": `${(i === 1) === this.#general}`,
      }),
    );
    const name = this.#general ? general || "General" : unit?.name;
    return html(
      "div",
      { class: "subject" },
      html("h3", {}, name ? `${capitalised(name)} on ${from}` : from),
      rides.includes(true) && rides.includes(false) && html("div", { class: "tabs" }, tabs),
    );
  }

  #description() {
    if (!this.#from || this.#to) return false;
    const unit = this.board.chart.units[this.board.unitAt(this.#from)];
    const words = this.board
      .describe(this.#from)
      .replace(`${this.#from}: `, "")
      .replace(`${unit?.name}: ${unit?.side} `, "Unit: ");
    return html("p", {}, capitalised(words));
  }

  /** The figures of the unit that is selected, and what the ground that is in question does. */
  #figures() {
    const { board, primer } = this;
    const place = this.#to ?? this.#from;
    if (!place) return false;
    const { terrain, height, road } = board.groundAt(place);
    const facts = [
      ["Its figures", !this.#general && primer.units[board.unitAt(this.#from)]],
      [`${capitalised(spoken(terrain))} on ${place}`, primer.terrains[terrain]],
      ["High ground", height > 0 && primer.heights],
      ["Road", road && primer.roads],
    ];
    const lines = facts
      .filter(([, words]) => words)
      .map(([what, words]) => html("p", {}, html("b", {}, `${what}: `), `${words}.`));
    return html("div", { class: "figures" }, this.#description(), lines);
  }

  /** Those that need no order. */
  #standingAttacks() {
    const { board } = this;
    const attacks = Object.entries(this.game.standingAttacks ?? {});
    return attacks
      .filter(([at]) => !this.#to && (this.#from ?? at) === at)
      .map(([at, odds]) =>
        html(
          "div",
          { class: "standing" },
          `${capitalised(board.chart.units[board.unitAt(at)].name)} on ${at} attacks as it stands`,
          html("span", { class: "odds" }, drawOdds(odds)),
        ),
      );
  }

  #advice() {
    if (!this.#hint) return false;
    const { orders, win_probability: chance, plan } = this.#hint;
    return html(
      "div",
      { class: "advice" },
      html("h3", {}, `Hint: ${percent(chance)} to win`),
      html("p", {}, plan),
      html("ol", {}, adviceItems(this.#hint)),
      button("Do this", () => this.decide(...orders)),
    );
  }

  #draw() {
    if (this.#closed) return;
    const focused = this.element.contains(document.activeElement);
    // One that nothing on the map stands for is always listed, unless it has a button of its own.
    const loose = this.game.decisions.filter(
      (one) => !this.pointed.includes(one) && one.text !== "end",
    );
    const stakes = !(this.game.ordering && this.#from) && this.game.stakes;
    const choices = [...this.#offered(), ...loose].map((decision) => this.#choice(decision));
    fill(
      this.element,
      this.#advice() || html("p", { class: "guidance" }, this.#guidance()),
      this.#subject(),
      html("div", { class: "choices" }, choices),
      this.#standingAttacks(),
      fill(this.#working),
      !!stakes && html("p", { class: "stakes" }, stakes),
      this.#figures(),
    );
    this.element.parentElement?.scrollTo(0, 0);
    if (focused) this.board.focus();
    this.#show(this.#preview);
    this.#mark();
  }

  /** A handle for each facing on offer. The list has any that also change formation. */
  #handles() {
    const place = this.#to;
    if (!place) return [];
    const offered = plainestFirst(this.#offered().filter(({ gesture }) => gesture.to === place));
    return this.board.grid.facings.map((facing) => {
      const decision = offered.find(({ gesture }) => gesture.bearing === facing);
      if (!decision) return false;
      return this.board.handle(place, facing, {
        click: () => this.decide(decision.text),
        pointerenter: (/** @type {PointerEvent} */ event) => {
          // A finger would lose the handle, which is drawn again.
          if (this.#preview === decision || event.pointerType === "touch") return;
          this.#show(decision);
          this.#mark();
        },
      });
    });
  }

  #mark() {
    if (this.#closed) return;
    const { board } = this;
    /** @type {Map<Place, string>} */
    const cells = new Map();
    for (const source of this.sources) if (source) cells.set(source, "ready");
    for (const { gesture, cost } of this.#aimed().sort((a, b) => b.cost - a.cost)) {
      if (gesture.to) cells.set(gesture.to, `reach ${gesture.kind}${cost > 1 ? " dear" : ""}`);
    }
    const charges = this.#own().filter(({ quarry }) => quarry);
    for (const { gesture } of charges)
      if (gesture.to) cells.set(gesture.to, `reach ${gesture.kind} charge`);
    if (this.#from) cells.set(this.#from, "selected");
    const attacks = this.#own().flatMap(
      ({ gesture: { kind, to }, quarry }) => quarry ?? (kind === "attack" && to ? to : []),
    );
    const targets = [...new Set([...attacks, ...Object.keys(this.#sights)])].map((at) => {
      const effect = this.#sights[at]?.results.find(([, result]) =>
        ["hit", "routs"].includes(result),
      );
      return board.crosshair(at, effect?.join(" ") ?? "");
    });
    const hinted = this.#hint?.gestures.map((gesture) => board.arrow(gesture, "advised")) ?? [];
    const past = this.#from || this.#hint ? [] : this.game.steps;
    const trail = past.map(
      ({ gesture, side }) =>
        gesture.from !== gesture.to && !!gesture.to && board.arrow(gesture, `${side} past`),
    );
    const shown = this.#preview?.gesture;
    const preview = shown ? [board.ghost(shown), board.arrow(shown, "planned")] : [];
    board.mark([...cells], [...trail, ...targets, ...hinted, ...preview, ...this.#handles()]);
  }
}
