// The story of a game, a step at a time.

import { capitalised, html, svg } from "./dom.js";
import { placesIn } from "./words.js";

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
    { class: `step ${step.kind} ${step.side ?? ""}`, hidden: step.idle },
    throws,
    html("p", {}, step.kind === "correction" && "Correction: ", capitalised(step.sentence)),
    explained && html("p", { class: "reason" }, capitalised(step.reason)),
    step.events.map(({ sentence }) => html("p", { class: "consequence" }, capitalised(sentence))),
  );
}

/**
 * Whether there is anything in it to see, or to do with the figures.
 * @param {Step} step
 */
export function isNews({ kind, idle, gesture, events, throws }) {
  if (events.length > 0 || kind === "correction") return true;
  return kind === "roll" ? throws.length > 0 : !idle && gesture.kind !== "pass";
}

/**
 * The places that it concerns, the most important first.
 * @param {Step} step
 */
export const placesOfStep = ({ gesture, events, throws, sentence }) =>
  [
    gesture.to ?? [],
    ...events.map(({ cells }) => cells),
    gesture.from ?? [],
    ...[...throws.map(({ prompt }) => prompt), sentence].map(placesIn),
  ].flat();

/**
 * In one paragraph, for a small screen.
 * @param {Step} step
 */
export function inBrief({ throws, sentence, events }) {
  const dice = throws.flatMap(({ faces }) => faces).map(drawDie);
  return html(
    "p",
    {},
    dice.length > 0 && html("span", { class: "dice" }, dice),
    `${capitalised(sentence)}. `,
    events.map((event) => html("b", {}, `${capitalised(event.sentence)}. `)),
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
  /** @type {Step[]} */
  #steps = [];

  /** @param {number} count How many steps to keep. */
  cut(count) {
    for (; this.#steps.length > count; this.#steps.pop()) this.element.lastChild?.remove();
  }

  /** The last news; and before it, the last roll that had an effect, if no person has acted since. */
  get latest() {
    const own = this.#steps.findLastIndex(({ byHand }) => byHand);
    const weighty = this.#steps
      .slice(Math.max(0, own))
      .findLast(({ kind, events }) => kind === "roll" && events.length > 0);
    return [...new Set([weighty ?? [], this.#steps.findLast(isNews) ?? []].flat())];
  }

  /** @param {Step[]} steps */
  add(steps) {
    for (const step of steps) {
      const heading = step.turn !== this.#steps.at(-1)?.turn && html("h3", {}, `Turn ${step.turn}`);
      this.element.append(html("li", {}, heading, tell(step)));
      this.#steps.push(step);
    }
    requestAnimationFrame(() => this.element.scrollTo(0, this.element.scrollHeight));
  }
}
