// The samples of docs/javascript.md.
import { Game, init, Record, Rng, Search, Seat, TableRulesError } from "tablerules";

await init();
const game = new Game("turn-the-tide", { players: 3 });
const rng = new Rng(7);
let state = game.start();
while (!state.isOver) {
  if (state.toMove === Seat.Chance) {
    state = state.apply(state.randomAction(rng));
  } else {
    const search = new Search(state.view(state.toMove), "normal", rng);
    search.run();
    state = state.apply(search.best);
  }
}
console.log(`seat ${state.winners} wins with`, state.scores());

const record = new Record(new Game("goofspiel").start());
record.append("prize 9");
record.append("bid 4", 1);
record.append("bid 7", 0);
for (const event of record.events(Seat.Spectator).flat()) {
  console.log(event.label(["Ann", "Bob"]));
  if (event.data.kind === "prize-won") console.log(event.data.player);
}
console.log(record.end().view(0).derived().round);

try {
  record.append("bid 7", 0);
} catch (error) {
  if (!(error instanceof TableRulesError)) throw error;
  console.log(error.status, error.code, error.message);
}

/** @type {import("tablerules").OwnBot} */
const lowest = (view) => view.legalActions()[0];
const plan = { seed: 7, bots: [lowest, "easy", "random"], rotate: true };
const totals = game.start().simulate(30, plan);
console.log(totals.report(game, plan).by_bot);
