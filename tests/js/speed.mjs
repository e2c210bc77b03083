// Random games in WebAssembly against the native tool, in processor time. After `scripts/js package`:
//
//   scripts/js run node tests/js/speed.mjs build/bin/tablerules
import { spawnSync } from "node:child_process";
import { Cursor, Game, init, Library, Rng } from "../../build/js/package/index.js";

const STEPS = 10e6;
const ROUNDS = 3;

function seconds(work) {
  const before = process.cpuUsage();
  work();
  return process.cpuUsage(before).user / 1e6;
}

function nativeSeconds(name, games) {
  const script = `TIMEFORMAT=%U; time "$0" simulate ${name} --games ${games} --seed 1 --threads 1`;
  const done = spawnSync("bash", ["-c", script, process.argv[2]], { encoding: "utf8" });
  if (done.status !== 0) throw new Error(done.stderr);
  return Number(done.stderr);
}

function stepsASecond(start, step) {
  const steps = STEPS / 25;
  const rng = new Rng(1);
  const time = seconds(() => {
    let at = start();
    for (let left = steps; left > 0; --left)
      at = at.isOver ? start() : step(at, at.randomAction(rng));
  });
  return (steps / time / 1e6).toFixed(1);
}

await init();
console.log("| game | `simulate`, as a share of native | M steps a second: `State` | `Cursor` |");
console.log("|---|---|---|---|");
for (const name of Library.gameNames) {
  const game = new Game(name);
  const start = game.start();
  const { steps } = start.simulate(100, { seed: 1 }).report(game, { seed: 1 });
  const games = Math.ceil((STEPS * 100) / steps);
  const shares = Array.from(
    { length: ROUNDS },
    () => nativeSeconds(name, games) / seconds(() => start.simulate(games, { seed: 1 })),
  );
  const share = shares.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(2);
  const applied = stepsASecond(
    () => start,
    (state, action) => state.apply(action),
  );
  const cursor = new Cursor(start);
  const advanced = stepsASecond(
    () => cursor.set(start) ?? cursor,
    (_, action) => cursor.advance(action) ?? cursor,
  );
  console.log(`| ${game.title} | ${share} | ${applied} | ${advanced} |`);
}
