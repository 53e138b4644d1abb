// The first screen: battles to fight, and games to take up again.

import { ask, sourceOf } from "./api.js";
import { Board } from "./board.js";
import { button, counted, field, fileButton, html, masthead, menu, SIDES } from "./dom.js";
import { edit, hasDraft } from "./editor.js";
import { openDialog } from "./help.js";
import { offerBattle } from "./setup.js";

/** So many saved games are shown before the rest are asked for. */
const RECENT = 3;

/** @param {Battle} battle */
function facts({ chart }) {
  const [blue, red] = SIDES.map((side) => chart.units.filter((unit) => unit.side === side).length);
  return `${chart.files}×${chart.ranks} ${chart.tiling} · ${blue} v ${red} · ${counted(chart.turns, "turn")}`;
}

/** @param {Library["scenarios"][number]} battle */
function card(battle) {
  return button(
    [
      new Board(battle.chart, battle.scene).element,
      html("h3", {}, battle.name),
      html("small", {}, facts(battle)),
      html("p", {}, battle.description),
    ],
    () => offerBattle({ builtIn: battle.builtIn }),
    { class: "battle", "data-scenario": battle.builtIn },
  );
}

/** @param {Library["saves"][number]} save */
function savedGame({ game, name, headline, over }) {
  const discard = async () => {
    if (!confirm(`Delete this game of ${name} for good?`)) return;
    await ask("discard", { game });
    row.remove();
  };
  const row = html(
    "li",
    {},
    html("div", {}, html("b", {}, name), html("small", {}, headline)),
    html(
      "a",
      { class: "button", href: `#${over ? "review" : "game"}/${game}` },
      over ? "Review" : "Resume",
    ),
    button("Delete", discard, { class: "quiet", "aria-label": `Delete game ${game}, ${name}` }),
  );
  return row;
}

/** @param {Library["saves"]} saves */
function savedGames(saves) {
  const list = (/** @type {Library["saves"]} */ some) =>
    html("ul", { class: "saves" }, some.map(savedGame));
  const rest = saves.slice(RECENT);
  return [
    html("h2", {}, "Your games"),
    list(saves.slice(0, RECENT)),
    rest.length > 0 &&
      html("details", {}, html("summary", {}, counted(rest.length, "older game")), list(rest)),
  ];
}

/** @param {Library["scenarios"]} scenarios */
function offerEditor(scenarios) {
  const models = scenarios.filter(
    ({ rules }, i) => scenarios.findIndex((other) => other.rules === rules) === i,
  );
  /** @type {[string, string][]} */
  const choices = models.map(({ builtIn, rules, chart, name }) => [
    builtIn,
    `${rules}: ${chart.tiling}, as in ${name}`,
  ]);
  const rules = menu(choices, models[0].builtIn, () => {});
  openDialog(
    "Make a scenario",
    html("p", {}, "Start from an empty field. To alter a battle instead, choose it and then Edit."),
    field("Rules", rules),
    html(
      "div",
      { class: "row" },
      button("Start with an empty field", () => edit({ builtIn: rules.value }, true), {
        class: "primary",
      }),
      hasDraft() && html("a", { class: "button", href: "#editor" }, "Return to my last draft"),
    ),
  );
}

export async function homeScreen() {
  const { scenarios, saves } = await ask("library");
  // The smallest first, since that is where to begin.
  scenarios.sort((a, b) => a.chart.ground.length - b.chart.ground.length);
  return [
    masthead(
      "An opponent for horse-and-musket wargames",
      fileButton("Open a file", async (file) => offerBattle(await sourceOf(file))),
      button("Make a scenario", () => offerEditor(scenarios)),
    ),
    html(
      "main",
      { class: "home" },
      saves.length > 0 && savedGames(saves),
      html("h2", {}, "Choose a battle"),
      html("div", { class: "battles" }, scenarios.map(card)),
    ),
  ];
}
