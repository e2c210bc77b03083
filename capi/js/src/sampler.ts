import { c, ERROR, int, OUT } from "./boundary.js";
import { Handle, Pool } from "./handle.js";
import { State } from "./position.js";
import { asItIsNow, type Recall } from "./recall.js";
import { type Rng, rngs } from "./rng.js";
import { type View, views } from "./view.js";

const samplers = new Pool("Sampler", 64, (sampler) => c.tbr_sampler_free(sampler));

/** Guesses at what a view hides. It never changes. */
export class Sampler<N extends string = string> {
  readonly #handle: Handle;
  readonly #view: View<N>;

  /** Prepares to draw states that fit a view, and agree with its viewer's recall. */
  constructor(view: View<N>, recall?: Recall) {
    const known = recall && asItIsNow(recall);
    this.#view = view;
    this.#handle = Handle.of(samplers, () => {
      const seen = views.open(view, "view");
      if (!known) return int(c.tbr_sampler_new(seen, OUT, ERROR));
      return int(c.tbr_sampler_with_recall(seen, known(), OUT, ERROR));
    });
  }

  /** A whole state whose view is the sampler's. */
  draw(rng: Rng): State<N> {
    const status = c.tbr_sampler_draw(this.#handle.pointer, rngs.open(rng, "rng"), OUT, ERROR);
    return State.given(status, this.#view.knownGame);
  }
}
