// Choosing sides, a level and a style.

import { ask } from "./api.js";
import { Board } from "./board.js";
import { briefing } from "./briefing.js";
import { openDialog } from "./dialog.js";
import { button, capitalised, html, SIDES } from "./dom.js";
import { edit } from "./drafts.js";
import { share } from "./link.js";
import { recall, remember } from "./memory.js";
import { studyButtons } from "./studies.js";
import { withoutCodes } from "./words.js";

/**
 * @param {string} legend
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => string} label
 */
function radios(legend, values, chosen, label = capitalised) {
  const options = values.map((value) =>
    html(
      "label",
      {},
      html("input", {
        type: "radio",
        name: legend,
        value,
        checked: value === chosen,
        required: true,
      }),
      html("span", {}, label(value)),
    ),
  );
  return html("fieldset", {}, html("legend", {}, legend), html("div", { class: "tabs" }, options));
}

/** @param {object} request */
async function begin(request) {
  location.hash = `#game/${(await ask("begin", request)).game}`;
}

/**
 * @param {Battle} battle
 * @returns {Record<string, string>}
 */
const labelsFor = (battle) => ({
  ...Object.fromEntries(
    SIDES.map((side) => {
      const army = battle.armies[side];
      return [side, capitalised(army.toLowerCase() === side ? army : `${army} (${side})`)];
    }),
  ),
  both: "Both",
  neither: "Watch two AIs",
  auto: "Roll them for me",
  manual: "I throw real dice",
});

/**
 * Offers to play a scenario, or takes up a saved game as it was.
 * @param {Source} source
 */
export async function offerBattle(source) {
  const [battle, { levels, styles }] = await Promise.all([ask("preview", source), ask("levels")]);
  if (battle.saved) return begin(source);

  const usual = { side: "blue", level: levels[levels.length - 1], style: "balanced", dice: "auto" };
  const last = { ...usual, ...recall("terms", {}) };
  const labels = labelsFor(battle);
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const [side, level, style, dice] = [...new FormData(form).values()].map(String);
    remember("terms", { side, level, style, dice });
    const [blue, red] = SIDES.map((each) =>
      side === each || side === "both" ? "human" : `${level}:style=${style}`,
    );
    start.disabled = true;
    begin({ ...source, blue, red, manualDice: dice === "manual" }).finally(
      () => (start.disabled = false),
    );
  };
  const start = html("button", { class: "primary", autofocus: true }, "Begin the battle");
  const form = html(
    "form",
    { submit },
    html("p", { class: "blurb" }, battle.description),
    battle.warnings.map((warning) => html("p", { class: "warning" }, withoutCodes(warning))),
    radios("You command", [...SIDES, "both", "neither"], last.side, (value) => labels[value]),
    radios("The AI's level, from gentle to hard", levels, last.level),
    radios("Its style", styles, last.style),
    radios("Dice", ["auto", "manual"], last.dice, (value) => labels[value]),
    html(
      "div",
      { class: "row" },
      start,
      !location.hash.startsWith("#editor") && button("Edit", () => edit(source)),
      button("Share", () => share(battle.toml)),
    ),
    html(
      "div",
      { class: "row" },
      studyButtons(() => battle.toml),
    ),
  );
  openDialog(
    battle.name,
    html("div", { class: "setup" }, new Board(battle.chart, battle.scene).element, form),
    briefing(battle),
  );
}
