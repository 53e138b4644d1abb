// The drafts that the browser keeps, valid or not, each with its history.

import { ask } from "./api.js";
import { keysFrom, persist, recall, remember } from "./memory.js";
import { migrateDrafts } from "./migrations.js";

/** @type {Record<string, {label: string, rules: string, options?: Keys}>} */
export const GAMES = {
  hm: { label: "H&M squared, on squares", rules: "hm" },
  ecw: { label: "The English Civil War, on hexes", rules: "ecw" },
  mexican: { label: "The Mexican War of 1846, on hexes", rules: "1846" },
  featherstone: { label: "Featherstone's rules, on hexes", rules: "featherstone" },
  tangled: {
    label: "Featherstone's rules with Tangled Mass charges",
    rules: "featherstone",
    options: { charges: "tangled-mass" },
  },
  attrition: { label: "The attrition rule book, or your own made from it", rules: "attrition" },
  push: { label: "The push rule book, or your own made from it", rules: "push" },
};

/** The history that is kept, in characters. The page has the rest for as long as it is open. */
const HISTORY = 150_000;

/** @param {string} id */
export const keyOf = (id) => `work-${id}`;

/** @param {string} id */
export const draftCalled = (id) => recall(keyOf(id), /** @type {Work | null} */ (null));

/** @param {string} id */
export const discardDraft = (id) => remember(keyOf(id), null);

/**
 * Says whether the browser kept it.
 * @param {Work} work
 */
export function keep(work) {
  persist();
  let room = HISTORY;
  const history = work.history.slice(
    1 + work.history.findLastIndex(({ length }) => (room -= length) < 0),
  );
  return (
    remember(keyOf(work.id), { ...work, history }) ||
    remember(keyOf(work.id), { ...work, history: [] })
  );
}

/**
 * @param {Draft} draft
 * @returns {Work}
 */
export function workOn(draft) {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  return { format: 1, id, draft, changed: Date.now(), history: [] };
}

/** The last to be changed comes first. */
export function allDrafts() {
  migrateDrafts((id, draft) => !draftCalled(id) && keep({ ...workOn(draft), id }));
  return keysFrom(keyOf(""))
    .flatMap((key) => recall(key, /** @type {Work | null} */ (null)) ?? [])
    .sort((a, b) => b.changed - a.changed);
}

/** @param {Draft} draft */
function open(draft) {
  const text = JSON.stringify(draft);
  const untouched = allDrafts().find((work) => JSON.stringify(work.draft) === text && !work.text);
  const work = untouched ?? workOn(draft);
  keep(work);
  location.hash = `#editor/${work.id}`;
}

/** @param {Source} source */
export async function edit(source) {
  open((await ask("draft", source)).draft);
}

/** @param {string} game One of `GAMES`. */
export function editNew(game) {
  const { rules, options } = GAMES[game];
  const terrain = ". . . . . . . .\n".repeat(8);
  open({
    format: 1,
    name: "My battle",
    rules,
    ...(options && { options }),
    map: { terrain },
    blue: { units: [] },
    red: { units: [] },
  });
}
