// How long "Is it fair?" keeps a designer waiting on the site. Run `node bench/first_answer.js` after
// tools/test-page.

import { launchBrowser, press, StaticHost } from "../tests/browser/harness.js";

const [host, browser] = await Promise.all([new StaticHost().start(), launchBrowser()]);
for (const name of ["quatre-bras", "naseby", "coa", "palo-alto"]) {
  const page = await browser.newPage();
  await page.goto(host.address);
  await page.click(`[data-scenario="${name}"]`);
  await press(page, "Is it fair?");
  const start = performance.now();
  await page.locator(".summary", { hasText: /scored \d/ }).waitFor({ timeout: 120_000 });
  console.log(`${name}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  await page.close();
}
await browser.close();
await host.close();
