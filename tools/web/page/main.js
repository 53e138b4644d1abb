// Shows the screen that the address names, so that a reload or the back button returns to it.

import { Refusal } from "./api.js";
import { fill, html, masthead, notify } from "./dom.js";
import { editorScreen } from "./editor.js";
import { gameScreen } from "./game.js";
import { homeScreen } from "./home.js";
import { sourceInLink } from "./link.js";
import { reviewScreen } from "./review.js";
import { offerBattle } from "./setup.js";
import { ignoreDoubleClicks } from "./slips.js";
import { replayScreen, studyScreen } from "./study.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
let visit = new AbortController();

/** @param {AbortSignal} left Tells the screen when the user has left it. */
function screenFor(left) {
  const [name, number] = location.hash.slice(1).split("/");
  if (name === "game") return gameScreen(Number(number), left);
  if (name === "study") return studyScreen(number, left);
  if (name === "replay") return replayScreen(Number(number), left);
  if (name === "review") return reviewScreen(Number(number), left);
  return name === "editor" ? editorScreen(number, left) : homeScreen();
}

/** @param {...(Node | string)} words */
const interlude = (...words) => html("main", { class: "interlude" }, words);

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  notify("");
  fill(screen, interlude(html("p", { class: "late" }, "One moment…")));
  try {
    const parts = await screenFor(signal);
    if (signal.aborted) return;
    fill(screen, parts);
    const [name, format, packed] = location.hash.slice(1).split("/");
    if (name === "battle") await offerBattle(await sourceInLink(format, packed));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (signal.aborted) return;
    const back = html("a", { href: "#" }, "Back to the battles");
    fill(screen, masthead("That cannot be shown"), interlude(html("p", {}, error.message), back));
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
