// Studies and the handout, from the set-up screen and the editor.

import assert from "node:assert/strict";
import { askThrough, MISSIONS, openFile, pageHost, pageTestsOn, press, shows } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const host = pageHost();
const pageTest = pageTestsOn(host);

const PICKETS = `
name = "<i>Pickets</i>"
rules = "hm"
turns = 2
[map]
terrain = "....\\n....\\n....\\n...."
objectives = [{ at = "b2" }]
[blue]
units = [{ type = "cavalry", at = "b1" }]
[red]
units = [{ type = "infantry-muskets", at = "c4" }]
`;

/**
 * @param {Page} page
 * @param {string | RegExp} hasText
 */
const reports = (page, hasText) =>
  page.frameLocator("iframe").locator("body", { hasText }).waitFor();

pageTest("a study sharpens, is checked, and has games to replay", async (page) => {
  await openFile(page, PICKETS);
  await press(page, "Is it fair?");
  await shows(page, ".summary", /Blue scored \d.*an early answer/s);
  await page.locator(".progress", { hasText: "Finished" }).waitFor({ timeout: 120_000 });
  await reports(page, /<i>Pickets<\/i>.*Training to beat this play.*Which plans win/s);
  await page.getByRole("link", { name: "A typical game" }).click();
  await press(page, "Next step");
  await shows(page, ".moment", "step 1 of");
  await page.getByText("Back to the study").click();
  await shows(page, ".progress", "Finished");
});

pageTest(
  "a draft's openings are ranked by idea, and can be stopped and taken up again",
  async (page) => {
    await page.click('[data-scenario="skirmish"]');
    await press(page, "Edit");
    await shows(page, ".check", "Ready to play");
    await press(page, "Best openings");
    await reports(page, /\d ideas in 6 openings.*Best reply.*The main line/s);
    await press(page, "Stop");
    await shows(page, ".progress", "Stopped");
    await press(page, "Go on");
    await shows(page, ".progress", "Playing");
    await page.getByRole("link", { name: "Back" }).click();
    await shows(page, ".check", "Ready to play");
  },
);

pageTest("every rule set has a rating and a handout", async (page) => {
  for (const name of Object.values(MISSIONS)) {
    await page.goto(host.address);
    await shows(page, `[data-scenario="${name}"]`, /Between equal AIs: .* \d+% .* turns/);
    await page.click(`[data-scenario="${name}"]`);
    await press(page, "Handout");
    await reports(page, /Ways to win for .*The rules in brief/s);
    assert.ok(await page.getByRole("button", { name: "Print" }).isVisible());
  }
});

pageTest(
  "a handout has a key and the objectives' owners, and one side's keeps the other's secrets",
  async (page) => {
    await page.click('[data-scenario="bunker-hill"]');
    await press(page, "Handout");
    await reports(page, /R = redoubt.*Held at first by.*The redoubt.*Americans/s);
    const { briefings, chart, scene } = await askThrough(page, "preview", {
      builtIn: "bunker-hill",
    });
    const late =
      chart.units[
        scene.units.findIndex((/** @type {Standing} */ { where }) => where === "to-come")
      ];
    assert.equal(late.side, "blue");
    const textOf = async () => `${await page.frameLocator("iframe").locator("body").textContent()}`;
    const secrets = [briefings.blue.slice(0, 20), late.name, "Ways to win for British"];
    for (const secret of secrets) assert.ok((await textOf()).includes(secret), secret);

    await page.getByRole("link", { name: "Only for Americans" }).click();
    await reports(page, /Ways to win for Americans.*On the table for .*British/s);
    for (const secret of secrets) assert.ok(!(await textOf()).includes(secret), secret);
  },
);

pageTest("each tab studies its own battle, and Back returns to a shared one", async (page) => {
  await openFile(page, PICKETS);
  await press(page, "Share");
  const link = await page.getByLabel("The link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await press(page, "Handout");
  await reports(page, "<i>Pickets</i>");

  const other = await page.context().newPage();
  await other.goto(host.address);
  await other.click('[data-scenario="naseby"]');
  await press(other, "Handout");
  await reports(other, "Naseby");
  await page.reload();
  await reports(page, "<i>Pickets</i>");
  await page.getByRole("link", { name: "Back" }).click();
  await shows(page, "dialog h2", "<i>Pickets</i>");
});
