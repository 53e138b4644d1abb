// Looking back on a game: each step, the chances, the costliest orders and the luck.

import { ask } from "./api.js";
import { armyCards } from "./armies.js";
import { Board } from "./board.js";
import { plansOf, resultOf } from "./briefing.js";
import { button, capitalised, counted, fill, html, masthead, percent, SIDES, svg } from "./dom.js";
import { adviceItems, tell } from "./log.js";
import { offerBattle } from "./setup.js";
import { Viewport } from "./viewport.js";

const [WIDTH, HEIGHT] = [360, 110];

/** @param {number} share */
const points = (share) => counted(Math.round(100 * share), "point");

/**
 * At the start, and after each step.
 * @param {Review} review
 */
function scenesOf({ start, changes }) {
  const scenes = [start];
  for (const change of changes) {
    const last = scenes[scenes.length - 1];
    scenes.push({ ...last, ...change, units: Object.assign([...last.units], change.units) });
  }
  return scenes;
}

class ReviewScreen {
  #armies = html("div", { class: "armies" });
  #moment = html("div", { class: "moment", "aria-live": "polite" });
  #cursor = svg("path", { class: "cursor", d: `M0 0v${HEIGHT}` });
  #branch = button("Play on from here", () => this.#playOn());
  /** How many steps have been taken in the position that is shown. */
  #taken = 0;

  /**
   * @param {number | null} number Null for a game of a study.
   * @param {Review} review
   */
  constructor(number, review) {
    this.number = number;
    this.review = review;
    this.scenes = scenesOf(review);
    this.board = new Board(review.chart, review.scene);
    this.slider = html("input", {
      type: "range",
      min: 0,
      max: review.steps.length,
      "aria-label": "Step",
      input: (event) => this.go(Number(event.target.value)),
    });
    this.go(number === null ? 0 : review.steps.length);
  }

  /** @param {number} taken */
  #x(taken) {
    return (WIDTH * taken) / Math.max(1, this.review.steps.length);
  }

  /** @param {number} taken */
  #stand(taken) {
    const { steps } = this.review;
    this.#taken = Math.max(0, Math.min(taken, steps.length));
    const scene = this.scenes[this.#taken];
    this.board.show(scene);
    fill(this.#armies, armyCards(this.review, scene));
    this.#branch.hidden =
      this.number === null || (this.review.wait === "nothing" && this.#taken === steps.length);
    this.slider.value = `${this.#taken}`;
    this.#cursor.setAttribute("transform", `translate(${this.#x(this.#taken)})`);
  }

  /** @param {number} taken */
  go(taken) {
    this.#stand(taken);
    const { steps, chances, armies } = this.review;
    const step = steps[this.#taken - 1];
    this.board.mark([], step ? [this.board.arrow(step.gesture, step.side ?? "")] : []);
    const when = step ? `Turn ${step.turn}, step ${this.#taken} of ${steps.length}` : "The start";
    const chance = `${percent(chances[this.#taken])} for ${armies.blue}`;
    fill(this.#moment, html("h3", {}, `${when} · ${chance}`), step && tell(step));
  }

  /** @param {number} by */
  nudge(by) {
    this.go(this.#taken + by);
  }

  /** @param {Review["mistakes"][number]} mistake */
  #showMistake({ step, better }) {
    const played = this.review.steps[step];
    this.#stand(step);
    const arrows = better.gestures.map((gesture) => this.board.arrow(gesture, "advised"));
    this.board.mark([], [...arrows, this.board.arrow(played.gesture, played.side ?? "")]);
    const orders = adviceItems(better);
    fill(
      this.#moment,
      html("h3", {}, `Turn ${played.turn}: you chose`),
      html("p", {}, capitalised(played.sentence)),
      html("h3", {}, "Better, in green"),
      html("ol", {}, orders),
    );
  }

  #graph() {
    const { chances, steps, armies, mistakes } = this.review;
    const y = (/** @type {number} */ taken) => HEIGHT * (1 - chances[taken]);
    const line = chances
      .map((_, taken) => `${this.#x(taken).toFixed(1)},${y(taken).toFixed(1)}`)
      .join(" ");
    const starts = steps.flatMap(({ turn }, i) =>
      turn === steps[i - 1]?.turn ? [] : [{ turn, x: this.#x(i) }],
    );
    const every = Math.ceil(starts.length / 14);
    const turns = starts.flatMap(({ turn, x }, i) =>
      i % every
        ? []
        : [
            svg("path", { class: "rule", d: `M${x} 0v${HEIGHT + 4}` }),
            svg("text", { x: x + 2, y: HEIGHT + 12 }, turn),
          ],
    );
    /** @param {MouseEvent} event */
    const click = (event) => {
      const box = graph.getBoundingClientRect();
      this.go(Math.round((steps.length * (event.clientX - box.left)) / box.width));
    };
    const graph = svg(
      "svg",
      { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT + 15}`, role: "img", click },
      svg("title", {}, `The chance of winning for ${armies.blue}, turn by turn`),
      svg("rect", { class: "red", width: WIDTH, height: HEIGHT }),
      svg("polygon", { class: "blue", points: `0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}` }),
      turns,
      svg("path", { class: "even", d: `M0 ${HEIGHT / 2}h${WIDTH}` }),
      svg("polyline", { points: line }),
      mistakes.map(({ step }) => svg("circle", { cx: this.#x(step), cy: y(step), r: 3.5 })),
      this.#cursor,
    );
    return graph;
  }

  /** Not on the graph, where either colour may fill the whole height. */
  #legend() {
    const keys = SIDES.map((side) =>
      html("span", { class: side }, `Chance for ${this.review.armies[side]}`),
    );
    return html("p", { class: "legend" }, keys);
  }

  #mistakes() {
    const { mistakes, steps } = this.review;
    if (!steps.some(({ kind, byHand }) => kind === "decision" && byHand)) return [];
    const choices = mistakes.map((mistake) => {
      const { turn, sentence } = steps[mistake.step];
      const words = [
        html("span", {}, `Turn ${turn}: ${capitalised(sentence)}`),
        html("small", {}, `−${percent(mistake.cost)}`),
        html("span", { class: "odds" }, `Better: ${mistake.better.sentences.join("; ")}`),
      ];
      return button(words, () => this.#showMistake(mistake), { class: "choice" });
    });
    return [
      html("h2", {}, "Your costliest orders"),
      choices.length > 0
        ? html("div", { class: "choices" }, choices)
        : html("p", {}, "None cost as much as 1%."),
    ];
  }

  #luck() {
    const { luck, armies, steps } = this.review;
    const net = luck.blue.gained - luck.red.gained;
    const verdict =
      Math.abs(net) < 0.02
        ? "The dice were even."
        : `On balance the dice gave ${armies[net > 0 ? "blue" : "red"]} ${points(Math.abs(net))} in a hundred.`;
    const sides = SIDES.map((side) => {
      const { gained, best, bestStep } = luck[side];
      const words = [
        html("span", {}, `Lucky rolls for ${armies[side]}`),
        html("small", {}, `+${points(gained)}`),
        bestStep !== null &&
          html(
            "span",
            { class: "odds" },
            `The luckiest, +${points(best)} in turn ${steps[bestStep].turn}: ${steps[bestStep].sentence}`,
          ),
      ];
      return button(words, () => this.go((bestStep ?? -1) + 1), { class: "choice" });
    });
    return [
      html("h2", {}, "Luck"),
      html("p", {}, verdict),
      html("div", { class: "choices" }, sides),
    ];
  }

  async #playOn() {
    offerBattle(await ask("snapshot", { game: this.number, steps: this.#taken }));
  }

  #result() {
    const { review } = this;
    const words =
      review.score === undefined ? "Still being fought" : resultOf(review, review.score);
    return html("div", { class: "result" }, html("h2", {}, words), html("p", {}, review.headline));
  }

  /** @param {string} back The address of the game or the study. */
  draw(back) {
    const { review, number } = this;
    const stepper = html(
      "div",
      { class: "row" },
      button("‹", () => this.nudge(-1), { "aria-label": "Previous step", "data-repeats": true }),
      this.slider,
      button("›", () => this.nudge(1), { "aria-label": "Next step", "data-repeats": true }),
    );
    return [
      masthead(
        `Review: ${review.name}`,
        this.#branch,
        html(
          "a",
          { class: "button", href: back },
          `Back to the ${number === null ? "study" : "game"}`,
        ),
      ),
      html(
        "main",
        { class: "table review" },
        new Viewport(this.board).element,
        html(
          "aside",
          { class: "panel" },
          html(
            "section",
            { class: "command" },
            this.#result(),
            this.#armies,
            this.#graph(),
            this.#legend(),
            stepper,
            this.#moment,
          ),
          html(
            "section",
            { class: "findings" },
            this.#mistakes(),
            this.#luck(),
            plansOf(review),
            html(
              "p",
              { class: "reason" },
              "Chances and costs are the AI's estimates, but where the end can be worked out. A draw counts as half a win.",
            ),
          ),
        ),
      ),
    ];
  }
}

/**
 * @param {number} number
 * @param {AbortSignal} left
 */
export const reviewScreen = async (number, left) =>
  reviewOf(await ask("review", { game: number }), number, `#game/${number}`, left);

/**
 * @param {Review} review
 * @param {number | null} number
 * @param {string} back The address of the game or the study.
 * @param {AbortSignal} left
 */
export function reviewOf(review, number, back, left) {
  const screen = new ReviewScreen(number, review);
  /** @param {KeyboardEvent} event */
  const key = (event) => {
    if (event.target instanceof HTMLInputElement) return;
    if (event.key === "ArrowLeft") screen.nudge(-1);
    if (event.key === "ArrowRight") screen.nudge(1);
  };
  addEventListener("keydown", key, { signal: left });
  return screen.draw(back);
}
