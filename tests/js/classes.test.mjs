import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import {
  Batch,
  Cursor,
  Game,
  Recall,
  Record,
  Rng,
  Row,
  Sampler,
  Search,
  Seat,
  State,
  Totals,
  View,
} from "tablerules";
import { games, halfway, playOut, refused } from "./support.mjs";

const goofspiel = new Game("goofspiel", { players: 3, cards: 5 });
const bidding = goofspiel.start().apply("prize 2");

for (const game of games) {
  const record = halfway(game);
  const state = record.end();
  const view = state.view(state.toMove);

  test(`${game.name}: a view that has crossed as text answers as its state does`, () => {
    const sent = View.fromJson(view.toJson());
    assert.ok(sent.equals(view) && sent.game.equals(game) && sent.is(game.name));
    assert.ok(!sent.equals(state.view(Seat.Spectator)));
    assert.equal(sent.hash, view.hash);
    assert.deepEqual(sent.legalActions(), state.legalActions());
    assert.deepEqual(sent.waitingFor, state.waitingFor);
    assert.deepEqual(sent.prompt.data, state.prompt.data);
    assert.deepEqual(sent.observe("relative"), state.observe(view.viewer, "relative"));
    assert.equal(sent.observe().length, game.facts.observationSize);
    assert.deepEqual(state.view(Seat.Referee).openFields(), JSON.parse(state.toJson()).state);
    assert.equal(state.view(Seat.Referee).picture(), state.picture());
    const action = state.nthAction(state.countActions() - 1);
    const foreseen = sent.preview(action).events.map(String);
    const real = state.events(action, view.viewer).map(String);
    assert.deepEqual(foreseen, real.slice(0, foreseen.length));
  });

  test(`${game.name}: rows cross as text, data and cells, and rebuild a recall`, () => {
    const recall = new Recall(view.game, view.viewer);
    for (const step of record.events(view.viewer)) {
      const sent = JSON.parse(JSON.stringify(step)).map((data) =>
        Row.fromJson(game, "events", data),
      );
      assert.deepEqual(
        sent.map((row) => Row.fromCells(game, "events", row.cells).label()),
        step.map((row) => row.label()),
      );
      recall.remember(sent);
    }
    assert.deepEqual(recall.events().map(String), record.recall(view.viewer).events().map(String));
    for (const action of state.legalActions()) {
      const { code, parameters, cells } = game.actionRow(game.actionText(action));
      assert.equal(game.actionId(code, ...cells.slice(1, 1 + parameters.length)), action);
    }
    assert.ok(new Sampler(view, recall).draw(Rng.secure()).view(view.viewer).equals(view));
  });

  test(`${game.name}: a cursor ends where states do`, () => {
    const cursor = new Cursor(game.start());
    cursor.set(state);
    assert.ok(cursor.advanceToEnd(new Rng(5)) > 0);
    const end = cursor.toState();
    assert.ok(end.equals(playOut(state, new Rng(5))) && !state.isOver);
    assert.deepEqual(cursor.view(Seat.Spectator).scores(), end.scores());
    assert.deepEqual(cursor.view(0).winners, end.winners);
    for (const seat of end.winners) assert.equal(end.returns()[seat], Math.max(...end.returns()));
  });
}

test("options shape the facts and the components", () => {
  assert.ok(goofspiel.equals(new Game("goofspiel", "cards=5; players=3")));
  assert.ok(!goofspiel.equals(new Game("goofspiel")));
  assert.deepEqual([goofspiel.players, goofspiel.facts.payoffKind], [3, "zero-sum"]);
  assert.deepEqual(goofspiel.start().weights(), [1, 1, 1, 1, 1]);
  assert.ok(goofspiel.schema("view").properties.viewer);
  const soup = new Game("primordial-soup", { genes: ["speed*3", "spores*1"] });
  assert.equal(soup.components.gene.find(({ name }) => name === "speed").copies, 3);
  assert.equal(soup.facts.maxChanceSteps === null, soup.describe().facts.max_chance_steps < 0);
  assert.ok(State.fromJson(soup.start().toJson()).game.equals(soup));
});

test("a secret is null", () => {
  const [[seen], [hidden]] = [1, 0].map((viewer) => bidding.events("bid 4", viewer, 1));
  assert.deepEqual([seen.get("card"), seen.nameOf("card"), seen.data.card], [4, "4", 4]);
  assert.deepEqual(
    [hidden.get("card"), hidden.nameOf("card"), hidden.data.card],
    [null, null, null],
  );
  assert.match(hidden.label(["Ann", "Zoë 🎲", "Cy"]), /^Zoë 🎲 /);
  assert.equal(goofspiel.actionLabel("bid 4"), "bid your 4");
  assert.ok(halfway(new Game("jelly-monster-lab")).end().view(0).scores().includes(null));
});

test("a journal keeps tickets, notes and undo, and survives a torn line", () => {
  const record = new Record(bidding);
  const long = "é".repeat(200_000); // longer than the buffer that text comes back in
  record.addNote("x-host", `a: ${long}`);
  let file = record.journal();
  record.append("bid 4", 2, { ticket: 0, note: "12:00" });
  assert.deepEqual(record.steps(), [{ seat: 2, action: goofspiel.parseAction("bid 4") }]);
  assert.deepEqual([record.stepNote(0), record.actions()], ["12:00", []]);
  file += record.journal(0);
  record.truncate(0);
  file += record.journal(1);
  assert.equal(file, record.journal());
  refused(() => record.append("bid 4", 2, { ticket: 0 }), "illegal-move", { code: "stale-ticket" });

  const torn = new TextEncoder().encode(`${file}1. pla`);
  assert.throws(() => Record.parse(torn), { code: "torn-line", line: file.split("\n").length });
  const again = Record.parse(torn, { recover: true });
  assert.deepEqual([again.ticket(2), again.notes()], [1, [["x-host", `a: ${long}`]]]);
  assert.ok(again.stateAt(0).equals(bidding) && again.is("goofspiel"));
});

test("a fair undo neither peeks nor rerolls", () => {
  const record = new Record(bidding);
  assert.equal(record.fairUndo(0), null);
  record.append("bid 4", 0);
  assert.equal(record.fairUndo(0), 0);
  for (const seat of [1, 2]) record.append("bid 1", seat);
  assert.deepEqual([record.fairUndo(0), record.fairUndo(2)], [null, null]);
  refused(() => record.fairUndo(), "bad-argument");
});

test("a search thinks for a time, within its memory", () => {
  const view = new Game("goofspiel").start().apply("prize 7").view(0);
  const memory = 256 * 1024;
  const [timed, whole, roomy] = [{ memory }, { memory }, {}].map(
    (options) => new Search(view, "mcts:4000", new Rng(2), options),
  );
  assert.equal(timed.runFor(0), 3999);
  for (let count = 0; count < 40; ++count) new Search(view, "easy", new Rng(1)); // so it is rebuilt
  assert.equal(timed.run(0), 3999);
  while (timed.runFor(2) > 0) assert.equal(view.check(timed.best), null);
  assert.deepEqual([whole.runFor(Infinity), roomy.run()], [0, 0]);
  assert.deepEqual(timed.stats(), whole.stats());
  assert.notDeepEqual(timed.stats(), roomy.stats());
  assert.ok(new Search(view, "mcts:1000000", new Rng(2)).runFor(1) > 0, "the clock runs");

  const rng = new Rng(1);
  refused(() => new Search(view, "easy", rng, { memory: memory - 1 }), "bad-argument");
  refused(() => new Search(view, "easy", rng, { memory: 2 ** 40 }), "over-limit");
  refused(() => new Search(view, "easy", rng, { memory: "1 MB" }), "bad-argument");
  refused(() => new Search(view, "easy", rng, view), "bad-argument");
  assert.equal(rng.save(), new Rng(1).save());
  for (const time of [-1, NaN, "2", undefined]) refused(() => timed.runFor(time), "bad-argument");
});

test("words come as messages too", () => {
  const bid = Row.fromJson(goofspiel, "events", { kind: "bid-made", player: 0, card: 2 });
  const said = bid.message(["Zoë {card}", "Bob", "Cy"]);
  assert.deepEqual([said.id, said.values.player], ["{player} bids {card}", "Zoë {card}"]);
  assert.equal(goofspiel.actionMessage("bid 2").id, "bid your {card}");
  assert.equal(goofspiel.messages.title.id, "Goofspiel");
  refused(() => bid.message(["Ann\nBob", "Cy"]), "bad-argument");
});

test("a game with no short form for positions says so", () => {
  const code = "no-position-text";
  assert.throws(() => goofspiel.parsePosition("8/8 w"), { code });
  assert.throws(() => bidding.positionText(), { code });
  refused(() => goofspiel.parsePosition(7), "bad-argument", { message: /text/ });
});

test("slicing a search changes nothing", () => {
  const [whole, sliced] = [1, 1].map(
    (seed) => new Search(bidding.view(1), "mcts:200", new Rng(seed)),
  );
  whole.run();
  assert.equal(sliced.run(7), 193);
  while (sliced.run(7) > 0);
  assert.deepEqual([sliced.best, sliced.stats()], [whole.best, whole.stats()]);
  assert.ok(Math.abs(whole.stats().reduce((sum, move) => sum + move.probability, 0) - 1) < 1e-6);
});

test("a seeded generator repeats itself, and a secure one does not", () => {
  const draws = (rng) => Array.from({ length: 8 }, () => rng.below(2 ** 30));
  const rng = new Rng(7n);
  const [clone, saved, first] = [rng.clone(), rng.save(), draws(rng)];
  rng.restore(saved);
  assert.deepEqual([draws(rng), draws(clone), draws(new Rng(7))], [first, first, first]);
  const secure = Rng.secure();
  assert.notDeepEqual(draws(secure.clone()), draws(secure));
  refused(() => secure.save(), "bad-argument");
});

test("ranges of games add up", () => {
  const plan = { seed: 1 };
  const rest = Totals.fromJson(bidding.simulate(6, plan, 4).toJson());
  assert.equal(bidding.simulate(4, plan).add(rest).toJson(), bidding.simulate(10, plan).toJson());
});

test("unlike totals do not add up", () => {
  const [lowest, highest] = [
    function lowest(view) {
      return view.legalActions()[0];
    },
    function highest(view) {
      return view.legalActions().at(-1);
    },
  ];
  const plan = { seed: 1, bots: [lowest] };
  const totals = bidding.simulate(2, plan);
  assert.equal(
    totals.add(bidding.simulate(2, { ...plan, seed: 2 })).report(goofspiel, plan).games,
    4,
  );
  for (const other of [
    bidding.simulate(2, plan, 1),
    bidding.simulate(2, { seed: 1 }, 2),
    bidding.simulate(2, { seed: 1, bots: [highest] }, 2),
    goofspiel.start().simulate(2, plan, 2),
  ]) {
    refused(() => totals.add(Totals.fromJson(other.toJson())), "bad-argument");
  }
  refused(() => totals.report(goofspiel, { seed: 1 }), "bad-argument");
});

test("a batch steps, ends and restarts its games", () => {
  const batch = new Batch(goofspiel.start(), {
    games: 3,
    seed: 1,
    seats: ["random", "agent", "easy"],
  });
  const { playerIds, observationSize } = goofspiel.facts;
  let arrays = batch.observe();
  assert.deepEqual([...arrays.toMove], [1, 1, 1]);
  assert.deepEqual(arrays.observations.slice(-observationSize), batch.state(2).observe(1));
  const copies = [batch.clone(), Batch.restore(batch.save())];
  while (!arrays.terminated[0]) {
    const actions = [0, 1, 2].map((slot) => arrays.masks.indexOf(1, slot * playerIds) % playerIds);
    arrays = batch.step(actions);
    for (const copy of copies) assert.deepEqual(copy.step(actions), arrays);
  }
  assert.ok(arrays.rewards.some(Boolean) && arrays.lastObservations.some(Boolean));
  assert.equal(batch.gameNumber(2), 5n);
  refused(() => batch.step([0, 0, -1]), "illegal-move", { message: /^game 2 / });
});

test("an unseeded batch takes a fresh seed, and tells it", () => {
  const start = new Game("turn-the-tide").start();
  const [batch, other] = [2, 2].map((games) => new Batch(start, { games }));
  assert.ok(!batch.state(0).equals(other.state(0)));
  assert.equal(new Batch(start, { games: 2, seed: batch.seed }).save(), batch.save());
  assert.deepEqual(
    [batch.clone().seed, Batch.restore(batch.save()).seed],
    [batch.seed, batch.seed],
  );
  assert.equal(new Batch(start, { games: 1, seed: 2n ** 64n - 1n }).seed, 2n ** 64n - 1n);
});

test("what a call returned never changes, even when the memory grows", () => {
  const [batch, cursor] = [new Batch(bidding, { games: 2 }), new Cursor(bidding)];
  const kept = [batch.observe(), batch.step([0, 0]), cursor.observe(0), cursor.prompt.cells];
  const copies = structuredClone(kept);
  const [slot, view] = [batch.state(0), cursor.view(0)];
  batch.step([1, 1]);
  cursor.advanceToEnd(new Rng(1));
  cursor.observe(0);
  new Batch(bidding, { games: 65536 }).observe();
  assert.deepEqual(kept, copies);
  assert.ok(slot.equals(bidding.apply(0)) && view.equals(bidding.view(0)));
});

test("an own bot's bad action names the bot and the game", () => {
  const message = /^the bot own:1=stubborn, in seat 1 of game 4 of goofspiel \(seed 7\): ./;
  for (const [action, status] of [
    ["bid 1", "illegal-move"],
    ["dance", "bad-notation"],
    [undefined, "bad-argument"],
  ]) {
    const stubborn = () => action;
    const plan = { seed: 7, bots: [stubborn, "random", "random"], rotate: true };
    refused(() => bidding.simulate(1, plan, 4), status, { message });
  }
});

test("an error carries its reason", () => {
  refused(() => new Game("chess"), "unknown-game", { message: /"chess"/ });
  refused(() => new Game("goofspiel", { players: 99 }), "bad-option", { code: "players" });
  refused(() => new Game("goofspiel", { cards: "5;players=3" }), "bad-option", { code: "cards" });
  refused(() => bidding.apply("dance"), "bad-notation");
  refused(() => State.fromJson("{"), "bad-snapshot");
  refused(() => View.fromJson(bidding.toJson()), "bad-snapshot");
  refused(() => Record.parse("chess"), "bad-record", { line: 1 });
  refused(() => bidding.perft(65), "over-limit");
  const bid = bidding.apply("bid 1", 0);
  const { code } = bid.check("bid 2", 0);
  refused(() => bid.apply("bid 2", 0), "illegal-move", { code });
  assert.equal(View.fromJson(bid.view(0).toJson()).check(1).code, code);
  assert.equal(bid.check("bid 2", 1), null);
});

test("what WebAssembly would take for 0 is refused, and shows nobody's cards", () => {
  for (const bad of [undefined, null, Number.NaN, 0.5, 2 ** 32, "0", 0n, {}]) {
    refused(() => bidding.view(bad), "bad-argument", { message: /^viewer must be/ });
    refused(() => bidding.events(0, bad), "bad-argument");
    refused(() => new Record(bidding).events(bad), "bad-argument");
    refused(() => bidding.randomAction(bad), "bad-argument");
  }
  for (const seed of [undefined, -1, 2 ** 53, 2n ** 64n, "7"]) {
    refused(() => new Rng(seed), "bad-argument");
    refused(() => bidding.simulate(1, { seed }), "bad-argument");
  }
  refused(() => new Search(bidding, "easy", new Rng(1)), "bad-argument", { message: /a View/ });
  refused(() => new Record(bidding).append(0, 0, { ticket: null }), "bad-argument");
  refused(() => new Recall(goofspiel, 0).remember([bidding.prompt]), "bad-argument");
  refused(() => Row.fromCells(goofspiel, "events", [99, 0, 0, 0, 0, 0, 0, 0]), "bad-argument");
  refused(() => bidding.view(Seat.Referee).fields(), "bad-argument");
  refused(() => bidding.simulate(1, { seed: 1, bots: [() => 0, "easy"] }), "bad-argument");
});

test("a worker loads its own library, after a first try that fails", async () => {
  const source = `
    import { parentPort, workerData } from "node:worker_threads";
    import { init, View } from "${import.meta.resolve("tablerules")}";
    const said = [];
    try { View.fromJson(workerData) } catch (error) { said.push(error.message) }
    await init(new Uint8Array(3)).catch((error) => said.push(error.name));
    await init();
    parentPort.postMessage([...said, View.fromJson(workerData).legalActions()]);`;
  const url = new URL(`data:text/javascript,${encodeURIComponent(source)}`);
  const worker = new Worker(url, { workerData: bidding.view(1).toJson() });
  const [[early, broken, actions]] = await once(worker, "message");
  assert.match(early, /await init\(\)/);
  assert.deepEqual([broken, actions], ["CompileError", bidding.legalActions(1)]);
});
