// Where squares and hexes lie in a drawing. North is up, and y runs down.

const SQUARE = 100;
const HEX_RADIUS = 64;
const HEX_HEIGHT = HEX_RADIUS * Math.sqrt(3);

/**
 * @param {number} file
 * @param {number} rank Both count from 0.
 */
export const placeAt = (file, rank) => `${String.fromCharCode(97 + file)}${rank + 1}`;

/** @param {Place} place */
export const fileAndRank = (place) => [place.charCodeAt(0) - 97, Number(place.slice(1)) - 1];

/**
 * @param {Point} from
 * @param {number} degrees Clockwise from north.
 * @param {number} length
 */
export function towards(from, degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return { x: from.x + length * Math.sin(angle), y: from.y - length * Math.cos(angle) };
}

/** @param {Point} point */
export const pair = ({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`;

export class Grid {
  /** @param {Pick<Chart, "tiling" | "files" | "ranks">} chart */
  constructor({ tiling, files, ranks }) {
    this.hexes = tiling === "hexes";
    this.files = files;
    this.ranks = ranks;
    /** The facings, clockwise from north. */
    this.letters = this.hexes ? ["N", "NE", "SE", "S", "SW", "NW"] : ["N", "E", "S", "W"];
    this.facings = this.letters.map((_, facing) => facing);
    /** From a cell's centre to the middle of a side. */
    this.reach = (this.hexes ? HEX_HEIGHT : SQUARE) / 2;
    this.width = this.hexes ? HEX_RADIUS * (1.5 * files + 0.5) : SQUARE * files;
    this.height = 2 * this.reach * (ranks + (this.hexes ? 0.5 : 0));
    /** In the order of a chart's ground. */
    this.places = Array.from({ length: files * ranks }, (_, i) =>
      placeAt(i % files, Math.floor(i / files)),
    );
  }

  /** @param {Place} place */
  has(place) {
    const [file, rank] = fileAndRank(place);
    return file >= 0 && file < this.files && rank >= 0 && rank < this.ranks;
  }

  /** @param {Place} place */
  index(place) {
    const [file, rank] = fileAndRank(place);
    return rank * this.files + file;
  }

  /** @param {Place} place */
  centre(place) {
    const [file, rank] = fileAndRank(place);
    const y = this.height - this.reach * (2 * rank + 1 + (this.hexes ? file % 2 : 0));
    return { x: this.hexes ? HEX_RADIUS * (1.5 * file + 1) : SQUARE * (file + 0.5), y };
  }

  /** @param {Place} place */
  moveTo(place) {
    return `translate(${pair(this.centre(place))})`;
  }

  /** @param {number} facing */
  degrees(facing) {
    return (360 * facing) / this.letters.length;
  }

  /**
   * The corner at the left end of that side.
   * @param {Place} place
   * @param {number} facing
   */
  corner(place, facing, scale = 1) {
    const radius = this.hexes ? HEX_RADIUS : SQUARE * Math.SQRT1_2;
    return towards(this.centre(place), this.degrees(facing - 0.5), radius * scale);
  }

  /** @param {Place} place */
  outline(place, scale = 1) {
    return this.facings.map((facing) => pair(this.corner(place, facing, scale))).join(" ");
  }

  /**
   * @param {Place} place
   * @param {number} east
   * @param {number} north
   */
  shifted(place, east, north) {
    const [file, rank] = fileAndRank(place);
    const next = placeAt(file + east, rank + north);
    return this.has(next) ? next : null;
  }

  /**
   * @param {Place} place
   * @param {number} facing
   */
  neighbour(place, facing) {
    if (!this.hexes) return this.shifted(place, [0, 1, 0, -1][facing], [1, 0, -1, 0][facing]);
    const up = fileAndRank(place)[0] % 2;
    const north = [1, up, up - 1, -1, up - 1, up][facing];
    return this.shifted(place, [0, 1, 1, 0, -1, -1][facing], north);
  }
}
