// The server by itself: whom it answers, and what it refuses.

import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Server } from "./harness.js";

const server = new Server();
before(() => server.start());
after(() => server.close());

/**
 * Sends exactly these headers to the test's own server, and gives the status.
 * @param {string} method
 * @param {string} path
 * @param {Record<string, string>} headers
 * @returns {Promise<number | undefined>}
 */
function status(method, path, headers = {}, body = "") {
  return new Promise((resolve, reject) => {
    const target = { host: "127.0.0.1", port: server.port, method, path, headers };
    const call = request(target, (response) => {
      resolve(response.statusCode);
      call.destroy();
    });
    call.on("error", reject).end(body);
  });
}

const usualHeaders = () => ({ "Content-Type": "application/json", "Vedette-Key": server.key });
const terms = { builtIn: "skirmish", blue: "human", red: "recruit" };

test("it answers only its own names and its own page", async () => {
  /** @param {Record<string, string>} headers */
  const post = (headers) => status("POST", "/api/levels", { ...usualHeaders(), ...headers }, "{}");
  const local = `localhost:${server.port}`;
  assert.equal(await post({ Host: local, Origin: `http://${local}` }), 200);
  assert.equal(await status("GET", "/", { Host: `other.test:${server.port}` }), 403);
  assert.equal(await post({ Host: `localhost.other.test:${server.port}` }), 403);
  assert.equal(await post({ Origin: "http://other.test" }), 403);
  assert.equal(await post({ Origin: "null" }), 403);
  assert.equal(await post({ "Content-Type": "text/plain" }), 415);
});

test("it does nothing without its key, which lasts for as long as it is private", async () => {
  const { key } = server;
  assert.match(key, /^[0-9a-f]{32}$/);
  for (const wrong of ["", key.slice(1), "0".repeat(32)]) {
    const headers = { ...usualHeaders(), "Vedette-Key": wrong };
    assert.equal(await status("POST", "/api/library", headers, "{}"), 403);
  }
  const restart = () => server.kill().then(() => server.start());
  assert.equal((await restart()).key, key);
  const path = join(server.folder, `.key-${process.geteuid?.()}`);
  chmodSync(path, 0o644);
  assert.notEqual((await restart()).key, key);
  assert.equal(statSync(path).mode & 0o777, 0o600);
});

test("it refuses a request that is too large, or of unknown size", async () => {
  /** @param {Record<string, string>} headers */
  const post = (headers) => status("POST", "/api/preview", { ...usualHeaders(), ...headers });
  assert.equal(await post({ "Content-Length": `${200 << 20}` }), 413);
  assert.equal(await post({ "Transfer-Encoding": "chunked" }), 411);
  assert.equal(await post({ "Content-Encoding": "gzip" }), 411);
});

test("it serves no file by path", async () => {
  const path = join(server.folder, "mine.toml");
  writeFileSync(path, readFileSync(new URL("../../scenarios/skirmish.toml", import.meta.url)));
  assert.equal(await status("GET", "/main.js"), 200);
  for (const name of [path, `/..${path}`, "/%2e%2e/package.json", "/mine.toml", "/types.d.ts"]) {
    assert.equal(await status("GET", name), 404, name);
  }
  assert.match((await server.ask("preview", { builtIn: path })).error, /^unknown scenario/);
  assert.equal((await server.ask("state", { game: path })).status, 400);
});

test("a malformed request is refused, and the server lives on", async () => {
  for (const body of ["", "{", "[]", '{"draft":7}', `${"[".repeat(50_000)}${"]".repeat(50_000)}`]) {
    assert.equal(await status("POST", "/api/check", usualHeaders(), body), 400, body.slice(0, 20));
  }
  assert.equal((await server.ask("nonsense", {})).status, 404);
  assert.equal((await server.ask("levels", {})).status, 200);
});

test("a page that has fallen behind cannot change the game", async () => {
  const { game } = await server.ask("begin", terms);
  const { stamp } = await server.ask("state", { game });
  assert.equal((await server.ask("advance", { game, stamp })).status, 200);
  assert.equal((await server.ask("advance", { game, stamp })).status, 409);
  assert.equal((await server.ask("state", { game })).steps.length, 1);
});

test("a damaged save is refused with its cause, and left as it is", async () => {
  const { game } = await server.ask("begin", terms);
  const path = join(server.folder, `game-${game}.toml`);
  const damaged = readFileSync(path, "utf8").replace("steps = []", 'steps = [{ order = "end" }]');
  writeFileSync(path, damaged);
  const { error } = await server.ask("advance", { game, stamp: "" });
  assert.match(error, /toml:\d+: the saved game is damaged: it is out of turn/);
  assert.equal((await server.ask("begin", terms)).game, game + 1);
  assert.equal(readFileSync(path, "utf8"), damaged);
});

test("a deleted game's number is not given again", async () => {
  const { game } = await server.ask("begin", terms);
  await server.ask("discard", { game });
  assert.ok((await server.ask("begin", terms)).game > game);
  assert.match((await server.ask("state", { game })).error, /deleted/);
});

test("of two servers on one folder, only one makes a given step", async () => {
  const other = new Server();
  const own = other.folder;
  other.folder = server.folder;
  await other.start();
  const { game } = await server.ask("begin", { ...terms, blue: "script", red: "script" });
  for (let step = 0; step < 8; step++) {
    const { stamp } = await other.ask("state", { game });
    const answers = await Promise.all(
      [server, other].map((one) => one.ask("advance", { game, stamp })),
    );
    assert.deepEqual(answers.map((answer) => answer.status).sort(), [200, 409]);
  }
  other.folder = own;
  await other.close();
});

test("it answers while idle connections are still open", async () => {
  const idle = Array.from({ length: 20 }, () => connect(server.port, "127.0.0.1").resume());
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  assert.equal(await status("GET", "/"), 200);
  assert.ok(idle.every((socket) => socket.readyState === "open"));
  for (const socket of idle) socket.destroy();
});

test("a file is judged by its bytes, whatever its size", async () => {
  const clean = readFileSync(new URL("../../scenarios/skirmish.toml", import.meta.url));
  /** @param {string} remark */
  const preview = (remark) => {
    const bytes = Buffer.concat([clean, Buffer.from(`# ${remark}\n`, "latin1")]);
    return server.ask("preview", { base64: bytes.toString("base64") });
  };
  assert.match((await preview("Torrejón")).error, /Windows-1252/);
  assert.equal((await preview("x".repeat(3 << 20))).status, 200);
});

test("a review tells what each step changed, and that leads to the position", async () => {
  const { game } = await server.ask("begin", { ...terms, blue: "script", red: "script" });
  let state = await server.ask("state", { game });
  while (state.wait !== "nothing")
    state = await server.ask("advance", { game, stamp: state.stamp });
  const { start, changes } = await server.ask("review", { game });
  for (const { units, ...rest } of changes) {
    Object.assign(start.units, units);
    Object.assign(start, rest);
  }
  assert.deepEqual(start, state.scene);
});
