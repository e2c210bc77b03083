import {
  bigint,
  c,
  cells,
  ERROR,
  int,
  intAt,
  OUT,
  readInts,
  readRows,
  readShorts,
} from "./boundary.js";
import { TableRulesError } from "./errors.js";
import type { Action, Game } from "./game.js";
import { TBR_HIDDEN } from "./generated/native.js";
import { Handle, loading, Pool, textOf } from "./handle.js";
import { gameOf } from "./loaded-game.js";
import { eventsOf, idOf, Row, refusal } from "./row.js";
import { type Frame, frameNumber, Seat, seatsIn } from "./seats.js";
import type { Catalog } from "./types.js";

/** What a move would do, as far as the mover can know. */
export interface Preview<N extends string = string> {
  /** The step's events, up to the first thing that chance or a secret decides. */
  readonly events: Row<Catalog[N]["event"]>[];
  /** What the mover pays in them, in a game that has a currency. */
  readonly cost: number;
  /** Whether they are all, and neither chance nor a secret has a say next. */
  readonly complete: boolean;
}

/** @internal */
export const views = new Pool(
  "View",
  1024,
  (view) => c.tbr_view_free(view),
  (view) => loading(c.tbr_view_from_json, textOf(c.tbr_view_to_json, view)),
);

/**
 * What one seat, or a spectator, knows: all that a client or a bot needs, and no one else's secret.
 * It never changes.
 */
export class View<N extends string = string> {
  /** @internal */
  readonly handle: Handle;
  /** @internal */
  knownGame: Game<N> | undefined;

  /** @internal */
  constructor(handle: Handle, game: Game<N> | undefined) {
    this.handle = handle;
    this.knownGame = game;
  }

  /** Loads and validates what `toJson` wrote. */
  static fromJson(json: string): View {
    return new View(Handle.of(views, loading(c.tbr_view_from_json, String(json))), undefined);
  }

  /** The game that is being played. */
  get game(): Game<N> {
    this.knownGame ??= gameOf(this.toJson());
    return this.knownGame;
  }

  /** The seat whose view it is, `Seat.Spectator` or `Seat.Referee`. */
  get viewer(): number {
    return int(c.tbr_view_viewer(this.handle.pointer, OUT, ERROR));
  }

  /** The lowest waiting seat, `Seat.Chance` or `Seat.Over`. */
  get toMove(): number {
    return int(c.tbr_view_to_move(this.handle.pointer, OUT, ERROR));
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.toMove === Seat.Over;
  }

  /** The seats that may act now, in any order. */
  get waitingFor(): number[] {
    return seatsIn(int(c.tbr_view_waiting_for(this.handle.pointer, OUT, ERROR)));
  }

  /** The seats that have won. There are none before the end, or after a draw. */
  get winners(): number[] {
    return seatsIn(int(c.tbr_view_winners(this.handle.pointer, OUT, ERROR)));
  }

  /** The kind of step that comes next, and its subject. */
  get prompt(): Row<Catalog[N]["prompt"]> {
    return new Row(this.game, "prompts", cells(c.tbr_view_prompt(this.handle.pointer, OUT, ERROR)));
  }

  /** A hash for tables in memory. It may change between releases. */
  get hash(): bigint {
    return bigint(c.tbr_view_hash(this.handle.pointer, OUT, ERROR));
  }

  /** Whether it is of the game of that name, whose types it then has. */
  is<M extends string>(name: M): this is View<M> {
    return this.game.is(name);
  }

  /** Whether the game, the viewer and all that it sees are the same. */
  equals(other: View): boolean {
    return int(c.tbr_view_equal(this.handle.pointer, views.open(other, "other"), OUT, ERROR)) !== 0;
  }

  /** The viewer's legal actions, in rising order. There are none if it may not act. */
  legalActions(): number[] {
    return readInts((...out) => c.tbr_view_legal(this.handle.pointer, ...out, ERROR));
  }

  /** The rule that forbids the viewer this action, or null if it is legal. */
  check(action: Action): Row<Catalog[N]["refusal"]> | null {
    const id = idOf(action, this);
    return refusal(c.tbr_view_check(this.handle.pointer, id, OUT, ERROR), this);
  }

  /** What the viewer's action would do. It tells no secret. Throws if a rule forbids it. */
  preview(action: Action): Preview<N> {
    const { game } = this;
    const id = idOf(action, this);
    const [cost, complete] = [OUT, OUT + 4];
    const rows = readRows((...out) =>
      c.tbr_view_preview(this.handle.pointer, id, ...out, cost, complete, ERROR),
    );
    return { events: eventsOf(game, rows), cost: intAt(cost), complete: intAt(complete) !== 0 };
  }

  /** Each seat's score, or null where the viewer may not know it. */
  scores(): (number | null)[] {
    const scores = readInts((...out) => c.tbr_view_scores(this.handle.pointer, ...out, ERROR));
    return scores.map((score) => (score === TBR_HIDDEN ? null : score));
  }

  /** The fields of a seat's view, or of the spectator's. */
  fields(): Catalog[N]["fields"] {
    return this.#fields(this.viewer !== Seat.Referee);
  }

  /** The fields of the referee's view, which are those of a snapshot. */
  openFields(): Catalog[N]["openFields"] {
    return this.#fields(this.viewer === Seat.Referee);
  }

  /** The figures that follow from the view by a rule, such as the round. */
  derived(): Catalog[N]["derived"] {
    return JSON.parse(textOf(c.tbr_view_derived, this.handle.pointer));
  }

  /** The view as cells, laid out as the game's `observationLayout` says. */
  observe(frame: Frame = "by-seat"): Int16Array {
    const how = frameNumber(frame);
    return readShorts((...out) => c.tbr_view_observe(this.handle.pointer, how, ...out, ERROR));
  }

  /** The view drawn in text. */
  picture(): string {
    return textOf(c.tbr_view_picture, this.handle.pointer);
  }

  /** The view drawn as one SVG document. */
  svg(): string {
    return textOf(c.tbr_view_svg, this.handle.pointer);
  }

  /** The view as one line of JSON, which is safe to send to its viewer. */
  toJson(): string {
    return textOf(c.tbr_view_to_json, this.handle.pointer);
  }

  #fields<Fields>(fitsViewer: boolean): Fields {
    if (!fitsViewer && this.game.facts.hasSecrets) {
      const why = "read the referee's view with openFields, and any other with fields";
      throw new TableRulesError("bad-argument", why);
    }
    return JSON.parse(this.toJson()).view;
  }
}
