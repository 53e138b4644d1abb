// Many pages at once on one server. tools/test-threads runs this under ThreadSanitizer.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Server } from "./harness.js";

const server = new Server();
// The sanitizer cannot see the guards of the statics inside Debian's httplib, so one request goes
// first and sets them up.
before(async () => (await server.start()).ask("levels", {}));
after(() => server.close());

/**
 * Three pages carry out the same step while others look on and hurry it. Only one may succeed.
 * @param {number} game
 */
async function jostle(game) {
  const { stamp } = await server.ask("state", { game });
  const advances = [1, 2, 3].map(() => server.ask("advance", { game, stamp }));
  const glances = ["state", "hurry", "save", "library"].map((verb) =>
    server.ask(verb, verb === "library" ? {} : { game }),
  );
  const codes = (await Promise.all(advances)).map((answer) => answer.status);
  assert.deepEqual(codes.sort(), [200, 409, 409]);
  for (const answer of await Promise.all(glances)) assert.equal(answer.status, 200);
}

test("games under different rules go on side by side, each step taken once", async () => {
  const players = { blue: "best:nodes=5000,threads=2", red: "mcts:nodes=300,threads=2" };
  const numbers = await Promise.all(
    ["skirmish", "skirmish", "ecw-skirmish", "lindenfeld"].map(async (builtIn) => {
      const { game } = await server.ask("begin", { builtIn, ...players, seed: 1 });
      for (let step = 0; step < 8; ++step) await jostle(game);
      return game;
    }),
  );
  assert.equal(new Set(numbers).size, 4);
});
