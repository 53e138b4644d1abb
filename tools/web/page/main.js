// Shows the screen that the address names, so that a reload or the back button returns to it.

import { ask, Refusal } from "./api.js";
import { button, capitalised, fill, html, masthead, notify } from "./dom.js";
import { editorScreen } from "./editor.js";
import { gameScreen } from "./game.js";
import { homeScreen } from "./home.js";
import { fileInLink } from "./link.js";
import { mend, offerOrMend } from "./mending.js";
import { reviewScreen } from "./review.js";
import { ignoreDoubleClicks } from "./slips.js";
import { replayScreen, studyScreen } from "./study.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
let visit = new AbortController();

/** @param {string} text */
function gameNumber(text) {
  if (!/^\d{1,9}$/.test(text)) throw new Refusal("This address names no game.", 404);
  return Number(text);
}

/**
 * @param {string[]} address
 * @param {AbortSignal} left Tells the screen when the user has left it.
 */
function screenFor([name, ...parts], left) {
  if (name === "game") return gameScreen(gameNumber(parts[0]), left);
  if (name === "review") return reviewScreen(gameNumber(parts[0]), left);
  if (name === "study") return studyScreen(parts, left);
  if (name === "replay") return replayScreen(parts, left);
  return name === "editor" ? editorScreen(parts[0], left) : homeScreen();
}

/** @param {...import("./dom.js").Child} words */
const interlude = (...words) => html("main", { class: "interlude" }, words);

/**
 * @param {string[]} address
 * @param {Refusal} error
 */
function apology([name, number], error) {
  const open = async () => {
    const { toml } = await ask("stored", { game: Number(number) });
    mend(`game-${number}.toml`, toml, error);
  };
  const damaged = error.faulty && (name === "game" || name === "review");
  return interlude(
    html("p", {}, capitalised(error.message)),
    damaged && html("p", {}, button("Mend a copy as text", open)),
    html("a", { href: "#" }, "Back to the battles"),
  );
}

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const address = location.hash.slice(1).split("/");
  notify("");
  fill(screen, interlude(html("p", { class: "late" }, "One moment…")));
  try {
    const parts = await screenFor(address, signal);
    if (signal.aborted) return;
    fill(screen, parts);
    if (address[0] !== "battle") return;
    const toml = await fileInLink(address[1], address[2]);
    await offerOrMend({ toml, origin: "the link" }, () => toml);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!signal.aborted) fill(screen, masthead("That cannot be shown"), apology(address, error));
  }
}

ignoreDoubleClicks();
addEventListener("hashchange", route);
// Whatever the program refuses, it says why, and that is what the user is shown.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify(event.reason.message);
});
route();
