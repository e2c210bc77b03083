// Trained networks, and the encoding.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { addBot, Batch, describeNetwork, Encoding, Game, Rng, Search } from "tablerules";
import { games, halfway, refused, tool } from "./support.mjs";

for (const trained of ["blob-ball", "goofspiel"]) {
  test(`${trained}: a network makes the native moves`, async () => {
    const path = `networks/${trained}.safetensors`;

    const file = await readFile(path);
    addBot("league", file);
    const { game, options } = describeNetwork(file);
    const start = new Game(game, options).start();
    const totals = start.simulate(6, { seed: 7, bots: ["league", "league:8"] });

    const settings = Object.entries(options).map(([key, value]) => `--set=${key}=${value}`);
    const run = "--seed 7 --games 6 --bots league,league:8 --json";
    const native = tool(`--bot league=${path} simulate ${game} ${settings.join(" ")} ${run}`);
    assert.equal(totals.digest, BigInt(`0x${JSON.parse(native).digest}`));
  });
}

test("a bad file, and another game, are refused", async () => {
  const file = await readFile("networks/goofspiel.safetensors");
  refused(() => addBot("net", file.subarray(0, -1)), "bad-snapshot", { message: /cut off/ });
  refused(() => addBot("net", "goofspiel.safetensors"), "bad-argument", { message: /bytes/ });
  addBot("net", Uint8Array.from(file).buffer);
  const start = new Game("blob-ball").start();
  const misfit = { code: "other-network" };
  refused(() => new Search(start.view(0), "net", new Rng(1)), "bad-argument", misfit);
  refused(() => start.simulate(1, { seed: 1, bots: ["net"] }), "bad-argument", misfit);
  refused(() => new Batch(start, { games: 1, seats: ["agent", "net"] }), "bad-argument", misfit);
});

test("a search and a batch keep their checkpoint, even once they have been rebuilt", async () => {
  const file = await readFile("networks/goofspiel.safetensors");
  addBot("latest", file);
  const start = new Game("goofspiel").start();
  const view = start.apply("prize 7").view(0);
  const begin = () => ({
    search: new Search(view, "latest:30", new Rng(1)),
    batch: new Batch(start, { games: 4, seed: 1, seats: ["agent", "latest"] }),
  });
  const finish = ({ search, batch }) => {
    search.run();
    batch.step([0, 1, 2, 3]);
    return [search.stats(), batch.save()];
  };
  const expected = finish(begin());
  const kept = begin();
  addBot("latest", Uint8Array.from(file).fill(0, -2000));
  for (let count = 0; count < 40; ++count) begin();
  assert.deepEqual(finish(kept), expected);
});

for (const game of games) {
  test(`${game.name}: the encoding numbers the legal actions, and fills its layout`, () => {
    const state = halfway(game).end();
    const view = state.view(state.toMove);
    const encoding = new Encoding(game);
    const legal = [...encoding.mask(view).entries()].filter(([, on]) => on).map(([at]) => at);
    const ids = legal.map((compact) => encoding.expand(view, compact));
    assert.deepEqual(new Set(ids), new Set(view.legalActions()));
    assert.deepEqual(
      ids.map((id) => encoding.compact(view, game.actionText(id))),
      legal,
    );
    const features = encoding.features(view);
    const { offset, size } = encoding.layout.at(-1);
    assert.deepEqual([features.length, offset + size], Array(2).fill(encoding.featureSize));
    assert.deepEqual([Math.min(...features), Math.max(...features)], [0, 1]);
    assert.throws(() => encoding.expand(view, encoding.actionCount), { name: "TableRulesError" });
  });
}
