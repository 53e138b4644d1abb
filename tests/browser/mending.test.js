// Edits that reach beyond one key, and files that have to be put right. No work may be lost.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { editBuiltIn, enter, fileOf } from "./editing.js";
import {
  askThrough,
  cell,
  holds,
  MISSIONS,
  openFile,
  openGame,
  pageHost,
  pageTestsOn,
  press,
  Server,
  shows,
} from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const host = pageHost();
const pageTest = pageTestsOn(host);

const OUTPOST = `name = "Outpost"
rules = "hm"
[map]
terrain = "......\\n......\\n.W....\\n......\\n......\\n......"
roads = ["a1-a6"]
objectives = [{ name = "the mill", at = "c4" }, { name = "the", at = "d4" }]
[blue]
wins_if = [{ holds = ["the mill"] }, { holds = ["the"], destroyed = ["Jaegers"] }]
units = [{ type = "cavalry", at = "a1" }, { type = "cavalry", name = "Lancers", enters = "e1-f1", arrives = 2 }]
[red]
deployment = "c5-e6"
units = [{ type = "infantry-muskets", name = "Jaegers" }]
`;

/** @param {Page} page */
async function editOutpost(page) {
  await openFile(page, OUTPOST);
  await press(page, "Edit");
  await shows(page, ".check", "Ready to play");
}

/** @param {Page} page */
const draftOf = async (page) =>
  (await askThrough(page, "draft", { toml: await fileOf(page) })).draft;

/** @param {Page} page */
const textBox = (page) => page.getByLabel("The file", { exact: true });

/**
 * @param {Page} page
 * @param {string} old
 * @param {string} now
 */
const retype = async (page, old, now) =>
  textBox(page).fill((await textBox(page).inputValue()).replace(old, now));

pageTest("text that was left unapplied does not undo later work on the map", async (page) => {
  await editOutpost(page);
  await press(page, "Edit as text");
  await retype(page, "Outpost", "Picket");
  await press(page, "Close");
  await cell(page, "f3").click();
  await press(page, "Edit as text");
  await press(page, "Apply");
  await textBox(page).waitFor({ state: "detached" });
  await holds(page, "f3", "woods");
  assert.equal((await draftOf(page)).name, "Picket");

  await press(page, "Edit as text");
  await retype(page, "Picket", "Typed");
  await press(page, "Close");
  await press(page, "Battle");
  await enter(page, { Name: "Set" });
  await press(page, "Edit as text");
  await press(page, "Apply");
  await press(page, "Go back");
  await press(page, "Close");
  assert.equal((await draftOf(page)).name, "Set");
});

pageTest("a unit that deploys or comes late is taken in hand where it is drawn", async (page) => {
  await editOutpost(page);
  const before = await fileOf(page);
  await press(page, "Units");
  for (const name of ["Jaegers", "Lancers"]) {
    await page.locator(".cells polygon", { hasText: name }).click();
    assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), name);
  }
  assert.equal(await fileOf(page), before);
});

pageTest("clearing pieces leaves the road, and shrinking asks and can be undone", async (page) => {
  await editOutpost(page);
  const before = await fileOf(page);
  await press(page, "Clear away pieces");
  await cell(page, "a1").click();
  await holds(page, "a1", /^a1: clear, road\.$/);
  await press(page, "Undo");
  await press(page, "Battle");
  await page.getByLabel("Rows").fill("4");
  await page.keyboard.press("Enter");
  await shows(page, "dialog", /the road on a5, a6.*the place of Jaegers on/);
  await press(page, "Shrink it");
  await cell(page, "a5").waitFor({ state: "detached" });
  await press(page, "Undo");
  assert.equal(await fileOf(page), before);
});

pageTest("a way to win follows what it names, through every letter of a new name", async (page) => {
  await editOutpost(page);
  for (const [tool, which, name] of [
    ["Objectives", "0", "the old mill"],
    ["Units", "2", "Rifles"],
  ]) {
    await press(page, tool);
    await page.getByLabel("Change").selectOption(which);
    await page.getByLabel("Name", { exact: true }).fill("");
    await page.keyboard.type(name);
  }
  assert.deepEqual((await draftOf(page)).blue.wins_if, [
    { holds: ["the old mill"] },
    { holds: ["the"], destroyed: ["Rifles"] },
  ]);
});

pageTest("a terrain's new letter goes on the map, and one in use is refused", async (page) => {
  await editOutpost(page);
  await press(page, "Types");
  await page.getByLabel("Terrain").selectOption("woods");
  await enter(page, { Letter: "." });
  await shows(page, "#notice", "already stands for clear");
  await enter(page, { Letter: "x" });
  const toml = await fileOf(page);
  assert.match(toml, /^\. X \. \. \. \.$/m);
  assert.equal((await askThrough(page, "preview", { toml })).chart.ground[19].terrain, "woods");
});

pageTest("the editor names a key as its control does, with no rule's code", async (page) => {
  await editOutpost(page);
  await press(page, "Sides");
  await press(page, "Add a way to win");
  await page.getByLabel("For turns running").last().fill("2");
  await page.keyboard.press("Tab");
  await shows(page, ".check .error", /: "For turns running" needs "holds"$/);
});

pageTest("a file with a mistake is mended as text, at the line that is marked", async (page) => {
  await openFile(page, OUTPOST.replace('"a1-a6"]', '"a1-a6"]]'));
  await shows(page, "dialog .error", "Line 5: ");
  assert.equal(
    await page.locator(".file.marked").evaluate((box) => box.style.getPropertyValue("--line")),
    "4",
  );
  await retype(page, '"a1-a6"]]', '"a1-a9"]');
  await press(page, "Try again");
  await shows(page, "dialog .error", /Line 5: .*a9/);
  await retype(page, "a9", "a6");
  await press(page, "Try again");
  await press(page, "Begin the battle");
  await holds(page, "a6", "road");
});

pageTest("a damaged save gives up its history only when that is agreed to", async (page) => {
  const game = await openGame(page, { toml: OUTPOST, blue: "human", red: "human" });
  const save = (await askThrough(page, "save", { game })).toml.replace(
    'dice = "auto"',
    'dice = "loaded"',
  );
  if (host instanceof Server) {
    writeFileSync(join(host.folder, `game-${game}.toml`), save);
    await page.reload();
    await press(page, "Mend a copy as text");
    assert.equal(await textBox(page).inputValue(), save);
  }
  await page.goto(host.address);
  await openFile(page, save);
  await shows(page, "dialog h2", "This saved game is damaged");
  await press(page, "Open it in the editor");
  await shows(page, "dialog.question", "Leave out the game's history?");
  await press(page, "Go back");
  await retype(page, "loaded", "auto");
  await press(page, "Try again");
  await page.locator("main[data-wait]").waitFor();
});

/**
 * Uses one control of the editor, chosen by a number, and agrees to whatever it then asks.
 * @param {number} seed
 */
async function editAtRandom(seed) {
  /** @type {<T>(items: ArrayLike<T>) => T} */
  const any = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const all = (/** @type {string} */ selector) => document.querySelectorAll(selector);
  const own = ".prompt > :not(.tools)";
  const fields = `${own} :is(input, select, textarea)`;
  const kind = any([
    ".tools button",
    ".cells polygon",
    ".cells polygon",
    fields,
    fields,
    fields,
    `${own} button, .prompt > button`,
  ]);
  const control = any(all(kind));
  if (control instanceof HTMLSelectElement) {
    control.value = any(control.options).value;
  } else if (
    control instanceof HTMLTextAreaElement ||
    (control instanceof HTMLInputElement && control.type !== "checkbox")
  ) {
    const texts =
      control.type === "number"
        ? ["", "1", "2", "5", "9", "30"]
        : ["", "W", "q", "7", ".", "b2", "c3-d4", "the mill", 'é "\\'];
    control.value = any(texts);
    control.dispatchEvent(new Event("input"));
  } else {
    control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  if (control?.matches("select, input:not([type=checkbox])"))
    control.dispatchEvent(new Event("change"));
  const yes = document.querySelector("dialog .primary");
  if (!yes) return;
  yes.dispatchEvent(new MouseEvent("click"));
  await new Promise((resolve) => yes.closest("dialog")?.addEventListener("close", resolve));
}

/**
 * @param {Page} page
 * @returns {Promise<Work>}
 */
const workOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage[`vedette-1-work-${location.hash.split("/")[1]}`]));

for (const [rules, name] of Object.entries(MISSIONS)) {
  pageTest(
    `after any edits, what is saved opens to the same battle, under ${rules}`,
    async (page) => {
      await editBuiltIn(page, name);
      let [edits, playable, last] = [0, 0, (await workOf(page)).draft];
      for (let round = 1; round <= 150; round++) {
        if (round % 50 === 1) await press(page, "Types");
        await page.evaluate(editAtRandom, (round * 2654435761 + name.length) % 2147483647);
        const { draft } = await workOf(page);
        if (JSON.stringify(draft) === JSON.stringify(last)) continue;
        const saved = await askThrough(page, "check", { draft });
        const opened = await askThrough(page, "draft", { toml: saved.toml });
        assert.equal(opened.error, undefined, saved.toml);
        const again = await askThrough(page, "check", { draft: opened.draft });
        assert.deepEqual(
          [again.battle, again.error, again.palette],
          [saved.battle, saved.error, saved.palette],
          saved.toml,
        );
        [edits, playable] = [edits + 1, playable + (saved.error ? 0 : 1)];
        // Most of the edits are then to a battle that can be played.
        for (let { error } = saved; error && edits % 4 > 0;) {
          await press(page, "Undo");
          ({ error } = await askThrough(page, "check", { draft: (await workOf(page)).draft }));
        }
        last = (await workOf(page)).draft;
      }
      assert.ok(edits >= 20 && playable >= 5, `${edits} edits, ${playable} of them playable`);
    },
  );
}
