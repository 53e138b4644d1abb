// Learning a battle from the screen, and playing it beside a real table, under every rule set.

import assert from "node:assert/strict";
import {
  askThrough,
  cell,
  finish,
  holds,
  MISSIONS,
  openGame,
  pageHost,
  pageTestsOn,
  playOut,
  press,
  SCREENS,
  settled,
  shows,
  untilOrders,
} from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const pageTest = pageTestsOn(pageHost());

/**
 * Whatever can be pressed and is in sight, but is too small for a finger.
 * @param {Page} page
 */
const tooSmall = (page) =>
  page.locator("button, a, select, .handle circle, .cells polygon").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height } = control.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.9
        ? `${control.textContent} ${width}x${height}`
        : [];
    }),
  );

/** @param {Page} page */
const stepsInLog = (page) => page.locator(".log .step").count();

for (const [rules, builtIn] of Object.entries(MISSIONS)) {
  pageTest(`the screen teaches the battle, under ${rules}`, async (page) => {
    const game = await openGame(page, { builtIn });
    const decisions = await untilOrders(page, game);
    const { scene } = await askThrough(page, "state", { game });
    for (const side of ["blue", "red"]) {
      const ways = await page.locator(`.army.${side} .way`).allTextContents();
      const { ways: wanted, tiring } = scene.prospects[side];
      assert.deepEqual(
        ways.map((way) => way.replace(/^(Victory|Or) by |\. $/g, "").toLowerCase()),
        [...wanted, tiring].filter(Boolean).map((way) => way.toLowerCase()),
      );
    }
    await shows(page, ".stakes", /\w+ \w+/);
    await press(page, "Briefing");
    await shows(page, ".orders-for.blue li", /By .* \(\d+ so far/);
    await shows(page, ".orders-for.red li", /\w+ .* \(.+\)/);
    await press(page, "Close");
    await press(page, "Rules");
    await shows(page, "dialog .orders-for.red", /Ways to win for .*so far/);
    await shows(page, "dialog dd", /moves \d/i);
    await press(page, "Close");

    const { from } = decisions.find(
      (/** @type {Decision} */ { gesture }) => gesture.kind === "move",
    ).gesture;
    await cell(page, from).click();
    await shows(page, ".figures", /Its figures: .*moves \d/);
    const { chart } = await askThrough(page, "state", { game });
    await cell(page, `a${Number(from.slice(1)) > chart.ranks / 2 ? 1 : chart.ranks}`).click();
    await shows(page, "#notice", /Not from .*(move|ahead|steps|inches|impassable)/);
  });

  pageTest(`no slip costs a turn, under ${rules}`, async (page) => {
    const game = await openGame(page, { builtIn });
    const decisions = await untilOrders(page, game);
    await page.getByLabel("Pace").selectOption("wait");
    const before = await stepsInLog(page);
    await page.dblclick(".actions [data-order]");
    await press(page, "Go back");
    assert.equal(await stepsInLog(page), before);

    await page.getByLabel("Type an order").fill(decisions[1].text);
    await page.keyboard.press("Enter");
    await page.locator(".log .step").nth(before).waitFor();
    await settled(page);
    await page.dblclick(".actions [data-order]");
    await page
      .locator(".log .step")
      .nth(before + 1)
      .waitFor();
    await page.locator("main:not([data-wait=busy])").waitFor();
    await press(page, "Undo");
    await page.waitForFunction(
      (count) => document.querySelectorAll(".log .step").length === count,
      before + 1,
    );
    assert.equal(await settled(page), "decision");
  });

  pageTest(
    `the AI's turn survives a reload, and can be paused and corrected, under ${rules}`,
    async (page) => {
      const game = await openGame(page, { builtIn, blue: "script", red: "script" });
      await page.locator(".log .step").nth(3).waitFor();
      await press(page, "Pause");
      await page.getByRole("button", { name: "Next" }).waitFor();
      // On to the first of several orders.
      const state = () => askThrough(page, "state", { game });
      while ((await state()).steps.length < (await stepsInLog(page)) + 2) {
        await press(page, "Next");
        await page.locator("main:not([data-wait=busy])").waitFor();
      }
      const [shown, words] = [await stepsInLog(page), await page.locator(".latest").textContent()];
      await page.reload();
      await shows(page, ".latest", `${words}`);
      await shows(page, ".actions", "Carry on");
      assert.equal(await stepsInLog(page), shown);

      await press(page, "Correct");
      const at = await page
        .locator(".cells polygon", { hasText: /: blue / })
        .first()
        .getAttribute("data-place");
      await cell(page, `${at}`).click();
      await press(page, "Facing S");
      await shows(page, ".log .correction", "facing: south");
      assert.equal((await state()).steps.length, shown + 1);
      await press(page, "Play on");
      await page.getByLabel("Pace").selectOption("wait");
      await press(page, "Carry on");
      await page
        .locator(".log .step")
        .nth(shown + 1)
        .waitFor();
    },
  );

  for (const screen of SCREENS) {
    const { width, height } = screen.viewport;
    pageTest(
      `a finger gives orders and real dice at ${width}x${height}, under ${rules}`,
      async (page) => {
        const game = await openGame(page, { builtIn, manualDice: true });
        const decisions = await untilOrders(page, game);
        const { from, to } = decisions.find(
          (/** @type {Decision} */ { gesture }) =>
            gesture.kind === "move" && gesture.to !== gesture.from,
        ).gesture;
        for (const place of [from, to]) await cell(page, place).tap();
        assert.deepEqual(await tooSmall(page), []);
        await page.locator(".handle circle").first().tap({ force: true });
        await holds(page, to, /: blue /);
        await page.waitForTimeout(400);
        while ((await settled(page)) === "decision") {
          if (!(await finish(page))) await page.locator(".choice").first().click();
        }

        await shows(page, ".dice-form", "Throw");
        assert.deepEqual(await tooSmall(page), []);
        assert.ok((await page.locator(".faces button").count()) <= 10);
        const box = await page.getByLabel("What the dice show").boundingBox();
        assert.ok(box && box.y + box.height <= height, "the box is in view");
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      },
      screen,
    );
  }
}

const VOLLEY = `
rules = "featherstone"
[map]
terrain = "....\\n....\\n....\\n....\\n...."
[blue]
units = [{ type = "artillery", at = "a1" }]
[red]
units = [{ type = "infantry", at = "a3", name = "Grenadiers" }, { type = "infantry", at = "d5" }]
[position]
phase = "fire"
`;

pageTest("percentage dice take 07, and the page waits on what a typed roll did", async (page) => {
  await openGame(page, { toml: VOLLEY, manualDice: true }, "wait");
  await shows(page, ".stakes", "A gun that fires never moves again");
  await shows(page, '[data-order="hold a1"]', "hold fire");
  await page.click('[data-order="a1xa3"]');
  for (const dice of [["0", "7"], ["2"]]) {
    await page
      .locator(`.faces button:nth-child(${dice.length === 2 ? 10 : 6}):last-child`)
      .waitFor();
    for (const face of dice) await press(page, `A die shows ${face}`);
    await press(page, "Enter");
  }
  await shows(page, ".latest", /Grenadiers falls back to a5/);
  await page.waitForTimeout(300);
  await shows(page, ".latest", /Grenadiers falls back to a5/);
});

const CHARGE = `
rules = "ecw"
[map]
terrain = "${"......\\n".repeat(7)}"
[blue]
units = [{ type = "trotters", at = "c2" }]
[red]
units = [{ type = "foot", at = "c5" }]
[position]
points = 1
`;

pageTest("a charge is marked, and every facing on offer has an arrow", async (page) => {
  await openGame(page, { toml: CHARGE });
  assert.equal(await page.locator('.tint.charge[data-tint="c4"]').count(), 1);
  await cell(page, "c4").click();
  for (const facing of ["N", "NE", "NW"])
    assert.equal(await page.locator(`[data-facing="${facing}"]`).count(), 1);
  await cell(page, "c5").click();
  await shows(
    page,
    '[data-order="c2-c4/N"] .odds',
    /does best to try to form a stand of pikes.*Hits on average/,
  );
  await cell(page, "c5").click();
  await holds(page, "c4", /trotters, class 2, facing N, line/);
});

pageTest("a double click on Begin makes one game", async (page) => {
  const count = async () => (await askThrough(page, "library", {})).saves.length;
  const before = await count();
  await page.click('[data-scenario="skirmish"]');
  await shows(page, "dialog .briefing", "Ways to win for");
  await page.getByText("Begin the battle").dblclick();
  await settled(page);
  assert.equal(await count(), before + 1);
});

pageTest("the first battle is guided to its end", async (page) => {
  await press(page, "Learn in five minutes");
  await shows(page, ".guide", "Press the Fusiliers on d1");
  for (const place of ["d1", "d2"]) await cell(page, place).click();
  await page.click('[data-facing="N"]');
  await shows(page, ".guide", "Each order costs a point");
  for (const place of ["c1", "c2", "c2"]) await cell(page, place).click();
  await holds(page, "c2", "Line");
  await settled(page);
  // The last unit is selected already, and the press that the guide asks for must leave it so.
  for (const place of ["b1", "b2", "b2"]) await cell(page, place).click();
  await holds(page, "b2", "Hussars");
  await playOut(page);
  await shows(page, ".guide", "That is a whole game");
  await page.getByText("Another battle").click();
  await page.click('[data-scenario="skirmish"]');
  assert.ok(await page.locator('dialog [value="recruit"]').isChecked());
});
