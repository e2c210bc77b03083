import { c, ERROR, int, int32, must, OUT, readRows, withInts } from "./boundary.js";
import { TableRulesError } from "./errors.js";
import type { Game } from "./game.js";
import { Handle, Pool, type Recipe } from "./handle.js";
import { games } from "./pools.js";
import { eventsOf, Row } from "./row.js";
import type { Catalog } from "./types.js";

const recalls = new Pool("Recall", 256, (recall) => c.tbr_recall_free(recall));

function tell(recall: number, event: readonly number[]): void {
  withInts(event, "a cell", (row) => must(c.tbr_recall_remember(recall, row, ERROR)));
}

function rowsOf(recall: number): number[][] {
  return readRows((...out) => c.tbr_recall_events(recall, ...out, ERROR));
}

function told(game: Game, viewer: number, events: number[][]): Recipe {
  return () => {
    const recall = int(c.tbr_recall_new(games.open(game, "game"), viewer, OUT, ERROR));
    for (const event of events) tell(recall, event);
    return recall;
  };
}

/**
 * What one viewer's events have told it, for a `Sampler` or a `Search`. It may begin at any step,
 * and must then be told every event, in order. In a game whose views forget nothing that matters,
 * it stays blank.
 */
export class Recall<N extends string = string> {
  /** The game whose events it takes. */
  readonly game: Game<N>;
  /** Whose recall it is. */
  readonly viewer: number;
  /** @internal */
  readonly handle: Handle;

  /** A blank recall for a seat or the spectator. */
  constructor(game: Game<N>, viewer: number);
  /** @internal */
  constructor(game: Game<N>, viewer: number, pointer: number);
  constructor(game: Game<N>, viewer: number, pointer = told(game, int32(viewer, "viewer"), [])()) {
    this.game = game;
    this.viewer = viewer;
    this.handle = new Handle(recalls, pointer, told(game, viewer, rowsOf(pointer)));
  }

  /** The events that it has kept, which are all that it takes to make it again. */
  events(): Row<Catalog[N]["event"]>[] {
    return eventsOf(this.game, rowsOf(this.handle.pointer));
  }

  /** Takes events as the viewer was told them, such as one step's. An error changes nothing. */
  remember(events: Iterable<Row>): void {
    const rows = [...events];
    const fits = (row: Row) =>
      row instanceof Row && row.vocabulary === "events" && row.game.equals(this.game);
    if (!rows.every(fits)) {
      throw new TableRulesError("bad-argument", "a row is not one of this game's events");
    }
    const { pointer } = this.handle;
    for (const row of rows) tell(pointer, row.cells);
    this.handle.recipe = told(this.game, this.viewer, rowsOf(pointer));
  }
}

/** @internal Gives a pointer to the recall as it is now, whatever it is told later. */
export function asItIsNow(recall: Recall): () => number {
  recalls.open(recall, "recall");
  const { handle } = recall;
  const recipe = handle.recipe as Recipe;
  return () => (handle.recipe === recipe ? handle : Handle.of(recalls, recipe)).pointer;
}
