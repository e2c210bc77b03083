import { bytes, c, ERROR, int, int32, OUT, read } from "./boundary.js";
import type { Action, Game } from "./game.js";
import { Handle, Pool, textOf } from "./handle.js";
import { games } from "./pools.js";
import { idOf } from "./row.js";
import type { ObservationField } from "./types.js";
import { type View, views } from "./view.js";

/** A named run of features. */
export type FeatureField = Omit<ObservationField, "min" | "max">;

const encodings = new Pool("Encoding", 16, (encoding) => c.tbr_encoding_free(encoding));

/**
 * A game as a network takes it: features from 0 to 1, and compact actions, both from the viewer's
 * side of the table. It never changes.
 */
export class Encoding {
  /** The length of `features(view)`. */
  readonly featureSize: number;
  /** The number of compact actions, and the length of `mask(view)`. */
  readonly actionCount: number;
  /** The named parts of the features, in order. */
  readonly layout: readonly FeatureField[];
  readonly #handle: Handle;

  constructor(readonly game: Game) {
    this.#handle = Handle.of(encodings, () =>
      int(c.tbr_encoding_new(games.open(game, "game"), OUT, ERROR)),
    );
    const described = JSON.parse(textOf(c.tbr_encoding_describe, this.#handle.pointer));
    this.featureSize = described.feature_size;
    this.actionCount = described.action_count;
    this.layout = described.features;
  }

  /** What the viewer knows. */
  features(view: View): Float32Array {
    const given = this.#with(view);
    return read(
      4,
      (...out) => c.tbr_encoding_features(...given, ...out, ERROR),
      (at, count) => new Float32Array(bytes.buffer, at, count).slice(),
    );
  }

  /** 1 for each compact action that the viewer may take. */
  mask(view: View): Uint8Array {
    const given = this.#with(view);
    return read(
      1,
      (...out) => c.tbr_encoding_mask(...given, ...out, ERROR),
      (at, count) => bytes.slice(at, at + count),
    );
  }

  /** The compact action for a legal action. */
  compact(view: View, action: Action): number {
    const id = idOf(action, this);
    return int(c.tbr_encoding_compact(...this.#with(view), id, OUT, ERROR));
  }

  /** The id for a legal compact action. */
  expand(view: View, compact: number): number {
    return int(c.tbr_encoding_expand(...this.#with(view), int32(compact, "compact"), OUT, ERROR));
  }

  #with(view: View): [encoding: number, view: number] {
    return [this.#handle.pointer, views.open(view, "view")];
  }
}
