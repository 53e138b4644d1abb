// The frame that a board fills, in which a large map can be enlarged and scrolled.

import { button, html } from "./dom.js";

/** The least that a finger can hit, in pixels. */
export const FINGER = 44;

/** The most pixels to a unit of the drawing. */
const LARGEST = 3;

export const isTouched = () => matchMedia("(pointer: coarse)").matches;

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
function around(a, b) {
  const [x, y] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return new DOMRect(x, y, Math.max(a.right, b.right) - x, Math.max(a.bottom, b.bottom) - y);
}

export class Viewport {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.frame = html(
      "div",
      { class: `viewport${board.isLarge ? " enlarges" : ""}` },
      board.element,
    );
    /** @type {(sign: string, label: string, factor: number) => HTMLElement} */
    const lens = (sign, label, factor) =>
      button(sign, () => this.#magnify(factor), { "aria-label": label, "data-repeats": true });
    this.element = html(
      "div",
      { class: "field-of-battle" },
      this.frame,
      html(
        "div",
        { class: "zoom" },
        lens("+", "Enlarge the map", Math.SQRT2),
        lens("−", "Shrink the map", Math.SQRT1_2),
      ),
    );
  }

  /** @param {number} factor */
  #magnify(factor) {
    const { board, frame } = this;
    const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const y = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    // In pixels, so that the counters keep their size when the frame changes its own.
    const width = board.element.getBoundingClientRect().width;
    const most = width * (LARGEST / board.pixelsToAUnit);
    frame.style.setProperty("--enlarged", `${Math.min(width * factor, most)}px`);
    frame.scrollLeft = x * frame.scrollWidth - frame.clientWidth / 2;
    frame.scrollTop = y * frame.scrollHeight - frame.clientHeight / 2;
  }

  /**
   * Makes a long map as large as it can be with every unit in view, or for a finger, large enough
   * to touch. Requires that it is on the page.
   * @param {Side} side Whose units come first, if not all are in view.
   */
  closeIn(side) {
    const { board, frame } = this;
    const { grid, scene, chart } = board;
    const present = scene.units.filter(({ where }) => where === "field");
    const own = present.filter((unit) => chart.units[scene.units.indexOf(unit)].side === side);
    const forFingers = (FINGER + 0.5) / (2 * grid.reach * board.pixelsToAUnit);
    if (isTouched() && forFingers > 1) {
      this.#magnify(forFingers);
    } else if (board.isLarge && present.length > 0) {
      const rows = present.map(({ at }) => grid.centre(at).y);
      const depth = Math.max(...rows) - Math.min(...rows) + 4 * grid.reach;
      const scale = Math.min((0.85 * frame.clientWidth) / grid.width, frame.clientHeight / depth);
      const factor = (scale * grid.width) / board.element.getBoundingClientRect().width;
      if (factor >= 1.15) this.#magnify(Math.min(factor, 2));
    }
    const middle = own.slice(Math.floor(own.length / 2));
    this.#centre([...middle, ...own, ...present].map(({ at }) => at));
  }

  /** @param {Place} place */
  shows(place) {
    const [cell, frame] = [this.board.boxOf(place), this.frame.getBoundingClientRect()];
    const both = around(cell ?? frame, frame);
    return both.width <= frame.width + 1 && both.height <= frame.height + 1;
  }

  /**
   * On as many of them as fit, the first for certain. It scrolls only the map, and never the page.
   * @param {Place[]} places
   */
  #centre(places) {
    const [first, ...rest] = places.flatMap((place) => this.board.boxOf(place) ?? []);
    if (!first) return;
    const frame = this.frame.getBoundingClientRect();
    const box = rest.reduce((some, cell) => {
      const more = around(some, cell);
      return more.width <= frame.width && more.height <= frame.height ? more : some;
    }, first);
    this.frame.scrollBy(
      box.x + box.width / 2 - frame.x - frame.width / 2,
      box.y + box.height / 2 - frame.y - frame.height / 2,
    );
  }

  /**
   * Scrolls an enlarged map, unless these are all in view.
   * @param {Place[]} places The most important first.
   */
  reveal(places) {
    if (!places.every((place) => this.shows(place))) this.#centre(places);
  }
}
