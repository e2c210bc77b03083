import {
  bigint,
  bytes,
  c,
  ERROR,
  int,
  int32,
  memory,
  must,
  OUT,
  uint64,
  withInts,
  withRoom,
  withText,
} from "./boundary.js";
import type { Game } from "./game.js";
import { tbr_batch_arrays, tbr_batch_plan } from "./generated/native.js";
import { Handle, loading, Pool, type Recipe, textOf } from "./handle.js";
import { withBotsOfNow } from "./network.js";
import { pointerOf } from "./pools.js";
import { type Position, State } from "./position.js";
import { freshSeed } from "./rng.js";
import { type Frame, frameNumber } from "./seats.js";

/** All that decides a batch's episodes. */
export interface BatchPlan {
  /** The number of slots. */
  readonly games: number;
  /** By default it is a fresh one, which the batch's `seed` tells. */
  readonly seed?: number | bigint;
  /** Such as `["agent", "mcts"]`, where "agent" is the caller. By default the caller has every seat. */
  readonly seats?: readonly string[];
  /** Whether, in game i, everyone sits i seats further clockwise. */
  readonly rotate?: boolean;
  /** The most actions of the caller's in an episode. By default there is no limit. */
  readonly turnLimit?: number;
  /** How the observations number the seats. */
  readonly frame?: Frame;
}

/**
 * Each has a row for every slot, and is yours to keep. After an ending, the first three tell of the new
 * episode.
 */
export interface BatchArrays {
  /** Rows of `observationSize`, as the seat to move sees the game. */
  readonly observations: Int16Array;
  /** Rows of `playerIds`: 1 where the action is legal. */
  readonly masks: Uint8Array;
  /** The seat to move, or `Seat.Over` if the game ended before the caller's first turn. */
  readonly toMove: Int32Array;
  /** Rows of `players`: the returns where the game ended, and else 0. */
  readonly rewards: Float32Array;
  /** 1 where the game ended. */
  readonly terminated: Uint8Array;
  /** 1 where it did not, but the turn limit was reached. */
  readonly truncated: Uint8Array;
  /** In the rows of those two: the end as the seat that acted sees it, or the decision cut off. */
  readonly lastObservations: Int16Array;
}

const fieldOf = {
  observations: "observations",
  masks: "masks",
  toMove: "to_move",
  rewards: "rewards",
  terminated: "terminated",
  truncated: "truncated",
  lastObservations: "last_observations",
} as const;

function restoring(saved: string): Recipe {
  return loading((text, length, ...out) => c.tbr_batch_restore(text, length, 1, ...out), saved);
}

const batches = new Pool(
  "Batch",
  8,
  (batch) => c.tbr_batch_free(batch),
  (batch) => restoring(textOf(c.tbr_batch_save, batch)),
);

function handleOf(batch: number, follow = withBotsOfNow()): Handle {
  return new Handle(batches, batch, undefined, follow);
}

function newBatch(start: Position, plan: BatchPlan): number {
  return withRoom(tbr_batch_plan.sizeof, (at) => {
    const set = (field: keyof typeof tbr_batch_plan, value: number) =>
      memory.setInt32(at + tbr_batch_plan[field], value, true);
    set("size", tbr_batch_plan.sizeof);
    set("games", int32(plan.games, "games"));
    set("rotate", plan.rotate ? 1 : 0);
    set("turn_limit", int32(plan.turnLimit ?? 0, "turnLimit"));
    set("frame", frameNumber(plan.frame ?? "by-seat"));
    const { seed = freshSeed() } = plan;
    memory.setBigUint64(at + tbr_batch_plan.seed, uint64(seed, "seed"), true);
    return withText(String(plan.seats ?? ""), "seats", (...seats) =>
      int(c.tbr_batch_new(pointerOf(start, "start"), ...seats, at, OUT, ERROR)),
    );
  });
}

/** Has `write` fill a tbr_batch_arrays, and copies what it wrote into `arrays`. */
function fill(arrays: BatchArrays, write: (at: number) => number): BatchArrays {
  let size = tbr_batch_arrays.sizeof;
  const places = (Object.keys(fieldOf) as (keyof BatchArrays)[]).map((name) => {
    const place = { field: fieldOf[name], array: arrays[name], offset: size };
    size += 4 * Math.ceil(place.array.byteLength / 4);
    return place;
  });
  return withRoom(size, (at) => {
    memory.setUint32(at + tbr_batch_arrays.size, tbr_batch_arrays.sizeof, true);
    for (const { field, array, offset } of places) {
      memory.setUint32(at + tbr_batch_arrays[field], at + offset, true);
      memory.setInt32(at + tbr_batch_arrays[`${field}_capacity`], array.length, true);
    }
    must(write(at));
    for (const { array, offset } of places) {
      new Uint8Array(array.buffer).set(bytes.subarray(at + offset, at + offset + array.byteLength));
    }
    return arrays;
  });
}

/** Many games stepped in one call. Episode k of slot j is game number k * games + j of the seed. */
export class Batch<N extends string = string> {
  readonly #handle: Handle;
  #game: Game<N> | undefined;
  #seed: bigint | undefined;

  /** Begins an episode at `start` in every slot. */
  constructor(start: Position<N>, plan: BatchPlan);
  /** @internal */
  constructor(handle: Handle);
  constructor(source: Position<N> | Handle, plan?: BatchPlan) {
    this.#handle =
      source instanceof Handle ? source : handleOf(newBatch(source, plan as BatchPlan));
  }

  /** Loads what `save` wrote. */
  static restore(saved: string): Batch {
    return new Batch(handleOf(restoring(saved)()));
  }

  /** The game that is being played. */
  get game(): Game<N> {
    this.#game ??= this.state(0).game;
    return this.#game;
  }

  /** The number of slots. */
  get games(): number {
    return int(c.tbr_batch_games(this.#handle.pointer, OUT, ERROR));
  }

  /** The seed of its games. A batch with this seed and the same plan plays them again. */
  get seed(): bigint {
    this.#seed ??= BigInt(JSON.parse(this.save().split("\n", 1)[0] as string).seed);
    return this.#seed;
  }

  /** The waiting decisions, with zero rewards and flags. */
  observe(): BatchArrays {
    return fill(this.#blankArrays(), (at) => c.tbr_batch_observe(this.#handle.pointer, at, ERROR));
  }

  /**
   * Applies one action in each slot, plays chance and the bots up to the caller's next decision, and
   * restarts what has ended. An illegal action's error names its game.
   */
  step(actions: ArrayLike<number>): BatchArrays {
    return withInts(actions, "an action", (list) =>
      fill(this.#blankArrays(), (at) =>
        c.tbr_batch_step(this.#handle.pointer, list, actions.length, at, ERROR),
      ),
    );
  }

  /** The position in a slot, from 0. */
  state(slot: number): State<N> {
    const status = c.tbr_batch_state(this.#handle.pointer, int32(slot, "slot"), OUT, ERROR);
    return State.given(status, this.#game);
  }

  /** The number of the game that a slot is playing. */
  gameNumber(slot: number): bigint {
    return bigint(c.tbr_batch_game_number(this.#handle.pointer, int32(slot, "slot"), OUT, ERROR));
  }

  /** A copy that goes on in the same way. */
  clone(): Batch<N> {
    const { pointer, follow } = this.#handle;
    return new Batch(handleOf(int(c.tbr_batch_clone(pointer, OUT, ERROR)), follow));
  }

  /** Lines of JSON that hold everything. */
  save(): string {
    return textOf(c.tbr_batch_save, this.#handle.pointer);
  }

  #blankArrays(): BatchArrays {
    const { games } = this;
    const { observationSize, playerIds, players } = this.game.facts;
    return {
      observations: new Int16Array(games * observationSize),
      masks: new Uint8Array(games * playerIds),
      toMove: new Int32Array(games),
      rewards: new Float32Array(games * players),
      terminated: new Uint8Array(games),
      truncated: new Uint8Array(games),
      lastObservations: new Int16Array(games * observationSize),
    };
  }
}
