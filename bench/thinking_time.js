// How long the default level keeps a player waiting: for each decision that it makes through the
// server, saving included. Run `node bench/thinking_time.js [SCENARIO...]` after tools/test-page.

import { Server } from "../tests/browser/harness.js";

/** @param {number[]} times */
function summary(times) {
  const sorted = [...times].sort((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, longest ${sorted.at(-1)} ms (${sorted.length})`;
}

const server = await new Server().start();
for (const builtIn of process.argv.length > 2
  ? process.argv.slice(2)
  : ["chessboard", "montgomery"]) {
  const { game } = await server.ask("begin", { builtIn, blue: "marshal", red: "marshal", seed: 1 });
  /** @type {Map<string, number>} */
  const turns = new Map();
  const minor = [];
  /** @type {Game} */
  let state = await server.ask("state", { game });
  while (state.wait !== "nothing") {
    const { wait, side, ordering, stamp } = state;
    const start = performance.now();
    state = await server.ask("advance", { game, stamp });
    const time = performance.now() - start;
    if (wait !== "ai") continue;
    const turn = `${side} ${state.steps[0].turn}`;
    turns.set(turn, (turns.get(turn) ?? 0) + time);
    if (!ordering) minor.push(time);
  }
  console.log(`${builtIn}: a side's turn: ${summary([...turns.values()])}`);
  console.log(`${builtIn}: a reaction, shot or retreat: ${summary(minor)}`);
}
await server.close();
