// The site's speed against the program's: the same first turns, at the same nodes, through the same
// requests. Run `node bench/site_speed.js` after tools/test-page.

import { askThrough, launchBrowser, Server, StaticHost } from "../tests/browser/harness.js";

/**
 * Milliseconds for the AI's first six turns of orders.
 * @param {(verb: string, request: object) => Promise<any>} ask
 * @param {string} builtIn
 */
async function thinkingTime(ask, builtIn) {
  const player = "best:nodes=50000";
  const { game } = await ask("begin", { builtIn, blue: player, red: player, seed: 1 });
  /** @type {Game} */
  let state = await ask("state", { game });
  let time = 0;
  for (let turns = 0; turns < 6 && state.wait !== "nothing";) {
    const thinks = state.wait === "ai" && state.ordering;
    const start = performance.now();
    state = await ask("advance", { game, stamp: state.stamp });
    if (!thinks) continue;
    time += performance.now() - start;
    turns++;
  }
  return Math.round(time);
}

const [server, host, browser] = await Promise.all([
  new Server().start(),
  new StaticHost().start(),
  launchBrowser(),
]);
const page = await browser.newPage();
await page.goto(host.address);
for (const name of ["chessboard", "bunker-hill", "naseby", "san-gabriel", "coa"]) {
  const native = await thinkingTime((verb, request) => server.ask(verb, request), name);
  const site = await thinkingTime((verb, request) => askThrough(page, verb, request), name);
  console.log(
    `${name}: ${native} ms, and ${site} on the site: ${Math.round((100 * native) / site)}%`,
  );
}
await browser.close();
await Promise.all([server.close(), host.close()]);
