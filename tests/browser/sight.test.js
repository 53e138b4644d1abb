// What is in sight during a game: how it stands, what has just happened and what to do next.

import assert from "node:assert/strict";
import {
  askThrough,
  cell,
  holds,
  openGame,
  pageHost,
  pageTestsOn,
  press,
  settled,
  shows,
} from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const host = pageHost();
const pageTest = pageTestsOn(host);

/** @type {Record<string, string>} */
const FOOT = { hm: "infantry-muskets", ecw: "foot", 1846: "infantry", featherstone: "infantry" };

/**
 * On a field that is too long for a phone.
 * @param {string} rules
 * @param {{blue?: string, red?: string, rest?: string}} keys
 */
const battleOf = (rules, { blue = "", red = "", rest = "" }) => `
rules = "${rules}"
[map]
terrain = "${"............\\n".repeat(14)}"
objectives = [{ name = "the ford", at = "a7", points = 3 }]
[blue]
name = "Texians"
units = [{ type = "${FOOT[rules]}", at = "j11", name = "Guards" }, { type = "${FOOT[rules]}", at = "a1" }]
${blue}
[red]
units = [${["j13", "a14", "c14", "e14"].map((at) => `{ type = "${FOOT[rules]}", at = "${at}" }`)}]
${red}
${rest}`;

/**
 * @param {Page} page
 * @param {string} order
 */
async function type(page, order) {
  await settled(page);
  const box = page.getByLabel("Type an order");
  await box.evaluate((input, order) => {
    Object.assign(input, { value: order }).closest("form")?.requestSubmit();
  }, order);
  await box.and(page.locator(":placeholder-shown")).waitFor();
}

/**
 * That the first which matches is wholly on the screen, and not scrolled out of any frame.
 * @param {Page} page
 * @param {string} selector
 */
async function assertInSight(page, selector) {
  const share = await page
    .locator(selector)
    .first()
    .evaluate(
      (element) =>
        new Promise((resolve) =>
          new IntersectionObserver(([seen]) =>
            resolve(seen.intersectionRect.height / seen.boundingClientRect.height),
          ).observe(element),
        ),
    );
  assert.ok(share > 0.95, `${share} of ${selector} is in sight`);
}

/** The orders that lead to a shot by the Guards. @type {Record<string, [position: string, orders: string[]]>} */
const SHOTS = {
  hm: ["points = 1", ["fire j11", "end"]],
  ecw: ["points = 1", ["hold j11", "end"]],
  1846: ['phase = "fire"\nsmall_arms = true', []],
  featherstone: ['phase = "fire"', []],
};

for (const [rules, [position, orders]] of Object.entries(SHOTS)) {
  for (const [width, height] of [
    [360, 600],
    [390, 720],
    [1366, 650],
  ]) {
    pageTest(
      `the choices, the dice and the result are in sight at ${width}x${height}, under ${rules}`,
      async (page) => {
        const toml = battleOf(rules, { rest: `[position]\n${position}` });
        await openGame(page, { toml, red: "human", manualDice: true });
        for (const order of orders) await type(page, order);
        await shows(page, '[data-order="j11xj13"] .odds', "%");
        for (const part of [".choice", ".armies", '[data-place="j11"]'])
          await assertInSight(page, part);

        await type(page, "j11xj13");
        await shows(page, ".dice-form", "Throw");
        for (const part of [".faces", ".dice-form .row", ".actions", '[data-place="j13"]'])
          await assertInSight(page, part);
        while ((await page.locator(".log .roll").count()) === 0) {
          await page.getByText("Roll for me").dispatchEvent("click");
          await settled(page);
        }
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await assertInSight(page, ".recent .dice");
      },
      { viewport: { width, height }, hasTouch: width < 620 },
    );
  }

  pageTest(
    `each side's ways to win are shown, and only what counts, under ${rules}`,
    async (page) => {
      const toml = battleOf(rules, {
        blue: 'wins_if = [{ holds = ["the ford"] }, { destroyed = 3 }]',
        red: 'break_point = 0.5\nwhen_broken = "exhausted"',
        rest: `[options]\notherwise = "red"\n[position]\n${rules === "hm" || rules === "ecw" ? "points = 1" : ""}`,
      });
      await openGame(page, { toml, red: "human" });
      await type(page, "remove a14");
      await shows(
        page,
        ".army.blue",
        /holding the ford: not held.*3 enemy units: 1 of 3 destroyed/,
      );
      await shows(
        page,
        ".army.red",
        /lasting to the end: \d+ more turns.*Exhausted by 2 losses: 1 so far/,
      );
      const words = `${await page.locator(".armies").textContent()} ${await cell(page, "a7").textContent()}`;
      // Banners win outright, whoever has the battle at its end.
      assert.equal(/point|banner/.test(words), rules === "ecw", words);

      await openGame(page, {
        toml: toml.replace("when_broken", "exhausted = true\nwhen_broken"),
        red: "human",
      });
      await shows(page, ".army.red mark", "Exhausted");
      assert.equal(await page.locator(".army.blue mark").count(), 0);
    },
  );
}

const ORDERS = { rest: "[position]\npoints = 3" };

pageTest("real dice wait for the player, whatever the pace was without them", async (page) => {
  await page.addInitScript(() => localStorage.removeItem("vedette-1-table-pace"));
  await openGame(page, { toml: battleOf("hm", ORDERS) }, "steady");
  await page.reload();
  await page.getByLabel("Real dice").check();
  await page.waitForFunction(() => document.querySelector("select")?.value === "wait");
  await page.getByLabel("Real dice").uncheck();
  await page.waitForFunction(() => document.querySelector("select")?.value === "steady");
});

pageTest("a second tab follows the game", async (page) => {
  await openGame(page, { toml: battleOf("hm", ORDERS) });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);
  await type(page, "a1-a2");
  await holds(other, "a2", "blue infantry");
  await type(other, "j11-j12");
  await holds(page, "j12", "Guards");
  await shows(page, ".headline", "with 1 point");
});

pageTest("a shot that becomes blocked is told", async (page) => {
  await openGame(page, { toml: battleOf("hm", ORDERS).replace('"a1"', '"i12"') });
  for (const order of ["fire j11", "i12-j12"]) await type(page, order);
  await shows(page, ".log .consequence", "Guards on j11 no longer has a target");
});

pageTest("an order of the AI's to hold with nothing to attack is not shown", async (page) => {
  const game = await openGame(page, { toml: battleOf("ecw", ORDERS) });
  for (const order of ["hold a1", "hold j11"]) await type(page, order);
  const { toml } = await askThrough(page, "save", { game });
  await openGame(page, { toml: toml.replaceAll(", by_hand = true", "") });
  assert.deepEqual(await page.locator(".log .step:visible").allTextContents(), [
    "Guards on j11: hold its ground, ready to attack",
  ]);
});

for (const rules of ["hm", "ecw", "1846"]) {
  pageTest(
    `generals go by their names, and the right one is brought back, under ${rules}`,
    async (page) => {
      const blue = 'generals = [{ at = "a1", name = "Rusk" }, { at = "j11", name = "Houston" }]';
      const rest = `[position]\n${rules === "1846" ? "" : "points = 1"}`;
      await openGame(page, { toml: battleOf(rules, { blue, rest }) });
      await press(page, "Correct");
      for (const [place, name] of [
        ["a1", "Rusk"],
        ["j11", "Houston"],
      ]) {
        await cell(page, place).click();
        await press(page, `Correct ${name}`);
        await shows(page, ".corrections h3", `${name} on ${place}`);
        await press(page, "Remove it");
        await shows(page, ".log", `${name} on ${place} is removed`);
        await page.getByLabel("Bring back").waitFor();
      }
      await page.getByLabel("Bring back").selectOption({ label: "Houston (blue)" });
      await cell(page, "a1").click();
      await holds(page, "a1", "Houston, a blue general");
    },
  );
}

pageTest("an address that names no game says so in words", async (page) => {
  for (const screen of ["game/abc", "review/", "game/1e99"]) {
    await page.goto("about:blank");
    await page.goto(`${host.address}#${screen}`);
    await shows(page, ".interlude", /^This address names no game\.Back/);
  }
});
