// Ways to win name objectives and pieces, and must go on doing so when those are renamed or moved.

import { SIDES } from "./dom.js";
import { isSameName, listOf, placeOf, placesOf } from "./draft.js";

/**
 * @typedef {object} Referent
 * @property {[Side, string][]} keys The keys of a side's conditions that may name it.
 * @property {(draft: Draft, word: string) => boolean} isCalled
 * @property {(draft: Draft) => string | undefined} word What to call it now, if anything will do.
 */

/**
 * @param {number} index
 * @returns {Referent}
 */
function objective(index) {
  const all = (/** @type {Draft} */ draft) => listOf(draft.map.objectives);
  return {
    keys: SIDES.map((side) => [side, "holds"]),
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
 * @param {Side} side
 * @param {string} list
 * @param {number} index
 * @returns {Referent}
 */
function piece(side, list, index) {
  const own = (/** @type {Draft} */ draft) => listOf(draft[side][list])[index];
  return {
    keys: SIDES.map((each) => [each, each === side ? "survives" : "destroyed"]),
    isCalled(draft, word) {
      const pieces = [...draft[side].units, ...listOf(draft[side].generals)];
      return pieces.find(({ name }) => isSameName(name, word)) === own(draft);
    },
    word: (draft) => own(draft).name,
  };
}

/**
 * Notes which conditions name what is at that path, and gives a function that makes them do so
 * again. They are noted once, since a name that is half typed may be empty, or another's.
 * @param {Draft} draft
 * @param {(string | number)[]} path
 * @returns {(draft: Draft) => void}
 */
export function keeperOfReferences(draft, [owner, list, index]) {
  if (list !== "objectives" && list !== "units" && list !== "generals") return () => {};
  const side = SIDES.find((each) => each === owner);
  const it = side ? piece(side, list, Number(index)) : objective(Number(index));
  const references = it.keys.flatMap(([side, key]) =>
    listOf(draft[side].wins_if).flatMap((condition, way) =>
      listOf(condition[key]).flatMap((word, item) =>
        typeof word === "string" && it.isCalled(draft, word)
          ? { side, key, way, item, byName: isSameName(it.word(draft), word) }
          : [],
      ),
    ),
  );
  return (now) => {
    for (const { side, key, way, item, byName } of references) {
      const condition = listOf(now[side].wins_if)[way];
      const [words, word] = [listOf(condition[key]), it.word(now)];
      const holds = byName ? isSameName(word, words[item]) : it.isCalled(now, words[item]);
      if (!word || holds) continue;
      words[item] = word;
      condition[key] = words;
    }
  };
}
