// Handles that nobody frees by hand.
//
// A FinalizationRegistry would not do: it waits for the event loop, and a synchronous loop would
// fill the memory first. So WebAssembly's memory is only a cache. A pool frees the handles that have
// gone unused the longest, and each knows how to make itself again, should it be wanted after all.
import { ERROR, int, OUT, readText, withText } from "./boundary.js";
import { badArgument } from "./errors.js";

/** Gives a new pointer to the same value. */
export type Recipe = () => number;

/** The handles of one C type. It keeps the last `size` that were used, and at most twice that. */
export class Pool {
  young: Handle[] = [];
  #old: Handle[] = [];

  constructor(
    readonly noun: string,
    readonly size: number,
    readonly free: (pointer: number) => void,
    /** For a handle without a recipe, which is about to be freed. */
    readonly save?: (pointer: number) => Recipe,
  ) {}

  /** The pointer of an argument, which a caller without types may have mistaken. */
  open(owner: { readonly handle: Handle }, name: string): number {
    if (owner?.handle?.pool !== this) throw badArgument(name, `a ${this.noun}`, owner);
    return owner.handle.pointer;
  }

  keep(handle: Handle): void {
    if (this.young.length === this.size) {
      for (const each of this.#old) {
        if (each.generation === this.#old && each !== handle) each.release();
      }
      [this.#old, this.young] = [this.young, []];
    }
    this.young.push(handle);
    handle.generation = this.young;
  }
}

export class Handle {
  generation: Handle[] | null = null;
  #pointer: number;
  #saved: Recipe | undefined;

  /** A value that can change has no `recipe`: the pool saves it each time that it is freed. */
  constructor(
    readonly pool: Pool,
    pointer: number,
    public recipe?: Recipe,
    readonly follow = (recipe: Recipe) => recipe(),
  ) {
    this.#pointer = pointer;
    pool.keep(this);
  }

  static of(pool: Pool, recipe: Recipe): Handle {
    return new Handle(pool, recipe(), recipe);
  }

  /** Good until `pool.size` other handles of the pool have been used. */
  get pointer(): number {
    if (this.generation !== this.pool.young) {
      this.#pointer ||= this.follow((this.recipe ?? this.#saved) as Recipe);
      this.#saved = undefined;
      this.pool.keep(this);
    }
    return this.#pointer;
  }

  release(): void {
    if (!this.recipe) this.#saved = this.pool.save?.(this.#pointer);
    this.pool.free(this.#pointer);
    this.#pointer = 0;
    this.generation = null;
  }
}

type Load = (text: number, length: number, handle: number, error: number) => number;
type Store = (
  handle: number,
  out: number,
  capacity: number,
  length: number,
  error: number,
) => number;

/** The recipe that gives `text` to a function such as tbr_state_from_json. */
export function loading(load: Load, text: string | Uint8Array): Recipe {
  return () => withText(text, "text", (at, length) => int(load(at, length, OUT, ERROR)));
}

/** What a function such as tbr_state_to_json writes. */
export function textOf(store: Store, pointer: number): string {
  return readText((out, capacity, length) => store(pointer, out, capacity, length, ERROR));
}
