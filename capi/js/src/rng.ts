import { bigint, c, ERROR, int, int32, must, OUT, uint64 } from "./boundary.js";
import { Handle, Pool, type Recipe } from "./handle.js";

/** @internal */
export const rngs = new Pool("Rng", 1024, (rng) => c.tbr_rng_free(rng), placeOf);

function placeOf(rng: number): Recipe {
  const saved = bigint(c.tbr_rng_save(rng, OUT, ERROR));
  return () => {
    const again = int(c.tbr_rng_new(0n, OUT, ERROR));
    must(c.tbr_rng_restore(again, saved, ERROR));
    return again;
  };
}

/** @internal */
export function freshSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] as bigint;
}

/** Random numbers. Those of a seed are the same on every platform, and can be predicted. */
export class Rng {
  /** @internal */
  readonly handle: Handle;

  /** Starts the sequence of a seed. */
  constructor(seed: number | bigint);
  /** @internal */
  constructor(handle: Handle);
  constructor(source: number | bigint | Handle) {
    this.handle =
      source instanceof Handle
        ? source
        : new Handle(rngs, int(c.tbr_rng_new(uint64(source, "seed"), OUT, ERROR)));
  }

  /** The stream that a simulation gives to `mover`, a seat or `Seat.Chance`, in that game. */
  static stream(seed: number | bigint, game: number | bigint, mover: number): Rng {
    const which = [uint64(seed, "seed"), uint64(game, "game"), int32(mover, "mover")] as const;
    return new Rng(new Handle(rngs, int(c.tbr_rng_stream(...which, OUT, ERROR))));
  }

  /** Asks `crypto.getRandomValues` for every draw, as a server must. It cannot be saved. */
  static secure(): Rng {
    return new Rng(Handle.of(rngs, () => int(c.tbr_rng_secure(OUT, ERROR))));
  }

  /** @internal Only a secure one never changes, and so has a recipe. */
  get isSecure(): boolean {
    return this.handle.recipe !== undefined;
  }

  /** A copy that goes on to give the same numbers, unless it is secure. */
  clone(): Rng {
    const clone = int(c.tbr_rng_clone(this.handle.pointer, OUT, ERROR));
    return new Rng(new Handle(rngs, clone, this.handle.recipe));
  }

  /** The place in the sequence, for `restore`. */
  save(): bigint {
    return bigint(c.tbr_rng_save(this.handle.pointer, OUT, ERROR));
  }

  /** Goes to a place that any instance saved. */
  restore(saved: bigint): void {
    must(c.tbr_rng_restore(this.handle.pointer, uint64(saved, "saved"), ERROR));
  }

  /** An even draw from 0 to `bound` - 1. */
  below(bound: number): number {
    return int(c.tbr_rng_below(this.handle.pointer, int32(bound, "bound"), OUT, ERROR));
  }
}
