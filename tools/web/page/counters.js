// Counters, generals and objectives, each drawn about the origin. Blue's have round corners and
// red's have cut ones, so that the sides differ without colour.

import { capitalised, counted, spoken, svg } from "./dom.js";

const FRAME = "M-17-17h34v21h-34z";
const CROSS = "M-17-17l34 21M-17 4l34-21";

/** @type {Record<string, () => SVGElement[]>} */
const SYMBOLS = {
  foot: () => [svg("path", { d: FRAME + CROSS })],
  "light-foot": () => [
    svg("path", { d: FRAME, "stroke-dasharray": "4 2.9" }),
    svg("path", { d: CROSS }),
  ],
  horse: () => [svg("path", { d: FRAME }), svg("path", { class: "solid", d: "M-17 4l34-21v21z" })],
  guns: () => [svg("path", { d: FRAME }), svg("circle", { class: "solid", cy: -6.5, r: 5 })],
  wagons: () => [
    svg("path", { d: "M-16-16v11h32v-11" }),
    ...[-9, 9].map((cx) => svg("circle", { cx, cy: 0, r: 4 })),
  ],
};

const CARDS = {
  blue: "M-26-35h52a9 9 0 0 1 9 9v52a9 9 0 0 1-9 9h-52a9 9 0 0 1-9-9v-52a9 9 0 0 1 9-9z",
  red: "M-27-35h54l8 8v54l-8 8h-54l-8-8v-54z",
};
const STAR = "M0-10l2.9 6.2 6.6.8-4.9 4.6 1.3 6.6L0 4.9l-5.9 3.3 1.3-6.6-4.9-4.6 6.6-.8z";

/**
 * Text that is cut short and squeezed until it fits across a counter.
 * @param {string} kind
 * @param {number} y
 * @param {string} words
 */
function fitted(kind, y, words) {
  const letters = [...words];
  const text = letters.length > 16 ? `${letters.slice(0, 15).join("").trimEnd()}…` : words;
  const squeeze =
    letters.length > (kind === "name" ? 11 : 13)
      ? { textLength: 60, lengthAdjust: "spacingAndGlyphs" }
      : {};
  return svg("text", { class: kind, y, ...squeeze }, text);
}

/**
 * A box for each hit that it can take, and those that it has taken struck out.
 * @param {number} strength
 * @param {number} hits
 */
function hitBoxes(strength, hits) {
  if (strength > 6)
    return [svg("text", { class: "name", y: 30 }, `${strength - hits}/${strength}`)];
  return Array.from({ length: strength }, (_, i) => {
    const x = 10.5 * (i - (strength - 1) / 2);
    return i < strength - hits
      ? svg("circle", { class: "solid", cx: x, cy: 26, r: 3.8 })
      : svg("path", { class: "hit", d: `M${x - 3.5} 22.5l7 7m0-7l-7 7` });
  });
}

/**
 * @param {string} words
 * @param {number} y
 */
export function tag(words, y, kind = "") {
  const width = 12 + 6.6 * words.length;
  return svg(
    "g",
    { class: `tag ${kind}`, transform: `translate(0,${y})` },
    svg("rect", { x: -width / 2, y: -8, width, height: 16, rx: 8 }),
    svg("text", { y: 4 }, words),
  );
}

/**
 * What is printed above and below the symbol: its name and kind, or else its kind in two parts.
 * @param {Troops} troops
 */
function captions({ side, name, type }) {
  const own = name.replace(new RegExp(`^${side} `, "i"), "");
  const words = spoken(type).split(" ");
  if (own !== type) {
    // If there is no room for it all, the symbol says the rest.
    const brief = words.filter((word) => !/^(infantry|cavalry|artillery)$/.test(word));
    return [own, (type.length > 14 ? brief : words).join(" ")];
  }
  return words.length === 1 ? [type, ""] : [words.slice(0, -1).join(" "), words[words.length - 1]];
}

/** @param {number} degrees */
function smoke(degrees) {
  const puffs = [
    [-24, -42, 9],
    [-11, -46, 11],
    [12, -46, 11],
    [25, -42, 9],
  ];
  return svg(
    "g",
    { class: "smoke", transform: `rotate(${degrees})` },
    puffs.map(([cx, cy, r]) => svg("circle", { cx, cy, r })),
  );
}

/**
 * @param {Troops} troops
 * @param {Pick<Standing, "hits" | "formation" | "markers">} standing
 * @param {number} degrees Which way it faces.
 */
export function drawCounter(troops, { hits, formation, markers }, degrees) {
  const [above, below] = captions(troops);
  const grade =
    troops.quality === "regular" ? "" : (troops.quality.match(/\d|\b\w$/) ?? troops.quality)[0];
  const notes = [
    formation,
    ...markers.filter((marker) => !["smoke", "ordered", "aiming"].includes(marker)),
  ];
  return svg(
    "g",
    { class: `counter ${troops.side}${markers.includes("ordered") ? " ordered" : ""}` },
    markers.includes("smoke") && smoke(degrees),
    svg("path", { class: "shade", d: CARDS[troops.side], transform: "translate(2,3)" }),
    !troops.allRound &&
      svg("path", {
        class: "front",
        d: degrees % 90 ? "M-17-25v-16L0-58l17 17v16z" : "M-25-28L0-51L25-28z",
        transform: `rotate(${degrees})`,
      }),
    svg("path", { class: "card", d: CARDS[troops.side] }),
    fitted("name", -22, capitalised(above)),
    svg("g", { class: "symbol" }, (SYMBOLS[troops.branch] ?? SYMBOLS.foot)()),
    svg("text", { class: "name", x: -26, y: -2 }, (grade ?? "").toUpperCase()),
    markers.includes("ordered") && svg("path", { class: "tick", d: "M21-7l4 5 6-10" }),
    fitted("kind", 16, below),
    hitBoxes(troops.strength, hits),
    notes
      .filter(Boolean)
      .map((note, i) =>
        tag(spoken(note), (degrees > 90 && degrees < 270 ? -1 : 1) * (41 + 17 * i)),
      ),
  );
}

/** @param {Side} side */
export function drawGeneral(side) {
  const card = svg("path", { class: "card", d: CARDS[side], transform: "scale(.37)" });
  return svg("g", { class: `general ${side}` }, card, svg("path", { class: "star", d: STAR }));
}

/**
 * @param {number} points
 * @param {Side | null} holder
 */
export function drawObjective(points, holder) {
  const flag = holder === "red" ? "M0-20h25l-6 9 6 9h-25z" : "M0-20h22v18h-22z";
  return svg(
    "g",
    { class: `objective ${holder ?? ""}` },
    svg("path", { class: "pole", d: "M0-21v33" }),
    svg("path", { class: "flag", d: flag }),
    svg("text", { x: 10.5, y: -6 }, points || "★"),
  );
}

/**
 * "heavy cavalry, elite", or "foot, class 2".
 * @param {Troops} troops
 */
export function kindOf({ type, quality }) {
  const words = spoken(type);
  if (!quality || words.split(" ").includes(quality)) return words;
  return `${words}, ${quality.length === 1 ? "class " : ""}${quality}`;
}

/**
 * All that a counter shows, in words.
 * @param {Troops} troops
 * @param {Standing} standing
 */
export function describeUnit(troops, { facing, formation, hits, markers }) {
  const taken = troops.strength > 1 && `${hits} of ${counted(troops.strength, "hit")} taken`;
  const facts = [
    `${troops.side} ${kindOf(troops)}`,
    !troops.allRound && `facing ${facing}`,
    formation,
    taken,
  ];
  return [...facts, ...markers.map(spoken)].filter(Boolean).join(", ");
}
