import { c, ERROR, int, int32, must, OUT, readInts, readText, withText } from "./boundary.js";
import { badArgument } from "./errors.js";
import type { Action, Game } from "./game.js";
import { TBR_MAX_PLAYERS, TBR_ROW_SIZE } from "./generated/native.js";
import { Handle, loading, Pool, textOf } from "./handle.js";
import { gameOf } from "./loaded-game.js";
import { pointerOf, states } from "./pools.js";
import type { Position, State } from "./position.js";
import { Recall } from "./recall.js";
import { eventsOf, idOf, type Row, withNames } from "./row.js";
import { Seat } from "./seats.js";
import { type Plan, Totals, withRun } from "./totals.js";
import type { Catalog, Review } from "./types.js";

/** @internal */
export const records = new Pool(
  "Record",
  256,
  (record) => c.tbr_record_free(record),
  (record) => loading(c.tbr_record_parse, textOf(c.tbr_record_journal, record)),
);

function bitsOf(seats: readonly number[]): number {
  const isSeat = (seat: number) => Number.isInteger(seat) && seat >= 0 && seat < TBR_MAX_PLAYERS;
  if (!Array.isArray(seats) || !seats.every(isSeat))
    throw badArgument("seats", "a list of seats", seats);
  return seats.reduce((bits, seat) => bits | (1 << seat), 0);
}

/** A game and its steps. It holds every secret. */
export class Record<N extends string = string> {
  readonly #handle: Handle;
  #game: Game<N> | undefined;

  /** Begins a record with no actions. */
  constructor(start: Position<N>);
  /** @internal */
  constructor(handle: Handle, game: Game<N> | undefined);
  constructor(source: Position<N> | Handle, game?: Game<N>) {
    if (source instanceof Handle) {
      this.#handle = source;
      this.#game = game;
    } else {
      const record = int(c.tbr_record_new(pointerOf(source, "start"), OUT, ERROR));
      this.#handle = new Handle(records, record);
      this.#game = source.knownGame;
    }
  }

  /**
   * Reads a record or a journal, as text or as a file's bytes, and checks every action. A journal's
   * torn last line is refused with the code "torn-line", or dropped to `recover`.
   */
  static parse(text: string | Uint8Array, { recover = false } = {}): Record {
    const load = loading(recover ? c.tbr_record_recover : c.tbr_record_parse, text);
    return new Record(new Handle(records, load()), undefined);
  }

  /** The game that is being played. */
  get game(): Game<N> {
    if (!this.#game) {
      const start = new Handle(states, int(c.tbr_record_start(this.#handle.pointer, OUT, ERROR)));
      this.#game = gameOf(textOf(c.tbr_state_to_json, start.pointer));
    }
    return this.#game;
  }

  /** The number of steps. */
  get stepCount(): number {
    return int(c.tbr_record_step_count(this.#handle.pointer, OUT, ERROR));
  }

  /** Whether it is of the game of that name, whose types it then has. */
  is<M extends string>(name: M): this is Record<M> {
    return this.game.is(name);
  }

  /** The state before the first action. */
  start(): State<N> {
    return this.game.stateGiven(c.tbr_record_start(this.#handle.pointer, OUT, ERROR));
  }

  /** The state after the last action. */
  end(): State<N> {
    return this.game.stateGiven(c.tbr_record_end(this.#handle.pointer, OUT, ERROR));
  }

  /** The state after that many steps. */
  stateAt(steps: number): State<N> {
    return this.game.stateGiven(
      c.tbr_record_state_at(this.#handle.pointer, int32(steps, "steps"), OUT, ERROR),
    );
  }

  /** The actions, in the order in which they replay. */
  actions(): number[] {
    return readInts((...out) => c.tbr_record_actions(this.#handle.pointer, ...out, ERROR));
  }

  /**
   * Adds an action, or throws if a rule forbids it. Seats may bid in any order. A `ticket` other than
   * the seat's current one is refused with the code "stale-ticket". A `note` is one line of your own.
   */
  append(
    action: Action,
    seat = Seat.Whoever,
    extras: { ticket?: number; note?: string } = {},
  ): void {
    const step = [int32(seat, "seat"), idOf(action, this)] as const;
    if (extras.ticket === undefined && extras.note === undefined) {
      must(c.tbr_record_append(this.#handle.pointer, ...step, ERROR));
      return;
    }
    const { ticket = this.ticket(seat), note = "" } = extras;
    int32(ticket, "ticket");
    withText(note, "note", (...line) =>
      must(c.tbr_record_append_with_ticket(this.#handle.pointer, ...step, ticket, ...line, ERROR)),
    );
  }

  /** The number of actions that a seat, or chance, has ever made. Undo does not lower it. */
  ticket(seat: number): number {
    return int(c.tbr_record_ticket(this.#handle.pointer, int32(seat, "seat"), OUT, ERROR));
  }

  /** Undoes all but the first steps. The journal gains a line. */
  truncate(steps: number): void {
    must(c.tbr_record_truncate(this.#handle.pointer, int32(steps, "steps"), ERROR));
  }

  /**
   * The steps to keep, for `truncate`, so as to take back that seat's last one. It is null if the seat
   * has none, if chance has acted since, or if that step or a later one has shown anyone a secret.
   * Look in `steps` for other people's moves, which would be taken back too.
   */
  fairUndo(seat: number): number | null {
    const keep = int(c.tbr_record_fair_undo(this.#handle.pointer, int32(seat, "seat"), OUT, ERROR));
    return keep < 0 ? null : keep;
  }

  /** The steps after the first `since`, in the order of arrival. */
  steps(since = 0): { seat: number; action: number }[] {
    const cells = readInts((...out) =>
      c.tbr_record_steps(this.#handle.pointer, int32(since, "since"), ...out, ERROR),
    );
    return Array.from({ length: cells.length / 2 }, (_, step) => ({
      seat: cells[2 * step] as number,
      action: cells[2 * step + 1] as number,
    }));
  }

  /** The note that a step came with, or empty. */
  stepNote(step: number): string {
    return readText((...out) =>
      c.tbr_record_step_note(this.#handle.pointer, int32(step, "step"), ...out, ERROR),
    );
  }

  /** For each step after the first `since`, its events as the viewer may see them. */
  events(viewer: number, since = 0): Row<Catalog[N]["event"]>[][] {
    const which = [int32(viewer, "viewer"), int32(since, "since")] as const;
    const cells = readInts((...out) =>
      c.tbr_record_events(this.#handle.pointer, ...which, ...out, ERROR),
    );
    let at = 0;
    const take = (count: number) => {
      at += count;
      return cells.slice(at - count, at);
    };
    const steps = [];
    while (at < cells.length) {
      const rows = Array.from({ length: take(1)[0] as number }, () => take(TBR_ROW_SIZE));
      steps.push(eventsOf<Catalog[N]["event"]>(this.game, rows));
    }
    return steps;
  }

  /** What that viewer's events have told it. */
  recall(viewer: number): Recall<N> {
    const { game } = this;
    const recall = int(
      c.tbr_record_recall(this.#handle.pointer, int32(viewer, "viewer"), OUT, ERROR),
    );
    return new Recall(game, viewer, recall);
  }

  /**
   * How each seat's chances went, and the costliest moves of these `seats`. It takes seconds, unless
   * `prepareReview` has done the work.
   *
   * @param names One for each seat, to stand for "player 0"; or none.
   * @param iterations For each decision: up to 10,000, or 0 for 200.
   */
  review(seats: readonly number[], names: readonly string[] = [], iterations = 0): Review {
    const plan = [bitsOf(seats), int32(iterations, "iterations")] as const;
    return withNames(names, (...lines) =>
      JSON.parse(
        readText((...out) =>
          c.tbr_record_review(this.#handle.pointer, ...plan, ...lines, ...out, ERROR),
        ),
      ),
    );
  }

  /** Does so many pieces of that work ahead, about one for each step, and gives the number left. */
  prepareReview(seats: readonly number[], pieces: number, iterations = 0): number {
    const plan = [bitsOf(seats), int32(iterations, "iterations"), int32(pieces, "pieces")] as const;
    return int(c.tbr_record_prepare_review(this.#handle.pointer, ...plan, OUT, ERROR));
  }

  /**
   * Text that only grows, which `parse` reads. With `since`, what it has gained since the record last
   * came to have that many steps. To keep it in a file, see docs/servers.md.
   */
  journal(since?: number): string {
    if (since === undefined) return textOf(c.tbr_record_journal, this.#handle.pointer);
    return readText((...out) =>
      c.tbr_record_journal_since(this.#handle.pointer, int32(since, "since"), ...out, ERROR),
    );
  }

  /** The text to save. Throws while a bid is ahead of its turn, which only a journal can say. */
  text(): string {
    return textOf(c.tbr_record_text, this.#handle.pointer);
  }

  /** Adds a header line of your own, whose key begins with "x-". */
  addNote(key: string, value: string): void {
    withText(key, "key", (...left) =>
      withText(value, "value", (...right) =>
        must(c.tbr_record_add_note(this.#handle.pointer, ...left, ...right, ERROR)),
      ),
    );
  }

  /** The header lines whose keys begin with "x-", in order. */
  notes(): [key: string, value: string][] {
    const lines = textOf(c.tbr_record_notes, this.#handle.pointer).split("\n").slice(0, -1);
    return lines.map((line) => {
      const colon = line.indexOf(": ");
      return [line.slice(0, colon), line.slice(colon + 2)];
    });
  }

  /** The totals of this finished game, as the game that has this number in a simulation. */
  totals(number: number | bigint, plan: Plan<N>): Totals {
    return withRun(plan, number, 1, (...run) =>
      Totals.given(c.tbr_record_totals(this.#handle.pointer, ...run, OUT, ERROR)),
    );
  }
}
