// The small parts of a game's panel that depend on nothing but the game.

import { plansOf, resultOf } from "./briefing.js";
import { html } from "./dom.js";
import { placesIn } from "./words.js";

/** @param {(text: string) => Promise<boolean>} give Says whether it was taken. */
export function orderBox(give) {
  const input = html("input", {
    "aria-label": "Type an order",
    placeholder: "Or type an order",
    autocomplete: "off",
  });
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    if (await give(input.value)) input.value = "";
  };
  return html("form", { class: "typed", submit }, input);
}

/** @param {Game} game */
export function pointsLeft({ decisions, ordersLeft }) {
  if (!decisions.some(({ cost }) => cost > 0)) return false;
  const pips = Array.from({ length: ordersLeft }, () => html("i"));
  return html("p", { class: "points" }, pips, `${ordersLeft} left to spend`);
}

/**
 * @param {number} number
 * @param {Game} game
 */
export function verdict(number, game) {
  if (game.score === undefined) return false;
  return html(
    "div",
    { class: "verdict" },
    html("h3", {}, resultOf(game, game.score)),
    html("a", { class: "button primary", href: `#review/${number}` }, "Review the battle"),
    html("a", { class: "button", href: "#" }, "Another battle"),
    plansOf(game),
  );
}

/**
 * Where the dice or the choices that are awaited matter, the most important first. Orders may be
 * given anywhere, so they have no such place.
 * @param {Game} game
 */
export function placesAtStake({ ordering, headline, call, decisions }) {
  if (ordering) return [];
  const pointed = decisions.flatMap(({ gesture }) => [gesture.from ?? [], gesture.to ?? []].flat());
  return [...placesIn(headline), ...placesIn(call?.prompt ?? ""), ...pointed];
}
