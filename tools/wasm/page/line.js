// The site's line to the service, which runs in a worker. It takes the place of the server's line.js.

import { Clerk } from "./clerk.js";
import { Lessons } from "./lessons.js";
import { persist } from "./memory.js";
import { openStore, Overtaken } from "./store.js";

const SLOW_VERBS = ["advance", "hint", "review", "study"];
const BROKEN =
  "Vedette could not run in this browser, or ran out of memory. Your games are safe: reload the page to try again.";
const FULL =
  "The browser's storage is full, so that was not done. Your games are as they were: save a copy of any that you want, and delete some.";

const opening = openStore();
/** The second starts its worker only if something is asked while the first is thinking. */
const [first, second] = [new Clerk(), new Clerk()];
/** The AI's homework has a worker to itself, so that nothing waits for it. */
const student = new Clerk();
const lessons = new Lessons();
let thinking = 0;
let hurry = new AbortController();

navigator.serviceWorker?.register("offline.js").catch(() => {
  // It still works, for as long as the host can be reached.
});

/**
 * @param {number} status
 * @param {string} error
 */
const refusal = (status, error) => ({ status, answer: { error } });

/**
 * @param {Clerk} clerk
 * @param {string} verb
 * @param {Asked} request
 * @param {AbortSignal} [hurried]
 * @returns {Promise<Reply>}
 */
async function exchange(clerk, verb, request, hurried) {
  const store = await opening;
  const lends = verb === "library" || Number.isFinite(request.game);
  const saves = lends ? await store.read(request.game) : [];
  if (verb === "begin") persist();
  const freshNumber = verb === "begin" ? await store.freshNumber() : 0;
  const weights = SLOW_VERBS.includes(verb) ? lessons.weightsFor(request) : undefined;
  const letter = { verb, request: JSON.stringify(request), saves, freshNumber, weights };
  const reply = await clerk.deliver(letter, hurried);
  if (!reply) return refusal(0, BROKEN);
  for (const [number, save] of reply.written)
    await store.replace(number, saves.find((kept) => kept.number === number)?.save, save);
  const warning = ["library", "state"].includes(verb) ? store.warning : "";
  let answer = JSON.parse(reply.answer);
  if (verb === "homework" && reply.status === 200)
    answer = await lessons.note(request.game, answer, reply.weights);
  if (verb === "study") await lessons.noteStudy(request, answer, reply.weights);
  return { status: reply.status, answer, warning };
}

/**
 * @param {string} verb
 * @param {object} request
 * @returns {Promise<Reply>}
 */
export async function send(verb, request) {
  if (verb === "hurry") {
    hurry.abort();
    hurry = new AbortController();
    return { status: 200, answer: {} };
  }
  const player = thinking > 0 ? second : first;
  const clerk = verb === "homework" ? student : player;
  const slow = Number(clerk === first && SLOW_VERBS.includes(verb));
  const hurried = verb === "advance" ? hurry.signal : undefined;
  // The page may change what it gave while that waits its turn.
  const asked = structuredClone(request);
  thinking += slow;
  try {
    return await clerk.inTurn(() => exchange(clerk, verb, asked, hurried));
  } catch (error) {
    if (error instanceof Overtaken) return refusal(409, "the game has moved on meanwhile");
    if (!(error instanceof DOMException)) throw error;
    if (error.name === "QuotaExceededError") return refusal(507, FULL);
    return refusal(
      500,
      `The browser's storage failed, so that was not done (${error.message}). Reload the page.`,
    );
  } finally {
    thinking -= slow;
  }
}
