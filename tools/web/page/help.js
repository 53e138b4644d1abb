// The rules of the battle in hand, the key to the counters, and how to use the page.

import { briefing } from "./briefing.js";
import { drawCounter, drawGeneral, drawObjective, kindOf } from "./counters.js";
import { openDialog } from "./dialog.js";
import { button, capitalised, html, spoken, svg } from "./dom.js";

/**
 * @param {Partial<Troops>} troops
 * @param {Partial<Standing>} standing
 */
function sample(troops, standing = {}) {
  return drawCounter(
    {
      side: "blue",
      name: "",
      type: "",
      quality: "regular",
      branch: "foot",
      strength: 3,
      ...troops,
    },
    { hits: 0, formation: "", markers: [], ...standing },
    0,
  );
}

function key() {
  /** @type {[SVGElement, string][]} */
  const entries = [
    [sample({}), "Foot. The point is its front"],
    [sample({ branch: "light-foot", side: "red" }), "Light foot. Red has cut corners"],
    [sample({ branch: "horse" }, { hits: 1 }), "Horse, with one hit of three taken"],
    [
      sample({ branch: "guns", side: "red" }, { markers: ["smoke"] }),
      "Guns. Smoke: firing, or has fired",
    ],
    [sample({ quality: "elite" }, { formation: "square" }), "Its quality (elite) and formation"],
    [sample({ branch: "wagons" }, { markers: ["ordered"] }), "Wagons. Ticked: has had its order"],
    [svg("g", { transform: "scale(2)" }, drawGeneral("blue")), "A general"],
    [
      svg("g", { transform: "translate(-18,8) scale(2)" }, drawObjective(2, null)),
      "An objective, and its worth in points",
    ],
  ];
  const figures = entries.map(([figure, words]) =>
    html(
      "li",
      {},
      svg("svg", { class: "board", viewBox: "-56 -60 112 116", "aria-hidden": "true" }, figure),
      words,
    ),
  );
  return html("ul", { class: "key" }, figures);
}

const HOW = [
  "Click a unit to see where it can go and what it can shoot. Click a marked place, then an arrow for its facing. The odds are shown before you commit.",
  "Every step is saved as it happens. Undo takes back what you did, until the program has rolled dice.",
  "At a real table, switch on Real dice, and the page waits for you at each step. Correct moves a unit, changes it, removes it or brings it back.",
  "Keys: arrows and Enter on the map, Tab for the choices, Esc to step back. E ends your orders, U undoes, H hints, C corrects, M is “move now”, N is next, S skips and P pauses.",
];

export const helpButton = () =>
  button("Help", () =>
    openDialog(
      "Using the page",
      key(),
      HOW.map((words) => html("p", {}, words)),
    ),
  );

/** @param {Iterable<[string, string]>} entries */
function glossary(entries) {
  const items = [...entries].flatMap(([name, facts]) => [
    html("dt", {}, capitalised(name)),
    html("dd", {}, `${capitalised(facts || "no effect")}.`),
  ]);
  return html("dl", {}, items);
}

/**
 * With only the troops and the ground that this battle has.
 * @param {() => Game} game As it stands.
 * @param {Primer} primer
 */
export function rulesButton(game, primer) {
  const { units, ground } = game().chart;
  const troops = new Map(units.map((unit, i) => [`${unit.side} ${kindOf(unit)}`, primer.units[i]]));
  const terrains = new Map(
    ground.map(({ terrain }) => [spoken(terrain), primer.terrains[terrain]]),
  );
  if (ground.some(({ height }) => height > 0)) terrains.set("high ground", primer.heights);
  if (ground.some(({ road }) => road)) terrains.set("road", primer.roads);
  return button("Rules", () =>
    openDialog(
      "The rules in brief",
      html("p", { class: "blurb" }, `${primer.credit}, as Vedette plays them.`),
      briefing(game()),
      html("h3", {}, "The play"),
      primer.guide.map((words) => html("p", {}, words)),
      html("h3", {}, "The troops"),
      glossary(troops),
      html("h3", {}, "The ground"),
      glossary(terrains),
    ),
  );
}
