// A game being played. The page asks for each thing that the program does, and shows it step by step.

import { ask, recall, Refusal, remember } from "./api.js";
import { armyCards } from "./armies.js";
import { Board } from "./board.js";
import {
  button,
  capitalised,
  download,
  field,
  fill,
  html,
  masthead,
  menu,
  notify,
  refill,
} from "./dom.js";
import { helpButton } from "./help.js";
import { Log, tell } from "./log.js";
import { Orders } from "./orders.js";
import { Corrections, diceForm } from "./table.js";

/** @type {Record<string, [label: string, milliseconds: number]>} */
const PACES = {
  wait: ["Wait for me", Infinity],
  slow: ["Slow", 2200],
  steady: ["Steady", 900],
  instant: ["Instant", 0],
};

class GameScreen {
  #armies = html("div", { class: "armies" });
  #headline = html("h2", { class: "headline", "aria-live": "polite" });
  #prompt = html("div", { class: "prompt" });
  #actions = html("div", { class: "actions" });
  #log = new Log();
  #manual = html("input", { type: "checkbox", change: () => this.#switchDice() });
  #pace = recall("pace", "steady");
  /** A change is with the server, or its steps are being shown. */
  #busy = false;
  #paused = false;
  /** The pause was asked for, so the step in view stays there. */
  #held = false;
  #skipping = false;
  /** @type {Step[]} What the AI has decided since a person last did. */
  #trail = [];
  /** Ends the wait between two steps. */
  #proceed = () => {};
  /** @type {Orders | null} */
  #orders = null;
  /** @type {Corrections | null} */
  #corrections = null;

  /**
   * @param {number} number
   * @param {Game} game
   * @param {AbortSignal} left
   */
  constructor(number, game, left) {
    this.number = number;
    this.game = game;
    this.left = left;
    this.board = new Board(game.chart, game.scene, (place) => {
      if (!this.#busy) (this.#corrections ?? this.#orders)?.pick(place);
    });
    this.main = html(
      "main",
      { class: "table" },
      this.board.framed(true),
      html(
        "aside",
        { class: "panel" },
        html(
          "section",
          { class: "command" },
          this.#armies,
          this.#headline,
          this.#prompt,
          this.#actions,
        ),
        html("section", { class: "story" }, this.#log.element, this.#typedOrder()),
      ),
    );
    addEventListener("keydown", (event) => this.#key(event), { signal: left });
    this.#log.add(game.steps);
    this.#settle();
  }

  masthead() {
    const paces = Object.entries(PACES).map(
      ([key, [label]]) => /** @type {[string, string]} */ ([key, label]),
    );
    const setPace = (/** @type {string} */ pace) => {
      remember("pace", (this.#pace = pace));
      this.#proceed();
    };
    const save = async () =>
      download(this.game.name, (await ask("save", { game: this.number })).toml);
    return masthead(
      this.game.name,
      html("label", { class: "switch" }, this.#manual, "Real dice"),
      field("Pace", menu(paces, this.#pace, setPace)),
      button("Save a copy", save),
      html("a", { class: "button", href: `#review/${this.number}` }, "Review"),
      helpButton(this.game),
    );
  }

  #typedOrder() {
    const input = html("input", {
      "aria-label": "Type an order",
      placeholder: "Or type an order",
      autocomplete: "off",
    });
    /** @param {Event} event */
    const submit = async (event) => {
      event.preventDefault();
      if (await this.#change("decide", { text: input.value })) input.value = "";
    };
    return html("form", { class: "typed", submit }, input);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const typing =
      event.target instanceof Element && event.target.closest("input:not([type]), select, dialog");
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "Escape") (this.#corrections ?? this.#orders)?.cancel();
    const control = this.#actions.querySelector(
      `[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`,
    );
    if (control instanceof HTMLElement) control.click();
  }

  #isProgramsTurn() {
    return this.game.wait === "ai" || this.game.wait === "own-dice";
  }

  /**
   * Makes one change and shows what came of it.
   * @param {Change} verb
   * @param {object} request
   * @param {boolean} last Whether play goes on afterwards.
   */
  async #change(verb, request = {}, last = true) {
    if (this.#busy) return false;
    this.#busy = true;
    this.main.dataset.wait = "busy";
    if (verb !== "advance") notify("");
    try {
      await this.#present(
        await ask(verb, { game: this.number, stamp: this.game.stamp, ...request }),
      );
    } catch (error) {
      await this.#recover(error, verb);
      return false;
    }
    this.#busy = false;
    if (last) this.#settle();
    return true;
  }

  /**
   * @param {unknown} error
   * @param {Change} verb
   */
  async #recover(error, verb) {
    this.#busy = false;
    if (!(error instanceof Refusal)) throw error;
    if (this.left.aborted) return;
    if (error.stale) {
      this.game = await ask("state", { game: this.number });
      this.#log.cut(0);
      this.#log.add(this.game.steps);
      // After a reload, the thinking that the old page asked for may finish first.
      if (verb !== "advance")
        notify("This game had moved on elsewhere, and is now shown as it stands.");
    } else {
      notify(error.message);
      // Otherwise the page would ask again and again.
      this.#paused ||= this.#isProgramsTurn();
    }
    this.#settle();
  }

  /** @param {Game} game */
  async #present(game) {
    this.#orders?.close();
    this.#log.cut(game.firstStep);
    if (this.game.wait === "decision" || this.#corrections) this.#trail = [];
    for (const step of game.steps) {
      this.#log.add([step]);
      if (step.kind === "decision" && !step.byHand) this.#trail.push(step);
      if (step.scene) this.#showScene(step.scene);
      if (!step.byHand && !this.left.aborted) await this.#linger(step);
    }
    this.game = game;
  }

  /** @param {Scene} scene */
  #showScene(scene) {
    this.board.show(scene);
    fill(this.#armies, armyCards(this.game, scene));
  }

  /**
   * Gives the player time to take a step in, or to carry it out with figures.
   * @param {Step} step
   */
  async #linger(step) {
    const milliseconds = (PACES[this.#pace] ?? PACES.steady)[1];
    const idle =
      step.kind === "decision" && step.gesture.kind === "pass" && step.events.length === 0;
    if (milliseconds === 0 || this.#skipping || idle) return;
    const arrow = this.board.arrow(step.gesture, step.side ?? "");
    if (arrow) this.board.mark([], [arrow]);
    if (step.gesture.from) this.board.reveal([step.gesture.to ?? step.gesture.from]);
    fill(this.#prompt, html("div", { class: "latest" }, tell(step)));
    const skip = () => {
      this.#skipping = true;
      this.#proceed();
    };
    refill(
      this.#actions,
      button("Next", () => this.#proceed(), { class: "primary", "aria-keyshortcuts": "n" }),
      button("Skip", skip, { "aria-keyshortcuts": "s" }),
      this.#pauseButton(),
    );
    await new Promise((resolve) => {
      this.#proceed = () => resolve(null);
      if (Number.isFinite(milliseconds))
        setTimeout(() => this.#held || resolve(null), milliseconds);
    });
  }

  /** @returns {HTMLButtonElement} */
  #pauseButton() {
    const pause = button(
      "Pause",
      () => {
        this.#paused = this.#held = pause.disabled = true;
      },
      { "aria-keyshortcuts": "p", disabled: this.#held },
    );
    return pause;
  }

  /** Shows the game as it stands, and asks for whatever it is waiting on. */
  #settle() {
    if (this.left.aborted) return;
    const { game } = this;
    const focused =
      this.main.contains(document.activeElement) || document.activeElement === document.body;
    this.main.dataset.wait = game.wait;
    this.#manual.checked = game.manualDice;
    this.#showScene(game.scene);
    this.#orders?.close();
    this.#orders = null;
    fill(this.#headline, this.#corrections ? "Correcting the position" : game.headline);
    if (this.#corrections) this.#offerCorrections(this.#corrections);
    else if (this.#isProgramsTurn() && !this.#paused) return this.#advance();
    else this.#offerPlay();
    this.#skipping = this.#held = false;
    if (focused && document.activeElement === document.body) this.board.focus();
  }

  #advance() {
    const thinking = this.game.wait === "ai";
    if (thinking) this.board.mark();
    // With nobody to stop for, a skip would otherwise run to the end of the battle.
    if (this.game.ordering && !Object.values(this.game.players).includes("human"))
      this.#skipping = false;
    fill(
      this.#prompt,
      html("p", { class: "thinking" }, thinking ? "The AI is thinking" : "Rolling"),
    );
    const hurry = () => ask("hurry", { game: this.number });
    refill(
      this.#actions,
      thinking && button("Move now", hurry, { "aria-keyshortcuts": "m" }),
      this.#pauseButton(),
    );
    this.#change("advance");
  }

  #undoButton() {
    return button("Undo", () => this.#change("undo"), {
      disabled: !this.game.canUndo,
      title: "Takes back what you last did, unless the program has rolled dice since",
      "aria-keyshortcuts": "u",
    });
  }

  /** @param {Corrections | null} corrections */
  #setCorrecting(corrections) {
    if (this.#busy) return;
    this.#corrections = corrections;
    this.#settle();
  }

  /** @param {Corrections} corrections */
  #offerCorrections(corrections) {
    if (!corrections.element.isConnected) fill(this.#prompt, corrections.element);
    corrections.draw();
    const done = button("Play on", () => this.#setCorrecting(null), {
      class: "primary",
      "aria-keyshortcuts": "c",
    });
    refill(this.#actions, done, this.#undoButton());
  }

  #offerPlay() {
    const { game, board } = this;
    const decide = async (/** @type {string[]} */ ...texts) => {
      for (const [i, text] of texts.entries()) {
        if (!(await this.#change("decide", { text }, i + 1 === texts.length))) break;
      }
    };
    const orders = (this.#orders = new Orders(
      this.number,
      { ...game, steps: this.#trail },
      board,
      decide,
    ));
    board.reveal(game.decisions.flatMap(({ gesture }) => gesture.from ?? []));
    const dice =
      game.call &&
      diceForm(
        game.call,
        (text) => this.#change("throw", { text }),
        () => this.#change("advance"),
      );
    fill(this.#prompt, dice, this.#verdict(), this.#pointsLeft(), orders.element);
    if (matchMedia("(pointer: fine)").matches) dice?.querySelector("input")?.focus();

    const passes = game.decisions.filter(({ gesture }) => gesture.kind === "pass");
    const resume = () => {
      notify("");
      this.#paused = false;
      this.#settle();
    };
    if (!this.#isProgramsTurn()) this.#paused = false;
    const correct = () =>
      this.#setCorrecting(new Corrections(board, (text) => this.#change("correct", { text })));
    refill(
      this.#actions,
      passes.map(({ text, sentence }) =>
        button(capitalised(sentence), () => decide(text), {
          class: "primary",
          "data-order": text,
          "aria-keyshortcuts": passes.length === 1 && "e",
        }),
      ),
      this.#paused && button("Carry on", resume, { class: "primary", "aria-keyshortcuts": "p" }),
      this.#undoButton(),
      game.wait === "decision" && button("Hint", () => orders.hint(), { "aria-keyshortcuts": "h" }),
      game.wait !== "nothing" &&
        button("Correct", correct, {
          title: "Make the map agree with a real table",
          "aria-keyshortcuts": "c",
        }),
    );
  }

  #pointsLeft() {
    const { decisions, ordersLeft } = this.game;
    if (!decisions.some(({ cost }) => cost > 0)) return false;
    const pips = Array.from({ length: ordersLeft }, () => html("i"));
    return html("p", { class: "points" }, pips, `${ordersLeft} left to spend`);
  }

  #verdict() {
    const { score, players, armies } = this.game;
    if (score === undefined) return false;
    const [winner, loser] = /** @type {Side[]} */ (score > 0.5 ? ["blue", "red"] : ["red", "blue"]);
    let words = `Victory for ${armies[winner]}`;
    if (players[winner] !== players[loser] && players[winner] === "human") words = "Victory";
    if (players[winner] !== players[loser] && players[loser] === "human") words = "Defeat";
    return html(
      "div",
      { class: "verdict" },
      html("h3", {}, score === 0.5 ? "A draw" : words),
      html("a", { class: "button primary", href: `#review/${this.number}` }, "Review the battle"),
      html("a", { class: "button", href: "#" }, "Another battle"),
    );
  }

  /** The switch may be thrown while the AI is at work, so it waits for a gap. */
  async #switchDice() {
    const manualDice = this.#manual.checked;
    const paused = this.#paused;
    this.#paused = true;
    while (this.#busy && !this.left.aborted)
      await new Promise((resolve) => setTimeout(resolve, 50));
    this.#paused = paused;
    await this.#change("dice", { manualDice });
  }
}

/**
 * @param {number} number
 * @param {AbortSignal} left
 */
export async function gameScreen(number, left) {
  const screen = new GameScreen(number, await ask("state", { game: number }), left);
  return [screen.masthead(), screen.main];
}
