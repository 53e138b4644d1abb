// Steps that have happened and have yet to be shown, and how long to stay on each.

import { isNews } from "./log.js";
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

/** @returns {[game: number, steps: number, paused?: boolean][]} */
const bookmarks = () => recall("seen", []);

/** @param {number} game */
const bookmarkIn = (game) => bookmarks().find(([number]) => number === game);

/** @param {number} game */
export const stepsSeen = (game) => bookmarkIn(game)?.[1];

export class Playback {
  /** Figures take time to move, so a game with real dice has a pace of its own. */
  #paces = { pace: recall("pace", "steady"), "table-pace": recall("table-pace", "wait") };
  atTable = false;
  skipping = false;
  /** The game is being played in another tab, which keeps the bookmark. */
  following = false;
  /** @type {Step | null} The one in view. */
  latest = null;
  /** @type {Step[]} */
  #queue = [];
  /** The steps that have been shown, with the latest. */
  shown = 0;

  /** @param {number} game */
  constructor(game) {
    this.game = game;
    this.paused = bookmarkIn(game)?.[2] ?? false;
  }

  get pace() {
    return this.#paces[this.atTable ? "table-pace" : "pace"];
  }

  set pace(pace) {
    const key = this.atTable ? "table-pace" : "pace";
    remember(key, (this.#paces[key] = pace));
  }

  get milliseconds() {
    return this.paused ? Infinity : (PACES[this.pace] ?? PACES.steady)[1];
  }

  /** So that a reload goes on from here. */
  bookmark() {
    if (this.following) return;
    const mark = [this.game, this.shown - (this.latest ? 1 : 0), this.paused];
    const others = bookmarks().filter(([number]) => number !== this.game);
    remember("seen", [mark, ...others].slice(0, GAMES));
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
    this.bookmark();
  }

  /**
   * @param {Step} step
   * @param {Game} game
   */
  #staysOn(step, game) {
    if (this.skipping || this.milliseconds === 0 || step.kind === "correction") return false;
    if (!step.byHand) return isNews(step);
    const passes = step.kind === "decision" && step.gesture.kind === "pass";
    // It is the last chance to take that back.
    if (passes && game.wait === "own-dice") return true;
    return this.pace === "wait" && (step.kind === "roll" || (passes && isNews(step)));
  }
}
