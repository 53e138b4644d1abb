// A study that sharpens while it is watched, or a handout. The program writes the report.

import { ask, Refusal } from "./api.js";
import { button, counted, download, fill, html, masthead, notify, refill, SIDES } from "./dom.js";
import { reviewOf } from "./review.js";
import { studied } from "./studies.js";

function subject() {
  const battle = studied();
  if (!battle) throw new Refusal("Choose a battle first.", 404);
  return battle;
}

class StudyScreen {
  #summary = html("div", { class: "summary", "aria-live": "polite" });
  #actions = html("div", { class: "row" });
  #games = html("div", { class: "row" });
  /** It may be printed, and can run no script. */
  #frame = html("iframe", { title: "The report", sandbox: "allow-same-origin allow-modals" });
  #stopButton = button("Stop", () => this.#toggle());
  #running = true;
  #asking = false;
  /** @type {Study} */
  #study = { done: false };

  /**
   * @param {string} kind
   * @param {Battle} battle
   * @param {AbortSignal} left
   */
  constructor(kind, battle, left) {
    this.kind = kind;
    this.battle = battle;
    this.subject = subject();
    this.left = left;
    this.#draw();
    this.#work();
  }

  async #work() {
    if (this.#asking) return;
    this.#asking = true;
    try {
      while (this.#running && !this.#study.done && !this.left.aborted) {
        this.#study = await ask("study", { kind: this.kind, toml: this.subject.toml });
        this.#draw();
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(error.message);
      this.#running = false;
      this.#draw();
    }
    this.#asking = false;
  }

  #toggle() {
    this.#running = !this.#running;
    this.#draw();
    this.#work();
  }

  #progress() {
    const { done, games = 0, checked } = this.#study;
    if (this.kind === "handout") return "";
    const state = done ? "Finished" : this.#running ? "Playing" : "Stopped";
    return `${state}: ${counted(games, "game")} in all.${checked === false ? " The checks on the AI are still to come." : ""}`;
  }

  /** @param {string} report */
  #showReport(report) {
    if (this.#frame.srcdoc === report) return;
    const top = this.#frame.contentWindow?.scrollY ?? 0;
    this.#frame.addEventListener("load", () => this.#frame.contentWindow?.scrollTo(0, top), {
      once: true,
    });
    this.#frame.srcdoc = report;
  }

  #draw() {
    const { done, verdict, figures, report, notable = [] } = this.#study;
    fill(
      this.#summary,
      !!verdict && html("h2", {}, verdict),
      html("p", {}, figures, " ", html("span", { class: "progress" }, this.#progress())),
    );
    this.#stopButton.hidden = done;
    this.#stopButton.textContent = this.#running ? "Stop" : "Go on";
    refill(
      this.#games,
      notable.map(({ title, game }) =>
        html("a", { class: "button", href: `#replay/${game}` }, title),
      ),
    );
    if (!report) return;
    if (!this.#frame.srcdoc) {
      const save = () => download(this.battle.name, this.#study.report ?? "", "html");
      this.#actions.append(
        button("Print", () => this.#frame.contentWindow?.print()),
        button("Save the report", save),
      );
    }
    this.#showReport(report);
  }

  parts() {
    const { kind, battle } = this;
    const others = SIDES.filter((side) => side !== kind && SIDES.some((each) => each === kind));
    fill(
      this.#actions,
      this.#stopButton,
      others.map((side) =>
        html("a", { class: "button", href: `#study/${side}` }, `For ${battle.armies[side]}`),
      ),
    );
    return [
      masthead(battle.name, html("a", { class: "button", href: this.subject.from }, "Back")),
      html(
        "main",
        { class: "study" },
        html("section", {}, this.#summary, this.#actions, this.#games),
        this.#frame,
      ),
    ];
  }
}

/**
 * @param {string} kind "balance", "handout", or the side whose openings are wanted.
 * @param {AbortSignal} left
 */
export async function studyScreen(kind, left) {
  return new StudyScreen(kind, await ask("preview", { toml: subject().toml }), left).parts();
}

/**
 * @param {number} number Of one of the balance study's games.
 * @param {AbortSignal} left
 */
export async function replayScreen(number, left) {
  const game = /** @type {unknown} */ (
    await ask("study", { kind: "replay", toml: subject().toml, number })
  );
  return reviewOf(/** @type {Review} */ (game), null, left);
}
