// A rule book in the page: its Rules, and editing it beside the map.

import assert from "node:assert/strict";
import { editBuiltIn, fileOf } from "./editing.js";
import { pageHost, pageTestsOn, press, shows } from "./harness.js";

const pageTest = pageTestsOn(pageHost());

pageTest("a book is edited beside the map, with its mistakes marked", async (page) => {
  await editBuiltIn(page, "push-crossroads");
  await press(page, "Book");
  const box = page.getByLabel("The rule book");
  const text = await box.inputValue();
  assert.match(text, /# Both sides throw/);

  await box.fill(text.replace("front_arc = 120", "front_arc = 100"));
  await shows(page, ".prompt .error", "Line 11:");
  assert.match(await fileOf(page), /front_arc = 120/);

  const changed = text.replace('"hexes"', '"squares"').replace("attacker moved", "striking back");
  await box.fill(changed);
  await shows(page, ".prompt .warning", "can never apply");
  await shows(page, ".check", "Ready to play");
  assert.match(await fileOf(page), /cells = "squares"/);
  assert.equal(await box.inputValue(), changed);

  await page.reload();
  await press(page, "Book");
  assert.equal(await box.inputValue(), changed);
  await press(page, "Undo");
  await page.waitForFunction(() => document.querySelector("textarea")?.value.includes("hexes"));
});
