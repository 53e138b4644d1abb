// What the battle is about, and how near each side is to winning it.

import { partsOf } from "./armies.js";
import { capitalised, html, SIDES } from "./dom.js";

/**
 * @param {Battle & Partial<Game>} battle A game also says how near each way is.
 * @param {Side} side
 */
function ordersFor({ armies, briefings, aims, scene, stamp }, side) {
  const ways = aims[side].map((aim, i) => {
    const progress = scene.prospects?.[side].ways[i];
    const state = progress ? partsOf(progress)[1] : "no longer possible";
    return html("li", {}, capitalised(aim), !!stamp && html("b", {}, ` (${state})`));
  });
  return html(
    "section",
    { class: `orders-for ${side}` },
    html("h3", {}, `Ways to win for ${armies[side]}`),
    !!briefings[side] && html("p", { class: "blurb" }, briefings[side]),
    html("ul", {}, ways),
  );
}

/** @param {Battle & Partial<Game>} battle */
export function briefing(battle) {
  const notes = battle.notes.map((note) => html("li", {}, capitalised(note)));
  return html(
    "div",
    { class: "briefing" },
    SIDES.map((side) => ordersFor(battle, side)),
    notes.length > 0 && html("ul", { class: "notes" }, notes),
  );
}

/**
 * @param {Pick<Game, "players" | "armies">} game
 * @param {number} score Blue's.
 */
export function resultOf({ players, armies }, score) {
  if (score === 0.5) return "A draw";
  const [winner, loser] = score > 0.5 ? SIDES : [...SIDES].reverse();
  if ((players[winner] === "human") === (players[loser] === "human"))
    return `Victory for ${armies[winner]}`;
  return players[winner] === "human" ? "Victory" : "Defeat";
}

/** @param {Game} game Requires that it is over. */
export function plansOf({ plans = [], armies }) {
  const lines = plans.map(({ turn, side, plan }) =>
    html("li", {}, html("b", {}, `Turn ${turn}, ${armies[side]}: `), plan),
  );
  return (
    lines.length > 0 &&
    html("section", { class: "plans" }, html("h3", {}, "The AI's plan"), html("ul", {}, lines))
  );
}
