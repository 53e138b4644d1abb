// A game being played. The page asks for each thing that the program does, and shows it step by step.

import { ask, Refusal } from "./api.js";
import { armyCards } from "./armies.js";
import { Board } from "./board.js";
import { briefing } from "./briefing.js";
import { Corrections } from "./corrections.js";
import { confirmed, openDialog } from "./dialog.js";
import { diceForm } from "./dice.js";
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
import { helpButton, rulesButton } from "./help.js";
import { homeworkNote } from "./homework.js";
import { guideFor } from "./lesson.js";
import { inBrief, Log, placesOfStep, tell } from "./log.js";
import { recall, remember, watch } from "./memory.js";
import { Orders } from "./orders.js";
import { PACES, Playback, stepsSeen } from "./playback.js";
import { orderBox, placesAtStake, pointsLeft, verdict } from "./prompts.js";
import { Viewport } from "./viewport.js";
import { plainly } from "./words.js";

/**
 * @param {Place[]} places
 * @returns {[Place, string][]}
 */
const concerned = (places) => [...new Set(places)].map((place) => [place, "concerned"]);

class GameScreen {
  #armies = html("div", { class: "armies" });
  /** What has just happened, for a screen that has no room for the log. */
  #recent = html("div", { class: "recent", "aria-hidden": "true" });
  #headline = html("h2", { class: "headline", "aria-live": "polite" });
  #prompt = html("div", { class: "prompt" });
  #actions = html("div", { class: "actions" });
  #controls = html("div", { class: "controls" });
  /** It outlasts the others, or at a quick pace it would be replaced while it was being pressed. */
  #pause = button("Pause", () => this.#togglePause(), { "aria-keyshortcuts": "p" });
  #log = new Log();
  #manual = html("input", { type: "checkbox", change: () => this.#switchDice() });
  #pace = menu(
    Object.entries(PACES).map(([key, [label]]) => [key, label]),
    "",
    (pace) => this.#setPace(pace),
  );
  /** @type {Promise<unknown> | null} The change that is with the service. */
  #pending = null;
  /** A person has something to do as soon as that is over, so the program must not go on. */
  #interrupting = false;
  #timer = 0;
  /** @type {Step[]} What the AI has decided since a person last did. */
  #trail = [];
  /** @type {Orders | null} */
  #orders = null;
  /** @type {Corrections | null} */
  #corrections = null;

  /**
   * @param {number} number
   * @param {Game} game
   * @param {Primer} primer
   * @param {AbortSignal} left
   */
  constructor(number, game, primer, left) {
    this.number = number;
    this.game = game;
    this.primer = primer;
    this.left = left;
    this.playback = new Playback(number);
    this.board = new Board(game.chart, game.scene, (place) => {
      if (!this.#pending) (this.#corrections ?? this.#orders)?.pick(place);
    });
    this.viewport = new Viewport(this.board);
    const command = [this.#armies, this.#recent, this.#headline, this.#prompt, this.#actions];
    const story = [
      this.#log.element,
      orderBox((text) => this.#typed(text)),
      homeworkNote(number, () => this.game.wait === "nothing", left),
    ];
    this.main = html(
      "main",
      { class: "table game" },
      this.viewport.element,
      html(
        "aside",
        { class: "panel" },
        html("section", { class: "command" }, command),
        html("section", { class: "story" }, story),
      ),
    );
    addEventListener("keydown", (event) => this.#key(event), { signal: left });
    watch("played", () => recall("played", [0])[0] === number && this.#follow(), left);
    // The terminal or another browser may have played on, and cannot say so.
    addEventListener("focus", () => this.#follow(), { signal: left });
    this.#takeUp(game);
    this.#settle();
    requestAnimationFrame(() => {
      const { blue, red } = game.players;
      this.viewport.closeIn(blue === "human" || red !== "human" ? "blue" : "red");
      this.#reveal();
    });
  }

  masthead() {
    const save = async () =>
      download(this.game.name, (await ask("save", { game: this.number })).toml);
    return masthead(
      this.game.name,
      html("label", { class: "switch" }, this.#manual, "Real dice"),
      field("Pace", this.#pace),
      button("Briefing", () => this.#showBriefing()),
      rulesButton(() => this.game, this.primer),
      button("Save a copy", save),
      html("a", { class: "button", href: `#review/${this.number}` }, "Review"),
      helpButton(),
    );
  }

  /** @param {string} pace */
  #setPace(pace) {
    this.playback.pace = pace;
    if (this.playback.latest) this.#settle();
  }

  #showBriefing() {
    const { game } = this;
    openDialog(game.name, html("p", { class: "blurb" }, game.description), briefing(game));
  }

  /** @param {string} text */
  async #typed(text) {
    if (!this.playback.latest) return this.#decide(text);
    notify("There are steps that you have yet to see.");
    return false;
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
   * Takes a whole game. The steps that have their scenes are unseen, unless a person has played on
   * elsewhere since.
   * @param {Game} game
   */
  #takeUp(game) {
    const { steps } = game;
    const seen =
      1 +
      steps.findLastIndex(({ byHand, scene }, i) => !scene || (byHand && !!steps[i - 1]?.scene));
    this.game = game;
    this.#log.cut(0);
    this.#log.add(steps.slice(0, seen));
    this.playback.restart(seen, steps.slice(seen));
  }

  /** Shows the game as it stands, if it has been played on elsewhere, and leaves the AI to them. */
  async #follow() {
    const { stamp } = this.game;
    if (this.#pending) return;
    // If it cannot be had, the next thing that is done will say why.
    const game = await ask("state", { game: this.number }).catch(() => this.game);
    if (this.#pending || this.game.stamp !== stamp || game.stamp === stamp) return;
    this.playback.following = this.playback.paused = true;
    this.#trail = [];
    this.#takeUp(game);
    this.#settle();
  }

  /**
   * Makes one change and shows what came of it.
   * @param {Change} verb
   * @param {object} request
   */
  async #change(verb, request = {}) {
    if (this.#pending) return false;
    clearTimeout(this.#timer);
    this.main.dataset.wait = "busy";
    if (verb !== "advance") notify("");
    const asking = ask(verb, { game: this.number, stamp: this.game.stamp, ...request }).then(
      (game) => this.#receive(game, verb),
      (error) => this.#recover(error, verb),
    );
    const done = await (this.#pending = asking.finally(() => (this.#pending = null)));
    if (!this.#interrupting) this.#settle();
    return done;
  }

  /**
   * @param {Game} game
   * @param {Change} verb
   */
  #receive(game, verb) {
    if (verb !== "advance") this.#trail = [];
    this.game = game;
    this.playback.following = false;
    remember("played", [this.number, game.stamp]);
    if (verb === "dice") return true;
    this.#log.cut(game.firstStep);
    this.playback.restart(game.firstStep, game.steps);
    return true;
  }

  /**
   * @param {unknown} error
   * @param {Change} verb
   */
  async #recover(error, verb) {
    if (!(error instanceof Refusal)) throw error;
    if (this.left.aborted) return false;
    if (error.stale) {
      this.#takeUp(await ask("state", { game: this.number, seen: this.playback.shown }));
      // After a reload, the thinking that the old page asked for may finish first.
      if (verb !== "advance")
        notify("This game had moved on elsewhere, and is now shown as it stands.");
    } else {
      notify(plainly(error.message));
      // Otherwise the page would ask again and again.
      this.playback.paused ||= verb === "advance";
    }
    return false;
  }

  /**
   * Does something at the first gap in the program's play.
   * @param {() => unknown} action
   */
  async #interrupt(action) {
    if (this.#interrupting) return;
    this.#interrupting = true;
    await this.#pending;
    this.#interrupting = false;
    action();
  }

  /** @param {string[]} texts */
  async #decide(...texts) {
    for (const text of texts) {
      // The rest of a hint is no longer wanted if play has passed on.
      if (this.game.wait !== "decision" && text !== texts[0]) break;
      if (!(await this.#change("decide", { text }))) return false;
    }
    return true;
  }

  /** @param {Scene} scene */
  #showScene(scene) {
    this.board.show(scene);
    fill(this.#armies, armyCards(this.game, scene));
  }

  /** @param {Step} step */
  #show(step) {
    this.#log.add([step]);
    if (step.kind === "decision" && !step.byHand) this.#trail.push(step);
    if (step.scene) this.#showScene(step.scene);
  }

  /** Shows what has yet to be seen, and then asks for whatever the game is waiting on. */
  #settle() {
    if (this.left.aborted || this.#pending) return;
    const { game, playback } = this;
    const focused =
      this.main.contains(document.activeElement) || document.activeElement === document.body;
    clearTimeout(this.#timer);
    this.#orders?.close();
    this.#orders = null;
    this.#manual.checked = playback.atTable = game.manualDice;
    this.#pace.value = playback.pace;
    playback.proceed(game, (step) => this.#show(step));
    this.main.dataset.wait = playback.latest ? "step" : game.wait;
    if (!playback.latest) this.#showScene(game.scene);
    fill(this.#recent, !playback.latest && !this.#corrections && this.#log.latest.map(inBrief));
    this.main.classList.toggle(
      "throwing",
      this.main.dataset.wait === "real-dice" && !this.#corrections,
    );
    const headline = playback.latest ? `Turn ${playback.latest.turn}` : game.headline;
    fill(this.#headline, this.#corrections ? "Correcting the position" : headline);
    if (this.#corrections) this.#offerCorrections(this.#corrections);
    else if (playback.latest) this.#linger(playback.latest);
    else if (this.#isProgramsTurn()) this.#advance();
    else this.#offerPlay();
    this.#recent.scrollTop = this.#recent.scrollHeight;
    if (!this.#corrections) this.#reveal();
    if (focused && document.activeElement === document.body) this.board.focus();
  }

  /** Brings into view the part of the board that is being spoken of. */
  #reveal() {
    const { game, playback, viewport } = this;
    if (playback.latest) return viewport.reveal(placesOfStep(playback.latest));
    const ready = game.ordering ? game.decisions.flatMap(({ gesture }) => gesture.from ?? []) : [];
    if (ready.some((place) => viewport.shows(place))) return undefined;
    const recent = this.#log.latest.flatMap(placesOfStep);
    return viewport.reveal([...placesAtStake(game), ...ready, ...recent]);
  }

  /**
   * Gives the player time to take a step in, or to carry it out with figures.
   * @param {Step} step
   */
  #linger(step) {
    const { board, playback } = this;
    board.mark(concerned(step.kind === "roll" ? placesOfStep(step) : []), [
      board.arrow(step.gesture, step.side ?? ""),
    ]);
    fill(this.#prompt, guideFor(this.number, null), html("div", { class: "latest" }, tell(step)));
    this.#prompt.scrollTop = this.#prompt.scrollHeight;
    const next = () => {
      playback.latest = null;
      this.#settle();
    };
    const skip = () => {
      [playback.skipping, playback.paused] = [true, false];
      next();
    };
    this.#offerInterruptions(
      button("Next", next, { class: "primary", "aria-keyshortcuts": "n", "data-repeats": true }),
      button("Skip", skip, { "aria-keyshortcuts": "s" }),
    );
    if (Number.isFinite(playback.milliseconds))
      this.#timer = window.setTimeout(next, playback.milliseconds);
  }

  #advance() {
    const { playback, game } = this;
    const thinking = game.wait === "ai";
    if (thinking) this.board.mark();
    // With nobody to stop for, a skip would otherwise run to the end of the battle.
    if (game.ordering && !Object.values(game.players).includes("human")) playback.skipping = false;
    const words = thinking ? "The AI is thinking" : "Rolling";
    const pause = playback.following ? "This game is being played elsewhere." : "Paused.";
    fill(
      this.#prompt,
      playback.paused ? html("p", {}, pause) : html("p", { class: "thinking" }, words),
    );
    const next = () => this.#change("advance");
    const hurry = () => ask("hurry", { game: this.number });
    const first = playback.paused
      ? button("Next", next, { class: "primary", "aria-keyshortcuts": "n", "data-repeats": true })
      : button("Move now", hurry, { "aria-keyshortcuts": "m", disabled: !thinking });
    this.#offerInterruptions(first);
    if (!playback.paused) next();
  }

  /**
   * What a person can do while the program has the play.
   * @param {...HTMLElement} first
   */
  #offerInterruptions(...first) {
    if (this.#pause.parentElement !== this.#actions)
      fill(this.#actions, this.#controls, this.#pause);
    this.#labelPause();
    refill(this.#controls, first, this.#undoButton(), this.#correctButton());
  }

  #labelPause() {
    const label = this.playback.paused ? "Carry on" : "Pause";
    if (this.#pause.textContent !== label) this.#pause.textContent = label;
  }

  #togglePause() {
    const { playback } = this;
    notify("");
    [playback.paused, playback.skipping] = [!playback.paused, false];
    if (!playback.paused) playback.latest = null;
    playback.following = false;
    playback.bookmark();
    this.#labelPause();
    this.#settle();
  }

  #undoButton() {
    return button("Undo", () => this.#interrupt(() => this.#change("takeback")), {
      disabled: !this.game.canUndo,
      title: "Takes back what you last did, unless the program has rolled dice since",
      "aria-keyshortcuts": "u",
      "data-repeats": true,
    });
  }

  #correctButton() {
    const { board, number, playback } = this;
    const correct = (/** @type {string} */ text) =>
      this.#change("correct", { text, shown: playback.shown });
    const settings = (/** @type {Place} */ at) =>
      ask("settings", { game: number, at, shown: playback.shown });
    const generals = () => ask("generals", { game: number, shown: playback.shown });
    const begin = () => {
      this.#corrections = new Corrections(board, correct, settings, generals);
      this.#settle();
    };
    return button("Correct", () => this.#interrupt(begin), {
      disabled: this.game.wait === "nothing",
      title: "Make the map agree with a real table",
      "aria-keyshortcuts": "c",
    });
  }

  /** @param {Corrections} corrections */
  #offerCorrections(corrections) {
    if (!corrections.element.isConnected) fill(this.#prompt, corrections.element);
    corrections.draw();
    const done = () => {
      this.#corrections = null;
      this.#settle();
    };
    refill(
      this.#actions,
      button("Play on", done, { class: "primary", "aria-keyshortcuts": "c" }),
      this.#undoButton(),
    );
  }

  #offerPlay() {
    const { game, board, number, playback } = this;
    playback.skipping = playback.paused = false;
    playback.bookmark();
    const orders = (this.#orders = new Orders(
      number,
      { ...game, steps: this.#trail },
      this.primer,
      board,
      (...texts) => this.#decide(...texts),
    ));
    if (game.call) board.mark(concerned(placesAtStake(game)));
    const dice =
      game.call &&
      diceForm(
        game.call,
        (text) => this.#change("throw", { text }),
        () => this.#change("advance"),
      );
    fill(
      this.#prompt,
      !dice && guideFor(number, game),
      dice,
      verdict(number, game),
      pointsLeft(game),
      orders.element,
    );
    this.#prompt.scrollTop = 0;
    if (matchMedia("(pointer: fine)").matches) dice?.querySelector("input")?.focus();
    const end = game.decisions.find(({ text }) => text === "end");
    refill(
      this.#actions,
      end &&
        button(capitalised(end.sentence), () => this.#finish(), {
          class: "primary",
          "data-order": "end",
          "aria-keyshortcuts": "e",
        }),
      this.#undoButton(),
      game.wait === "decision" && button("Hint", () => orders.hint(), { "aria-keyshortcuts": "h" }),
      game.wait !== "nothing" && this.#correctButton(),
    );
  }

  async #finish() {
    const { ordering, deploying, hasOrdered, decisions, stamp } = this.game;
    const idle = ordering && !deploying && !hasOrdered && decisions.length > 1;
    if (idle && !(await confirmed("End your orders?", "You have given none.", "Give no orders")))
      return;
    if (stamp === this.game.stamp) this.#decide("end");
  }

  #switchDice() {
    const manualDice = this.#manual.checked;
    this.#interrupt(() => this.#change("dice", { manualDice }));
  }
}

/**
 * @param {number} number
 * @param {AbortSignal} left
 */
export async function gameScreen(number, left) {
  const [game, primer] = await Promise.all([
    ask("state", { game: number, seen: stepsSeen(number) }),
    ask("primer", { game: number }),
  ]);
  const screen = new GameScreen(number, game, primer, left);
  return [screen.masthead(), screen.main];
}
