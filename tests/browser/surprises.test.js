// Events, demolitions, blinds and diced armies, on the board and in the editor.

import assert from "node:assert/strict";
import { editBuiltIn, enter, fileOf } from "./editing.js";
import {
  cell,
  holds,
  openGame,
  pageHost,
  pageTestsOn,
  press,
  shows,
  untilOrders,
} from "./harness.js";

const pageTest = pageTestsOn(pageHost());

const SAPPERS = `rules = "featherstone"
options = { first = "blue" }
[map]
terrain = """
......
......
......
~~B~~~
......
......"""
demolitions = [{ name = "the bridge", at = "c3", by = "blue" }]
[blue]
blinds = "f1"
units = [{ type = "infantry", at = "c2" }, { type = "cavalry", hidden = true }]
[red]
units = [{ type = "infantry", at = "a6", waits_until = 9 }]
`;

pageTest("a blind is turned up and a bridge is blown by pointing", async (page) => {
  await untilOrders(page, await openGame(page, { toml: SAPPERS }));
  await holds(page, "f1", "A blue blind");
  await holds(page, "c3", "can be demolished by blue");
  await shows(page, ".army.blue", /1\shidden/);
  await cell(page, "f1").click();
  await page.click('[data-order="reveal f1"]');
  await holds(page, "f1", "cavalry");
  await cell(page, "c2").click();

  await page.click('[data-order="demolish c3"]');
  await holds(page, "c3", "c3: river.");
  assert.equal(await page.locator(".zone.blind, .zone.demolition").count(), 0);
});

pageTest("an event is made in the editor, and whatever names it follows its name", async (page) => {
  await editBuiltIn(page, "oriskany");
  await holds(page, "d7", "A red blind");
  await press(page, "Events");
  await enter(page, { Name: "the war cry", "On a throw of": "3" });
  await press(page, "Add a demolition");
  await shows(page, ".check .error", "at");
  await page.getByRole("button", { name: "Mark on the map: At", exact: true }).click();
  await cell(page, "f6").click();
  await holds(page, "f6", "can be demolished by red");
  await shows(page, ".check", "Ready to play");
  const file = await fileOf(page);
  assert.match(file, /arrives_after = "the war cry"/);
  assert.match(file, /^on = 3$/m);
});
