// A program written against release 1.1, the first with this package. Every later release must
// pass it.
import { deepEqual, equal, ok, throws } from "node:assert/strict";
import * as tr from "tablerules";

await tr.init();
const { Game, Library, Rng, Row, Seat, State, View } = tr;
const [BID_1, BID_2, BID_3, PRIZE_2] = [0, 1, 2, 4];

// Objects may gain keys.
function has(object, wanted) {
  for (const [key, value] of Object.entries(wanted)) deepEqual(object[key], value, key);
}

has(Seat, { Chance: -1, Over: -2, Spectator: -3, Referee: -4, Whoever: -5 });
ok(Library.abiVersion >= 2 && Library.gameNames.includes("goofspiel") && Library.version);
throws(() => new Game("chess"), tr.TableRulesError);
throws(() => new Game("goofspiel", "cards=1"), { status: "bad-option", code: "cards", line: 0 });

// Games
const game = new Game("goofspiel", { cards: 3 });
ok(game.is("goofspiel") && game.equals(new Game("goofspiel", "cards=3")) && game.lesson);
has(game, { name: "goofspiel", title: "Goofspiel", players: 2 });
has(game.facts, { players: 2, playerIds: 3, chanceIds: 3, minScore: 0, maxScore: 6 });
has(game.facts, { payoffKind: "zero-sum", minPayoff: -0.5, maxPayoff: 0.5, hasSecrets: true });
has(game.facts, { maxPlayerSteps: 4, maxChanceSteps: 2, observationSize: 16 });
ok(game.facts.maxMoves >= 3 && game.facts.maxEvents >= 3);
has(game.components.card[1], { name: "2", value: 2, points: 2 });
has(game.observationLayout[0], { name: "viewer", offset: 0, size: 1 });
ok(game.describe().actions.length === 2 && "oneOf" in game.schema("event"));
deepEqual([game.parseAction("prize 2"), game.actionId("prize", 2)], [PRIZE_2, PRIZE_2]);
equal(game.actionText(BID_3), "bid 3");
ok(game.actionLabel("bid 3", ["Ann", "Bob"]).includes("3"));

// Rows
const hidden = { kind: "bid-made", player: 1, card: null };
const row = Row.fromJson(game, "events", hidden);
has(row, { vocabulary: "events", code: "bid-made", data: hidden });
deepEqual([row.get("player"), row.get("card"), row.nameOf("card")], [1, null, null]);
deepEqual([JSON.parse(row.toJson()), JSON.parse(JSON.stringify(row))], [hidden, hidden]);
ok(row.game.equals(game) && row.label(["A", "Bob"]).includes("Bob"));
equal(`${Row.fromCells(game, "actions", game.actionRow(BID_2).cells)}`, "bid 2");

// Random numbers
const rng = new Rng(1);
const saved = rng.save();
const drawn = rng.clone().below(1000);
rng.below(1000);
rng.restore(saved);
equal(rng.below(1000), drawn);
ok(Rng.stream(1, 2n, Seat.Chance).save() !== saved && Rng.secure().below(1) === 0);

// States and views
const start = game.start();
const state = start.apply("prize 2", Seat.Chance).apply(BID_3, 1);
const view = state.view(0);
for (const at of [state, view, new tr.Cursor(state)]) {
  has(at, { toMove: 0, isOver: false, waitingFor: [0], winners: [] });
  deepEqual([at.legalActions(), at.scores(), at.check(BID_1)], [[0, 1, 2], [0, 0], null]);
  ok(at.game.equals(game) && at.prompt.code === "bid" && at.picture() && at.svg().includes("<svg"));
}
ok(state instanceof tr.Position && state.is("goofspiel") && view.is("goofspiel"));
ok(State.fromJson(state.toJson()).equals(state) && View.fromJson(view.toJson()).equals(view));
deepEqual([typeof state.hash, typeof view.hash, view.viewer], ["bigint", "bigint", 0]);
deepEqual([start.weights(), state.countActions(0), state.nthAction(2, 0)], [[1, 1, 1], 3, BID_3]);
deepEqual([state.returns(), start.perft(6)], [[0, 0], 216n]);
ok(view.legalActions().includes(state.randomAction(rng, 0)));
equal(state.check(PRIZE_2, 0).vocabulary, "refusals");
has(state.events(BID_1, 1, 0)[0].data, { kind: "bid-made", player: 0 });
deepEqual(view.observe("relative"), state.observe(0, "by-seat"));
has(view.fields(), { prize: 2, prizes: [1, 3], bid: null });
has(state.view(Seat.Referee).openFields(), { bids: [null, 3] });
has(view.derived(), { round: 1, rounds: 3, has_bid: [1], points_left: 6 });
has(view.preview("bid 1"), { cost: 0, complete: false });
equal(view.preview(BID_1).events[0].get("card"), 1);

const cursor = new tr.Cursor(start);
equal(cursor.advanceToDecision(rng), 1);
cursor.set(state);
ok(cursor.toState().equals(state));
cursor.advance("bid 1", 0);
deepEqual([cursor.scores(), cursor.advanceToEnd(rng), cursor.isOver], [[0, 2], 3, true]);

// Records
const record = new tr.Record(start);
record.addNote("x-by", "me");
record.append("prize 2");
record.append(BID_3, 1, { ticket: record.ticket(1), note: "noon" });
throws(() => record.append(BID_1, 0, { ticket: 5 }), { code: "stale-ticket" });
ok(record.is("goofspiel") && record.game.equals(game));
ok(record.start().equals(start) && record.end().equals(state));
deepEqual([record.stepCount, record.steps(1)], [2, [{ seat: 1, action: BID_3 }]]);
deepEqual([record.stepNote(1), record.notes()], ["noon", [["x-by", "me"]]]);
deepEqual(record.events(0, 1)[0][0].data, hidden);
ok(record.journal().endsWith(record.journal(1)));
const torn = new TextEncoder().encode(record.journal().slice(0, -1));
throws(() => tr.Record.parse(torn), { status: "bad-record", code: "torn-line" });
ok(tr.Record.parse(torn, { recover: true }).end().equals(record.stateAt(1)));
record.truncate(1);
deepEqual(tr.Record.parse(record.text()).actions(), [PRIZE_2]);

// Bots
const recall = new tr.Recall(game, 0);
recall.remember([row]);
deepEqual([recall.game.name, recall.viewer, recall.events()], ["goofspiel", 0, []]);
ok(new tr.Sampler(view, record.recall(0)).draw(rng).view(0).equals(view));
const search = new tr.Search(view, "mcts:10", rng, recall);
deepEqual([search.run(4), search.run(), view.check(search.best)], [6, 0, null]);
ok(["action", "visits", "value", "probability"].every((key) => key in search.stats()[0]));

// Simulations
const plan = { seed: 7, bots: ["random"], rotate: true };
const totals = start.simulate(3, plan).add(start.simulateRecord(3, plan).totals(3, plan));
equal(tr.Totals.fromJson(totals.toJson()).digest, start.simulate(4n, plan, 0).digest);
equal(totals.report(game, plan).games, 4);
ok("details" in start.simulateInDetail(2, plan, 1).report(game, plan));
const lowest = (seen) => seen.legalActions()[0];
const tied = start.simulateRecord(0, { seed: 7, bots: [lowest, lowest] });
deepEqual(tied.end().scores(), [0, 0]);

// Batches
const seating = { seats: ["agent", "random"], rotate: true, turnLimit: 1, frame: "relative" };
const batch = new tr.Batch(start, { games: 2, seed: 1, ...seating });
deepEqual([batch.games, batch.game.name, [...batch.observe().toMove]], [2, "goofspiel", [0, 1]]);
const out = batch.step([0, 0]);
deepEqual([...out.truncated, ...out.terminated, ...out.rewards], [1, 1, 0, 0, 0, 0, 0, 0]);
deepEqual([out.observations.length, out.lastObservations.length, out.masks.length], [32, 32, 6]);
equal(batch.gameNumber(1), 3n);
ok(tr.Batch.restore(batch.save()).state(0).equals(batch.clone().state(0)));

console.log("ok");
