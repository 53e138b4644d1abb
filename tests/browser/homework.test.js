// The AI studies the battle while the game is on the screen.

import assert from "node:assert/strict";
import { askThrough, openGame, pageHost, pageTestsOn, shows, untilOrders } from "./harness.js";

const pageTest = pageTestsOn(pageHost());

pageTest("the AI's homework is shown, is used in hints, and is kept", async (page) => {
  const hintIn = async (/** @type {number} */ game) => {
    await untilOrders(page, game);
    return (await askThrough(page, "hint", { game })).win_probability;
  };
  const usual = await hintIn(await openGame(page, { builtIn: "skirmish", red: "sit" }));
  assert.ok(usual > 0 && usual < 1);
  assert.ok(await page.locator(".homework").isHidden());

  const game = await openGame(page, { builtIn: "skirmish", red: "veteran:tune=256" });
  await shows(page, ".homework", "has studied this battle");
  const tuned = await hintIn(game);
  assert.notEqual(tuned, usual);

  await page.goto(page.url().split("#")[0]);
  await page.reload();
  assert.equal((await askThrough(page, "homework", { game })).games, 256);
  assert.equal((await askThrough(page, "hint", { game })).win_probability, tuned);
});

pageTest("a hidden tab does no homework until it is in view", async (page) => {
  const setHidden = (/** @type {boolean} */ hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await setHidden(true);
  const game = await openGame(page, { builtIn: "skirmish", red: "veteran:tune=96" });
  await untilOrders(page, game);
  assert.equal((await askThrough(page, "homework", { game })).games, 32);
  await setHidden(false);
  await shows(page, ".homework", "has studied this battle");
});
