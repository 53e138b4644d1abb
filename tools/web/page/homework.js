// The AI studies the battle while its game is in view. The page asks for a little at a time.

import { ask, Refusal } from "./api.js";
import { html } from "./dom.js";

/** @param {AbortSignal} left */
async function untilInView(left) {
  while (document.hidden) {
    await new Promise((resolve) =>
      document.addEventListener("visibilitychange", resolve, { once: true, signal: left }),
    );
  }
}

/**
 * @param {HTMLElement} note
 * @param {number} game
 * @param {() => boolean} isOver
 * @param {AbortSignal} left
 */
async function study(note, game, isOver, left) {
  for (await untilInView(left); !left.aborted && !isOver(); await untilInView(left)) {
    const { games, of } = await ask("homework", { game });
    if (of === 0) return;
    note.hidden = false;
    note.textContent =
      games === of
        ? "The AI has studied this battle."
        : `The AI is studying this battle: ${Math.floor((100 * games) / of)}%`;
    if (games === of) return;
  }
  note.hidden = true;
}

/**
 * A quiet line on how far it has got. It is hidden if the game's AI does not study.
 * @param {number} game
 * @param {() => boolean} isOver
 * @param {AbortSignal} left
 */
export function homeworkNote(game, isOver, left) {
  const note = html("p", { class: "homework", hidden: true });
  study(note, game, isOver, left).catch((error) => {
    // The game goes on with what has been learnt, and says for itself if anything is wrong.
    note.hidden = true;
    if (!(error instanceof Refusal)) throw error;
  });
  return note;
}
