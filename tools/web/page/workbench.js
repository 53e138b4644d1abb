// The editor's tools: the controls of each, and what it does to a place that is pressed.

import { confirmed } from "./dialog.js";
import { button, capitalised, field, html, menu, refill, SIDES, spoken } from "./dom.js";
import { listOf, paint, placeOf, placesOf } from "./draft.js";
import { fieldFor, markPlace, removeAt, setValue, valueAt } from "./fields.js";

import { builtInKinds, lettersOf, removeKind, takeKind } from "./kinds.js";
import * as language from "./language.js";
import { sizeControls } from "./size.js";
import { slotsAt } from "./slots.js";

/** @typedef {(string | number)[]} Path To a table of the draft. */
/** @typedef {import("./fields.js").Slot} Slot */
/**
 * @typedef {object} Bench What the tools work on.
 * @property {Draft} draft
 * @property {Palette} palette
 * @property {Place[]} drawnPlaces Of the units, in the order of a chart.
 * @property {(change: () => unknown, id?: string) => void} alter Changes in a row with one id are undone together.
 * @property {() => void} draw
 * @property {import("./rulebook.js").BookDesk | undefined} bookDesk Only under a rule book.
 */

const TOOLS = {
  ground: "Press or drag over the map.",
  units: "Press an empty place to add a unit like this, or a unit to change it.",
  generals: "Press a place to add a general, or one who is there to change him.",
  objectives: "Press a place to add an objective, or one that is there to change it.",
  sides: "Each side's briefing, zones, limits and ways to win.",
  events: "What may happen in the course of the battle, and what a side may demolish.",
  battle: "",
  types: "Change the figures of a type of troops or terrain, or add one that is like it.",
  book: "The rules themselves. What you type is taken up as soon as it has no mistake.",
};
/** @typedef {keyof typeof TOOLS} Tool */

export class Workbench {
  element = html("div", { class: "prompt" });
  /** @type {Tool} */
  #tool = "ground";
  #brush = "terrain 1";
  /** @type {Side} */
  #side = "blue";
  /** @type {Path | null} The unit, general, objective or type in hand. */
  #held = null;
  /** @type {Slot | null} The key whose places are being marked. */
  #marking = null;
  /** @type {Keys} What the next unit will be. */
  #recruit;

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    this.#recruit = { type: bench.palette.types[0].name };
  }

  /** Pieces go a press at a time, since another may deploy into the place of the last. */
  get isPainting() {
    return this.#tool === "ground" && this.#brush !== "erase";
  }

  /** The places to show as selected. */
  get selection() {
    if (this.#marking) return placesOf(this.#marking.get());
    const held = this.#held && valueAt(this.bench.draft, this.#held);
    const unit = this.#pieces("units").findIndex((path) => `${path}` === `${this.#held}`);
    return placesOf(this.bench.drawnPlaces[unit] ?? held?.at ?? held);
  }

  /** For when the draft has been replaced. */
  letGo() {
    this.#held = this.#marking = null;
    this.draw();
  }

  /** For when the troops or terrains on offer have changed. */
  takeUpPalette() {
    const { types } = this.bench.palette;
    if (!types.some(({ name }) => name === this.#recruit.type)) this.#recruit.type = types[0].name;
    // Those controls are in use, and do not depend on it.
    if (this.#tool !== "types" && this.#tool !== "book") this.draw();
  }

  /** @param {() => unknown} action */
  #then(action) {
    return () => {
      action();
      this.draw();
      this.bench.draw();
    };
  }

  /** @param {Place} place */
  pick(place) {
    const marking = this.#marking;
    if (this.#tool === "ground") return this.bench.alter(() => this.#paint(place));
    return this.#then(() => {
      if (marking) markPlace(marking, place);
      else this.#pickPiece(place);
      if (marking?.key.kind === "cell") this.#marking = null;
    })();
  }

  /** @param {Place} place */
  #paint(place) {
    const { draft, palette } = this.bench;
    const [kind, value] = this.#brush.split(" ");
    const roads = placesOf(draft.map.roads);
    if (kind === "terrain")
      paint(draft, "terrain", place, this.#letter(palette.terrains[Number(value)]?.name));
    if (kind === "height") paint(draft, "height", place, value);
    if (kind === "road" && !roads.includes(place)) draft.map.roads = [...roads, place];
    if (kind === "no-road" && roads.includes(place))
      draft.map.roads = roads.filter((road) => road !== place);
    if (kind !== "erase") return;
    const pieces = [...this.#piecesOn(place, "units"), ...this.#piecesOn(place, "generals")];
    for (const path of pieces.reverse()) removeAt(draft, path);
  }

  /** @param {string} [terrain] By default, open ground. */
  #letter(terrain = "") {
    const letters = lettersOf(this.bench.draft, this.bench.palette);
    return letters.get(terrain) ?? [...letters.values()][0];
  }

  /** The paths of all that a tool can take in hand. Units come in the order of a chart. */
  #pieces(tool = this.#tool) {
    const lists = tool === "objectives" ? [["map", tool]] : SIDES.map((side) => [side, tool]);
    return lists.flatMap((list) =>
      listOf(valueAt(this.bench.draft, list)).map((_, i) => [...list, i]),
    );
  }

  /**
   * @param {Place} place
   * @param {Tool} tool
   */
  #piecesOn(place, tool) {
    const { draft, drawnPlaces } = this.bench;
    return this.#pieces(tool).filter((path, i) => {
      const piece = valueAt(draft, path);
      return tool === "units"
        ? drawnPlaces[i] === place
        : placesOf(piece.at ?? piece).includes(place);
    });
  }

  /** @param {Place} place */
  #pickPiece(place) {
    const { draft } = this.bench;
    const tool = this.#tool;
    if (tool !== "units" && tool !== "generals" && tool !== "objectives") return;
    const there = this.#piecesOn(place, tool);
    // Reinforcements may share a place, so each press takes the next that is there.
    this.#held = there[there.findIndex((path) => `${path}` === `${this.#held}`) + 1] ?? null;
    if (there.length > 0) return;
    const [owner, table] =
      tool === "objectives"
        ? ["map", /** @type {Keys} */ (draft.map)]
        : [this.#side, draft[this.#side]];
    const facing = this.#side === "blue" ? "N" : "S";
    const added = {
      units: { type: "", at: place, facing, ...this.#recruit },
      generals: place,
      objectives: { at: place },
    }[tool];
    this.bench.alter(() => (table[tool] = [...listOf(table[tool]), added]));
    if (tool === "objectives") this.#held = [owner, tool, table[tool].length - 1];
  }

  /**
   * @param {Path} path
   * @param {Key[]} keys
   */
  #fields(path, keys) {
    return slotsAt(this.bench, path, keys).map((slot) => {
      const marking = this.#marking?.id === slot.id;
      return fieldFor(
        slot,
        marking,
        this.#then(() => (this.#marking = marking ? null : slot)),
      );
    });
  }

  /**
   * Buttons of which one is pressed.
   * @template {string} T
   * @param {[T, string][]} options
   * @param {T} chosen
   * @param {(value: T) => unknown} choose
   */
  #tabs(options, chosen, choose) {
    const tabs = options.map(([value, label]) => {
      const click = this.#then(() => {
        this.#held = this.#marking = null;
        choose(value);
      });
      return button(capitalised(label), click, { "aria-pressed": `${value === chosen}` });
    });
    return html("div", { class: "tabs" }, tabs);
  }

  #sideTabs() {
    return this.#tabs(
      SIDES.map((side) => [side, side]),
      this.#side,
      (/** @type {Side} */ side) => (this.#side = side),
    );
  }

  #groundControls() {
    const { terrains, maxHeight } = this.bench.palette;
    const brushes = (/** @type {[string, string][]} */ options) =>
      this.#tabs(options, this.#brush, (brush) => (this.#brush = brush));
    return [
      brushes(terrains.map(({ name }, i) => [`terrain ${i}`, spoken(name)])),
      brushes(
        Array.from({ length: maxHeight + 1 }, (_, height) => [
          `height ${height}`,
          `height ${height}`,
        ]),
      ),
      brushes([
        ["road", "road"],
        ["no-road", "no road"],
        ["erase", "clear away pieces"],
      ]),
    ];
  }

  /**
   * @param {Path} path Of an item in a list.
   * @param {string} label
   */
  #removal(path, label) {
    const remove = () => {
      removeAt(this.bench.draft, path);
      this.#held = this.#marking = null;
    };
    return button(
      label,
      this.#then(() => this.bench.alter(remove)),
    );
  }

  /**
   * Those of the one in hand; or else a list of them all, since some may have no place on the map.
   * @param {Key[]} keys
   * @param {HTMLElement[]} otherwise
   */
  #pieceControls(keys, otherwise) {
    const held = this.#held;
    if (held) {
      const done = button(
        "Done",
        this.#then(() => (this.#held = this.#marking = null)),
      );
      return [
        html("div", { class: "row" }, done, this.#removal(held, "Remove it")),
        ...this.#fields(held, keys),
      ];
    }
    const paths = this.#pieces();
    const names = paths.map((path, i) => {
      const piece = valueAt(this.bench.draft, path);
      const words = [path[0] !== "map" && path[0], piece.name ?? piece.type, placeOf(piece)];
      return /** @type {[string, string]} */ ([`${i}`, words.filter(Boolean).join(" ")]);
    });
    const choose = (/** @type {string} */ i) => this.#then(() => (this.#held = paths[Number(i)]))();
    return [
      ...otherwise,
      paths.length > 0 && field("Change", menu([["", "Choose"], ...names], "", choose)),
    ];
  }

  #recruitControls() {
    const recruit = this.#recruit;
    const fields = language.troopKeys(this.bench.palette).map((key) => {
      const set = (/** @type {unknown} */ value) => setValue(recruit, [key.name], value);
      return fieldFor({ id: "", key, get: () => recruit[key.name], set }, false, () => {});
    });
    return [this.#sideTabs(), ...fields];
  }

  /**
   * A box for each table in a list, and a button that adds another.
   * @param {string[]} path
   * @param {string} noun With its article.
   * @param {(i: number) => string} legend
   * @param {(table: Keys) => Key[]} keys
   * @param {Keys} fresh
   */
  #boxes(path, noun, legend, keys, fresh = {}) {
    const { bench } = this;
    const tables = () => listOf(valueAt(bench.draft, path));
    const boxes = tables().map((table, i) =>
      html(
        "fieldset",
        { class: "condition" },
        html("legend", {}, legend(i)),
        this.#fields([...path, i], keys(table)),
        this.#removal([...path, i], noun.replace(/^an?/, "Remove this")),
      ),
    );
    const add = () => bench.alter(() => setValue(bench.draft, path, [...tables(), fresh]));
    return [...boxes, button(`Add ${noun}`, this.#then(add))];
  }

  #sideControls() {
    const { draft, palette } = this.bench;
    const side = this.#side;
    return [
      this.#sideTabs(),
      ...this.#fields([side], language.armyKeys(palette)),
      ...this.#boxes(
        [side, "wins_if"],
        "a way to win",
        (i) => (i === 0 ? "It wins if all of this holds" : "Or if all of this holds"),
        () => language.conditionKeys(draft, side, palette),
      ),
    ];
  }

  #eventControls() {
    const { draft, palette } = this.bench;
    return [
      ...this.#boxes(
        ["events"],
        "an event",
        (i) => `Event ${i + 1}`,
        (event) => language.eventKeys(draft, event, palette),
        { name: `event ${listOf(draft.events).length + 1}` },
      ),
      ...this.#boxes(
        ["map", "demolitions"],
        "a demolition",
        (i) => `Demolition ${i + 1}`,
        () => language.demolitionKeys(palette),
        { name: `bridge ${listOf(draft.map.demolitions).length + 1}`, by: "red" },
      ),
    ];
  }

  #battleControls() {
    const { bench } = this;
    const [name, description, ...rest] = this.#fields([], language.battleKeys(bench.palette));
    const grades = this.#boxes(
      ["options", "grades"],
      "a grade of win on points",
      (i) => `Grade ${i + 1}`,
      language.gradeKeys,
      { lead: listOf(bench.draft.options?.grades).length + 1 },
    );
    return [name, description, ...sizeControls(bench, () => this.draw()), ...rest, ...grades];
  }

  /**
   * @param {import("./kinds.js").Table} table
   * @param {string} name
   */
  #kindControls(table, name) {
    const { bench } = this;
    const remove = async () => {
      const { like } = bench.draft[table][name];
      const detail = `Any that the battle has becomes ${spoken(`${like}`)}.`;
      if (like && !(await confirmed(`Remove ${spoken(name)}?`, detail, "Remove it"))) return;
      bench.alter(() => removeKind(bench.draft, bench.palette, table, name));
      this.letGo();
    };
    return [
      html("h3", {}, capitalised(spoken(name))),
      html(
        "div",
        { class: "row" },
        button("Done", () => this.letGo()),
        button("Remove these changes", remove),
      ),
      ...this.#fields([table, name], language.kindKeys(table, name, bench.palette)),
    ];
  }

  #typeControls() {
    const { bench } = this;
    const held = this.#held;
    if (held) return this.#kindControls(held[0] === "types" ? "types" : "terrain", `${held[1]}`);
    const name = html("input", { placeholder: "to add one; else leave empty" });
    /** @type {(table: import("./kinds.js").Table, label: string) => HTMLElement} */
    const chooser = (table, label) => {
      const take = async (/** @type {string} */ model) => {
        models.value = "";
        bench.alter(
          () =>
            (this.#held = [table, takeKind(bench.draft, bench.palette, table, model, name.value)]),
        );
        this.draw();
      };
      const known = new Set([
        ...builtInKinds(table, bench.palette),
        ...Object.keys(bench.draft[table] ?? {}),
      ]);
      const options = [...known].map(
        (each) => /** @type {[string, string]} */ ([each, spoken(each)]),
      );
      const models = menu([["", "Choose"], ...options], "", take);
      return field(label, models);
    };
    return [field("New name", name), chooser("types", "Troops"), chooser("terrain", "Terrain")];
  }

  draw() {
    const { draft, palette } = this.bench;
    const controls = {
      ground: () => this.#groundControls(),
      units: () => this.#pieceControls(language.unitKeys(draft, palette), this.#recruitControls()),
      generals: () => this.#pieceControls(language.generalKeys(draft, palette), [this.#sideTabs()]),
      objectives: () => this.#pieceControls(language.objectiveKeys(palette), []),
      sides: () => this.#sideControls(),
      events: () => this.#eventControls(),
      battle: () => this.#battleControls(),
      types: () => this.#typeControls(),
      book: () => this.bench.bookDesk?.controls(),
    };
    const names = /** @type {Tool[]} */ (Object.keys(TOOLS)).filter(
      (tool) =>
        (tool !== "generals" || palette.hasGenerals) && (tool !== "book" || this.bench.bookDesk),
    );
    const tools = this.#tabs(
      names.map((tool) => [tool, tool]),
      this.#tool,
      (/** @type {Tool} */ tool) => (this.#tool = tool),
    );
    tools.classList.add("tools");
    const guidance = this.#marking
      ? "Press places on the map, and Mark again when you have done."
      : TOOLS[this.#tool];
    const { scrollTop } = this.element;
    refill(this.element, tools, html("p", { class: "guidance" }, guidance), controls[this.#tool]());
    this.element.scrollTop = scrollTop;
  }
}
