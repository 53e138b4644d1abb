// The odds of a shot or a combat.

import { html } from "./dom.js";

/** @param {Odds["results"]} chances */
const listed = (chances) =>
  chances.map(([percentage, result]) => html("span", {}, html("b", {}, percentage), ` ${result}`));

/** @param {Odds} odds */
export function drawOdds({ supposing, results, besides, hits }) {
  return [
    !!supposing && html("span", { class: "supposing" }, `${supposing}:`),
    html("span", { class: "results" }, listed(results)),
    besides.length > 0 && html("span", { class: "besides" }, "Apart from those:", listed(besides)),
    !!hits && html("span", {}, hits),
  ];
}
