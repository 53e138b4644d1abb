// Altering a scenario file's tree. Whether the result is a valid scenario is for the engine to say.

import { SIDES } from "./dom.js";
import { fileAndRank, Grid, placeAt } from "./grid.js";

/** @typedef {"terrain" | "height"} Layer */

/**
 * A layer's cells, rank by rank from the south.
 * @param {Draft} draft
 * @param {Layer} layer
 */
function cellsOf(draft, layer) {
  const text = draft.map[layer] ?? draft.map.terrain.replace(/\S/g, "0");
  return text
    .trim()
    .split("\n")
    .map((row) => [...row.replace(/\s/g, "")])
    .reverse();
}

/**
 * @param {Draft} draft
 * @param {Layer} layer
 * @param {string[][]} cells
 */
function setCells(draft, layer, cells) {
  draft.map[layer] = cells
    .map((row) => `${row.join(" ")}\n`)
    .reverse()
    .join("");
  if (layer === "height" && cells.flat().every((cell) => cell === "0")) delete draft.map.height;
}

/** @param {Draft} draft */
export function sizeOf(draft) {
  const cells = cellsOf(draft, "terrain");
  return { files: cells[0].length, ranks: cells.length };
}

/**
 * @param {Draft} draft
 * @param {Layer} layer
 * @param {Place} place
 * @param {string} symbol
 */
export function paint(draft, layer, place, symbol) {
  const [file, rank] = fileAndRank(place);
  const cells = cellsOf(draft, layer);
  cells[rank][file] = symbol;
  setCells(draft, layer, cells);
}

/**
 * Its first cell, or "" if it has none.
 * @param {Place | Keys} thing
 */
export const placeOf = (thing) => placesOf(typeof thing === "string" ? thing : thing.at)[0] ?? "";

/**
 * The cells of "c4", of "c4-d5", or of a list of either.
 * @param {unknown} area
 * @returns {Place[]}
 */
function placesOf(area) {
  if (Array.isArray(area)) return area.flatMap(placesOf);
  if (!area) return [];
  const corners = `${area}`.split("-").map(fileAndRank);
  const [[west, south], [east, north]] = [corners[0], corners[corners.length - 1]];
  const files = east - west + 1;
  return Array.from({ length: files * (north - south + 1) }, (_, i) =>
    placeAt(west + (i % files), south + Math.floor(i / files)),
  );
}

/**
 * Takes away every unit, general, objective and road whose place is not wanted.
 * @param {Draft} draft
 * @param {(place: Place) => boolean} wanted
 */
export function keepOnly(draft, wanted) {
  const stays = (/** @type {Place | Keys} */ thing) => !placeOf(thing) || wanted(placeOf(thing));
  for (const side of SIDES) {
    draft[side].units = draft[side].units.filter(stays);
    draft[side].generals &&= draft[side].generals.filter(stays);
  }
  draft.map.roads &&= draft.map.roads.filter(stays);
  draft.map.objectives &&= draft.map.objectives.filter(stays);
}

/**
 * The south-west corner stays where it is.
 * @param {Draft} draft
 * @param {{files: number, ranks: number}} size
 * @param {string} clear The symbol for new ground.
 */
export function resize(draft, { files, ranks }, clear) {
  for (const layer of /** @type {Layer[]} */ (["height", "terrain"])) {
    const old = cellsOf(draft, layer);
    const blank = layer === "height" ? "0" : clear;
    const row = (/** @type {number} */ rank) =>
      Array.from({ length: files }, (_, file) => old[rank]?.[file] ?? blank);
    setCells(
      draft,
      layer,
      Array.from({ length: ranks }, (_, rank) => row(rank)),
    );
  }
  const grid = new Grid({ tiling: "squares", files, ranks });
  keepOnly(draft, (place) => grid.has(place));
}

/**
 * An empty field under the same rules.
 * @param {Draft} model
 * @param {string} clear
 */
export function emptied({ format, rules, turns }, clear) {
  /** @type {Draft} */
  const draft = {
    format,
    name: "My battle",
    description: "",
    rules,
    turns,
    map: { terrain: clear },
    blue: { units: [] },
    red: { units: [] },
  };
  resize(draft, { files: 8, ranks: 8 }, clear);
  return draft;
}

/**
 * The program writes who holds each objective now. In a scenario that is its first owner, and
 * otherwise whoever is placed on it.
 * @param {Draft} draft
 */
export function withOwners(draft) {
  for (const objective of draft.position ? [] : (draft.map.objectives ?? [])) {
    if (
      SIDES.some((side) => side === objective.held_by) &&
      (objective.control ?? "last") === "last"
    )
      objective.owner = objective.held_by;
    delete objective.held_by;
  }
  return draft;
}

/**
 * Every unit in the order of a chart.
 * @param {Draft} draft
 */
export const unitsOf = (draft) =>
  SIDES.flatMap((side) => draft[side].units.map((keys) => ({ side, keys })));

/**
 * How the draft looks, even while it is not valid.
 * @param {Draft} draft
 * @param {Palette} palette
 * @param {Chart} known The last valid chart, for what only the rules can tell.
 * @returns {[Scene, Chart]}
 */
export function pictureOf(draft, palette, known) {
  const grid = new Grid({ tiling: known.tiling, ...sizeOf(draft) });
  const heights = cellsOf(draft, "height").flat();
  const ground = cellsOf(draft, "terrain")
    .flat()
    .map((cell, i) => ({
      terrain: palette.terrains.find(({ symbol }) => symbol === cell)?.name ?? cell,
      like: palette.terrains.find(({ symbol }) => symbol === cell)?.like ?? cell,
      height: Number(heights[i]),
      road: draft.map.roads?.includes(grid.places[i]) ?? false,
    }));
  const listed = unitsOf(draft);
  const units = listed.map(({ side, keys }, i) => {
    const type = `${keys.type}`;
    const like = [known.units[i], ...known.units].find((unit) => unit?.type === type);
    const quality = `${keys.quality ?? (like === known.units[i] ? like?.quality : "") ?? ""}`;
    return {
      side,
      type,
      quality,
      name: `${keys.name ?? type}`,
      branch: like?.branch ?? "foot",
      strength: like?.strength ?? 0,
    };
  });
  const objectives = draft.map.objectives ?? [];
  /** @type {Scene} */
  const scene = {
    units: listed.map(({ keys }) => ({
      where: keys.at && !keys.destroyed ? "field" : "lost",
      at: placeOf(keys),
      facing: `${keys.facing ?? "N"}`.toUpperCase(),
      bearing: Math.max(0, grid.letters.indexOf(`${keys.facing}`.toUpperCase())),
      hits: Number(keys.hits ?? 0),
      formation: `${keys.formation ?? ""}`,
      markers: Number(keys.arrives) > 1 ? [`turn ${keys.arrives}`] : [],
    })),
    generals: SIDES.flatMap((side) =>
      (draft[side].generals ?? [])
        .map(placeOf)
        .filter(Boolean)
        .map((at) => ({ side, at })),
    ),
    holders: objectives.map(
      (keys) => SIDES.find((side) => side === (keys.held_by ?? keys.owner)) ?? null,
    ),
    points: { blue: 0, red: 0 },
  };
  const prizes = objectives.map((keys) => ({
    at: placeOf(keys),
    points: Number(keys.points ?? 1),
    name: `${keys.name ?? ""}`,
    places: placesOf(keys.at).filter((place) => grid.has(place)),
  }));
  return [scene, { ...known, ...sizeOf(draft), ground, units, objectives: prizes }];
}
