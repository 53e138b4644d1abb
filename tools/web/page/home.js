// The first screen: battles to fight, and games to take up again.

import { ask } from "./api.js";
import { commanderOf } from "./armies.js";
import { Board } from "./board.js";
import { resultOf } from "./briefing.js";
import { confirmed, openDialog } from "./dialog.js";
import {
  button,
  counted,
  dated,
  field,
  fileButton,
  fill,
  html,
  masthead,
  menu,
  SIDES,
  svg,
} from "./dom.js";
import { allDrafts, discardDraft, editNew, GAMES } from "./drafts.js";
import { beginLesson } from "./lesson.js";
import { openFile } from "./mending.js";
import { offerBattle } from "./setup.js";

/** So many saved games are shown before the rest are asked for. */
const RECENT = 3;

/** @param {Battle} battle */
function facts({ chart }) {
  const [blue, red] = SIDES.map((side) => chart.units.filter((unit) => unit.side === side).length);
  return `${chart.files}×${chart.ranks} ${chart.tiling} · ${blue} v ${red} · ${counted(chart.turns, "turn")}`;
}

/**
 * A map that is drawn as it nears the screen, since drawing them all takes seconds.
 * @param {Battle} battle
 * @param {Element} scroller
 */
function thumbnail({ chart, scene }, scroller) {
  const blank = svg("svg", { class: "board", "aria-hidden": "true" });
  const lookout = new IntersectionObserver(
    (sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      lookout.disconnect();
      blank.replaceWith(new Board(chart, scene).element);
    },
    { root: scroller, rootMargin: "25%" },
  );
  lookout.observe(blank);
  return blank;
}

/**
 * @param {Library["scenarios"][number]} battle
 * @param {Element} scroller
 */
function card(battle, scroller) {
  return button(
    [
      thumbnail(battle, scroller),
      html("h3", {}, battle.name),
      html("small", {}, facts(battle)),
      !!battle.rating && html("small", {}, `Between equal AIs: ${battle.rating}`),
      html("p", {}, battle.description),
    ],
    () => offerBattle({ builtIn: battle.builtIn }),
    { class: "battle", "data-scenario": battle.builtIn },
  );
}

/**
 * @param {string} name
 * @param {string[]} facts
 * @param {[href: string, label: string]} opening
 * @param {() => unknown} discard
 */
function keptThing(name, facts, [href, label], discard) {
  const remove = async () => {
    if (!(await confirmed(`Delete ${name}?`, "It cannot be brought back.", "Delete it"))) return;
    await discard();
    row.remove();
  };
  const row = html(
    "li",
    {},
    html(
      "div",
      {},
      html("b", {}, name),
      facts.map((fact) => html("small", {}, fact)),
    ),
    html("a", { class: "button", href }, label),
    button("Delete", remove, { class: "quiet", "aria-label": `Delete ${name}, ${facts[0]}` }),
  );
  return row;
}

/** @param {Library["saves"][number]} save */
function savedGame({ game, name, headline, played, players, armies, score }) {
  const facts = [dated(played)];
  if (players && armies) {
    const sides = SIDES.toSorted(
      (a, b) => Number(players[b] === "human") - Number(players[a] === "human"),
    );
    facts.push(sides.map((side) => `${armies[side]} (${commanderOf(players[side])})`).join(" v "));
    if (score !== undefined) facts[0] += ` · ${resultOf({ players, armies }, score)}`;
  }
  /** @type {[string, string]} */
  const opening = score === undefined ? [`#game/${game}`, "Resume"] : [`#review/${game}`, "Review"];
  return keptThing(name, [...facts, headline], opening, () => ask("discard", { game }));
}

/** @param {Work} work */
const savedDraft = ({ id, draft, changed }) =>
  keptThing(
    `${draft.name || "Untitled battle"}`,
    [
      `${dated(changed)} · ${typeof draft.rules === "string" ? draft.rules : (draft.rules.name ?? "house rules")}`,
    ],
    [`#editor/${id}`, "Edit"],
    () => discardDraft(id),
  );

/**
 * @param {string} heading
 * @param {string} noun
 * @param {HTMLElement[]} rows
 */
function shelf(heading, noun, rows) {
  const rest = rows.slice(RECENT);
  if (rows.length === 0) return [];
  return [
    html("h2", {}, heading),
    html("ul", { class: "saves" }, rows.slice(0, RECENT)),
    rest.length > 0 &&
      html(
        "details",
        {},
        html("summary", {}, counted(rest.length, `older ${noun}`)),
        html("ul", { class: "saves" }, rest),
      ),
  ];
}

function offerEditor() {
  const choices = Object.entries(GAMES).map(
    ([key, { label }]) => /** @type {[string, string]} */ ([key, label]),
  );
  const rules = menu(choices, choices[0][0], () => {});
  openDialog(
    "Make a scenario",
    html("p", {}, "Start from an empty field. To alter a battle instead, choose it and then Edit."),
    field("Rules", rules),
    button("Start with an empty field", () => editNew(rules.value), { class: "primary" }),
  );
}

/** Only iOS says `standalone`, and only there is the storage apart. */
function homeScreenNote() {
  const words =
    "This app keeps its games and drafts apart from Safari's. To bring one over, use Save a copy or Save the file there, and Open a file here.";
  return (
    "standalone" in navigator && !!navigator.standalone && html("p", { class: "aside" }, words)
  );
}

export async function homeScreen() {
  const { scenarios, saves } = await ask("library");
  // The smallest first, since that is where to begin.
  scenarios.sort((a, b) => a.chart.ground.length - b.chart.ground.length);
  const home = html("main", { class: "home" });
  const cards = scenarios.map((battle) => card(battle, home));
  fill(
    home,
    html(
      "p",
      { class: "welcome" },
      "New to these games?",
      button("Learn in five minutes", beginLesson, { class: "primary" }),
    ),
    homeScreenNote(),
    shelf("Your games", "game", saves.map(savedGame)),
    shelf("Your drafts", "draft", allDrafts().map(savedDraft)),
    html("h2", {}, "Choose a battle"),
    html("div", { class: "battles" }, cards),
  );
  return [
    masthead(
      "An opponent for horse-and-musket wargames",
      fileButton("Open a file", openFile),
      button("Make a scenario", offerEditor),
    ),
    home,
  ];
}
