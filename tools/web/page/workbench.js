// The editor's tools: the controls of each, and what it does to a place that is pressed.

import { confirmed } from "./dialog.js";
import { button, capitalised, field, html, menu, refill, SIDES, spoken } from "./dom.js";
import { keepOnly, listOf, paint, placeOf, placesOf, resize, sizeOf } from "./draft.js";
import { fieldFor, markPlace, setValue, valueAt } from "./fields.js";
import * as language from "./language.js";

/** @typedef {(string | number)[]} Path To a table of the draft. */
/** @typedef {import("./fields.js").Slot} Slot */
/**
 * @typedef {object} Bench What the tools work on.
 * @property {Draft} draft
 * @property {Palette} palette
 * @property {(change: () => unknown, id?: string) => void} alter Changes in a row with one id are undone together.
 * @property {() => void} draw
 */

const TOOLS = {
  ground: "Press or drag over the map.",
  units: "Press an empty place to add a unit like this, or a unit to change it.",
  generals: "Press a place to add a general, or one who is there to change him.",
  objectives: "Press a place to add an objective, or one that is there to change it.",
  sides: "Each side's briefing, zones, limits and ways to win.",
  battle: "",
  types: "Change the figures of a type of troops or terrain, or add one that is like it.",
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

  get isPainting() {
    return this.#tool === "ground";
  }

  /** The places to show as selected. */
  get selection() {
    const held = this.#held && valueAt(this.bench.draft, this.#held);
    return placesOf(this.#marking ? this.#marking.get() : (held?.at ?? held));
  }

  /** For when the draft has been replaced. */
  letGo() {
    this.#held = this.#marking = null;
    this.draw();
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
    if (this.isPainting) return this.bench.alter(() => this.#paint(place));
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
      paint(draft, "terrain", place, palette.terrains[Number(value)]?.symbol ?? ".");
    if (kind === "height") paint(draft, "height", place, value);
    if (kind === "road" && !roads.includes(place)) draft.map.roads = [...roads, place];
    if (kind === "no-road" && roads.includes(place))
      draft.map.roads = roads.filter((road) => road !== place);
    if (kind === "erase") keepOnly(draft, (other) => other !== place);
  }

  /** The paths of all that the present tool can take in hand. */
  #pieces() {
    const tool = this.#tool;
    const lists = tool === "objectives" ? [["map", tool]] : SIDES.map((side) => [side, tool]);
    return lists.flatMap((list) =>
      listOf(valueAt(this.bench.draft, list)).map((_, i) => [...list, i]),
    );
  }

  /** @param {Place} place */
  #pickPiece(place) {
    const { draft } = this.bench;
    const tool = this.#tool;
    if (tool !== "units" && tool !== "generals" && tool !== "objectives") return;
    const there = this.#pieces().filter((path) => {
      const piece = valueAt(draft, path);
      return placesOf(piece.at ?? piece).includes(place);
    });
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
   * A general may be just a place, until he is given more.
   * @param {Path} path
   * @param {Key} key
   * @returns {Slot}
   */
  #slot(path, key) {
    const { bench } = this;
    const steps = key.name.split(".");
    const id = [...path, key.name].join();
    const table = () => {
      const found = valueAt(bench.draft, path);
      return typeof found === "string" ? { at: found } : found;
    };
    /** @param {unknown} value */
    const write = (value) => {
      const keys = table();
      setValue(keys, steps, value);
      // A piece has one or the other.
      if (value && key.name === "enters") delete keys.at;
      if (value && key.name === "at") delete keys.enters;
      if (path.length > 0) valueAt(bench.draft, path.slice(0, -1))[path[path.length - 1]] = keys;
    };
    const typed = key.kind === "text" || key.kind === "paragraph";
    return {
      id,
      key,
      get: () => valueAt(table(), steps),
      set: (value) => bench.alter(() => write(value), typed ? id : undefined),
    };
  }

  /**
   * @param {Path} path
   * @param {Key[]} keys
   */
  #fields(path, keys) {
    return keys.map((key) => {
      const slot = this.#slot(path, key);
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
   * @param {Path} path Of an item in a list, or of a named table.
   * @param {string} label
   */
  #removal(path, label) {
    const remove = () => {
      const [owner, last] = [valueAt(this.bench.draft, path.slice(0, -1)), path[path.length - 1]];
      if (Array.isArray(owner)) owner.splice(Number(last), 1);
      else delete owner[last];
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

  #sideControls() {
    const { draft, palette, alter } = this.bench;
    const side = this.#side;
    const conditions = listOf(draft[side].wins_if).map((_, i) =>
      html(
        "fieldset",
        { class: "condition" },
        html("legend", {}, i === 0 ? "It wins if all of this holds" : "Or if all of this holds"),
        this.#fields([side, "wins_if", i], language.conditionKeys(draft, side, palette)),
        this.#removal([side, "wins_if", i], "Remove this way to win"),
      ),
    );
    const add = () => alter(() => (draft[side].wins_if = [...listOf(draft[side].wins_if), {}]));
    return [
      this.#sideTabs(),
      ...this.#fields([side], language.armyKeys(palette)),
      ...conditions,
      button("Add a way to win", this.#then(add)),
    ];
  }

  /**
   * @param {"files" | "ranks"} name
   * @param {unknown} value
   */
  async #resize(name, value) {
    const { draft, palette, alter } = this.bench;
    const size = { ...sizeOf(draft), [name]: value ?? sizeOf(draft)[name] };
    const clear = palette.terrains[0].symbol;
    const gone = resize(structuredClone(draft), size, clear);
    if (
      gone.length === 0 ||
      (await confirmed("Shrink the map?", `That takes away ${gone.join("; ")}.`, "Shrink it"))
    )
      alter(() => resize(draft, size, clear));
    if (gone.length > 0) this.draw();
  }

  #battleControls() {
    const { bench } = this;
    const dimension = (/** @type {string} */ label, /** @type {"files" | "ranks"} */ name) => {
      /** @type {Key} */
      const key = { name, label, kind: "number", low: 4, high: 26 };
      return fieldFor(
        {
          id: "",
          key,
          get: () => sizeOf(bench.draft)[name],
          set: (value) => this.#resize(name, value),
        },
        false,
        () => {},
      );
    };
    const [name, description, ...rest] = this.#fields([], language.battleKeys(bench.palette));
    return [name, description, dimension("Columns", "files"), dimension("Rows", "ranks"), ...rest];
  }

  #typeControls() {
    const { draft, palette, alter } = this.bench;
    const held = this.#held;
    if (held) {
      const done = button(
        "Done",
        this.#then(() => (this.#held = null)),
      );
      return [
        html("h3", {}, capitalised(spoken(`${held[1]}`))),
        html("div", { class: "row" }, done, this.#removal(held, "Remove these changes")),
        ...this.#fields(
          held,
          language.kindKeys(held[0] === "types" ? "types" : "terrain", palette),
        ),
      ];
    }
    const name = html("input", { placeholder: "to add one; else leave empty" });
    const kinds = Object.entries({ types: palette.types, terrain: palette.terrains }).map(
      ([table, known]) => {
        const take = (/** @type {string} */ model) => {
          const added = name.value
            .trim()
            .toLowerCase()
            .replace(/[\s_-]+/g, "-");
          const kind = added || model;
          alter(() => (draft[table] = { [kind]: added ? { like: model } : {}, ...draft[table] }));
          this.#held = [table, kind];
        };
        const names = new Set([
          ...known.map((kind) => kind.name),
          ...Object.keys(draft[table] ?? {}),
        ]);
        const options = [...names].map(
          (each) => /** @type {[string, string]} */ ([each, spoken(each)]),
        );
        return field(
          table === "types" ? "Troops" : "Terrain",
          menu([["", "Choose"], ...options], "", (model) => this.#then(() => take(model))()),
        );
      },
    );
    return [field("New name", name), ...kinds];
  }

  draw() {
    const { palette } = this.bench;
    const controls = {
      ground: () => this.#groundControls(),
      units: () => this.#pieceControls(language.unitKeys(palette), this.#recruitControls()),
      generals: () => this.#pieceControls(language.generalKeys(palette), [this.#sideTabs()]),
      objectives: () => this.#pieceControls(language.objectiveKeys(palette), []),
      sides: () => this.#sideControls(),
      battle: () => this.#battleControls(),
      types: () => this.#typeControls(),
    };
    const names = /** @type {Tool[]} */ (Object.keys(TOOLS)).filter(
      (tool) => tool !== "generals" || palette.hasGenerals,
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
