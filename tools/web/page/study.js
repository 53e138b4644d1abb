// A study that sharpens while it is watched, or a handout. The program writes the report.

import { ask, Refusal } from "./api.js";
import { button, counted, download, fill, html, masthead, notify, refill, SIDES } from "./dom.js";
import { fileInLink } from "./link.js";
import { reviewOf } from "./review.js";

/**
 * @typedef {object} Subject
 * @property {string} toml
 * @property {string} back The address of its draft, or of the battle itself.
 * @property {(screen: string) => string} address That of another screen about the same battle.
 */

/**
 * @param {string[]} parts Of the address, after the kind.
 * @returns {Promise<Subject>}
 */
async function subjectIn([draft, format, text]) {
  if (!text) throw new Refusal("Choose a battle first.", 404);
  return {
    toml: await fileInLink(format, text),
    back: draft ? `#editor/${draft}` : `#battle/${format}/${text}`,
    address: (screen) => `#${screen}/${draft}/${format}/${text}`,
  };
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
   * @param {Subject} subject
   * @param {Battle} battle
   * @param {AbortSignal} left
   */
  constructor(kind, subject, battle, left) {
    this.kind = kind;
    this.battle = battle;
    this.subject = subject;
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
    const { done, games = 0, checked, early } = this.#study;
    if (this.kind.startsWith("handout")) return "";
    const state = done ? "Finished" : this.#running ? "Playing" : "Stopped";
    const toCome = checked === false ? " The checks on the AI are still to come." : "";
    const caveat = early
      ? " This is an early answer: the AI is still learning the battle."
      : toCome;
    return `${state}: ${counted(games, "game")} in all.${caveat}`;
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
      notable.map(({ title, choices }) =>
        html(
          "a",
          { class: "button", href: this.subject.address(`replay/${choices.join("-")}`) },
          title,
        ),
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

  /** The same for another side, or for both. */
  #alternatives() {
    const { kind, battle, subject } = this;
    /** @type {(kind: string, label: string) => HTMLElement} */
    const link = (other, label) =>
      html(
        "a",
        {
          class: "button",
          href: subject.address(`study/${other}`),
          "aria-current": other === kind && "page",
        },
        label,
      );
    if (kind === "balance") return [];
    if (!kind.startsWith("handout"))
      return SIDES.filter((side) => side !== kind).map((side) =>
        link(side, `For ${battle.armies[side]}`),
      );
    return [
      link("handout", "Everything"),
      ...SIDES.map((side) => link(`handout-${side}`, `Only for ${battle.armies[side]}`)),
    ];
  }

  parts() {
    const { battle } = this;
    fill(this.#actions, this.#stopButton, this.#alternatives());
    return [
      masthead(battle.name, html("a", { class: "button", href: this.subject.back }, "Back")),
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
 * @param {string[]} parts Of the address. The first is "balance", the side whose openings are
 *   wanted, "handout", or "handout-" and the side that may see it.
 * @param {AbortSignal} left
 */
export async function studyScreen([kind, ...rest], left) {
  const subject = await subjectIn(rest);
  return new StudyScreen(kind, subject, await ask("preview", { toml: subject.toml }), left).parts();
}

/**
 * @param {string[]} parts Of the address. The first has the choices in a balance study's game.
 * @param {AbortSignal} left
 */
export async function replayScreen([choices, ...rest], left) {
  const { toml, address } = await subjectIn(rest);
  if (!/^\d{1,9}(-\d{1,9})*$/.test(choices)) throw new Refusal("The study has no such game.", 404);
  const game = /** @type {unknown} */ (
    await ask("study", { kind: "replay", toml, choices: choices.split("-").map(Number) })
  );
  return reviewOf(/** @type {Review} */ (game), null, address("study/balance"), left);
}
