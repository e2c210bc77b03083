import { c, ERROR, int, int32, must, OUT, withText } from "./boundary.js";
import { Handle, Pool, textOf } from "./handle.js";
import { asItIsNow, type Recall } from "./recall.js";
import { freshSeed, Rng, rngs } from "./rng.js";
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

const ALL = 2 ** 31 - 1;

// Few, since a tree can take megabytes. One that is freed must think again to get where it was.
const searches = new Pool("Search", 8, (search) => c.tbr_search_free(search));

/** A bot choosing one action, a slice at a time, so that a page keeps its frame rate. */
export class Search {
  readonly #handle: Handle;
  #iterations = 0;

  /**
   * Starts a search, which does no thinking until it is run.
   *
   * @param view The view of a seat that may act.
   * @param bot "random", "easy", "normal", "hard", "mcts", or "mcts:N" for N iterations.
   * @param rng Gives one draw, and is not kept.
   * @param recall The viewer's, with which its guesses then agree.
   */
  constructor(view: View, bot: string, rng: Rng, recall?: Recall) {
    const known = recall && asItIsNow(recall);
    const start = (source: Rng) =>
      withText(bot, "bot", (...name) => {
        const seen = views.open(view, "view");
        const luck = source.handle.pointer;
        if (!known) return int(c.tbr_search_new(seen, ...name, luck, OUT, ERROR));
        return int(c.tbr_search_with_recall(seen, known(), ...name, luck, OUT, ERROR));
      });

    rngs.open(rng, "rng");
    const seeded = rng.isSecure ? new Rng(freshSeed()) : rng;
    const before = seeded.clone();
    this.#handle = new Handle(searches, start(seeded), () => {
      const search = start(before.clone());
      must(c.tbr_search_run(search, this.#iterations, OUT, ERROR));
      return search;
    });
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
    const left = int(
      c.tbr_search_run(this.#handle.pointer, int32(iterations, "iterations"), OUT, ERROR),
    );
    this.#iterations = Math.min(this.#iterations + iterations, ALL);
    return left;
  }

  /** The actions that it has tried, the likeliest first. */
  stats(): MoveStats[] {
    return JSON.parse(textOf(c.tbr_search_stats, this.#handle.pointer));
  }
}
