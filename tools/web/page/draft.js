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
 * A key that takes a list may have one value by itself.
 * @param {unknown} value
 * @returns {any[]}
 */
export const listOf = (value) => (value === undefined ? [] : [value].flat());

/**
 * As the engine compares them, which heeds neither case nor spacing.
 * @param {unknown} name
 * @param {string} word
 */
export function isSameName(name, word) {
  const bare = (/** @type {string} */ text) => text.toLowerCase().replace(/[\s_-]/g, "");
  return typeof name === "string" && bare(name) === bare(word);
}

/**
 * The cells of "c4", of "c4-d5", or of a list of either.
 * @param {unknown} area
 * @returns {Place[]}
 */
export function placesOf(area) {
  if (Array.isArray(area)) return area.flatMap(placesOf);
  const corners = `${area}`
    .toLowerCase()
    .match(/\b[a-z]\d\d?\b/g)
    ?.map(fileAndRank);
  if (!corners) return [];
  const [files, ranks] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [west, south] = [Math.min(...files), Math.min(...ranks)];
  const width = Math.max(...files) - west + 1;
  return Array.from({ length: width * (Math.max(...ranks) - south + 1) }, (_, i) =>
    placeAt(west + (i % width), south + Math.floor(i / width)),
  );
}

/**
 * Takes away every place that is not wanted, and any piece or objective that is left with none.
 * It says what has gone.
 * @param {Draft} draft
 * @param {(place: Place) => boolean} wanted
 */
function keepOnly(draft, wanted) {
  /** @type {string[]} */
  const gone = [];
  /** Whether any is left. @param {Keys} table @param {string} key @param {string} name */
  const trim = (table, key, name) => {
    const all = placesOf(table[key]);
    const left = all.filter(wanted);
    if (left.length === all.length) return true;
    gone.push(`${name} on ${all.filter((place) => !wanted(place)).join(", ")}`);
    if (left.length > 0) table[key] = left;
    else delete table[key];
    return left.length > 0;
  };
  /** @param {Keys} table @param {string} key @param {string} noun */
  const sift = (table, key, noun) => {
    if (!Array.isArray(table[key])) return;
    table[key] = table[key].filter((/** @type {Place | Keys} */ thing) => {
      const keys = typeof thing === "string" ? { at: thing } : thing;
      const name = keys.name ?? keys.type ?? noun;
      return trim(keys, "at", name) && trim(keys, "enters", `the entry of ${name}`);
    });
  };
  for (const side of SIDES) {
    sift(draft[side], "units", "a unit");
    sift(draft[side], "generals", "a general");
    for (const zone of ["exits", "deployment", "blinds"])
      trim(draft[side], zone, `${side}'s ${zone}`);
  }
  sift(draft.map, "objectives", "an objective");
  sift(draft.map, "demolitions", "a demolition");
  for (const event of listOf(draft.events)) {
    if (event.ground && !trim(event.ground, "at", event.name)) delete event.ground;
    if (event.if) trim(event.if, "enters", `the cause of ${event.name}`);
  }
  trim(draft.map, "roads", "the road");
  return gone;
}

/**
 * The south-west corner stays where it is. It says what was on the part that has gone.
 * @param {Draft} draft
 * @param {{files: number, ranks: number}} size
 * @param {string} clear The symbol for new ground.
 */
export function resize(draft, { files, ranks }, clear) {
  const grid = new Grid({ tiling: "squares", files, ranks });
  const heights = cellsOf(draft, "height");
  const painted = cellsOf(draft, "terrain").flatMap((row, rank) =>
    row.flatMap((cell, file) =>
      cell === clear && heights[rank]?.[file] === "0" ? [] : placeAt(file, rank),
    ),
  );
  const ground = painted.filter((place) => !grid.has(place));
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
  const gone = keepOnly(draft, (place) => grid.has(place));
  return ground.length > 0 ? [...gone, `the ground painted on ${ground.join(", ")}`] : gone;
}

/**
 * Every unit in the order of a chart.
 * @param {Draft} draft
 */
export const unitsOf = (draft) =>
  SIDES.flatMap((side) => draft[side].units.map((keys) => ({ side, keys })));

/**
 * With the demolitions, which count as events.
 * @param {Draft} draft
 */
export const eventsOf = (draft) => [...listOf(draft.map.demolitions), ...listOf(draft.events)];

/**
 * @param {Draft} draft
 * @param {Palette} palette
 * @param {Grid} grid
 */
function groundOf(draft, palette, grid) {
  const heights = cellsOf(draft, "height").flat();
  const roads = placesOf(draft.map.roads);
  return cellsOf(draft, "terrain")
    .flat()
    .map((cell, i) => {
      const kind = palette.terrains.find(({ symbol }) => symbol === cell);
      return {
        terrain: kind?.name ?? cell,
        like: kind?.like ?? cell,
        height: Number(heights[i]),
        road: roads.includes(grid.places[i]),
      };
    });
}

/** @param {Draft} draft */
const zonesOf = (draft) =>
  SIDES.flatMap((side) => {
    const { exits, deployment, units, generals } = draft[side];
    const entry = [...units, ...listOf(generals)].map((piece) => piece.enters);
    return Object.entries({ exit: exits, deployment, entry }).map(([purpose, area]) => ({
      side,
      purpose,
      places: [...new Set(placesOf(area))],
    }));
  });

/**
 * @param {Draft} draft
 * @returns {Zone[]}
 */
const passingZonesOf = (draft) => [
  ...SIDES.map((side) => ({ side, purpose: "blind", places: placesOf(draft[side].blinds) })),
  ...listOf(draft.map.demolitions).map(({ by, at }) => ({
    side: by,
    purpose: "demolition",
    places: placesOf(at),
  })),
];

/** @param {Keys} unit */
const markersOf = (unit) => [
  ...(unit.arrives > 1 ? [`turn ${unit.arrives}`] : []),
  ...(unit.present_on ? [`on ${unit.present_on}`] : []),
];

/**
 * How the draft looks, even while it is not valid.
 * @param {Draft} draft
 * @param {Palette} palette
 * @param {Battle} [known] As it was when it was last valid, for what only the rules can tell.
 * @returns {[Scene, Chart]}
 */
export function pictureOf(draft, palette, known) {
  const shape = { tiling: palette.tiling, ...sizeOf(draft) };
  const grid = new Grid(shape);
  const listed = unitsOf(draft);
  const was = listed.map(({ keys }, i) => (known?.chart.units[i]?.type === keys.type ? i : -1));
  const units = listed.map(({ side, keys }, i) => ({
    side,
    type: `${keys.type}`,
    quality: `${keys.quality ?? known?.chart.units[was[i]]?.quality ?? ""}`,
    name: `${keys.name ?? keys.type}`,
    branch: palette.types.find(({ name }) => name === keys.type)?.branch ?? "foot",
    strength: known?.chart.units[was[i]]?.strength ?? 0,
    allRound: known?.chart.units[0]?.allRound,
  }));
  /** @type {Standing[]} */
  const standings = listed.map(({ keys }, i) => {
    const at = placeOf(keys) || placesOf(keys.enters)[0] || (known?.scene.units[was[i]]?.at ?? "");
    const gone = !grid.has(at) || keys.destroyed || keys.left || keys.hidden || keys.absent;
    return {
      where: gone ? "lost" : keys.enters ? "to-come" : "field",
      at,
      facing: `${keys.facing ?? "N"}`.toUpperCase(),
      bearing: Math.max(0, grid.letters.indexOf(`${keys.facing}`.toUpperCase())),
      hits: Number(keys.hits ?? 0),
      formation: `${keys.formation ?? ""}`,
      markers: markersOf(keys),
    };
  });
  const prizes = listOf(draft.map.objectives).filter((keys) => grid.has(placeOf(keys)));
  const scene = {
    units: standings,
    generals: SIDES.flatMap((side) =>
      listOf(draft[side].generals).map((general) => ({ side, at: placeOf(general) })),
    ).filter(({ at }) => grid.has(at)),
    holders: prizes.map(
      (keys) => SIDES.find((side) => side === (keys.held_by ?? keys.owner)) ?? null,
    ),
    points: { blue: 0, red: 0 },
    zones: passingZonesOf(draft),
    ground: {},
  };
  const objectives = prizes.map((keys) => ({
    at: placeOf(keys),
    points: Number(keys.points ?? 1),
    name: `${keys.name ?? ""}`,
    places: placesOf(keys.at).filter((place) => grid.has(place)),
  }));
  return [
    scene,
    {
      ...shape,
      turns: 0,
      ground: groundOf(draft, palette, grid),
      units,
      objectives,
      zones: zonesOf(draft),
    },
  ];
}
