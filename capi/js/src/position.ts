// The whole position, secrets and all: a State never changes, and a Cursor does.
import {
  bigint,
  bytes,
  c,
  cells,
  ERROR,
  int,
  int32,
  must,
  OUT,
  read,
  readInts,
  readRows,
  readShorts,
} from "./boundary.js";
import type { Action, Game } from "./game.js";
import { Handle, loading, textOf } from "./handle.js";
import { gameOf } from "./loaded-game.js";
import { playWithOwnBots, recordWithOwnBots } from "./own-bots.js";
import { cursors, pointerOf, snapshot, states } from "./pools.js";
import { Record, records } from "./record.js";
import { type Rng, rngs } from "./rng.js";
import { eventsOf, idOf, Row, refusal } from "./row.js";
import { type Frame, frameNumber, Seat, seatsIn } from "./seats.js";
import { hasOwnBots, type Plan, Totals, withRun } from "./totals.js";
import type { Catalog } from "./types.js";
import { View, views } from "./view.js";

// A freed state is made again from the one before it. This is the longest such chain, and must be
// well below the pool's size.
const STEPS_BETWEEN_SNAPSHOTS = 256;

/**
 * The queries that a `State` and a `Cursor` both answer. A position holds every secret, so it stays
 * on the server; send a player its `View`. A `seat` is a player, `Seat.Chance` or `Seat.Whoever`.
 */
export abstract class Position<N extends string = string> {
  /** @internal Unknown until it is asked for, in a position that was read from text. */
  knownGame: Game<N> | undefined;

  /** @internal */
  abstract readonly handle: Handle;

  /** @internal */
  abstract get pointer(): number;

  /** The game that is being played. */
  get game(): Game<N> {
    this.knownGame ??= gameOf(this.toJson());
    return this.knownGame;
  }

  /** The lowest waiting seat, `Seat.Chance` or `Seat.Over`. */
  get toMove(): number {
    return int(c.tbr_state_to_move(this.pointer, OUT, ERROR));
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.toMove === Seat.Over;
  }

  /** The seats that may act now, in any order. */
  get waitingFor(): number[] {
    return seatsIn(int(c.tbr_state_waiting_for(this.pointer, OUT, ERROR)));
  }

  /** The seats that have won. There are none before the end, or after a draw. */
  get winners(): number[] {
    return seatsIn(int(c.tbr_state_winners(this.pointer, OUT, ERROR)));
  }

  /** The kind of step that comes next, and its subject. */
  get prompt(): Row<Catalog[N]["prompt"]> {
    return new Row(this.game, "prompts", cells(c.tbr_state_prompt(this.pointer, OUT, ERROR)));
  }

  /** The seat's legal actions, in rising order. A seat that may not act has none. */
  legalActions(seat = Seat.Whoever): number[] {
    return readInts((out, capacity, count) =>
      c.tbr_state_legal(this.pointer, int32(seat, "seat"), out, capacity, count, ERROR),
    );
  }

  /** The weight of each legal action, in the same order. */
  weights(seat = Seat.Whoever): number[] {
    return readInts((...out) =>
      c.tbr_state_weights(this.pointer, int32(seat, "seat"), ...out, ERROR),
    );
  }

  /** The number of legal actions. */
  countActions(seat = Seat.Whoever): number {
    return int(c.tbr_state_count(this.pointer, int32(seat, "seat"), OUT, ERROR));
  }

  /** The legal action at index `n` of the list. */
  nthAction(n: number, seat = Seat.Whoever): number {
    return int(c.tbr_state_nth(this.pointer, int32(seat, "seat"), int32(n, "n"), OUT, ERROR));
  }

  /** Draws chance's action by weight, or a player's evenly. */
  randomAction(rng: Rng, seat = Seat.Whoever): number {
    const source = rngs.open(rng, "rng");
    return int(c.tbr_state_random_action(this.pointer, int32(seat, "seat"), source, OUT, ERROR));
  }

  /** The rule that forbids the action, or null if it is legal. */
  check(action: Action, seat = Seat.Whoever): Row<Catalog[N]["refusal"]> | null {
    const id = idOf(action, this);
    return refusal(c.tbr_state_check(this.pointer, int32(seat, "seat"), id, OUT, ERROR), this);
  }

  /**
   * What the action does from here, in order, as `viewer` may see it. Send only those of a step that
   * is really taken: a bid that is merely tried may reveal the others.
   */
  events(action: Action, viewer: number, seat = Seat.Whoever): Row<Catalog[N]["event"]>[] {
    const step = [int32(seat, "seat"), idOf(action, this), int32(viewer, "viewer")] as const;
    const rows = readRows((...out) => c.tbr_state_events(this.pointer, ...step, ...out, ERROR));
    return eventsOf(this.game, rows);
  }

  /** Each seat's score. Some games keep scores secret until the end. */
  scores(): number[] {
    return readInts((...out) => c.tbr_state_scores(this.pointer, ...out, ERROR));
  }

  /** For each seat, 0 until the end. Then its payoff: by default its share of the win less the mean. */
  returns(): number[] {
    return read(
      8,
      (...out) => c.tbr_state_returns(this.pointer, ...out, ERROR),
      (at, count) => [...new Float64Array(bytes.buffer, at, count)],
    );
  }

  /** What a seat knows, or `Seat.Spectator`, or `Seat.Referee`. */
  abstract view(viewer: number): View<N>;

  /** As `View.observe`, without making the view. */
  observe(viewer: number, frame: Frame = "by-seat"): Int16Array {
    const how = [int32(viewer, "viewer"), frameNumber(frame)] as const;
    return readShorts((...out) => c.tbr_state_observe(this.pointer, ...how, ...out, ERROR));
  }

  /** The position drawn in text, secrets and all. */
  picture(): string {
    return textOf(c.tbr_state_picture, this.pointer);
  }

  /** The position drawn as one SVG document, secrets and all. */
  svg(): string {
    return textOf(c.tbr_state_svg, this.pointer);
  }

  /** What `Game.parsePosition` reads. It may hold less than a snapshot. */
  positionText(): string {
    return textOf(c.tbr_state_position_text, this.pointer);
  }

  /** The snapshot, which `State.fromJson` reads. */
  toJson(): string {
    return textOf(c.tbr_state_to_json, this.pointer);
  }

  /** The number of sequences of exactly `depth` steps. */
  perft(depth: number): bigint {
    return bigint(c.tbr_state_perft(this.pointer, int32(depth, "depth"), 1, OUT, ERROR));
  }
}

/** A position that never changes. */
export class State<N extends string = string> extends Position<N> {
  /** @internal */
  readonly handle: Handle;
  #stepsFromSnapshot: number;

  /** @internal */
  constructor(handle: Handle, game: Game<N> | undefined, stepsFromSnapshot = 0) {
    super();
    this.handle = handle;
    this.knownGame = game;
    this.#stepsFromSnapshot = stepsFromSnapshot;
  }

  /** @internal The state that a call put at OUT. */
  static given<N extends string>(status: number, game: Game<N> | undefined): State<N> {
    return new State(new Handle(states, int(status)), game);
  }

  /** Loads a snapshot. Whatever loads is safe to play to its end. */
  static fromJson(json: string): State {
    return new State(Handle.of(states, loading(c.tbr_state_from_json, String(json))), undefined);
  }

  /** @internal */
  get pointer(): number {
    return this.handle.pointer;
  }

  /** A hash for tables in memory. It may change between releases. */
  get hash(): bigint {
    return bigint(c.tbr_state_hash(this.pointer, OUT, ERROR));
  }

  /** Whether it is of the game of that name, whose types it then has. */
  is<M extends string>(name: M): this is State<M> {
    return this.game.is(name);
  }

  /** Whether the options and the snapshots are the same. */
  equals(other: State): boolean {
    return int(c.tbr_state_equal(this.pointer, pointerOf(other, "other"), OUT, ERROR)) !== 0;
  }

  /** The state after an action. A server names the seat that sent it. Throws if a rule forbids it. */
  apply(action: Action, seat = Seat.Whoever): State<N> {
    const { handle } = this;
    const id = idOf(action, this);
    int32(seat, "seat");
    if (this.#stepsFromSnapshot === STEPS_BETWEEN_SNAPSHOTS) {
      handle.recipe = snapshot(handle.pointer);
      this.#stepsFromSnapshot = 0;
    }
    const step = () => int(c.tbr_state_apply(handle.pointer, seat, id, OUT, ERROR));
    return new State(Handle.of(states, step), this.knownGame, this.#stepsFromSnapshot + 1);
  }

  view(viewer: number): View<N> {
    const look = () => int(c.tbr_view_new(this.pointer, int32(viewer, "viewer"), OUT, ERROR));
    return new View(Handle.of(views, look), this.knownGame);
  }

  /** Plays `games` games from here, numbered from `first`. Each depends on the plan and its number alone. */
  simulate(games: number | bigint, plan: Plan<N>, first: number | bigint = 0): Totals {
    if (hasOwnBots(plan)) return playWithOwnBots(this, games, plan, first);
    return withRun(plan, first, games, (...run) =>
      Totals.given(c.tbr_simulate(this.pointer, ...run, OUT, ERROR)),
    );
  }

  /**
   * The same games between the library's bots, several times more slowly. Their report also has lead
   * changes, and how often those who took an action or met an event went on to win.
   */
  simulateInDetail(games: number | bigint, plan: Plan<N>, first: number | bigint = 0): Totals {
    return withRun(plan, first, games, (...run) =>
      Totals.given(c.tbr_simulate_in_detail(this.pointer, ...run, OUT, ERROR)),
    );
  }

  /** The record of the game that has this number in `simulate`. */
  simulateRecord(number: number | bigint, plan: Plan<N>): Record<N> {
    if (hasOwnBots(plan)) return recordWithOwnBots(this, number, plan);
    const record = withRun(plan, number, 1, (...run) =>
      int(c.tbr_simulate_record(this.pointer, ...run, OUT, ERROR)),
    );
    return new Record(new Handle(records, record), this.knownGame);
  }
}

/** A working copy of a state for hot loops. It changes in place. */
export class Cursor<N extends string = string> extends Position<N> {
  /** @internal */
  readonly handle: Handle;

  /** Copies a state, or another cursor. */
  constructor(position: Position<N>) {
    super();
    const cursor = int(c.tbr_cursor_new(pointerOf(position, "position"), OUT, ERROR));
    this.handle = new Handle(cursors, cursor);
    this.knownGame = position.knownGame;
  }

  /** @internal */
  get pointer(): number {
    return c.tbr_cursor_peek(this.handle.pointer);
  }

  /** Becomes a copy of a position. */
  set(position: Position<N>): void {
    must(c.tbr_cursor_set(this.handle.pointer, pointerOf(position, "position"), ERROR));
    this.knownGame = position.knownGame;
  }

  /** A copy of where the cursor stands, which never changes. */
  toState(): State<N> {
    return State.given(c.tbr_cursor_to_state(this.handle.pointer, OUT, ERROR), this.knownGame);
  }

  view(viewer: number): View<N> {
    const view = int(c.tbr_view_new(this.pointer, int32(viewer, "viewer"), OUT, ERROR));
    return new View(new Handle(views, view), this.knownGame);
  }

  /** Takes one step. Throws if a rule forbids it. */
  advance(action: Action, seat = Seat.Whoever): void {
    const id = idOf(action, this);
    must(c.tbr_cursor_advance(this.handle.pointer, int32(seat, "seat"), id, ERROR));
  }

  /** Draws chance's actions until a player must decide or the game ends, and gives their number. */
  advanceToDecision(rng: Rng): number {
    const source = rngs.open(rng, "rng");
    return int(c.tbr_cursor_advance_to_decision(this.handle.pointer, source, OUT, ERROR));
  }

  /** Plays at random to the end, and gives the number of steps. */
  advanceToEnd(rng: Rng): number {
    const source = rngs.open(rng, "rng");
    return int(c.tbr_cursor_advance_to_end(this.handle.pointer, source, OUT, ERROR));
  }
}
