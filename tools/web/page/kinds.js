// A draft's own types of troops and terrain. The map and the units are kept in step with them.

import { Refusal } from "./api.js";
import { spoken } from "./dom.js";
import { isSameName, listOf, unitsOf } from "./draft.js";
import { setValue } from "./fields.js";

/** @typedef {"types" | "terrain"} Table */

/** A digit or another sign could be taken for a label or a border of the map. */
const SIGNS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ.~#*^%&@$"];

/**
 * @param {Table} table
 * @param {Palette} palette
 */
export const builtInKinds = (table, palette) => [
  ...new Set((table === "types" ? palette.types : palette.terrains).map(({ like }) => like)),
];

/**
 * By terrain, with open ground first. The palette's own may be a change behind the draft.
 * @param {Draft} draft
 * @param {Palette} palette
 */
export function lettersOf(draft, palette) {
  const letters = new Map(palette.terrains.map(({ like, usual }) => [like, usual]));
  for (const [name, keys] of Object.entries(draft.terrain ?? {}))
    if (keys.letter) letters.set(name, `${keys.letter}`.toUpperCase());
  return letters;
}

/**
 * @param {Draft} draft
 * @param {string | undefined} from
 * @param {string | undefined} to
 */
function redraw(draft, from, to) {
  if (from && to) draft.map.terrain = draft.map.terrain.split(from).join(to);
}

/**
 * Throws a `Refusal`, and changes nothing, if it cannot have that one.
 * @param {Draft} draft
 * @param {Palette} palette
 * @param {string} terrain
 * @param {string} typed Nothing gives it the usual one.
 */
export function setLetter(draft, palette, terrain, typed) {
  const letters = lettersOf(draft, palette);
  const usual = palette.terrains.find(({ like }) => like === terrain)?.usual;
  const letter = typed.trim().toUpperCase() || usual || "";
  const holder = [...letters].find(([name, its]) => its === letter && name !== terrain);
  if (holder) throw new Refusal(`${letter} already stands for ${spoken(holder[0])}.`, 400);
  if (!SIGNS.includes(letter) && letter !== usual)
    throw new Refusal(`Give it one letter, or one of ${SIGNS.slice(26).join(" ")}`, 400);
  redraw(draft, letters.get(terrain), letter);
  draft.terrain[terrain].letter = letter;
  if (letter === usual) delete draft.terrain[terrain].letter;
}

/**
 * Makes sure that the draft has a table for a kind, and gives its name.
 * @param {Draft} draft
 * @param {Palette} palette
 * @param {Table} table
 * @param {string} model
 * @param {string} typed The name of a new one that is like the model, or nothing.
 */
export function takeKind(draft, palette, table, model, typed) {
  const kinds = new Map(Object.entries(draft[table] ?? {}));
  const wanted =
    typed
      .trim()
      .toLowerCase()
      .replace(/[\s_-]+/g, "-") || model;
  const known = [...builtInKinds(table, palette), ...kinds.keys()];
  const existing = known.find((name) => isSameName(name, wanted));
  if (existing && wanted !== model)
    throw new Refusal(`There is one called ${spoken(existing)} already.`, 400);
  const keys = existing ? (kinds.get(existing) ?? {}) : { like: model, ...kinds.get(model) };
  if (!existing && table === "terrain") {
    const taken = [...lettersOf(draft, palette).values()];
    keys.letter = [...wanted.toUpperCase(), ...SIGNS].find(
      (letter) => SIGNS.includes(letter) && !taken.includes(letter),
    );
    if (!keys.letter) throw new Refusal("There is no letter left for another terrain.", 400);
  }
  draft[table] = Object.fromEntries(kinds.set(wanted, keys));
  return wanted;
}

/**
 * Whatever is of that kind becomes what it was like.
 * @param {Draft} draft
 * @param {Palette} palette
 * @param {Table} table
 * @param {string} name
 */
export function removeKind(draft, palette, table, name) {
  const kinds = draft[table];
  const { like } = kinds[name];
  if (table === "terrain" && !like) setLetter(draft, palette, name, "");
  if (table === "terrain" && like) {
    const letters = lettersOf(draft, palette);
    redraw(draft, letters.get(name), letters.get(like) ?? [...letters.values()][0]);
    const changes = [
      ...listOf(draft.map.demolitions),
      ...listOf(draft.events).map((e) => e.ground),
    ];
    for (const change of changes) if (change?.becomes === name) change.becomes = like;
  }
  if (table === "types" && like) {
    for (const { keys } of unitsOf(draft)) if (keys.type === name) keys.type = like;
    for (const keys of Object.values(draft.terrain ?? {}))
      setValue(
        keys,
        ["closed_to"],
        listOf(keys.closed_to).filter((type) => type !== name),
      );
  }
  for (const [other, keys] of Object.entries(kinds))
    if (like && keys.like === name) kinds[other] = { ...kinds[name], ...keys, like };
  delete kinds[name];
}
