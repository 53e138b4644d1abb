// Studies and the handout, from the set-up screen and the editor.

import assert from "node:assert/strict";
import { MISSIONS, openFile, pageHost, pageTestsOn, press, shows } from "./harness.js";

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
  await shows(page, ".summary", /Blue scored \d/);
  await page.locator(".progress", { hasText: "Finished" }).waitFor({ timeout: 120_000 });
  await reports(page, /<i>Pickets<\/i>.*Which plans win/s);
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
    await reports(page, /\d ideas in 6 openings.*Best reply/s);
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
    await reports(page, /can win.*The rules in brief/s);
    assert.ok(await page.getByRole("button", { name: "Print" }).isVisible());
  }
});
