// Ways to win, events and pieces name one another, and must go on doing so when what they name is
// renamed or moved.

import { SIDES } from "./dom.js";
import { eventsOf, isSameName, listOf, placeOf, placesOf } from "./draft.js";

/**
 * @typedef {object} Referent
 * @property {(draft: Draft) => [Keys, string][]} mentions Each table and key that may name it.
 * @property {(draft: Draft, word: string) => boolean} isCalled
 * @property {(draft: Draft) => string | undefined} word What to call it now, if anything will do.
 */

/**
 * One key of every condition that is read for a side.
 * @param {Draft} draft
 * @param {(side: Side) => string} keyFor
 * @returns {[Keys, string][]}
 */
const inConditions = (draft, keyFor) =>
  SIDES.flatMap((side) => {
    const events = listOf(draft.events).filter((event) => (event.side ?? "blue") === side);
    const conditions = [...listOf(draft[side].wins_if), ...events.map((event) => event.if ?? {})];
    return conditions.map((keys) => /** @type {[Keys, string]} */ ([keys, keyFor(side)]));
  });

/**
 * @param {Draft} draft
 * @param {Side} side
 */
const piecesOf = (draft, side) => [...draft[side].units, ...listOf(draft[side].generals)];

/**
 * @param {number} index
 * @returns {Referent}
 */
function objective(index) {
  const all = (/** @type {Draft} */ draft) => listOf(draft.map.objectives);
  return {
    mentions: (draft) => inConditions(draft, () => "holds"),
    isCalled(draft, word) {
      const named = all(draft).findIndex(({ name }) => isSameName(name, word));
      const place = /^[a-z]\d/i.test(word) && placesOf(word)[0];
      const there = all(draft).findIndex(({ at }) => place && placesOf(at).includes(place));
      return (named >= 0 ? named : there) === index;
    },
    word: (draft) => all(draft)[index].name ?? placeOf(all(draft)[index]),
  };
}

/**
 * @param {(draft: Draft) => Keys} own
 * @param {(draft: Draft) => Keys[]} peers Of two with one name, the first is meant.
 * @param {Referent["mentions"]} mentions
 * @returns {Referent}
 */
const byName = (own, peers, mentions) => ({
  mentions,
  isCalled: (draft, word) => peers(draft).find(({ name }) => isSameName(name, word)) === own(draft),
  word: (draft) => own(draft).name,
});

/** @type {Referent["mentions"]} */
const mentionsOfEvents = (draft) => [
  ...inConditions(draft, () => "happened"),
  ...SIDES.flatMap((side) => piecesOf(draft, side)).flatMap((keys) =>
    ["arrives_after", "waits_for"].map((key) => /** @type {[Keys, string]} */ ([keys, key])),
  ),
];

/**
 * @param {(string | number)[]} path
 * @returns {Referent | undefined}
 */
function referentAt(path) {
  const [list, index] = [path.at(-2), Number(path.at(-1))];
  const side = SIDES.find((each) => each === path[0]);
  if (side && (list === "units" || list === "generals"))
    return byName(
      (draft) => listOf(draft[side][list])[index],
      (draft) => piecesOf(draft, side),
      (draft) => inConditions(draft, (each) => (each === side ? "survives" : "destroyed")),
    );
  if (list === "events")
    return byName((draft) => listOf(draft.events)[index], eventsOf, mentionsOfEvents);
  if (list === "demolitions")
    return byName((draft) => eventsOf(draft)[index], eventsOf, mentionsOfEvents);
  return list === "objectives" ? objective(index) : undefined;
}

/**
 * Notes which keys name what is at that path, and gives a function that makes them do so again.
 * They are noted once, since a name that is half typed may be empty, or another's.
 * @param {Draft} draft
 * @param {(string | number)[]} path
 * @returns {(draft: Draft) => void}
 */
export function keeperOfReferences(draft, path) {
  const it = referentAt(path);
  if (!it) return () => {};
  const references = it
    .mentions(draft)
    .flatMap(([table, key]) =>
      listOf(table[key]).flatMap((word, item) =>
        typeof word === "string" && it.isCalled(draft, word)
          ? { table, key, item, named: isSameName(it.word(draft), word) }
          : [],
      ),
    );
  return (now) => {
    for (const { table, key, item, named } of references) {
      const [words, word] = [listOf(table[key]), it.word(now)];
      if (!word || words[item] === undefined) continue;
      if (named ? isSameName(word, words[item]) : it.isCalled(now, words[item])) continue;
      table[key] = Array.isArray(table[key]) ? words.with(item, word) : word;
    }
  };
}
