// The key to the counters, and how to play.

import { drawCounter, drawGeneral, drawObjective } from "./counters.js";
import { button, fill, html, svg } from "./dom.js";

/**
 * Shows a dialog, which is gone once it is closed.
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
export function openDialog(title, ...children) {
  const dialog = html("dialog", { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  const close = button("Close", () => dialog.close(), { class: "close" });
  fill(dialog, html("h2", {}, title), children, close);
  document.getElementById("screen")?.append(dialog);
  dialog.showModal();
  return dialog;
}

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
      "An objective, and its worth",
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
  "At a real table, switch on Real dice and set the pace to “Wait for me”. Correct moves a unit, sets its hits or removes it.",
  "Keys: arrows and Enter on the map, Tab for the choices, Esc to step back. E ends your orders, U undoes, H hints, C corrects, M is “move now”, N is next, S skips and P pauses.",
];

/** @param {Battle} battle */
export function helpButton({ name, description }) {
  const show = () =>
    openDialog(
      name,
      html("p", { class: "blurb" }, description),
      key(),
      ...HOW.map((words) => html("p", {}, words)),
    );
  return button("Help", show);
}
