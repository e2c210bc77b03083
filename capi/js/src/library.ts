import { c, ERROR, instantiate, readText } from "./boundary.js";
import { Game } from "./game.js";
import { loadGamesAs } from "./loaded-game.js";

type Source = URL | string | BufferSource | WebAssembly.Module;

// Asked for in this way, Node's module is hidden from bundlers.
declare const process: {
  getBuiltinModule(name: "node:fs/promises"): { readFile(file: URL): Promise<BufferSource> };
};

let loading: Promise<void> | undefined;

async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  if (String(source).startsWith("file:") && typeof process !== "undefined") {
    return compile(await process.getBuiltinModule("node:fs/promises").readFile(new URL(source)));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`cannot load ${source}: status ${response.status}`);
  return compile(await response.arrayBuffer());
}

/**
 * Loads the library, once in each page, worker or process. All else is synchronous.
 *
 * @param source The address, the bytes or the module of tablerules.wasm. By default it is the file
 * beside this module.
 */
export function init(source?: Source): Promise<void> {
  loadGamesAs(Game);
  loading ??= compile(source ?? new URL("./tablerules.wasm", import.meta.url))
    .then(instantiate)
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** The library that is loaded. */
export const Library = {
  /** Its release, such as "1.2.0". */
  get version(): string {
    return readText((...out) => c.tbr_version(...out, ERROR));
  },
  /** The version of its C ABI, which rises when functions are added. */
  get abiVersion(): number {
    return c.tbr_abi_version();
  },
  /** The names of its games. */
  get gameNames(): string[] {
    return readText((...out) => c.tbr_game_names(...out, ERROR)).split(" ");
  },
};
