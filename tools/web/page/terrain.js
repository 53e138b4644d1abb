// The map: its ground, and the zones that are marked on it.

import { spoken, svg } from "./dom.js";
import { Grid, pair, placeAt, towards } from "./grid.js";

/**
 * @param {string} kind
 * @param {string} d
 */
const path = (kind, d) => svg("path", { class: kind, d });

/**
 * The same figure at each of several spots in a cell. Most lie near its rim, so that the terrain
 * still shows around a counter.
 * @param {number[][]} spots
 * @param {(i: number) => SVGElement[]} figure
 */
const scatter = (spots, figure) =>
  spots.map(([x, y], i) => svg("g", { transform: `translate(${x},${y})` }, figure(i)));

const RIM = [
  [-28, -33],
  [3, -36],
  [31, -28],
  [-36, -2],
  [0, 0],
  [36, 5],
  [-27, 31],
  [4, 36],
  [31, 34],
];
const FEW = [
  [-24, -30],
  [26, -22],
  [-34, 8],
  [4, 2],
  [32, 26],
  [-12, 36],
];

const tree = (/** @type {number} */ i) => [
  svg("circle", { class: "shade", cx: 2, cy: 3, r: 12 + (i % 3) }),
  svg("circle", { class: i % 2 ? "tree" : "tree dark", r: 12 + (i % 3) }),
  path("leaves", "M-6-2q3-6 9-4"),
];
const house = () => [
  path("walls", "M-10-2h20v12h-20z"),
  path("roof", "M-13-2l6-9h14l6 9z"),
  path("door", "M-2 10v-7h4v7z"),
];
const tuft = () => [path("tuft", "M-9 4h18M-5 4l-3-8M0 4v-11M5 4l3-8")];
const stones = () => [path("stone", "M-8 4l2-8 7-2 6 5-1 6z")];
const bush = () => [path("tree", "M-9 5a5 5 0 0 1 1-9a7 7 0 0 1 13-1a5 5 0 0 1 3 10z")];
const cross = () => [path("barred", "M-7-7l14 14M-7 7l14-14")];
/** @param {string} kind */
const border = (kind) => [
  svg("rect", { class: kind, x: -41, y: -41, width: 82, height: 82, rx: 20 }),
];

/** @type {Record<string, () => SVGElement[]>} */
const FIGURES = {
  clear: () => [],
  river: () => [],
  ford: () =>
    scatter(
      [
        [-12, 9],
        [0, 0],
        [12, -9],
      ],
      stones,
    ),
  woods: () => scatter(RIM, tree),
  town: () => scatter(RIM, house),
  village: () => scatter(FEW, house),
  house: () => [svg("g", { transform: "scale(2.6)" }, house())],
  rough: () => scatter(FEW, stones),
  marsh: () => scatter(RIM, tuft),
  chaparral: () => scatter(RIM, bush),
  impassable: () => scatter(RIM, cross),
  enclosure: () => [
    path("furrows", "M-28-20h56M-32-7h64M-32 7h64M-28 20h56"),
    ...border("hedgerow"),
  ],
  hedge: () => border("hedgerow"),
  wall: () => border("masonry"),
  redoubt: () => [
    path(
      "earthwork",
      "M0-46l16 14h18v18l10 14-10 14v18h-18l-16 14-16-14h-18v-18l-10-14 10-14v-18h18z",
    ),
  ],
};

/**
 * It may be a scenario's own, such as "deep-water" that is like impassable ground.
 * @param {Ground} ground
 */
const isWater = ({ terrain, like }) =>
  [terrain, like].some((word) => /(^|-)(river|ford|bridge|water)$/.test(word));

/**
 * A scenario's own terrain has its name, and the look of whatever it is called after or is like.
 * @param {Ground} ground
 */
function figuresOf(ground) {
  const { terrain, like } = ground;
  if (terrain === like && Object.hasOwn(FIGURES, terrain)) return FIGURES[terrain]();
  const look = [terrain, isWater(ground) ? "river" : like].find(
    (word) => word !== "clear" && Object.hasOwn(FIGURES, word),
  );
  return [
    ...(look ? FIGURES[look]() : scatter(FEW, () => [path("tuft", "M-5 0h10M0-5v10")])),
    svg("text", { class: "terrain-name", y: 40 }, spoken(terrain)),
  ];
}

/** @param {Ground} ground */
function tint(ground) {
  const like = ground.like === "impassable" && isWater(ground) ? "river" : ground.like;
  return `ground ${Object.hasOwn(FIGURES, like) ? like : "unknown"} height-${ground.height}`;
}

/**
 * The ends that a road or river in a cell runs to: its neighbours of the same kind, on squares a
 * diagonal one that no other way reaches, and the map's edge or the cell's far side if it would
 * otherwise stop short.
 * @param {Grid} grid
 * @param {Place} place
 * @param {(place: Place | null) => boolean} carries
 */
function exits(grid, place, carries) {
  const centre = grid.centre(place);
  const beside = grid.facings.map((facing) => grid.neighbour(place, facing));
  const ways = grid.facings.filter((facing) => carries(beside[facing]));
  const ends = ways.map((facing) => towards(centre, grid.degrees(facing), grid.reach));
  for (const facing of grid.hexes ? [] : grid.facings) {
    const [left, next] = [beside[facing], (facing + 1) % 4];
    if (left && !carries(left) && !carries(beside[next]) && carries(grid.neighbour(left, next))) {
      ends.push(grid.corner(place, next));
    }
  }
  const onward = ((ways[0] ?? 0) + grid.facings.length / 2) % grid.facings.length;
  const edge = [onward, ...grid.facings].find((facing) => !beside[facing]) ?? onward;
  if (ends.length === 1) {
    ends.push(towards(centre, grid.degrees(edge), grid.reach));
  }
  return ends.length > 0 ? ends : [90, 270].map((way) => towards(centre, way, grid.reach));
}

/**
 * @param {Grid} grid
 * @param {Chart} chart
 * @param {(ground: Ground) => boolean} wanted
 */
function course(grid, chart, wanted) {
  const carries = (/** @type {Place | null} */ at) => !!at && wanted(chart.ground[grid.index(at)]);
  const pieces = grid.places.filter(carries).map((place) => {
    const centre = pair(grid.centre(place));
    const ends = exits(grid, place, carries).map(pair);
    if (ends.length === 2) return `M${ends[0]}Q${centre} ${ends[1]}`;
    return ends.map((end) => `M${centre}L${end}`).join("");
  });
  return pieces.join("");
}

/**
 * A contour, with hachures, wherever the ground falls away.
 * @param {Grid} grid
 * @param {Chart} chart
 * @param {number} scale
 */
function contours(grid, chart, scale) {
  const height = (/** @type {Place} */ at) => chart.ground[grid.index(at)].height;
  const sides = grid.places.flatMap((at) =>
    grid.facings.map((facing) => {
      const next = grid.neighbour(at, facing);
      if (!next || height(next) >= height(at)) return "";
      return `M${pair(grid.corner(at, facing, scale))}L${pair(grid.corner(at, facing + 1, scale))}`;
    }),
  );
  return sides.join("");
}

/** @type {Record<string, string>} Where that is not its purpose. */
const ZONE_LABELS = { deployment: "", blind: "?", demolition: "mined" };

/**
 * @param {Grid} grid
 * @param {Zone} zone
 */
export function drawZone(grid, { side, purpose, places }) {
  const shown = places.filter((place) => grid.has(place));
  return svg(
    "g",
    { class: `zone ${side} ${purpose}` },
    shown.map((at) => svg("polygon", { points: grid.outline(at, 0.9) })),
    shown.map((at) =>
      svg("text", { transform: grid.moveTo(at), y: 4 }, ZONE_LABELS[purpose] ?? purpose),
    ),
  );
}

/**
 * A line round all of an objective's cells.
 * @param {Grid} grid
 * @param {Place[]} places
 */
export function boundary(grid, places) {
  const sides = places.flatMap((at) =>
    grid.facings
      .filter((facing) => !places.includes(grid.neighbour(at, facing) ?? ""))
      .map((facing) => `M${pair(grid.corner(at, facing))}L${pair(grid.corner(at, facing + 1))}`),
  );
  return path("boundary", sides.join(""));
}

/** @param {Grid} grid */
function margins(grid) {
  const files = Array.from({ length: grid.files }, (_, file) => {
    const place = placeAt(file, 0);
    return [-10, grid.height + 23].map((y) =>
      svg("text", { x: grid.centre(place).x, y }, place[0]),
    );
  });
  const ranks = Array.from({ length: grid.ranks }, (_, rank) =>
    [0, grid.files - 1].map((file) => {
      const y = grid.centre(placeAt(file, rank)).y + 6;
      return svg("text", { x: file === 0 ? -16 : grid.width + 16, y }, rank + 1);
    }),
  );
  return svg("g", { class: "margins" }, files.flat(), ranks.flat());
}

/** @param {Chart} chart */
export function drawMap(chart) {
  const grid = new Grid(chart);
  /** @param {(ground: Ground, at: Place) => SVGElement | false} draw */
  const layer = (draw) =>
    svg(
      "g",
      {},
      grid.places.map((at, i) => draw(chart.ground[i], at)),
    );
  const river = course(grid, chart, isWater);
  const road = course(grid, chart, (ground) => ground.road);
  return [
    layer((ground, at) => svg("polygon", { class: tint(ground), points: grid.outline(at) })),
    path("hachures", contours(grid, chart, 0.93)),
    path("contour", contours(grid, chart, 1)),
    path("bank", river),
    path("water", river),
    layer(
      (ground, at) =>
        ground.terrain !== "clear" && svg("g", { transform: grid.moveTo(at) }, figuresOf(ground)),
    ),
    path("verge", road),
    path("road", road),
    layer(
      ({ height }, at) =>
        height > 0 &&
        svg(
          "text",
          { class: "spot-height", transform: grid.moveTo(at), x: -18, y: grid.reach - 4 },
          `▲${height}`,
        ),
    ),
    // Where the margins are hard to follow, or may be out of view.
    layer(
      (_, at) =>
        (grid.hexes || grid.places.length > 144) &&
        svg(
          "text",
          { class: "place-name", transform: grid.moveTo(at), x: -18, y: 16 - grid.reach },
          at,
        ),
    ),
    ...chart.zones.map((zone) => drawZone(grid, zone)),
    margins(grid),
  ];
}
