// What the tests of the editor share.

import { press, savedCopy, shows } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} game
 */
export async function beginDraft(page, game = "hm") {
  await press(page, "Make a scenario");
  await page.getByLabel("Rules").selectOption(game);
  await press(page, "Start with an empty field");
  await shows(page, ".check", "Not playable yet");
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function editBuiltIn(page, name) {
  await page.click(`[data-scenario="${name}"]`);
  await press(page, "Edit");
  await shows(page, ".check", "Ready to play");
}

/**
 * @param {Page} page
 * @param {Record<string, string>} values By their labels.
 */
export async function enter(page, values) {
  for (const [label, value] of Object.entries(values)) {
    await page.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press("Tab");
  }
}

/** @param {Page} page */
export const fileOf = (page) => savedCopy(page, "Save the file");
