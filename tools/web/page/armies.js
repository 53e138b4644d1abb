// Who is fighting, and how each side stands.

import { capitalised, html, SIDES } from "./dom.js";

/** @param {string} player Such as "human" or "veteran:style=rash". */
export function commanderOf(player) {
  if (player === "human") return "You";
  const style = player.match(/style=(\w+)/)?.[1] ?? "balanced";
  return `AI, ${style === "balanced" ? "" : `${style} `}${player.split(":")[0]}`;
}

/**
 * What is to be done, and how near it is.
 * @param {string} progress Such as "destroying 4 units: 1 so far".
 */
export function partsOf(progress) {
  const colon = progress.lastIndexOf(": ");
  return [progress.slice(0, colon), progress.slice(colon + 2)];
}

/**
 * @param {string} start
 * @param {string} progress
 */
function measured(start, progress) {
  const [aim, state] = partsOf(progress);
  return html("span", { class: "way" }, `${start}${aim}: `, html("b", {}, state), ". ");
}

/**
 * @param {Chart} chart
 * @param {Scene} scene
 * @param {Side} side
 */
function tallyOf(chart, scene, side) {
  const own = scene.units.filter((_, i) => chart.units[i].side === side);
  const away = { lost: "lost", "to-come": "to come", hidden: "hidden", left: "marched off" };
  return Object.entries(away).flatMap(([where, words]) => {
    const count = own.filter((unit) => unit.where === where).length;
    return count > 0 ? [`${count} ${words}`.replaceAll(" ", "\u00a0")] : [];
  });
}

/**
 * Each with every way in which it can still win.
 * @param {Game} game
 * @param {Scene} scene
 */
export function armyCards({ armies, players, chart }, scene) {
  return SIDES.map((side) => {
    const { ways = [], tiring = "", exhausted = false } = scene.prospects?.[side] ?? {};
    return html(
      "div",
      { class: `army ${side}` },
      html(
        "p",
        { class: "muster" },
        html("strong", {}, capitalised(armies[side])),
        exhausted && html("mark", { title: "It attacks no more" }, "Exhausted"),
        html("small", {}, [commanderOf(players[side]), ...tallyOf(chart, scene, side)].join(" · ")),
      ),
      ways.filter(Boolean).map((way, i) => measured(i === 0 ? "Victory by " : "Or by ", way)),
      !!tiring && measured("", capitalised(tiring)),
    );
  });
}
