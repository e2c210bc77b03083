import {
  bigint,
  c,
  ERROR,
  int,
  memory,
  OUT,
  readText,
  uint64,
  withRoom,
  withText,
} from "./boundary.js";
import type { Action, Game } from "./game.js";
import { tbr_run } from "./generated/native.js";
import { Handle, loading, Pool, textOf } from "./handle.js";
import { games } from "./pools.js";
import type { Rng } from "./rng.js";
import type { View } from "./view.js";

/** A bot of your own. It gives the viewer's action. */
export type OwnBot<N extends string = string> = {
  // As a method, it leaves a State of one game assignable to a State of any.
  choose(view: View<N>, rng: Rng): Action;
}["choose"];

/** All that decides the games of a simulation. */
export interface Plan<N extends string = string> {
  readonly seed: number | bigint;
  /** By seat, such as `["mcts", "random"]`; or one for all. By default all are random. */
  readonly bots?: readonly (string | OwnBot<N>)[];
  /** Whether, in game i, each bot sits i seats further clockwise. */
  readonly rotate?: boolean;
}

/** @internal */
export function hasOwnBots(plan: Plan): boolean {
  return [plan.bots].flat().some((bot) => typeof bot === "function");
}

/**
 * @internal Each different function is an "own:N". Totals keep its name too, so that those of different
 * functions do not add up.
 */
export function botNames(plan: Plan): string[] {
  const bots = [plan.bots ?? []].flat();
  const own = [...new Set(bots.filter((bot) => typeof bot === "function"))];
  return bots.map((bot) => {
    if (typeof bot !== "function") return bot;
    return `own:${own.indexOf(bot) + 1}${bot.name && `=${bot.name.replaceAll(",", " ")}`}`;
  });
}

/** @internal Lends `use` the bots' names and a tbr_run. */
export function withRun<T>(
  plan: Plan,
  first: number | bigint,
  count: number | bigint,
  use: (bots: number, length: number, run: number) => T,
): T {
  return withRoom(tbr_run.sizeof, (run) => {
    memory.setUint32(run + tbr_run.size, tbr_run.sizeof, true);
    memory.setBigUint64(run + tbr_run.seed, uint64(plan.seed, "seed"), true);
    memory.setBigUint64(run + tbr_run.first, uint64(first, "a game's number"), true);
    memory.setBigUint64(run + tbr_run.count, uint64(count, "games"), true);
    memory.setInt32(run + tbr_run.rotate, plan.rotate ? 1 : 0, true);
    return withText(botNames(plan).join(), "bots", (...listed) => use(...listed, run));
  });
}

const pool = new Pool(
  "Totals",
  256,
  (totals) => c.tbr_totals_free(totals),
  (totals) => loading(c.tbr_totals_from_json, textOf(c.tbr_totals_to_json, totals)),
);

/** What a simulation counted. It never changes. */
export class Totals {
  /** @internal */
  readonly handle: Handle;

  private constructor(pointer: number) {
    this.handle = new Handle(pool, pointer);
  }

  /** @internal The totals that a call put at OUT. */
  static given(status: number): Totals {
    return new Totals(int(status));
  }

  /** Loads what `toJson` wrote. */
  static fromJson(json: string): Totals {
    return new Totals(loading(c.tbr_totals_from_json, json)());
  }

  /** A hash of all the outcomes, the same on every platform. */
  get digest(): bigint {
    return bigint(c.tbr_totals_digest(this.handle.pointer, OUT, ERROR));
  }

  /**
   * The totals of both ranges of games together. Throws if they overlap, or differ in their game,
   * options, start or bots.
   */
  add(other: Totals): Totals {
    return Totals.given(
      c.tbr_totals_add(this.handle.pointer, pool.open(other, "other"), OUT, ERROR),
    );
  }

  /**
   * A report for a designer, as `simulate --json` prints it: wins with confidence intervals, scores,
   * lengths, actions and events. Pass the game and the plan that made the totals.
   */
  report<N extends string>(game: Game<N>, plan: Plan<N>): { readonly [key: string]: unknown } {
    const of = [this.handle.pointer, games.open(game, "game")] as const;
    return withRun(plan, 0, 0, (...run) =>
      JSON.parse(readText((...out) => c.tbr_totals_report(...of, ...run, ...out, ERROR))),
    );
  }

  /** Every count, as JSON. */
  toJson(): string {
    return textOf(c.tbr_totals_to_json, this.handle.pointer);
  }
}
