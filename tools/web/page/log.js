// The story of a game, a step at a time.

import { capitalised, html, svg } from "./dom.js";

/** Which of a die's nine spots show each number. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string} face */
export function drawDie(face) {
  if (!/^[1-6]$/.test(face)) return html("span", { class: "die" }, face);
  const pips = PIPS[Number(face)].map((spot) =>
    svg("circle", { cx: 6 + 6 * (spot % 3), cy: 6 + 6 * Math.floor(spot / 3), r: 2.3 }),
  );
  return html(
    "span",
    { class: "die", role: "img", "aria-label": face },
    svg("svg", { viewBox: "0 0 24 24" }, pips),
  );
}

/** @param {Step} step */
export function tell(step) {
  const throws = step.throws.map(({ prompt, faces }) =>
    html("p", { class: "throw" }, html("span", { class: "dice" }, faces.map(drawDie)), prompt),
  );
  const explained = step.reason !== "" && step.gesture.kind !== "pass";
  return html(
    "div",
    { class: `step ${step.kind} ${step.side ?? ""}` },
    throws,
    html("p", {}, step.kind === "correction" && "Correction: ", capitalised(step.sentence)),
    explained && html("p", { class: "reason" }, capitalised(step.reason)),
    step.events.map(({ sentence }) => html("p", { class: "consequence" }, capitalised(sentence))),
  );
}

/** @param {Advice} advice */
export function adviceItems({ sentences, reasons, gestures }) {
  return sentences.map((sentence, i) =>
    html(
      "li",
      {},
      capitalised(sentence),
      gestures[i].kind !== "pass" && html("p", { class: "reason" }, capitalised(reasons[i])),
    ),
  );
}

export class Log {
  element = html("ol", {
    class: "log",
    role: "log",
    "aria-label": "What has happened",
    tabindex: 0,
  });
  /** @type {number[]} */
  #turns = [];

  /** @param {number} count How many steps to keep. */
  cut(count) {
    for (; this.#turns.length > count; this.#turns.pop()) this.element.lastChild?.remove();
  }

  /** @param {Step[]} steps */
  add(steps) {
    for (const step of steps) {
      const heading = step.turn !== this.#turns.at(-1) && html("h3", {}, `Turn ${step.turn}`);
      this.element.append(html("li", {}, heading, tell(step)));
      this.#turns.push(step.turn);
    }
    requestAnimationFrame(() => this.element.scrollTo(0, this.element.scrollHeight));
  }
}
