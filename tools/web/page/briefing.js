// What the battle is about, and how near each side is to winning it.

import { capitalised, html, SIDES } from "./dom.js";

/**
 * @param {Battle & Partial<Game>} battle
 * @param {Side} side
 */
function ordersFor({ armies, briefings, aims, progress }, side) {
  const ways = aims[side].map((aim, i) =>
    html("li", {}, capitalised(aim), progress && html("b", {}, ` (${progress[side][i]})`)),
  );
  return html(
    "section",
    { class: `orders-for ${side}` },
    html("h3", {}, `How ${armies[side]} can win`),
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
 * The first way to win of the side that a person has, in a line.
 * @param {Game} game
 */
export function aimInBrief({ players, side, armies, aims, progress }) {
  const people = SIDES.filter((each) => players[each] === "human");
  const own = people.length === 1 ? people[0] : (side ?? "blue");
  const who = people.length === 1 ? "Victory" : `Victory for ${armies[own]}`;
  return [`${who} ${aims[own][0]}: `, html("b", {}, progress[own][0])];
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
