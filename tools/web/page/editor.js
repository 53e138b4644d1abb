// The scenario editor. It alters the file's tree, and the engine checks it after every stroke.

import { ask, Refusal } from "./api.js";
import { Board } from "./board.js";
import { button, capitalised, download, fill, html, masthead, notify, refill } from "./dom.js";
import { pictureOf } from "./draft.js";
import { allDrafts, draftCalled, keep, keyOf, workOn } from "./drafts.js";
import { labelsOf } from "./language.js";
import { share } from "./link.js";
import { watch } from "./memory.js";
import { BookDesk } from "./rulebook.js";
import { offerBattle } from "./setup.js";
import { studyButtons } from "./studies.js";
import { editAsText } from "./typing.js";
import { Viewport } from "./viewport.js";
import { plainly } from "./words.js";
import { Workbench } from "./workbench.js";

class EditorScreen {
  #verdict = html("div", { class: "check", role: "status" });
  #actions = html("div", { class: "actions" });
  /** @type {Battle | undefined} As it was when it was last valid. */
  #known;
  /** @type {string | undefined} Of the last change. */
  #altered;
  #bookDesk = new BookDesk(this);

  /**
   * @param {Work} work
   * @param {Check} check
   * @param {AbortSignal} left
   */
  constructor(work, check, left) {
    this.work = work;
    this.check = check;
    this.workbench = new Workbench(this);
    const [scene, chart] = pictureOf(work.draft, check.palette);
    this.board = new Board(chart, scene, (place) => this.workbench.pick(place));
    this.#listenForStrokes();
    watch(keyOf(work.id), () => this.#follow(), left);
    // A study comes back to this address.
    history.replaceState(null, "", `#editor/${work.id}`);
    this.#keep();
    this.#checked(check);
    this.workbench.draw();
  }

  get draft() {
    return this.work.draft;
  }

  get bookDesk() {
    return this.check.book === undefined ? undefined : this.#bookDesk;
  }

  get palette() {
    return this.check.palette;
  }

  /**
   * Where each unit is drawn, which for one that deploys or comes late is not in the draft.
   * @returns {Place[]}
   */
  get drawnPlaces() {
    return this.board.scene.units.map(({ where, at }) =>
      where === "field" || where === "to-come" ? at : "",
    );
  }

  /** Dragging paints every cell that it crosses. */
  #listenForStrokes() {
    /** @param {PointerEvent} event */
    const stroke = (event) => {
      if (!this.workbench.isPainting || event.buttons !== 1 || !(event.target instanceof Element))
        return;
      // A finger would otherwise stay with the cell that it first touched.
      if (event.target.hasPointerCapture(event.pointerId))
        event.target.releasePointerCapture(event.pointerId);
      const place = event.target.getAttribute("data-place");
      if (place) this.workbench.pick(place);
    };
    this.board.element.addEventListener("pointerdown", stroke);
    this.board.element.addEventListener("pointerover", stroke);
  }

  /** Takes up what another tab has made of the same draft. */
  #follow() {
    const theirs = draftCalled(this.work.id);
    if (!theirs || theirs.changed === this.work.changed) return;
    this.work = theirs;
    this.workbench.letGo();
    this.#changed();
  }

  /** If another tab has got in first, both are kept. */
  #keep() {
    const { work } = this;
    const stored = draftCalled(work.id);
    if (stored && stored.changed !== work.changed) {
      work.id = workOn(work.draft).id;
      history.replaceState(null, "", `#editor/${work.id}`);
      notify("Another tab has changed this draft too, so yours is now a copy.");
    }
    work.changed = Math.max(Date.now(), work.changed + 1);
    if (!keep(work))
      notify(
        "The browser's storage is full or forbidden, so this draft is not being kept. Use Save the file.",
      );
  }

  /** @type {import("./workbench.js").Bench["alter"]} */
  alter = (change, id) => {
    const before = JSON.stringify(this.draft);
    change();
    if (JSON.stringify(this.draft) === before) return;
    if (!id || id !== this.#altered) this.work.history.push(before);
    this.#altered = id;
    this.#keep();
    this.#changed();
  };

  #undo() {
    this.work.draft = JSON.parse(this.work.history.pop() ?? JSON.stringify(this.draft));
    this.#altered = undefined;
    this.#keep();
    this.workbench.letGo();
    this.#changed();
  }

  async #changed() {
    const asked = JSON.stringify(this.draft);
    this.draw();
    const check = await this.inspect();
    if (asked === JSON.stringify(this.draft)) this.#checked(check);
  }

  /** @param {Check} check */
  #checked(check) {
    const repainted = JSON.stringify(check.palette) !== JSON.stringify(this.palette);
    const worded = (/** @type {string} */ words) =>
      plainly(words, labelsOf(this.draft, check.palette));
    this.check = check;
    if (repainted) this.workbench.takeUpPalette();
    this.bookDesk?.follow();
    this.#known = check.battle ?? this.#known;
    fill(
      this.#verdict,
      check.error
        ? html("p", { class: "error" }, `Not playable yet: ${worded(check.error)}`)
        : html("p", { class: "sound" }, "Ready to play."),
      check.warnings?.map((warning) =>
        html("p", { class: "warning" }, capitalised(worded(warning))),
      ),
    );
    this.draw();
    this.#offerActions();
  }

  draw() {
    const { board, check } = this;
    board.show(...pictureOf(this.draft, this.palette, this.#known));
    const blamed = check.toml.split("\n")[(check.line ?? 0) - 1]?.match(/\bat = "([a-z]\d+)"/)?.[1];
    /** @type {[Place, string][]} */
    const marks = this.workbench.selection.map((at) => [at, "selected"]);
    if (blamed) marks.push([blamed, "blamed"]);
    board.mark(marks.filter(([at]) => board.grid.has(at)));
  }

  /** A click may come before the check of what was last typed, so this checks afresh. */
  inspect() {
    return ask("check", { draft: this.draft });
  }

  async #file() {
    return (await this.inspect()).toml;
  }

  #offerActions() {
    const unplayable = !!this.check.error;
    const play = async () => offerBattle({ toml: await this.#file(), origin: this.draft.name });
    const controls = [
      button("Play it", play, { class: "primary", disabled: unplayable }),
      button("Save the file", async () => download(this.draft.name, await this.#file())),
      button("Share", async () => share(await this.#file()), { disabled: unplayable }),
      ...studyButtons(() => this.#file(), unplayable),
      button("Edit as text", () => editAsText(this)),
      button("Undo", () => this.#undo(), {
        disabled: this.work.history.length === 0,
        "data-repeats": true,
      }),
    ];
    // A button that was replaced while it was being pressed would miss the click.
    if (!controls.every((control, i) => control.isEqualNode(this.#actions.children[i] ?? null)))
      refill(this.#actions, controls);
  }

  /** @type {import("./typing.js").Desk["keepText"]} */
  keepText(text, over) {
    Object.assign(this.work, { text, textOver: over });
    this.#keep();
  }

  /** @param {Work["book"]} book */
  keepBook(book) {
    this.work.book = book;
    this.#keep();
  }

  /** @param {Draft} draft */
  async replace(draft) {
    this.check = await ask("check", { draft });
    this.alter(() => (this.work.draft = draft));
    this.workbench.letGo();
  }

  parts() {
    return [
      masthead(
        "Scenario editor",
        html("a", { class: "button", href: "#" }, "All battles and drafts"),
      ),
      html(
        "main",
        { class: "table editor" },
        new Viewport(this.board).element,
        html(
          "aside",
          { class: "panel" },
          html("section", { class: "command" }, this.workbench.element),
          html("section", { class: "findings" }, this.#verdict, this.#actions),
        ),
      ),
    ];
  }
}

/**
 * @param {string | undefined} id Without one, the last draft.
 * @param {AbortSignal} left
 */
export async function editorScreen(id, left) {
  const work = allDrafts().find((each) => each.id === (id ?? each.id));
  if (!work) throw new Refusal("This browser has no such draft. It may have been deleted.", 404);
  const check = await ask("check", { draft: work.draft });
  return left.aborted ? [] : new EditorScreen(work, check, left).parts();
}
