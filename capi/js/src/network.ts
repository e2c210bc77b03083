import { c, ERROR, must, readText, withText } from "./boundary.js";
import { badArgument } from "./errors.js";
import type { Recipe } from "./handle.js";
import type { OptionInfo } from "./types.js";

/** What a network's file says of itself. */
export interface NetworkInfo {
  readonly game: string;
  /** The only ones that it plays under, as `new Game` takes them. */
  readonly options: { readonly [name: string]: OptionInfo["value"] };
  /** Sixteen hexadecimal digits that tell its weights from any others. */
  readonly hash: string;
  /** Their sizes, from the features to the outputs. */
  readonly layers: readonly number[];
}

// The file behind each name. The map is replaced, and never changed.
let added: ReadonlyMap<string, Uint8Array> = new Map();

function bytesOf(file: Uint8Array | ArrayBuffer): Uint8Array {
  const data = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (!(data instanceof Uint8Array)) throw badArgument("file", "a file's bytes", file);
  return data;
}

function add(name: string, file: Uint8Array): void {
  withText(name, "name", (...named) =>
    withText(file, "file", (...data) => must(c.tbr_add_bot(...named, ...data, ERROR))),
  );
}

/** Checks the safetensors file of a network, and adds nothing. */
export function describeNetwork(file: Uint8Array | ArrayBuffer): NetworkInfo {
  return withText(bytesOf(file), "file", (...data) =>
    JSON.parse(readText((...out) => c.tbr_network_describe(...data, ...out, ERROR))),
  );
}

/**
 * From now on, in this page or worker, `name` is a bot that plays by the network in this
 * safetensors file, and `name:N` one that searches N iterations with it. A name that is added again
 * means the new network, but a search or a batch keeps the one that it began with.
 */
export function addBot(name: string, file: Uint8Array | ArrayBuffer): void {
  const copy = new Uint8Array(bytesOf(file));
  add(name, copy);
  added = new Map(added).set(name.trim().toLowerCase(), copy);
}

/** Gives a way to follow a recipe later, with each name meaning the network that it means now. */
export function withBotsOfNow(): (recipe: Recipe) => number {
  const then = added;
  return (recipe) => {
    const changed = [...then].filter(([name, file]) => added.get(name) !== file);
    try {
      for (const [name, file] of changed) add(name, file);
      return recipe();
    } finally {
      for (const [name] of changed) add(name, added.get(name) as Uint8Array);
    }
  };
}
