// The keys of the scenario language, table by table. The palette has those that a rule set adds.

import { SIDES } from "./dom.js";
import { eventsOf, listOf, placeOf } from "./draft.js";
import { Grid } from "./grid.js";
import { builtInKinds } from "./kinds.js";

/**
 * @param {string} name
 * @param {Key["kind"]} kind
 * @param {string} [label]
 * @returns {Key}
 */
const plain = (name, kind, label) => ({ name, kind, label });

/**
 * @param {string} name
 * @param {[number, number]} range
 * @param {string} [label]
 * @returns {Key}
 */
const number = (name, [low, high], label) => ({ name, kind: "number", low, high, label });

/**
 * @param {string} name
 * @param {string[]} words
 * @param {string} [label]
 * @returns {Key}
 */
const word = (name, words, label) => ({ name, kind: "word", words, label });

/**
 * @param {string} name
 * @param {string[]} words
 * @param {string} [label]
 * @returns {Key}
 */
const some = (name, words, label) => ({ name, kind: "words", words, label });

/** @param {{name: string}[] | Keys[]} things */
const namesOf = (things) => things.flatMap(({ name }) => name ?? []);

/** @param {Palette} palette */
export const battleKeys = ({ mostTurns, options }) => [
  plain("name", "text"),
  plain("description", "paragraph"),
  number("turns", [1, mostTurns]),
  ...options.map((key) => ({ ...key, name: `options.${key.name}` })),
  number("options.ends.from", [1, mostTurns], "May end from turn"),
  number("options.ends.on", [1, 6], "Ends on a throw of"),
];

/** @param {Palette} palette */
export const armyKeys = (palette) => [
  plain("name", "text"),
  plain("briefing", "paragraph"),
  ...palette.armyKeys,
  plain("exits", "cells"),
  plain("deployment", "cells"),
  plain("blinds", "cells"),
  plain("break_point", "share"),
  word("when_broken", ["loses", "fights-on", "exhausted"]),
  number("most_orders", [1, 48]),
  number("arrivals_a_turn", [1, 48]),
  ...(palette.hasActivationDice ? [number("extra_points", [-5, 5])] : []),
];

/**
 * What a way to win and the cause of an event have in common.
 * @param {Draft} draft
 * @param {Side} side
 * @param {Palette} palette
 */
function termKeys(draft, side, { mostTurns }) {
  /** @param {DraftArmy} army */
  const namesIn = ({ units, generals }) => namesOf([...units, ...listOf(generals)]);
  const objectives = listOf(draft.map.objectives).map((keys) => keys.name ?? placeOf(keys));
  return [
    some("holds", objectives),
    number("for_turns", [1, mostTurns], "For turns running"),
    number("exited", [1, 48], "Units away"),
    number("destroyed", [1, 48], "Enemies destroyed"),
    some("destroyed", namesIn(draft[side === "blue" ? "red" : "blue"]), "Or these destroyed"),
    some("survives", namesIn(draft[side])),
    some("happened", namesOf(eventsOf(draft))),
    plain("at_end", "flag", "Only at the end"),
    number("by_turn", [1, mostTurns]),
  ];
}

/**
 * @param {Draft} draft
 * @param {Side} side
 * @param {Palette} palette
 */
export const conditionKeys = (draft, side, palette) => [
  ...termKeys(draft, side, palette),
  plain("name", "text", "The result is called"),
  plain("worth", "share"),
];

export const gradeKeys = () => [
  plain("name", "text"),
  number("lead", [1, 1000], "A lead in points of"),
  plain("worth", "share"),
];

/**
 * @param {Draft} draft
 * @param {Keys} event
 * @param {Palette} palette
 */
export const eventKeys = (draft, event, palette) => [
  plain("name", "text"),
  number("from_turn", [1, palette.mostTurns], "Not before turn"),
  number("on", [1, 6], "On a throw of"),
  word("side", SIDES, "Only if this side"),
  plain("if.enters", "cells", "Has a unit in"),
  ...termKeys(draft, event.side ?? "blue", palette).map((key) => ({
    ...key,
    name: `if.${key.name}`,
  })),
  plain("ground.at", "cells", "The ground on"),
  word("ground.becomes", namesOf(palette.terrains)),
  ...(palette.hasActivationDice ? SIDES : []).map((side) =>
    number(`extra_points.${side}`, [-5, 5], `Extra points for ${side}`),
  ),
];

/** @param {Palette} palette */
export const demolitionKeys = ({ terrains }) => [
  plain("name", "text"),
  plain("at", "cell"),
  { ...word("by", SIDES), required: true },
  number("on", [1, 6], "On a throw of"),
  word("becomes", namesOf(terrains)),
];

/**
 * @param {Draft} draft
 * @param {Palette} palette
 */
export const generalKeys = (draft, { mostTurns }) => [
  plain("name", "text"),
  plain("at", "cell"),
  number("arrives", [1, mostTurns], "Arrives in turn"),
  number("arrives_on", [1, 6], "On a throw of"),
  word("arrives_after", namesOf(eventsOf(draft))),
  plain("enters", "cells", "Or enters by"),
  word("entry", ["chosen", "random"]),
];

/** @param {Palette} palette */
export const troopKeys = ({ types, tiling, unitKeys }) => [
  {
    ...word(
      "type",
      types.map(({ name }) => name),
    ),
    required: true,
  },
  word("facing", new Grid({ tiling, files: 0, ranks: 0 }).letters),
  ...unitKeys,
];

/**
 * @param {Draft} draft
 * @param {Palette} palette
 */
export function unitKeys(draft, palette) {
  const [name, ...whereabouts] = generalKeys(draft, palette);
  return [
    name,
    ...troopKeys(palette),
    ...whereabouts,
    plain("hidden", "flag", "Hidden behind a blind"),
    plain("present_on", "text", "Takes part on a throw of"),
    number("exit_points", [0, 100]),
    number("waits_until", [1, palette.mostTurns], "Waits until turn"),
    word("waits_for", namesOf(eventsOf(draft))),
    number("tether.within", [0, 52], "Keeps within"),
    plain("tether.to", "cell", "Steps of"),
    plain("expendable", "flag"),
  ];
}

/** @param {Palette} palette */
export const objectiveKeys = ({ mostTurns }) => [
  plain("name", "text"),
  plain("at", "cells"),
  number("points", [0, 100]),
  word("control", ["last", "sole", "majority"]),
  word("owner", SIDES, "Held at first by"),
  word("only_for", SIDES),
  number("until", [1, mostTurns], "Settled after turn"),
];

/**
 * @param {"types" | "terrain"} table
 * @param {string} name
 * @param {Palette} palette
 */
export function kindKeys(table, name, palette) {
  const models = builtInKinds(table, palette);
  const like = models.includes(name) ? [] : [{ ...word("like", models), required: true }];
  return table === "types"
    ? [...like, ...palette.typeKeys]
    : [
        ...like,
        plain("letter", "letter"),
        ...palette.terrainKeys,
        some("closed_to", namesOf(palette.types)),
      ];
}

/**
 * The label of each key's control, where that is not just the key.
 * @param {Draft} draft
 * @param {Palette} palette
 * @returns {Map<string, string>}
 */
export function labelsOf(draft, palette) {
  const keys = [unitKeys(draft, palette), objectiveKeys(palette), termKeys(draft, "blue", palette)];
  const labelled = keys
    .flat()
    .filter(({ label }) => label)
    .reverse();
  return new Map([
    ["wins_if", "ways to win"],
    ...labelled.map(({ name, label }) => /** @type {[string, string]} */ ([name, label])),
  ]);
}
