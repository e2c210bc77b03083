// Our own games never abort, so this plays the library's part, through the import that it would call.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init } from "tablerules";

let system;
let library;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (module, imports) => {
  const instance = await instantiate(module, imports);
  [system, library] = [imports.wasi_snapshot_preview1, instance.exports];
  return instance;
};
await init();

/** Writes those bytes to the standard error, and gives the count that was taken. */
function print(...pieces) {
  const list = library.malloc(8 * pieces.length + 4);
  const places = pieces.flatMap((piece) => {
    const at = library.malloc(piece.length);
    new Uint8Array(library.memory.buffer).set(piece, at);
    return [at, piece.length];
  });
  const words = new Uint32Array(library.memory.buffer, list, places.length + 1);
  words.set(places);
  assert.equal(system.fd_write(2, list, pieces.length, list + 4 * places.length), 0);
  return words.at(-1);
}

const line = Buffer.from("Zoë's hand is past its capacity of 7\n");
const start = new Game("goofspiel").start();

test("half a line is kept, and the library goes on", () => {
  assert.equal(print(line.subarray(0, 1), line.subarray(1, 3)), 3);
  assert.equal(start.legalActions().length, 13);
});

test("the whole line is thrown, by that call and by all later ones", () => {
  const stopped = { status: "internal-error", message: /: Zoë's hand is past its capacity of 7$/ };
  assert.throws(() => print(line.subarray(3)), stopped);
  assert.throws(() => start.legalActions(), stopped);
  assert.throws(() => new Game("goofspiel"), stopped);
});
