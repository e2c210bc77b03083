import { c, ERROR, int, int32, must, OUT, readText, withText } from "./boundary.js";
import { badArgument } from "./errors.js";
import { TBR_OK } from "./generated/native.js";
import { Handle, Pool, textOf } from "./handle.js";
import { withBotsOfNow } from "./network.js";
import { asItIsNow, Recall } from "./recall.js";
import { freshSeed, Rng, rngs } from "./rng.js";
import { withNames } from "./row.js";
import type { Hint } from "./types.js";
import { type View, views } from "./view.js";

/** What a search has found out about one action. */
export interface MoveStats {
  readonly action: number;
  /** The iterations spent on it. */
  readonly visits: number;
  /** From 0, the worst ending, to 1, the best. */
  readonly value: number;
  /** That the search chooses it. */
  readonly probability: number;
}

/** What a search may be given besides its view. */
export interface SearchOptions {
  /** The viewer's, with which its guesses then agree. */
  readonly recall?: Recall | undefined;
  /** The most bytes that it may take, from 256 KiB to 1 GiB, in place of 4 MiB. */
  readonly memory?: number | undefined;
}

const ALL = 2 ** 31 - 1;

// Few, since a tree can take megabytes. One that is freed must think again to get where it was.
const searches = new Pool("Search", 8, (search) => c.tbr_search_free(search));

function settingsIn(options: SearchOptions | Recall): SearchOptions {
  if (options instanceof Recall) return { recall: options };
  if (options !== null && Object.getPrototypeOf(options) !== Object.prototype) {
    throw badArgument("options", "a Recall, or an object with a recall or a memory", options);
  }
  const { recall, memory } = options ?? {};
  if (memory !== undefined && !Number.isSafeInteger(memory)) {
    throw badArgument("memory", "a whole number of bytes", memory);
  }
  return { recall, memory };
}

/** A bot choosing one action, a slice at a time, so that a page keeps its frame rate. */
export class Search {
  readonly #handle: Handle;
  #left = ALL;

  /**
   * Starts a search, which does no thinking until it is run.
   *
   * @param view The view of a seat that may act.
   * @param bot "random", "easy", "normal", "hard", "skill:N", "mcts", "mcts:N" or an added one.
   * @param rng Gives one draw, and is not kept.
   * @param options Or just the recall.
   */
  constructor(view: View, bot: string, rng: Rng, options: SearchOptions | Recall = {}) {
    const { recall, memory } = settingsIn(options);
    const known = recall && asItIsNow(recall);
    const start = (source: Rng) => {
      const search = withText(bot, "bot", (...name) => {
        const seen = views.open(view, "view");
        const luck = source.handle.pointer;
        if (!known) return int(c.tbr_search_new(seen, ...name, luck, OUT, ERROR));
        return int(c.tbr_search_with_recall(seen, known(), ...name, luck, OUT, ERROR));
      });
      const status =
        memory === undefined ? TBR_OK : c.tbr_search_limit_memory(search, BigInt(memory), ERROR);
      if (status !== TBR_OK) c.tbr_search_free(search);
      must(status);
      return search;
    };

    rngs.open(rng, "rng");
    const before = rng.isSecure ? new Rng(freshSeed()) : rng.clone();
    const after = before.clone();
    const again = () => {
      const search = start(before.clone());
      const all = int(c.tbr_search_run(search, 0, OUT, ERROR));
      must(c.tbr_search_run(search, Math.max(all - this.#left, 0), OUT, ERROR));
      return search;
    };
    this.#handle = new Handle(searches, start(after), again, withBotsOfNow());
    if (!rng.isSecure) rng.restore(after.save());
  }

  /** The best action so far. It is always legal. */
  get best(): number {
    return int(c.tbr_search_best(this.#handle.pointer, OUT, ERROR));
  }

  /**
   * Thinks some more, by default to the end. Slicing never changes the answer.
   *
   * @returns The iterations that are left: 0 when the search is done.
   */
  run(iterations = ALL): number {
    const slice = int32(iterations, "iterations");
    this.#left = int(c.tbr_search_run(this.#handle.pointer, slice, OUT, ERROR));
    return this.#left;
  }

  /** As `run`, for as long as fits in that time, and for a moment at least. */
  runFor(milliseconds: number): number {
    if (typeof milliseconds !== "number")
      throw badArgument("milliseconds", "a number", milliseconds);
    this.#left = int(c.tbr_search_run_for(this.#handle.pointer, milliseconds, OUT, ERROR));
    return this.#left;
  }

  /** The actions that it has tried, the likeliest first. */
  stats(): MoveStats[] {
    return JSON.parse(textOf(c.tbr_search_stats, this.#handle.pointer));
  }

  /** The likeliest action so far, and why. `names` has one for each seat, or none. */
  hint(names: readonly string[] = []): Hint {
    return withNames(names, (...lines) =>
      JSON.parse(
        readText((...out) => c.tbr_search_hint(this.#handle.pointer, ...lines, ...out, ERROR)),
      ),
    );
  }
}
