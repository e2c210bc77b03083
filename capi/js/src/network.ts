import { c, ERROR, must, readText, withText } from "./boundary.js";
import { badArgument } from "./errors.js";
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

function withFile<T>(file: Uint8Array | ArrayBuffer, use: (at: number, size: number) => T): T {
  const data = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (!(data instanceof Uint8Array)) throw badArgument("file", "a file's bytes", file);
  return withText(data, "file", use);
}

/** Checks the safetensors file of a network, and adds nothing. */
export function describeNetwork(file: Uint8Array | ArrayBuffer): NetworkInfo {
  return withFile(file, (...data) =>
    JSON.parse(readText((...out) => c.tbr_network_describe(...data, ...out, ERROR))),
  );
}

/**
 * From now on, in this page or worker, `name` is a bot that plays by the network in this
 * safetensors file, and `name:N` one that searches N iterations with it. A name that is added again
 * means the new network.
 */
export function addBot(name: string, file: Uint8Array | ArrayBuffer): void {
  withText(name, "name", (...named) =>
    withFile(file, (...data) => must(c.tbr_add_bot(...named, ...data, ERROR))),
  );
}
