// Steps that have happened and have yet to be shown, and how long to stay on each.

import { recall, remember } from "./memory.js";

/** @type {Record<string, [label: string, milliseconds: number]>} */
export const PACES = {
  wait: ["Wait for me", Infinity],
  slow: ["Slow", 2200],
  steady: ["Steady", 900],
  instant: ["Instant", 0],
};

/** The games for which it is remembered how many steps have been seen. */
const GAMES = 30;

/** @returns {[game: number, steps: number][]} */
const bookmarks = () => recall("seen", []);

/** @param {number} game */
export const stepsSeen = (game) => new Map(bookmarks()).get(game);

export class Playback {
  pace = recall("pace", "steady");
  paused = false;
  skipping = false;
  /** @type {Step | null} The one in view. */
  latest = null;
  /** @type {Step[]} */
  #queue = [];
  /** The steps that have been shown, with the latest. */
  shown = 0;

  /** @param {number} game */
  constructor(game) {
    this.game = game;
  }

  get milliseconds() {
    return this.paused ? Infinity : (PACES[this.pace] ?? PACES.steady)[1];
  }

  /**
   * Drops whatever was waiting.
   * @param {number} shown
   * @param {Step[]} steps
   */
  restart(shown, steps) {
    [this.shown, this.#queue, this.latest] = [shown, [...steps], null];
  }

  /**
   * Shows steps until there is one to stay on.
   * @param {Game} game As it stands after them all.
   * @param {(step: Step) => void} show
   */
  proceed(game, show) {
    for (let step; !this.latest && (step = this.#queue.shift()); this.shown++) {
      show(step);
      if (this.#staysOn(step, game)) this.latest = step;
    }
    const others = bookmarks().filter(([number]) => number !== this.game);
    remember("seen", [[this.game, this.shown - (this.latest ? 1 : 0)], ...others].slice(0, GAMES));
  }

  /**
   * @param {Step} step
   * @param {Game} game
   */
  #staysOn({ kind, byHand, gesture, events, throws }, game) {
    if (this.skipping || this.milliseconds === 0 || kind === "correction") return false;
    const passes = kind === "decision" && gesture.kind === "pass";
    const idle = events.length === 0 && (passes || (kind === "roll" && throws.length === 0));
    if (!byHand) return !idle;
    // It is the last chance to take that back.
    if (passes && game.wait === "own-dice") return true;
    return this.pace === "wait" && (kind === "roll" || (passes && !idle));
  }
}
