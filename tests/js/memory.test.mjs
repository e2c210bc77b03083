// Nothing here awaits, so no finalizer could run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Batch, Cursor, Game, Recall, Record, Rng, Sampler, Search, Seat } from "tablerules";
import * as boundary from "./node_modules/tablerules/boundary.js";
import { games, halfway } from "./support.mjs";

const small = new Game("goofspiel", { cards: 4 }).start().apply("prize 1");

/** Makes more of every class than its pool keeps, and so has all older handles freed. */
function churn() {
  const rng = new Rng(0);
  for (let count = 0; count < 4200; ++count) {
    const view = new Cursor(small.apply(0)).view(1);
    new Rng(count);
    if (count % 8 === 0) {
      new Sampler(view, new Record(small).recall(1));
      new Game("goofspiel", { cards: 4 });
      small.simulate(1, { seed: count });
    }
    if (count % 128 === 0) {
      new Search(view, "mcts:50", rng).run();
      new Batch(small, { games: 4, seed: count });
    }
  }
}

test("a synchronous loop stops using more memory", () => {
  // All blocks count, not the memory's size, which grows only now and then.
  const free = () => {
    const blocks = [];
    const size = boundary.bytes.length;
    while (boundary.bytes.length === size) blocks.push(boundary.c.malloc(4096));
    for (const block of blocks) boundary.c.free(block);
    return blocks.length * 4096 - size;
  };
  churn();
  churn();
  const before = free();
  for (let round = 0; round < 3; ++round) churn();
  assert.ok(before - free() < 1 << 20, "three more rounds took another megabyte");
});

/** One of everything, part-used, and a function that uses them all further. */
function collection(game) {
  const rng = new Rng(9);
  const record = halfway(game);
  const state = record.end();
  const view = state.view(state.toMove);
  const events = record.events(view.viewer).flat();
  const recall = new Recall(game, view.viewer);
  recall.remember(events);
  const sampler = new Sampler(view, recall);
  const drawn = sampler.draw(rng);
  const search = new Search(view, "mcts:12", rng, recall);
  search.run(5);
  const cursor = new Cursor(drawn);
  cursor.advance(cursor.randomAction(rng));
  const referee = cursor.view(Seat.Referee);
  const totals = state.simulateInDetail(3, { seed: 1 });
  const batch = new Batch(state, { games: 2, seed: 1 });
  const line = [game.start()];
  while (!line.at(-1).isOver) line.push(line.at(-1).apply(line.at(-1).randomAction(rng)));
  const steps = record.stepCount;
  record.append(search.best, view.viewer, { note: "later" });
  recall.remember(record.events(view.viewer, steps).flat());

  return () => [
    line.toReversed().map((each) => each.hash),
    [view, drawn, referee, totals, sampler.draw(rng)].map((each) => each.toJson()),
    [search.run(), search.stats(), recall.events().map(String)],
    [cursor.advanceToEnd(rng), cursor.toJson(), rng.save()],
    [record.journal(), record.journal(steps), record.ticket(view.viewer)],
    batch.step([0, 1].map((slot) => batch.state(slot).nthAction(0))),
  ];
}

test("whatever was freed comes back as it was", () => {
  const expected = games.map((game) => collection(game)());
  const kept = games.map(collection);
  churn();
  assert.deepEqual(
    kept.map((use) => use()),
    expected,
  );
});

test("a secure generator stays secure, and its search keeps its mind", () => {
  const rng = Rng.secure().clone();
  const search = new Search(small.view(0), "mcts:100", rng);
  search.run();
  const stats = search.stats();
  churn();
  assert.deepEqual(search.stats(), stats);
  assert.throws(() => rng.save(), /secure/);
});
