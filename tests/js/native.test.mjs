// WebAssembly gives what the native build gives.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Library, Record, Search, Seat, State } from "tablerules";
import { games, halfway, tool } from "./support.mjs";

test("the release and the games are the tool's", () => {
  assert.ok(tool("--version").includes(Library.version));
  assert.equal(Library.abiVersion, 3);
  assert.deepEqual(
    games.map((game) => game.name),
    JSON.parse(tool("games --json")).map((game) => game.name),
  );
});

for (const game of games) {
  const start = game.start();

  test(`${game.name}: random games and bots' games have the native digests`, () => {
    for (const [count, bot] of [
      [300, "random"],
      [1, "mcts:4"],
    ]) {
      const words = `simulate ${game.name} --seed 7 --games ${count} --bots ${bot} --json`;
      const native = JSON.parse(tool(words));
      const plan = { seed: 7, bots: [bot] };
      const totals = start.simulate(count, plan);
      assert.equal(totals.digest, BigInt(`0x${native.digest}`));
      assert.equal(totals.report(game, plan).steps, native.steps);
      assert.equal(start.simulateInDetail(count, plan).digest, totals.digest);
    }
  });

  test(`${game.name}: descriptions, snapshots, views and drawings are the tool's`, () => {
    assert.deepEqual(game.describe(), JSON.parse(tool(`games ${game.name} --json`)));
    const text = halfway(game).text();
    const state = Record.parse(text).end();
    const shown = (flags) => tool(`show - ${flags}`, text).trim();
    assert.ok(State.fromJson(shown("--json")).equals(state));
    assert.equal(state.view(0).toJson(), shown("--player=0 --json"));
    assert.equal(state.view(0).svg().trim(), shown("--player=0 --svg"));
    assert.equal(state.svg(), state.view(Seat.Referee).svg());
    assert.equal(state.perft(3), BigInt(JSON.parse(tool("perft - --depth=3 --json", text)).nodes));
  });

  test(`${game.name}: a function gets the seat and the luck that a bot would`, () => {
    const own = (view, rng) => new Search(view, "random", rng).best;
    const others = Array(game.players - 1).fill("easy");
    const [mine, theirs] = [own, "random"].map((bot) => ({
      seed: 2n ** 64n - 1n,
      bots: [bot, ...others],
      rotate: true,
    }));
    assert.equal(start.simulate(2, mine, 1).digest, start.simulate(2, theirs, 1).digest);
    assert.equal(start.simulateRecord(1, mine).text(), start.simulateRecord(1, theirs).text());
  });
}
