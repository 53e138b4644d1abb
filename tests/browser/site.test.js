// What only the site has to do: work with no network, keep games in the browser, and play as the program does.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  askThrough,
  begin,
  finish,
  pageTestsOn,
  press,
  Server,
  settled,
  shows,
  SITE,
  StaticHost,
} from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const host = new StaticHost();
const siteTest = pageTestsOn(host);

/** @param {Page} page */
async function beginSkirmish(page) {
  await page.click('[data-scenario="skirmish"]');
  await begin(page);
  await settled(page);
}

/** @param {Page} page */
const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

siteTest("it gives the same orders as the program, under every rule set", async (page) => {
  const server = await new Server().start();
  /** @param {(verb: string, request: object) => Promise<any>} ask @param {string} builtIn */
  const saveOf = async (ask, builtIn) => {
    const players = { blue: "best:nodes=6000", red: "veteran" };
    const { game } = await ask("begin", { builtIn, ...players, seed: 7 });
    let state = await ask("state", { game });
    for (let step = 0; step < 40 && state.wait !== "nothing"; step++)
      state = await ask("advance", { game, stamp: state.stamp });
    return (await ask("save", { game })).toml;
  };
  try {
    for (const name of ["chessboard", "bunker-hill", "naseby", "san-gabriel", "coa"]) {
      const native = await saveOf((verb, request) => server.ask(verb, request), name);
      assert.match(native, /reason = /);
      assert.equal(await saveOf((verb, request) => askThrough(page, verb, request), name), native);
    }
  } finally {
    await server.close();
  }
});

siteTest("once loaded it works with its host gone", async (page) => {
  await cached(page);
  await host.close();
  try {
    await page.goto(`${host.address}index.html?from=home-screen`);
    await beginSkirmish(page);
    await press(page, "Hint");
    await shows(page, ".advice", "to win");
  } finally {
    await host.start();
  }
});

/** @param {string} name */
const read = (name) => readFileSync(join(SITE, name), "utf8");

/** The files that differ in a later version of the site. */
function laterVersion() {
  const hashOf = (/** @type {string} */ text) => createHash("sha256").update(text).digest("base64");
  const home = read("home.js").replace("Your games", "Your old games");
  const worker = read("offline.js")
    .replace('"version":"', '"version":"new')
    .replace(hashOf(read("home.js")), hashOf(home));
  return { "offline.js": worker, "home.js": home };
}

/**
 * Has the browser look for a new version, and says what came of installing it.
 * @param {Page} page
 */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state ?? "redundant";
  });

siteTest("a version that is half uploaded is not kept, and is once it is whole", async (page) => {
  await cached(page);
  host.replaced = { "offline.js": laterVersion()["offline.js"] };
  assert.equal(await update(page), "redundant");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  host.replaced = laterVersion();
  assert.equal(await update(page), "installed");
  host.replaced = {};
});

siteTest("it goes offline from a host that serves no index for a folder", async (page) => {
  host.hasIndex = false;
  const fresh = await page.context().browser()?.newPage();
  assert.ok(fresh);
  try {
    await fresh.goto(`${host.address}index.html`);
    await cached(fresh);
    await fresh.goto(host.address);
    await shows(fresh, "h2", "Choose a battle");
  } finally {
    host.hasIndex = true;
    await fresh.close();
  }
});

siteTest("a new version takes over, and opens the games of the old", async (page) => {
  await cached(page);
  await beginSkirmish(page);
  host.replaced = laterVersion();
  assert.equal(await update(page), "installed");
  do {
    await page.goto("about:blank");
    await page.waitForTimeout(300);
    await page.goto(host.address);
    await shows(page, "h2", /Your (old )?games/);
  } while ((await page.getByText("Your old games").count()) === 0);
  host.replaced = {};
  await page.getByText("Resume").click();
  assert.equal(await settled(page), "decision");
});

siteTest("a full store is said plainly, and the game stays as it was kept", async (page) => {
  await beginSkirmish(page);
  const before = await askThrough(page, "save", { game: 1 });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await finish(page);
  await shows(page, "#notice", "storage is full");
  assert.deepEqual(await askThrough(page, "save", { game: 1 }), before);
  await page.reload();
  assert.equal(await settled(page), "decision");
  assert.deepEqual(await askThrough(page, "save", { game: 1 }), before);
});

siteTest("with storage forbidden it says so, and still plays and edits", async (page) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
  });
  await page.reload();
  await shows(page, "#notice", "will not let Vedette keep games");
  await beginSkirmish(page);
  await page.getByRole("link", { name: "Vedette" }).click();
  await page.click('[data-scenario="skirmish"]');
  await press(page, "Edit");
  await shows(page, ".check", "Ready to play");
  await shows(page, "#notice", "draft is not being kept");
});

siteTest("while the AI thinks, the rest answers; and no step is taken twice", async (page) => {
  const terms = {
    builtIn: "skirmish",
    blue: "best:time=1h,threads=2,memory=8GB",
    red: "best:time=1h",
  };
  const { game } = await askThrough(page, "begin", terms);
  let state = await askThrough(page, "state", { game });
  while (state.wait !== "ai")
    state = await askThrough(page, "advance", { game, stamp: state.stamp });
  const advances = [1, 2].map(() => askThrough(page, "advance", { game, stamp: state.stamp }));
  await askThrough(page, "hurry", { game });
  assert.deepEqual((await Promise.all(advances)).map(({ status }) => status).sort(), [200, 409]);

  await page.goto(`${host.address}#game/${game}`);
  await shows(page, ".thinking", "The AI is thinking");
  assert.match((await askThrough(page, "save", { game })).toml, /saved_game/);
  await askThrough(page, "discard", { game });
  assert.equal((await askThrough(page, "begin", terms)).game, game + 1);
});
