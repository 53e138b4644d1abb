// A guided first battle. The guide speaks of whatever is on the board, so no throw can lose it.

import { ask } from "./api.js";
import { html } from "./dom.js";
import { recall, remember } from "./memory.js";

const BATTLE = `
name = "Your first battle"
description = "Take the mill from a picket, and hold it."
rules = "hm"
turns = 6
[options]
otherwise = "red"
[map]
terrain = """
. . . . . .
. W . . . .
. . . T . .
. . . . . .
. . . . W .
. . . . . .
"""
objectives = [{ name = "the mill", at = "d4", control = "sole" }]
[blue]
name = "Your column"
briefing = "Get a unit into the mill, and keep it there."
wins_if = [{ holds = ["the mill"], for_turns = 2 }]
break_point = 1.0
extra_points = 2
units = [
  { type = "infantry-muskets", at = "d1", name = "Fusiliers", quality = "elite" },
  { type = "infantry-muskets", at = "c1", name = "Line" },
  { type = "cavalry", at = "b1", name = "Hussars" },
]
[red]
name = "The picket"
break_point = 1.0
units = [
  { type = "infantry-muskets", at = "c4", name = "Militia", quality = "militia", tether = { within = 1 } },
  { type = "infantry-muskets", at = "f6", name = "Reserve", waits_until = 3 },
]
[position]
points = 3
`;

export async function beginLesson() {
  const { game } = await ask("begin", { toml: BATTLE, blue: "human", red: "recruit" });
  remember("lesson", game);
  // Whoever needs the lesson should not meet the marshal next.
  remember("terms", { ...recall("terms", {}), level: "recruit" });
  location.hash = `#game/${game}`;
}

/** @param {Game} game */
function onOrders({ turn, hasOrdered, ordersLeft, decisions, scene }) {
  if (ordersLeft === 0 || decisions.length === 1)
    return "That is all that you can do. Press No more orders: your units then shoot and fight.";
  if (turn === 1 && !hasOrdered)
    return "You are blue, and must take the mill. Press the Fusiliers on d1, then the marked square d2, and then the arrow that points up.";
  if (turn === 1)
    return "Each order costs a point. Bring up the Line and the Hussars in the same way. Undo takes an order back.";
  if (scene.holders[0] === "blue")
    return "You hold the mill. Keep a unit in it to the end of two turns running; it need not have an order.";
  if (!hasOrdered && decisions.some(({ text }) => text.startsWith("fire")))
    return "An enemy is in range. Press a unit that faces it, and choose Make ready to fire. Or keep marching on the mill.";
  if (decisions.some(({ quarry }) => quarry))
    return "To attack, move next to an enemy and face it. Press a unit, and then an enemy with a ring round it, to see the odds.";
  return "The dice give you new points each turn. Keep going for the mill. Hint shows what the AI would do.";
}

/** @param {Game} game */
function lessonIn(game) {
  if (game.wait === "nothing")
    return "That is a whole game. The review shows where it turned. In any battle, press a unit for its figures, and Rules for the rest.";
  if (game.ordering) return onOrders(game);
  return game.decisions.some(({ gesture }) => gesture.kind === "attack")
    ? "Now your units shoot. Choose a target below."
    : "Close combat has a choice for you. Each is listed below, with any odds.";
}

/**
 * Nothing, unless this game is the lesson.
 * @param {number} number
 * @param {Game | null} game Null while the steps of the AI and the dice are shown.
 */
export function guideFor(number, game) {
  if (recall("lesson", 0) !== number) return false;
  const words = game ? lessonIn(game) : "Watch the dice and the enemy. Next hurries them along.";
  return html("p", { class: "guide" }, words);
}
