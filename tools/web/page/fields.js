// A control for each kind of key. It alters that key and no other.

import { button, capitalised, field, html, menu, spoken } from "./dom.js";
import { listOf, placesOf } from "./draft.js";

/**
 * @typedef {object} Slot One key of one table, in whichever draft is in hand.
 * @property {string} id
 * @property {Key} key
 * @property {() => any} get
 * @property {(value: unknown) => void} set Nothing leaves it to the rules' own default.
 */

/**
 * @param {any} table
 * @param {(string | number)[]} path
 */
export const valueAt = (table, path) =>
  path.reduce(
    (inner, step) => (inner && Object.hasOwn(inner, step) ? inner[step] : undefined),
    table,
  );

/**
 * @param {Keys} table
 * @param {(string | number)[]} path Of an item in a list, which may be by itself.
 */
export function removeAt(table, path) {
  const [key, index] = path.slice(-2);
  const owner = valueAt(table, path.slice(0, -2));
  owner[key] = listOf(owner[key]).filter((_, i) => i !== index);
}

/**
 * Tables on the way are made as they are needed, and go when they are left empty.
 * @param {Keys} table
 * @param {string[]} path
 * @param {unknown} value
 */
export function setValue(table, [name, ...rest], value) {
  if (rest.length > 0) setValue((table[name] ??= {}), rest, value);
  else table[name] = value;
  const kept = table[name];
  if (
    kept === undefined ||
    (typeof kept !== "number" && typeof kept !== "boolean" && Object.keys(kept).length === 0)
  )
    delete table[name];
}

/** @param {Slot} slot */
function numberControl({ key, get, set }) {
  const share = key.kind === "share";
  const [min, max] = share ? [0.01, 1] : [key.low ?? 0, key.high ?? 0];
  /** @param {string} text */
  const read = (text) =>
    Math.max(min, Math.min(max, share ? Number(text) : Math.round(Number(text))));
  return html("input", {
    type: "number",
    placeholder: share ? "as usual; 0.5 is half" : "as usual",
    min,
    max,
    step: share ? "any" : 1,
    value: typeof get() === "number" ? get() : "",
    change: ({ target }) => {
      set(target.value === "" ? undefined : read(target.value));
      target.value = typeof get() === "number" ? get() : "";
    },
  });
}

/** @param {Slot} slot */
function wordControl({ key, get, set }) {
  const flag = key.kind === "flag";
  const present = `${get() ?? ""}`;
  const words = new Set([
    ...(key.required ? [] : [""]),
    ...(flag ? ["true", "false"] : (key.words ?? [])),
    present,
  ]);
  const label = (/** @type {string} */ word) =>
    ({ true: "yes", false: "no" })[word] ?? (spoken(word) || "as usual");
  return menu(
    [...words].map((word) => [word, label(word)]),
    present,
    (word) => set(flag && word ? word === "true" : word),
  );
}

/** @param {Slot} slot */
function wordsControl({ key, get, set }) {
  const chosen = () => listOf(get()).filter((word) => typeof word === "string");
  const boxes = [...new Set([...(key.words ?? []), ...chosen()])].map((word) => {
    /** @param {{target: HTMLInputElement}} event */
    const change = ({ target }) =>
      set([...chosen().filter((other) => other !== word), ...(target.checked ? [word] : [])]);
    return html(
      "label",
      {},
      html("input", { type: "checkbox", checked: chosen().includes(word), change }),
      html("span", {}, word),
    );
  });
  return html(
    "div",
    { class: "tabs", role: "group" },
    boxes.length > 0 ? boxes : html("small", {}, "None has a name yet."),
  );
}

/** @param {Slot} slot */
function textControl({ key, get, set }) {
  const input = html(key.kind === "paragraph" ? "textarea" : "input", {
    input: ({ target }) => set(target.value),
  });
  input.value = `${get() ?? ""}`;
  return input;
}

/** @param {Slot} slot */
function letterControl({ get, set }) {
  /** It is async, so that a refusal is shown like any other. @param {{target: HTMLInputElement}} event */
  const change = async ({ target }) => {
    try {
      set(target.value);
    } finally {
      target.value = get() ?? "";
    }
  };
  return html("input", { maxlength: 1, placeholder: "as usual", value: get() ?? "", change });
}

/**
 * Adds a place to an area, or takes it away.
 * @param {Slot} slot
 * @param {Place} place
 */
export function markPlace({ key, get, set }, place) {
  const places = placesOf(get());
  if (key.kind === "cell") set(place);
  else set(places.includes(place) ? places.filter((other) => other !== place) : [...places, place]);
}

/**
 * @param {Slot} slot
 * @param {string} label
 * @param {boolean} marking
 * @param {() => unknown} toggle
 */
function placesControl({ key, get, set }, label, marking, toggle) {
  const many = key.kind === "cells";
  const input = html("input", {
    "aria-label": label,
    placeholder: many ? "c1-e2 g4" : "c4",
    value: listOf(get()).join(" "),
    change: ({ target: { value } }) =>
      set(many ? value.split(/[\s,;]+/).filter(Boolean) : value.trim()),
  });
  const mark = button("Mark", toggle, {
    "aria-pressed": `${marking}`,
    "aria-label": `Mark on the map: ${label}`,
  });
  return html("div", { class: "row tabs", role: "group" }, input, mark);
}

/**
 * @param {Slot} slot
 * @param {boolean} marking Whether clicks on the map now go to it.
 * @param {() => unknown} toggle
 */
export function fieldFor(slot, marking, toggle) {
  const { kind, name } = slot.key;
  const label = slot.key.label ?? capitalised(spoken(name.split(".").at(-1) ?? ""));
  /** @param {HTMLElement} controls */
  const group = (controls) => html("div", { class: "field" }, html("span", {}, label), controls);
  if (kind === "cell" || kind === "cells")
    return group(placesControl(slot, label, marking, toggle));
  if (kind === "letter") return field(label, letterControl(slot));
  if (kind === "words") return group(wordsControl(slot));
  if (kind === "number" || kind === "share") return field(label, numberControl(slot));
  return field(label, kind === "word" || kind === "flag" ? wordControl(slot) : textControl(slot));
}
