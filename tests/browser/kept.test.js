// What browsers keep, from this release and from 0.2; and browsers that differ.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  askThrough,
  holds,
  pageHost,
  pageTestsOn,
  press,
  savedCopy,
  Server,
  settled,
  shows,
} from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const host = pageHost();
const pageTest = pageTestsOn(host);

/** @param {string} name */
const from02 = (name) => readFileSync(new URL(`../data/page-0.2/${name}`, import.meta.url), "utf8");

/**
 * @param {Page} page
 * @param {string} toml
 */
async function assertIsTheBattleOf02(page, toml) {
  const expected = await askThrough(page, "preview", { toml: from02("battle.toml") });
  assert.equal(expected.name, "Breed's Hill, côté mer");
  assert.deepEqual(await askThrough(page, "preview", { toml }), expected);
}

pageTest("a draft of 0.2 opens whole, with its history and what was being typed", async (page) => {
  await page.evaluate(
    (kept) => void Object.assign(localStorage, kept),
    JSON.parse(from02("draft.json")),
  );
  await page.reload();
  await page.locator(".saves li", { hasText: "Breed's Hill" }).getByText("Edit").click();
  await assertIsTheBattleOf02(page, await savedCopy(page, "Save the file"));
  await press(page, "Edit as text");
  assert.match(await page.getByLabel("The file", { exact: true }).inputValue(), /# half typed/);
  await press(page, "Close");
  await holds(page, "a3", "woods");
  for (let edit = 0; edit < 3; edit++) await press(page, "Undo");
  await holds(page, "a3", /^a3: (?!woods)/);
});

pageTest("a link of 0.2 opens whole", async (page) => {
  await shows(page, "h2", "Choose a battle");
  await page.goto("about:blank");
  await page.goto(host.address.split("?")[0] + from02("link.txt").trim());
  await press(page, "Edit");
  await assertIsTheBattleOf02(page, await savedCopy(page, "Save the file"));
});

/**
 * In a database that is laid out as 0.2 had it.
 * @param {string} save
 */
const storeAs02 = (save) =>
  new Promise((resolve) => {
    const opening = indexedDB.open("vedette", 1);
    opening.onupgradeneeded = () => {
      const games = opening.result.createObjectStore("games", { keyPath: "number" });
      games.put({ number: 1, save, played: 1_700_000_000_000 });
      opening.result.createObjectStore("numbers", { autoIncrement: true }).add(0);
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });

pageTest("a stored game of 0.2 opens whole", async (page) => {
  const save = from02("game.toml");
  if (host instanceof Server) {
    writeFileSync(join(host.folder, "game-1.toml"), save);
  } else {
    await page.goto(`${host.address}icon.svg`);
    await page.evaluate(() => void indexedDB.deleteDatabase("vedette"));
    await page.evaluate(storeAs02, save);
  }
  await page.goto(host.address);
  await page.getByText("Resume").click();
  assert.equal(await settled(page), "decision");
  const stepsOf = (/** @type {string} */ toml) =>
    toml.match(/^ *\{ (order|roll|correction) = .*/gm);
  assert.equal(await page.locator(".log .step").count(), stepsOf(save)?.length);
  assert.deepEqual(stepsOf(await savedCopy(page)), stepsOf(save));
});

pageTest("a shared link does not hold the server's key", async (page) => {
  await page.click('[data-scenario="skirmish"]');
  await press(page, "Share");
  assert.match(await page.getByLabel("The link").inputValue(), /^[^?]*#battle\/1\//);
});

pageTest("the browser is asked to keep a draft for good", async (page) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => !!(document.body.dataset.asked = "yes");
  });
  await page.click('[data-scenario="skirmish"]');
  await press(page, "Edit");
  await page.locator("body[data-asked]").waitFor();
});

pageTest("an iPad can choose a file, and its app says where games are kept", async (page) => {
  await shows(page, "h2", "Choose a battle");
  assert.equal(await page.locator("input[type=file]").getAttribute("accept"), null);
  assert.equal(await page.getByText("apart from Safari").count(), 0);
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.reload();
  await shows(page, ".home", "apart from Safari");
});

pageTest("a browser that is too old is told so", async (page) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, "toSorted"));
  await page.reload();
  await shows(page, "#notice", /too old.*Firefox 115/);
});
