// The page, used as a player uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  askThrough,
  begin,
  cell,
  holds,
  openFile,
  pageHost,
  pageTestsOn,
  playOut,
  press,
  savedCopy,
  Server,
  settled,
  shows,
} from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const server = pageHost();
const pageTest = pageTestsOn(server);

const MARKUP = "<img src=x onerror=alert(1)>";

/** Blue is to give orders, and the 89th can shoot or charge the militia. */
const DUEL = `
name = "${MARKUP}"
description = "${MARKUP}"
rules = "hm"
turns = 3
[map]
terrain = "....\\n....\\n....\\n....\\n...."
[blue]
name = "${MARKUP}"
units = [{ type = "infantry-muskets", at = "c1", name = "89th" }, { type = "cavalry", at = "a1", name = "${MARKUP}" }]
[red]
units = [{ type = "infantry-muskets", at = "c3", name = "Militia" }, { type = "wagons", at = "d5" }]
[position]
points = 3
`;

/**
 * @param {Page} page
 * @param {...string} choices
 */
async function beginDuel(page, ...choices) {
  await openFile(page, DUEL);
  await begin(page, ...choices);
  await settled(page);
}

for (const [tiling, scenario, corners] of [
  ["squares", "skirmish", 4],
  ["hexes", "cavalry-fight", 6],
]) {
  pageTest(`a whole game on ${tiling}, by clicking, and its review`, async (page) => {
    const toml = readFileSync(new URL(`../../scenarios/${scenario}.toml`, import.meta.url), "utf8");
    await openFile(page, toml.replace(/^turns = \d+/m, "turns = 6"));
    await begin(page);
    assert.equal((await cell(page, "a1").getAttribute("points"))?.split(" ").length, corners);
    assert.ok((await playOut(page)) >= 3);
    await shows(page, ".verdict", /Victory|Defeat|A draw/);
    await shows(page, ".log .step.red .reason", /\w/);
    assert.ok((await page.locator(".log .die").count()) > 0);

    await shows(page, ".verdict .plans", /Turn \d+, .*: \w+/);
    await page.getByText("Review the battle").click();
    await shows(page, ".result", /(Victory|Defeat|A draw)Turn \d+ of 6/);
    assert.ok(await page.getByText("Play on from here").isHidden());
    await shows(page, ".moment", / (0|50|100)% for /);
    await page.getByLabel("Step", { exact: true }).fill("0");
    await press(page, "Next step");
    await shows(page, ".moment", "step 1 of");
    const mistake = page.locator(".choice", { hasText: "Better:" }).first();
    await mistake.click();
    await shows(page, ".moment", "Better, in green");
    const better = await page
      .locator(".moment li")
      .evaluateAll((items) => items.map((item) => item.firstChild?.textContent));
    assert.equal(
      (await mistake.locator(".odds").textContent())?.toLowerCase(),
      `better: ${better.join("; ")}`.toLowerCase(),
    );
    for (const side of ["blue", "red"]) {
      const style = (/** @type {Element} */ part) =>
        getComputedStyle(part)[part instanceof SVGElement ? "fill" : "backgroundColor"];
      assert.equal(
        await page.locator(`.legend .${side}`).evaluate(style),
        await page.locator(`.graph .${side}`).evaluate(style),
      );
    }
    await shows(page, ".findings", "Lucky rolls for");
    assert.ok(await page.getByText("Play on from here").isVisible());

    await page.goto(server.address);
    await shows(
      page,
      ".saves li",
      /20\d\d.* · (Victory|Defeat|A draw).*\(You\) v .*\(AI, recruit\)/,
    );
  });
}

pageTest("reach, odds, refusals, undo and a hint; and names stay text", async (page) => {
  await beginDuel(page);
  await cell(page, "c1").click();
  await shows(page, ".crosshair", "33% hit");
  await cell(page, "a5").click();
  await shows(page, "#notice", /Not from c1 to a5: [^(]*\.Dismiss/);
  await cell(page, "c2").click();
  await shows(page, '[data-order="c1-c2/N"] .odds', /\d+% defender/);
  for (const place of ["a1", "a2"]) await cell(page, place).click();
  await page.click('[data-facing="E"]');
  await holds(page, "a2", /cavalry.*facing E/);
  await shows(page, ".points", "2 left to spend");
  await press(page, "Undo");
  await holds(page, "a1", "cavalry");
  await press(page, "Hint");
  await shows(page, ".advice", /% to win/);
  await press(page, "Do this");
  await shows(page, ".log", "No more orders");

  assert.equal(await page.locator("h1").textContent(), MARKUP);
  await shows(page, ".army.blue", MARKUP);
  await shows(page, ".cells", MARKUP);
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("a reload, a killed server and a saved copy lose nothing", async (page) => {
  await beginDuel(page);
  for (const place of ["a1", "a2", "a2"]) await cell(page, place).click();
  await holds(page, "a2", "cavalry");
  await page.reload();
  await shows(page, ".points", "2 left to spend");

  if (server instanceof Server) {
    await server.kill();
    await press(page, "Undo");
    await shows(page, "#notice", "not running");
    await server.start();
  }
  await page.reload();
  await holds(page, "a2", "cavalry");
  const copy = await savedCopy(page);
  await press(page, "Undo");
  await holds(page, "a1", "cavalry");

  await page.goto(server.address);
  await openFile(page, copy.replace("a1-a2/N", "a1-a5/N"));
  await shows(page, "dialog .error", /Line \d+: the saved game is damaged/);
  await press(page, "Close");
  await openFile(page, copy);
  await holds(page, "a2", "cavalry");
});

pageTest("a built-in battle is chosen, and two AIs are watched to its end", async (page) => {
  await page.click('[data-scenario="skirmish"]');
  await begin(page, "neither", "rash");
  await shows(page, ".army.blue", "AI, rash recruit");
  await shows(page, ".verdict", /Victory for|A draw/);
});

pageTest("a battle's map is drawn as its card comes into view, and moves nothing", async (page) => {
  const [first, last] = [page.locator(".battle").first(), page.locator(".battle").last()];
  await first.locator(".unit").first().waitFor({ state: "attached" });
  assert.equal(await last.locator(".unit").count(), 0);
  const length = () => page.locator(".home").evaluate((home) => home.scrollHeight);
  const before = await length();
  await last.scrollIntoViewIfNeeded();
  await last.locator(".unit").first().waitFor({ state: "attached" });
  assert.equal(await length(), before);
});

pageTest("the keyboard alone gives orders", async (page) => {
  await beginDuel(page);
  assert.equal(await page.locator(".choice").count(), 0, "no unit is selected yet");
  await cell(page, "a1").focus();
  for (const key of ["Enter", "ArrowUp", "Enter", "Enter"]) await page.keyboard.press(key);
  await holds(page, "a2", "cavalry");
  await settled(page);
  await page.keyboard.press("u");
  await holds(page, "a1", "cavalry");
});

pageTest(
  "real dice and corrections, on a tablet",
  async (page) => {
    await beginDuel(page, "manual");
    await cell(page, "c1").tap();
    for (const order of ["fire c1", "end", "c1xc3"]) await page.tap(`[data-order="${order}"]`);
    await shows(page, ".dice-form", "1 die for 89th on c1, hitting Militia on c3 on 5 or more");
    await press(page, "A die shows 6");
    await press(page, "Enter");
    await holds(page, "c3", "1 of 2 hits");

    await press(page, "Correct");
    await cell(page, "c3").tap();
    await press(page, "Hits 0");
    await holds(page, "c3", "0 of 2 hits");
    await cell(page, "b4").tap();
    await holds(page, "b4", "Militia");
    await cell(page, "a1").tap();
    await press(page, "Remove it");
    await shows(page, ".army.blue", /1\slost/);
    await press(page, "Play on");
    await shows(page, ".dice-form", "activation of Red");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 768);
  },
  { viewport: { width: 768, height: 1024 }, hasTouch: true },
);

pageTest("the AI can be hurried, and its turn waits to be carried out", async (page) => {
  const blue = "marshal:time=1h,memory=16MB";
  const { game } = await askThrough(page, "begin", { toml: DUEL, blue, red: "human", seed: 1 });
  await page.goto(`${server.address}#game/${game}`);
  await page.getByLabel("Pace").selectOption("wait");
  await press(page, "Move now");
  // The first decision is alone in the log, whatever else the AI has decided.
  await shows(page, ".latest", /\w/);
  assert.equal(await page.locator(".log .step").count(), 1);
  await press(page, "Next");
  await page.locator(".log .step").nth(1).waitFor();
});

pageTest("a mission's objectives, ground and latecomers are on the board", async (page) => {
  await page.getByText("Bunker Hill", { exact: true }).click();
  await begin(page);
  await settled(page);
  assert.equal(await page.locator("main .prize-name").textContent(), "The redoubt");
  assert.match(`${await cell(page, "e6").textContent()}`, /redoubt, height 1, the redoubt/);
  assert.match(`${await cell(page, "e10").textContent()}`, /waiting/);
  assert.equal(await page.locator("main .zone.entry polygon").count(), 3);
  await playOut(page);
  assert.match(`${await page.locator(".headline").textContent()}`, /victory for .*, (by|whose)/);
});

pageTest("a link holds a battle, whose text stays text; a damaged one says so", async (page) => {
  await openFile(page, DUEL.replace("89th", "Légion 中"));
  await press(page, "Share");
  const link = await page.getByLabel("The link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await shows(page, "dialog .blurb", MARKUP);
  await begin(page);
  await holds(page, "c1", "Légion 中");
  assert.equal(await page.locator("img").count(), 0);
  await page.goto(link.slice(0, -9));
  await shows(page, ".interlude", "cut short");
});
