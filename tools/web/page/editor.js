// The scenario editor. It alters the file's tree, and the engine checks it after every stroke.

import { ask, recall, Refusal, remember } from "./api.js";
import { Board } from "./board.js";
import {
  button,
  capitalised,
  download,
  field,
  fill,
  html,
  masthead,
  menu,
  refill,
  SIDES,
  spoken,
  notify,
} from "./dom.js";
import {
  emptied,
  keepOnly,
  paint,
  pictureOf,
  placeOf,
  resize,
  sizeOf,
  unitsOf,
  withOwners,
} from "./draft.js";
import { openDialog } from "./help.js";
import { share } from "./link.js";
import { offerBattle } from "./setup.js";

/** @typedef {{draft: Draft, palette: Palette, chart: Chart, owners: boolean}} Work */

const TOOLS = {
  ground: "Click or drag over the map.",
  units: "Click an empty place to add a unit like this, or a unit to change it.",
  generals: "Click to add a general, and again to take him away.",
  objectives: "Click to set an objective, and again to take it away.",
  battle: "",
};
/** @typedef {keyof typeof TOOLS} Tool */

const lastWork = () => recall("draft", /** @type {Work | null} */ (null));
export const hasDraft = () => lastWork() !== null;

/**
 * Opens the editor on a scenario, or on an empty field under its rules.
 * @param {Source} source
 */
export async function edit(source, empty = false) {
  const { draft, palette, chart } = await ask("draft", source);
  if (recall("draft-unsaved", false) && !confirm("Give up the draft that you have not saved?"))
    return;
  const start = empty ? emptied(draft, palette.terrains[0].symbol) : withOwners(draft);
  // Only the engine knows whether these rules let an objective have a first owner.
  const objectives = [{ at: "a1", owner: "blue" }];
  const { error } = await ask("check", { draft: { ...draft, map: { ...draft.map, objectives } } });
  const owners = !error?.includes("owner");
  remember("draft", {
    draft: start,
    palette,
    chart: empty ? { ...chart, zones: [] } : chart,
    owners,
  });
  remember("draft-unsaved", false);
  location.hash = "#editor";
}

/**
 * @param {string} label
 * @param {unknown} value
 * @param {number[]} range
 * @param {(value: number | undefined) => unknown} change
 */
function numberField(label, value, [min, max], change) {
  const read = (/** @type {HTMLInputElement} */ input) =>
    input.value === "" ? undefined : Math.max(min, Math.min(max, Math.round(Number(input.value))));
  return field(
    label,
    html("input", {
      type: "number",
      placeholder: "as usual",
      min,
      max,
      value: `${value ?? ""}`,
      change: (event) => change(read(event.target)),
    }),
  );
}

/**
 * @param {Keys} keys
 * @param {string} name
 * @param {Keys[string] | undefined} value Nothing leaves the key to the rules' own default.
 */
function setKey(keys, name, value) {
  if (value === undefined || value === "") delete keys[name];
  else keys[name] = value;
}

class EditorScreen {
  #controls = html("div", { class: "prompt" });
  #verdict = html("div", { class: "check", role: "status" });
  #actions = html("div", { class: "actions" });

  /** @type {string[]} */
  #history = [];
  /** @type {Check | null} Of the draft as it stands. */
  #check = null;
  /** @type {Tool} */
  #tool = "ground";
  #brush = "terrain 1";
  /** @type {Side} */
  #side = "blue";
  /** @type {Keys} */
  #objective = { points: 1 };
  /** @type {Keys | null} The unit in hand, which is part of the draft. */
  #unit = null;
  #moving = false;

  /** @param {Work} work */
  constructor({ draft, palette, chart, owners }) {
    this.owners = owners;
    this.draft = draft;
    this.palette = palette;
    this.known = chart;
    /** @type {Keys} What the next unit will be. */
    this.recruit = { type: palette.unitKeys[0].words[0] };
    const [scene, picture] = pictureOf(draft, palette, chart);
    this.board = new Board(picture, scene, (place) => this.#pick(place));
    this.#listenForStrokes();
    this.#changed();
    this.#drawControls();
  }

  /** Dragging paints every cell that it crosses. */
  #listenForStrokes() {
    /** @param {PointerEvent} event */
    const stroke = (event) => {
      if (this.#tool !== "ground" || event.buttons !== 1 || !(event.target instanceof Element))
        return;
      // A finger would otherwise stay with the cell that it first touched.
      if (event.target.hasPointerCapture(event.pointerId))
        event.target.releasePointerCapture(event.pointerId);
      const place = event.target.getAttribute("data-place");
      if (place) this.#pick(place);
    };
    this.board.element.addEventListener("pointerdown", stroke);
    this.board.element.addEventListener("pointerover", stroke);
  }

  /** @param {() => unknown} change */
  #alter(change) {
    const before = JSON.stringify(this.draft);
    change();
    if (JSON.stringify(this.draft) === before) return;
    this.#history.push(before);
    remember("draft-unsaved", true);
    this.#changed();
  }

  #undo() {
    this.draft = JSON.parse(this.#history.pop() ?? JSON.stringify(this.draft));
    this.#unit = null;
    this.#changed();
    this.#drawControls();
  }

  async #changed() {
    const asked = JSON.stringify(this.draft);
    this.#check = null;
    this.#draw();
    const check = await ask("check", { draft: this.draft });
    if (asked !== JSON.stringify(this.draft)) return;
    this.#check = check;
    this.known = check.battle?.chart ?? this.known;

    fill(
      this.#verdict,
      check.error
        ? html("p", { class: "error" }, `Not playable yet: ${check.error}`)
        : html("p", { class: "sound" }, "Ready to play."),
      check.warnings?.map((warning) => html("p", { class: "warning" }, capitalised(warning))),
    );
    this.#draw();
  }

  #draw() {
    const { draft, palette, board } = this;
    if (!remember("draft", { draft, palette, chart: this.known, owners: this.owners }))
      notify(
        "The browser's storage is full or forbidden, so this draft is not being kept. Use Save the file.",
      );
    board.show(...pictureOf(draft, palette, this.known));
    const check = this.#check;
    const lines = check?.toml.split("\n") ?? [];
    const blamed = lines[(check?.line ?? 0) - 1]?.match(/\bat = "([a-z]\d+)"/)?.[1];
    /** @type {[Place | undefined, string][]} */
    const marks = [
      [this.#unit ? placeOf(this.#unit) : undefined, "selected"],
      [blamed, "blamed"],
    ];
    board.mark(
      marks.flatMap(([at, kind]) => (at ? [/** @type {[Place, string]} */ ([at, kind])] : [])),
    );
    // A click may come before the check of what was last typed, so each of these checks afresh.
    const toml = async () => (await ask("check", { draft })).toml;
    const save = async () => {
      download(draft.name, await toml());
      remember("draft-unsaved", false);
    };
    const play = async () => offerBattle({ toml: await toml(), origin: draft.name });
    if (!check && this.#actions.hasChildNodes()) return;
    refill(
      this.#actions,
      button("Play it", play, { class: "primary", disabled: !!check?.error }),
      button("Save the file", save),
      button("Share", async () => share(await toml()), { disabled: !!check?.error }),
      button("Edit as text", async () => this.#editText(await toml())),
      button("Undo", () => this.#undo(), { disabled: this.#history.length === 0 }),
    );
  }

  /**
   * For the keys that have no control here.
   * @param {string} toml
   */
  #editText(toml) {
    const text = html(
      "textarea",
      { class: "file", "aria-label": "The file", spellcheck: "false" },
      toml,
    );
    const fault = html("p", { class: "error", role: "alert", hidden: true });
    const apply = async () => {
      try {
        const { draft, palette, rules } = await ask("draft", { toml: text.value, origin: "line" });
        if (rules !== this.draft.rules)
          throw new Refusal("For other rules, make a new scenario.", 0);
        this.palette = palette;
        this.#unit = null;
        this.#alter(() => (this.draft = withOwners(draft)));
        this.#drawControls();
        dialog.close();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fill(fault, error.message.replace(/^line:/, "Line ")).hidden = false;
      }
    };
    const dialog = openDialog(
      "The scenario file",
      text,
      fault,
      button("Apply", apply, { class: "primary" }),
    );
  }

  /** @param {Place} place */
  #pick(place) {
    const { draft } = this;
    /**
     * @template {Place | Keys} T
     * @param {T[] | undefined} things
     * @param {T} thing
     */
    const toggled = (things = [], thing) => {
      const others = things.filter((other) => placeOf(other) !== place);
      return others.length < things.length ? others : [...things, thing];
    };
    const army = draft[this.#side];
    this.#alter(() => {
      if (this.#tool === "ground") this.#paint(place);
      if (this.#tool === "units") this.#placeUnit(place);
      if (this.#tool === "generals") army.generals = toggled(army.generals, place);
      if (this.#tool === "objectives") {
        draft.map.objectives = toggled(draft.map.objectives, { at: place, ...this.#objective });
      }
    });
    if (this.#tool !== "units") return;
    this.#drawControls();
    this.#draw();
  }

  /** @param {Place} place */
  #paint(place) {
    const { draft } = this;
    const [kind, value] = this.#brush.split(" ");
    if (kind === "terrain")
      paint(draft, "terrain", place, this.palette.terrains[Number(value)].symbol);
    if (kind === "height") paint(draft, "height", place, value);
    if (kind === "road" && !draft.map.roads?.includes(place)) (draft.map.roads ??= []).push(place);
    if (kind === "no-road") draft.map.roads &&= draft.map.roads.filter((road) => road !== place);
    if (kind === "erase") keepOnly(draft, (other) => other !== place);
  }

  /** @param {Place} place */
  #placeUnit(place) {
    // Reinforcements may share a place, so each click takes the next that is there.
    const there = unitsOf(this.draft).filter(({ keys }) => keys.at === place);
    if (this.#moving && this.#unit) {
      this.#unit.at = place;
    } else if (there.length > 0) {
      this.#unit = there[there.findIndex(({ keys }) => keys === this.#unit) + 1]?.keys ?? null;
    } else {
      const { type, ...rest } = this.recruit;
      const facing = this.#side === "blue" ? "N" : "S";
      this.draft[this.#side].units.push({ type, at: place, facing, ...rest });
      this.#unit = null;
    }
    this.#moving = false;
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
      const click = () => {
        choose(value);
        this.#drawControls();
        this.#draw();
      };
      return button(capitalised(label), click, { "aria-pressed": `${value === chosen}` });
    });
    return html("div", { class: "tabs" }, tabs);
  }

  /**
   * @param {Key} key
   * @param {() => Keys} keys
   */
  #keyField({ name, words, low, high }, keys) {
    const label = capitalised(spoken(name));
    const set = (/** @type {Keys[string] | undefined} */ value) =>
      this.#alter(() => setKey(keys(), name, value));
    if (words.length === 0) return numberField(label, keys()[name], [low, high], set);
    const options = [...(name === "type" ? [] : [""]), ...words];
    const typed = (/** @type {string} */ word) =>
      word === "true" || word === "false" ? word === "true" : word;
    return field(
      label,
      menu(
        options.map((word) => [word, spoken(word) || "as usual"]),
        `${keys()[name] ?? ""}`,
        (word) => set(typed(word)),
      ),
    );
  }

  /**
   * @param {string} label
   * @param {object} owner
   * @param {string} name
   */
  #textField(label, owner, name) {
    const keys = /** @type {Keys} */ (owner);
    const input = html(name === "description" ? "textarea" : "input");
    input.addEventListener("input", () => this.#alter(() => setKey(keys, name, input.value)));
    input.value = `${keys[name] ?? ""}`;
    return field(label, input);
  }

  #sideTabs() {
    return this.#tabs(
      [
        ["blue", "blue"],
        ["red", "red"],
      ],
      this.#side,
      (/** @type {Side} */ side) => (this.#side = side),
    );
  }

  #groundControls() {
    const { terrains, maxHeight } = this.palette;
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

  #unitControls() {
    const unit = this.#unit;
    const fields = this.palette.unitKeys.map((key) =>
      this.#keyField(key, () => unit ?? this.recruit),
    );
    if (!unit) return [this.#sideTabs(), ...fields];
    /** @param {() => unknown} action */
    const then = (action) => () => {
      action();
      this.#drawControls();
      this.#draw();
    };
    const remove = () => {
      this.#unit = null;
      this.#alter(() =>
        SIDES.forEach(
          (side) =>
            (this.draft[side].units = this.draft[side].units.filter((keys) => keys !== unit)),
        ),
      );
    };
    return [
      html("h3", {}, this.#moving ? "Click its new place" : `The unit on ${unit.at}`),
      this.#textField("Name", unit, "name"),
      ...fields,
      html(
        "div",
        { class: "row" },
        button(
          "Move it",
          then(() => (this.#moving = true)),
        ),
        button("Remove it", then(remove)),
        button(
          "Done",
          then(() => (this.#unit = null)),
        ),
      ),
    ];
  }

  #battleControls() {
    const { draft, palette } = this;
    const dimension = (/** @type {string} */ label, /** @type {"files" | "ranks"} */ key) =>
      numberField(label, sizeOf(draft)[key], [4, 26], (value) => {
        if (value)
          this.#alter(() =>
            resize(draft, { ...sizeOf(draft), [key]: value }, palette.terrains[0].symbol),
          );
      });
    return [
      this.#textField("Name", draft, "name"),
      this.#textField("Description", draft, "description"),
      ...SIDES.map((side) => this.#textField(`${capitalised(side)} army`, draft[side], "name")),
      numberField("Turns", draft.turns, [1, 999], (turns) =>
        this.#alter(() => (draft.turns = turns ?? draft.turns)),
      ),
      dimension("Columns", "files"),
      dimension("Rows", "ranks"),
      ...palette.options.map((key) => this.#keyField(key, () => (draft.options ??= {}))),
    ];
  }

  #drawControls() {
    const controls = {
      ground: () => this.#groundControls(),
      units: () => this.#unitControls(),
      generals: () => [this.#sideTabs()],
      objectives: () => [
        this.#keyField({ name: "points", words: [], low: 1, high: 100 }, () => this.#objective),
        this.owners &&
          this.#keyField({ name: "owner", words: SIDES, low: 0, high: 0 }, () => this.#objective),
      ],
      battle: () => this.#battleControls(),
    };
    const names = /** @type {Tool[]} */ (Object.keys(TOOLS));
    const tools = this.#tabs(
      names.map((tool) => [tool, tool]),
      this.#tool,
      (/** @type {Tool} */ tool) => {
        this.#tool = tool;
        this.#unit = null;
      },
    );
    tools.classList.add("tools");
    refill(
      this.#controls,
      tools,
      html("p", { class: "guidance" }, TOOLS[this.#tool]),
      controls[this.#tool](),
    );
  }

  draw() {
    return [
      masthead("Scenario editor", html("a", { class: "button", href: "#" }, "All battles")),
      html(
        "main",
        { class: "table editor" },
        this.board.framed(),
        html(
          "aside",
          { class: "panel" },
          html("section", { class: "command" }, this.#controls),
          html("section", { class: "findings" }, this.#verdict, this.#actions),
        ),
      ),
    ];
  }
}

export async function editorScreen() {
  const work = lastWork();
  if (work) return new EditorScreen(work).draw();
  location.replace("#");
  return [];
}
