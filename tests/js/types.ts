// Only compiled: each expected error is a mistake that the types must catch.
import { Game, type Record, Row, type State, View } from "tablerules";

const game = new Game("goofspiel");
const view = game.start().view(0);
view.derived().round satisfies number;
// @ts-expect-error: that is Primordial Soup's
view.derived().pool;
// @ts-expect-error: no such action
game.actionId("dance");

const { data } = Row.fromJson(game, "events", "{}");
if (data.kind === "prize-won") data.player satisfies number;
// @ts-expect-error: not every event has it
data.player;

const loaded = View.fromJson(view.toJson());
// @ts-expect-error: its game is not known yet
loaded.derived().round satisfies number;
if (loaded.is("primordial-soup")) loaded.game.components.gene[0].price satisfies number;

game satisfies Game;
view satisfies View;
game.start().simulateRecord(0, { seed: 1 }) satisfies Record;
game.start() satisfies State;
// @ts-expect-error: handles are private
view.handle;

// The test generates types/hearts.d.ts from a module.
const hearts = new Game("hearts").start().view(0);
hearts.fields().trick satisfies readonly string[];
// @ts-expect-error: that is Goofspiel's
hearts.fields().prize;
