// Who is fighting, and how each side stands.

import { capitalised, counted, html, SIDES } from "./dom.js";

/** @param {string} player Such as "human" or "veteran:style=rash". */
export function commanderOf(player) {
  if (player === "human") return "You";
  const style = player.match(/style=(\w+)/)?.[1] ?? "balanced";
  return `AI, ${style === "balanced" ? "" : `${style} `}${player.split(":")[0]}`;
}

/**
 * @param {Game} game
 * @param {Scene} scene
 */
export function armyCards({ armies, players, chart }, scene) {
  return SIDES.map((side) => {
    const tally = [
      ["lost", "lost"],
      ["to-come", "to come"],
      ["left", "marched off"],
    ].flatMap(([where, words]) => {
      const count = scene.units.filter(
        (unit, i) => chart.units[i].side === side && unit.where === where,
      ).length;
      return count > 0 ? [`${count} ${words}`.replaceAll(" ", "\u00a0")] : [];
    });
    return html(
      "div",
      { class: `army ${side}` },
      html("b", {}, capitalised(armies[side])),
      html(
        "span",
        { class: "score", title: counted(scene.points[side], "victory point") },
        scene.points[side],
        html("small", {}, " VP"),
      ),
      html("small", {}, [commanderOf(players[side]), ...tally].join(" · ")),
    );
  });
}
