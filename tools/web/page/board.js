// A map with its counters, and marks over them. It knows no rules, and reports what is pointed at.

import { describeUnit, drawCounter, drawGeneral, drawObjective, tag } from "./counters.js";
import { capitalised, counted, fill, spoken, svg } from "./dom.js";
import { Grid, pair, towards } from "./grid.js";
import { boundary, drawMap, drawZone } from "./terrain.js";
import { FINGER, isTouched } from "./viewport.js";

const MARGIN = 34;
/** A map with more rows or columns than this can be enlarged. */
const LARGE = 11;
const HANDLE_RADIUS = 17;

/** @type {Record<string, [east: number, north: number]>} */
const ARROW_KEYS = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export class Board {
  #map = svg("g");
  #under = svg("g");
  #units = svg("g");
  #tokens = svg("g");
  #cells = svg("g", { class: "cells" });
  #over = svg("g", { class: "marks" });
  #drawn = "";
  /** @type {WeakMap<Element, string>} What each counter shows, so that only changes are drawn. */
  #looks = new WeakMap();

  /**
   * @param {Chart} chart
   * @param {Scene} scene
   * @param {(place: Place) => unknown} [pick] Without it, the board is only a picture.
   */
  constructor(chart, scene, pick) {
    this.pick = pick;
    this.chart = chart;
    this.scene = scene;
    this.grid = new Grid(chart);
    this.element = svg(
      "svg",
      pick
        ? {
            class: "board",
            role: "group",
            "aria-label": "The field. Arrow keys move, Enter picks.",
          }
        : { class: "board", "aria-hidden": "true" },
      [this.#map, this.#under, this.#units, this.#tokens, this.#cells, this.#over],
    );
    this.show(scene, chart);
  }

  /**
   * @param {Scene} scene
   * @param {Chart} chart
   */
  show(scene, chart = this.chart) {
    const fresh =
      chart !== this.chart ||
      !this.#drawn ||
      JSON.stringify(scene.ground) !== JSON.stringify(this.scene.ground);
    this.scene = scene;
    this.chart = chart;
    if (fresh) this.#drawChart();
    this.#drawUnits();
    this.#drawTokens();
    for (const cell of this.#cells.children) {
      const words = this.describe(cell.getAttribute("data-place") ?? "");
      if (cell.textContent !== words) fill(cell, svg("title", {}, words));
    }
  }

  /** Whether it is worth enlarging. */
  get isLarge() {
    return Math.max(this.chart.files, this.chart.ranks) > (isTouched() ? 4 : LARGE);
  }

  get pixelsToAUnit() {
    return this.element.getScreenCTM()?.a || 1;
  }

  /**
   * Where it is on the screen. Nothing, if it is off the map.
   * @param {Place} place
   */
  boxOf(place) {
    const toScreen = this.element.getScreenCTM();
    if (!toScreen || !this.grid.has(place)) return undefined;
    const { x, y } = this.grid.centre(place);
    const centre = new DOMPoint(x, y).matrixTransform(toScreen);
    const half = this.grid.reach * toScreen.a;
    return new DOMRect(centre.x - half, centre.y - half, 2 * half, 2 * half);
  }

  #drawChart() {
    const { tiling, files, ranks, zones } = this.chart;
    const ground = new Grid(this.chart).places.map(
      (place, i) => this.scene.ground[place] ?? this.chart.ground[i],
    );
    const drawing = JSON.stringify([tiling, files, ranks, ground, zones]);
    if (drawing === this.#drawn) return;
    const resized =
      !this.#drawn ||
      files !== this.grid.files ||
      ranks !== this.grid.ranks ||
      (tiling === "hexes") !== this.grid.hexes;
    this.#drawn = drawing;
    this.element.parentElement?.classList.toggle("enlarges", this.isLarge);
    const grid = (this.grid = new Grid(this.chart));
    const [width, height] = [grid.width + 2 * MARGIN, grid.height + 2 * MARGIN];
    this.element.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
    this.element.style.setProperty("--shape", `${width / height}`);
    const mount = svg("rect", { class: "mount", x: -MARGIN, y: -MARGIN, width, height, rx: 8 });
    fill(this.#map, mount, drawMap({ ...this.chart, ground }));
    if (resized && this.pick)
      fill(
        this.#cells,
        grid.places.map((place) => this.#cell(place)),
      );
  }

  /** @param {Place} place */
  #cell(place) {
    return svg("polygon", {
      points: this.grid.outline(place),
      "data-place": place,
      role: "button",
      tabindex: place === "a1" ? 0 : -1,
      click: () => this.pick?.(place),
      keydown: (/** @type {KeyboardEvent} */ event) => this.#key(place, event),
      // The board is one stop for the Tab key, at the cell that was last in use.
      focus: (event) => {
        this.#cells.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
        event.target.setAttribute("tabindex", "0");
      },
    });
  }

  /**
   * @param {Place} place
   * @param {KeyboardEvent} event
   */
  #key(place, event) {
    const way = ARROW_KEYS[event.key];
    if (way) this.focus(this.grid.shifted(place, ...way) ?? place);
    else if (event.key === "Enter" || event.key === " ") this.pick?.(place);
    else return;
    event.preventDefault();
  }

  /** @param {Place} [place] By default, the last that had the focus. */
  focus(place) {
    const cell = this.#cells.querySelector(place ? `[data-place="${place}"]` : '[tabindex="0"]');
    if (cell instanceof SVGElement) cell.focus({ preventScroll: !place });
  }

  /** Each unit keeps its element, so that it glides when it moves. */
  #drawUnits() {
    const { chart, scene, grid } = this;
    if (this.#units.children.length !== chart.units.length) {
      fill(
        this.#units,
        chart.units.map(() => svg("g", { class: "unit" })),
      );
    }
    scene.units.forEach((standing, i) => {
      const element = /** @type {SVGGElement} */ (this.#units.children[i]);
      const present = standing.where === "field";
      element.classList.toggle("absent", !present);
      if (!present) return;
      const { x, y } = grid.centre(standing.at);
      element.style.transform = `translate(${x}px, ${y}px)`;
      const look = JSON.stringify([chart.units[i], standing]);
      if (this.#looks.get(element) === look) return;
      this.#looks.set(element, look);
      fill(element, drawCounter(chart.units[i], standing, grid.degrees(standing.bearing)));
    });
  }

  #drawTokens() {
    const { chart, scene, grid } = this;
    const objectives = chart.objectives.map(({ at, points, name, places }, i) => {
      const spot = this.unitAt(at) < 0 ? "translate(-12,6) scale(1.5)" : "translate(-45,38)";
      const flag = drawObjective(points, scene.holders[i]);
      const top = places.reduce((a, b) => (grid.centre(b).y < grid.centre(a).y - 60 ? b : a), at);
      return svg(
        "g",
        { class: `prize ${scene.holders[i] ?? ""}` },
        (places.length > 1 || !!name) && boundary(grid, places),
        svg("g", { transform: `${grid.moveTo(at)} ${spot}` }, flag),
        !!name &&
          svg(
            "text",
            { class: "prize-name", transform: grid.moveTo(top), y: -grid.reach - 4 },
            capitalised(name),
          ),
      );
    });
    const generals = scene.generals.map(({ side, at }, i) => {
      const others = scene.generals.slice(0, i).filter((general) => general.at === at).length;
      const spot = this.unitAt(at) < 0 ? "scale(1.7)" : "translate(34,25)";
      const transform = `${grid.moveTo(at)} ${spot} translate(0,${-14 * others})`;
      return svg("g", { transform }, drawGeneral(side));
    });
    const zones = scene.zones.map((zone) => drawZone(grid, zone));
    fill(this.#tokens, zones, objectives, generals, this.#latecomers());
  }

  /** A label wherever units are to come on. */
  #latecomers() {
    const { chart, scene, grid } = this;
    const late = scene.units.flatMap(({ where, at }, i) =>
      where === "to-come" ? [`${at} ${chart.units[i].side}`] : [],
    );
    return [...new Set(late)].map((entry) => {
      const [at, side] = entry.split(" ");
      const count = late.filter((other) => other === entry).length;
      return svg(
        "g",
        { class: `latecomers ${side}`, transform: grid.moveTo(at) },
        tag(`${count} to come`, side === "blue" ? 30 : -30),
      );
    });
  }

  /**
   * Its index in the chart, or -1.
   * @param {Place | null} place
   */
  unitAt(place) {
    return this.scene.units.findIndex(({ where, at }) => where === "field" && at === place);
  }

  /**
   * As it now is.
   * @param {Place} place
   */
  groundAt(place) {
    return this.scene.ground[place] ?? this.chart.ground[this.grid.index(place)];
  }

  /** @param {Place} place */
  describe(place) {
    const { chart, scene } = this;
    const { terrain, height, road } = this.groundAt(place);
    const objective = chart.objectives.findIndex(({ places }) => places.includes(place));
    const { name, points } = chart.objectives[objective] ?? {};
    const worth = points ? ` worth ${counted(points, "point")}` : "";
    const ground = [
      spoken(terrain),
      height > 0 && `height ${height}`,
      road && "road",
      objective >= 0 &&
        `${name || "objective"}${worth} held by ${scene.holders[objective] ?? "nobody"}`,
    ];
    const parts = [`${place}: ${ground.filter(Boolean).join(", ")}`];
    for (const { side, purpose, places } of scene.zones)
      if (places.includes(place))
        parts.push(purpose === "blind" ? `A ${side} blind` : `It can be demolished by ${side}`);
    const unit = this.unitAt(place);
    if (unit >= 0) {
      const [troops, standing] = [chart.units[unit], scene.units[unit]];
      parts.push(`${troops.name}: ${describeUnit(troops, standing)}`);
    }
    const late = chart.units.filter(
      (_, i) => scene.units[i].where === "to-come" && scene.units[i].at === place,
    );
    if (late.length > 0) parts.push(`To come: ${late.map(({ name }) => name).join(", ")}`);
    for (const { side, at, name } of scene.generals)
      if (at === place) parts.push(name ? `${name}, a ${side} general` : `A ${side} general`);
    return `${parts.join(". ")}.`;
  }

  /**
   * Replaces all marks.
   * @param {[Place, string][]} cells Places to tint, each with a class.
   * @param {(SVGElement | boolean)[]} figures To lay over the counters.
   */
  mark(cells = [], figures = []) {
    const tints = cells
      .filter(([at]) => this.grid.has(at))
      .map(([at, kind]) =>
        svg("polygon", {
          class: `tint ${kind}`,
          "data-tint": at,
          points: this.grid.outline(at, 0.95),
        }),
      );
    fill(this.#under, tints);
    fill(
      this.#over,
      figures.filter((figure) => figure instanceof SVGElement),
    );
  }

  /**
   * An arrow for a move or a shot, or a ring about a unit that stays where it is.
   * @param {Gesture} gesture
   * @param {string} kind
   */
  arrow({ kind: deed, from, to }, kind) {
    const first = from ?? to;
    if (!first) return false;
    const [tail, head] = [this.grid.centre(first), this.grid.centre(to ?? first)];
    const group = svg("g", { class: `arrow ${deed} ${kind}` });
    if (!from || !to || to === from) {
      return fill(
        group,
        svg("polygon", { class: "shaft", points: this.grid.outline(first, 0.93) }),
      );
    }
    const way = 90 + (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
    const tip = towards(head, way, -26);
    const barbs = [-26, 26].map((spread) => pair(towards(tip, way + spread, -26)));
    const shaft = `M${pair(towards(tail, way, 18))}L${pair(towards(tip, way, -20))}`;
    return fill(
      group,
      svg("path", { class: "shaft halo", d: shaft }),
      svg("path", { class: "shaft", d: shaft }),
      svg("polygon", { class: "head", points: `${pair(tip)} ${barbs.join(" ")}` }),
    );
  }

  /**
   * @param {Place} place
   * @param {string} words
   */
  crosshair(place, words) {
    return svg(
      "g",
      { class: "crosshair", transform: this.grid.moveTo(place) },
      svg("circle", { r: 44 }),
      svg("path", { d: "M-50 0h14M50 0h-14M0 50v-14" }),
      !!words && svg("g", { transform: "scale(1.25)" }, tag(words, -35, "odds-tag")),
    );
  }

  /**
   * A unit as it would stand after a move.
   * @param {Gesture} gesture
   */
  ghost({ kind, from, to, bearing }) {
    const unit = this.unitAt(from);
    if (kind !== "move" || unit < 0 || !to || to === from) return false;
    const standing = this.scene.units[unit];
    const degrees = this.grid.degrees(bearing ?? standing.bearing);
    const counter = drawCounter(this.chart.units[unit], standing, degrees);
    return svg("g", { class: "ghost", transform: this.grid.moveTo(to) }, counter);
  }

  /**
   * A handle at one side of a cell, for choosing a facing. For a finger they are larger, and stand
   * further out, in a ring that keeps within view.
   * @param {Place} place
   * @param {number} facing
   * @param {import("./dom.js").Attributes} listeners
   */
  handle(place, facing, listeners) {
    const { grid } = this;
    const radius = Math.max(HANDLE_RADIUS, isTouched() ? (FINGER + 1) / 2 / this.pixelsToAUnit : 0);
    const ring = Math.max(grid.reach, 2.05 * radius);
    const centre = isTouched()
      ? this.#keptInView(grid.centre(place), ring + radius)
      : grid.centre(place);
    const transform = `translate(${pair(centre)}) rotate(${grid.degrees(facing)}) translate(0,${-ring}) scale(${radius / HANDLE_RADIUS})`;
    return svg(
      "g",
      { class: "handle", "data-facing": grid.letters[facing], transform, ...listeners },
      svg("circle", { r: HANDLE_RADIUS }),
      svg("path", { d: "M-8 6L0-9L8 6L0 2z" }),
    );
  }

  /**
   * @param {Point} point
   * @param {number} margin
   */
  #keptInView({ x, y }, margin) {
    const frame = this.element.parentElement?.getBoundingClientRect();
    const toBoard = this.element.getScreenCTM()?.inverse();
    if (!frame || !toBoard) return { x, y };
    const low = new DOMPoint(frame.left, frame.top).matrixTransform(toBoard);
    const high = new DOMPoint(frame.right, frame.bottom).matrixTransform(toBoard);
    return {
      x: Math.max(low.x + margin, Math.min(high.x - margin, x)),
      y: Math.max(low.y + margin, Math.min(high.y - margin, y)),
    };
  }
}
