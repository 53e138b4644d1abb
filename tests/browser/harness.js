// A real server with a folder of its own, the site on a plain host, and a real browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const PROGRAM =
  process.env.VEDETTE ?? fileURLToPath(new URL("../../build/release/vedette", import.meta.url));

export class Server {
  folder = mkdtempSync(join(tmpdir(), "vedette-page-"));
  port = 0;
  key = "";
  /** @type {import("node:child_process").ChildProcess | null} */
  #process = null;

  get address() {
    return `http://127.0.0.1:${this.port}/?key=${this.key}`;
  }

  /** A second time, it takes the same port. */
  async start() {
    const options = ["serve", "--no-open", "--port", `${this.port}`, "--saves", this.folder];
    const child = (this.#process = spawn(PROGRAM, options, {
      stdio: ["ignore", "pipe", "ignore"],
      env: { ...process.env, XDG_CACHE_HOME: join(this.folder, "cache") },
    }));
    for await (const line of createInterface(child.stdout)) {
      this.port = Number(line.match(/:(\d+)\//)?.[1]);
      this.key = line.match(/key=(\w+)/)?.[1] ?? "";
      return this;
    }
    throw new Error("the server did not start");
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /**
   * @param {string} verb
   * @param {object} request
   * @returns {Promise<any>}
   */
  async ask(verb, request) {
    const headers = { "Content-Type": "application/json", "Vedette-Key": this.key };
    const body = JSON.stringify(request);
    const response = await fetch(new URL(`api/${verb}`, this.address), {
      method: "POST",
      headers,
      body,
    });
    return { status: response.status, ...(await response.json()) };
  }
}

export const SITE = fileURLToPath(new URL("../../build/site", import.meta.url));

/** The site in a subfolder of a host that knows only a few types, and sets no other header. */
export class StaticHost {
  port = 0;
  /** @type {Record<string, string>} Files that are served in place of the site's own. */
  replaced = {};
  /** Whether a folder's address gives its index.html. */
  hasIndex = true;
  #server = createServer(({ url = "" }, response) => {
    /** @type {Record<string, string>} */
    const types = {
      ".html": "text/html",
      ".js": "text/javascript",
      ".css": "text/css",
      ".svg": "image/svg+xml",
    };
    const name = url.endsWith("/") && this.hasIndex ? "index.html" : basename(url);
    if (!url.startsWith("/club/vedette/") || !existsSync(join(SITE, name)))
      return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(this.replaced[name] ?? readFileSync(join(SITE, name)));
  });

  get address() {
    return `http://127.0.0.1:${this.port}/club/vedette/`;
  }

  /** A second time, it takes the same port. */
  async start() {
    await once(this.#server.listen(this.port, "127.0.0.1"), "listening");
    this.port = /** @type {import("node:net").AddressInfo} */ (this.#server.address()).port;
    return this;
  }

  async close() {
    this.#server.closeAllConnections();
    await new Promise((resolve) => this.#server.close(resolve));
  }
}

/** Which to test; tools/test-page goes through them. */
const ON_SITE = process.env.VEDETTE_PAGE === "site";
export const pageHost = () => (ON_SITE ? new StaticHost() : new Server());
export const IN_FIREFOX = process.env.VEDETTE_BROWSER === "firefox";

/** @param {string} name */
function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  assert.ok(path, `${name} is not on the PATH; set CHROMIUM or FIREFOX to a browser`);
  return path;
}

export function launchBrowser() {
  if (IN_FIREFOX) {
    const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
    return firefox.launch({ executablePath, channel: "moz-firefox" });
  }
  const executablePath = process.env.CHROMIUM ?? onPath("chromium-headless-shell");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Asks the service as the page does, by whichever line it has.
 * @param {Page} page
 * @param {string} verb
 * @param {object} request
 * @returns {Promise<any>}
 */
export const askThrough = (page, verb, request) =>
  page.evaluate(
    async ({ verb, request }) => {
      const { send } = await import(new URL("line.js", location.href).href);
      const { status, answer } = await send(verb, request);
      return { status, ...answer };
    },
    { verb, request },
  );

/**
 * Waits until an element has such text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
export const shows = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor({ state: "attached" });

/**
 * Gives the tests of a file one host and one browser, and each a page of its own.
 * @param {Server | StaticHost} host
 */
export function pageTestsOn(host) {
  /** @type {import("playwright-core").Browser} */
  let browser;
  before(async () => ([browser] = await Promise.all([launchBrowser(), host.start()])));
  after(() => Promise.all([browser.close(), host.close()]));
  /**
   * @param {string} title
   * @param {(page: Page) => Promise<void>} body
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  return (title, body, options) =>
    test(title, async () => {
      const { page, faults } = await openPage(browser, host, options);
      await page.goto(host.address);
      await body(page).finally(() => page.context().close());
      assert.deepEqual(faults, []);
    });
}

/**
 * A page with no waits between steps, whose games have the same dice every time. `faults` gathers
 * its script errors, and anything that it asks of another site.
 * @param {import("playwright-core").Browser} browser
 * @param {Server | StaticHost} server
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function openPage(browser, server, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1180, height: 820 },
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(`${error.stack}`));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  page.on("request", (request) => {
    if (!request.url().includes(new URL(server.address).origin))
      faults.push(`it asked for ${request.url()}`);
  });
  await page.addInitScript(() => {
    if (!location.protocol.startsWith("http")) return;
    for (const key of ["pace", "table-pace"]) localStorage[`vedette-1-${key}`] ??= '"instant"';
    // By either line, a request to begin is made into JSON, and only it names who plays blue.
    const { stringify } = JSON;
    JSON.stringify = (value) =>
      stringify(typeof value?.blue === "string" ? { seed: 1, ...value } : value);
  });
  return { page, faults };
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * @param {Page} page
 * @param {Place} place
 */
export const cell = (page, place) => page.locator(`[data-place="${place}"]`);

/**
 * In the dialog that offers a battle.
 * @param {Page} page
 * @param {...string} choices Such as "red" or "manual".
 */
export async function begin(page, ...choices) {
  for (const value of ["recruit", ...choices])
    await page.locator(`dialog label:has([value="${value}"])`).click();
  await press(page, "Begin the battle");
}

/**
 * Waits until the game needs a person, or is over, and says which.
 * @param {Page} page
 */
export function settled(page) {
  const waits = ["decision", "real-dice", "nothing"].map((wait) => `main[data-wait="${wait}"]`);
  return page.locator(waits.join()).getAttribute("data-wait");
}

/**
 * Clicks with the mouse at the middle of one of the elements that match, if any does. It is much
 * quicker than a locator, which a whole game needs.
 * @param {Page} page
 * @param {string} selector
 * @param {number} which
 */
async function clickOneOf(page, selector, which) {
  const spot = await page.evaluate(
    ({ selector, which }) => {
      const found = document.querySelectorAll(selector);
      const element = found[which % found.length];
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    { selector, which },
  );
  if (spot) await page.mouse.click(spot.x, spot.y);
  return !!spot;
}

/**
 * Ends the orders or attacks, if that is open, and even if there have been none.
 * @param {Page} page
 */
export async function finish(page) {
  if (!(await clickOneOf(page, ".actions [data-order]", 0))) return false;
  if (await clickOneOf(page, "dialog.question .primary", 0))
    await page.locator("dialog.question").waitFor({ state: "detached" });
  return true;
}

/**
 * Plays to the end by clicks alone, knowing no rules: a unit, a marked place, a choice. It passes
 * after every few decisions, and returns how many it made on the map.
 * @param {Page} page
 */
export async function playOut(page) {
  let pointed = 0;
  for (let count = 0; (await settled(page)) !== "nothing"; count++) {
    assert.ok(count < 600, "the game does not end");
    if (count % 3 === 2 && (await finish(page))) continue;
    if ((await page.locator(".tint.selected").count()) === 0)
      await clickOneOf(page, ".tint.ready", count);
    if (await clickOneOf(page, ".tint.reach", count)) pointed++;
    const chosen = (await clickOneOf(page, ".choice", count)) || (await finish(page));
    assert.ok(chosen, `nothing to click: ${await page.locator(".headline").textContent()}`);
  }
  return pointed;
}

/**
 * @param {Page} page
 * @param {string} toml
 */
export async function openFile(page, toml) {
  const file = { name: "mine.toml", mimeType: "text/plain", buffer: Buffer.from(toml) };
  await page.locator("input[type=file]").setInputFiles(file);
}

/**
 * @param {Page} page
 * @param {Place} place
 * @param {string | RegExp} text
 */
export const holds = (page, place, text) => shows(page, `[data-place="${place}"]`, text);

/** @param {Page} page */
export async function savedCopy(page, label = "Save a copy") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return readFileSync(await download.path(), "utf8");
}

/**
 * A lopsided mission under each rule set.
 * @type {Record<string, string>}
 */
export const MISSIONS = {
  hm: "bunker-hill",
  ecw: "naseby",
  1846: "san-jacinto",
  featherstone: "coa",
};

/** A tablet, and a phone either way up. */
export const SCREENS = [
  [820, 1180],
  [390, 720],
  [844, 390],
].map(([width, height]) => ({ viewport: { width, height }, hasTouch: true }));

/**
 * Begins a game and shows it.
 * @param {Page} page
 * @param {object} terms
 */
export async function openGame(page, terms, pace = "instant") {
  const { game, error } = await askThrough(page, "begin", {
    blue: "human",
    red: "recruit",
    ...terms,
  });
  assert.ok(game, error);
  await page.evaluate((pace) => {
    for (const key of ["pace", "table-pace"]) localStorage[`vedette-1-${key}`] = `"${pace}"`;
  }, pace);
  await page.goto(`${page.url().split("#")[0]}#game/${game}`);
  await page.locator("main[data-wait]").waitFor();
  return game;
}

/**
 * Gives way until a person has orders to give, with a choice among them.
 * @param {Page} page
 * @param {number} game
 */
export async function untilOrders(page, game) {
  for (;;) {
    if ((await settled(page)) === "real-dice") await press(page, "Roll for me");
    const { ordering, deploying, decisions, wait } = await askThrough(page, "state", { game });
    if (wait !== "decision") continue;
    if (ordering && !deploying && decisions.length > 1) return settled(page).then(() => decisions);
    await settled(page);
    if (!(await finish(page))) await page.locator(".choice").first().click();
  }
}
