// Plays a game between search bots in WebAssembly, and prints its record.
//
//   node examples/wasm/play.js build/cross/wasm/lib goofspiel
"use strict";

const fs = require("node:fs");
const path = require("node:path");

const [CHANCE, OVER] = [-1, -2];
const ERROR = { size: 1100, message: 76 }; // the size of a tbr_error, and its message's offset
const SEED = 7n; // a uint64_t crosses as a BigInt

async function load(folder) {
  const wasmBinary = fs.readFileSync(path.join(folder, "tablerules.wasm"));
  const wasm = await require(path.resolve(folder, "tablerules.js"))({ wasmBinary });
  const out = wasm._malloc(4);
  const error = wasm._malloc(ERROR.size);
  wasm.setValue(error, ERROR.size, "i32");

  // A function that gives only a status. A string becomes a pointer and a length.
  function run(name, ...args) {
    const flat = args.flatMap((arg) => (typeof arg === "string" ? [arg, -1] : [arg]));
    const types = flat.map((arg) => typeof arg);
    if (wasm.ccall(name, "number", [...types, "number"], [...flat, error]) !== 0) {
      throw new Error(wasm.UTF8ToString(error + ERROR.message));
    }
  }

  // A function that gives one number or handle.
  function get(name, ...args) {
    run(name, ...args, out);
    return wasm.getValue(out, "i32");
  }

  // A function that gives text. The first call asks for its length.
  function text(name, handle) {
    wasm[`_${name}`](handle, 0, 0, out, 0);
    const capacity = wasm.getValue(out, "i32") + 1;
    const buffer = wasm._malloc(capacity);
    get(name, handle, buffer, capacity);
    const result = wasm.UTF8ToString(buffer);
    wasm._free(buffer);
    return result;
  }

  return { wasm, run, get, text };
}

function play({ wasm, run, get, text }, name) {
  const game = get("tbr_game_new", name, "");
  let state = get("tbr_state_new", game);
  const record = get("tbr_record_new", state);
  const streams = new Map();

  function think(seat, rng) {
    const view = get("tbr_view_new", state, seat);
    const recall = get("tbr_record_recall", record, seat);
    const search = get("tbr_search_with_recall", view, recall, "mcts:4", rng);
    while (get("tbr_search_run", search, 2) > 0); // a page would draw a frame between slices
    const action = get("tbr_search_best", search);
    wasm._tbr_search_free(search);
    wasm._tbr_recall_free(recall);
    wasm._tbr_view_free(view);
    return action;
  }

  for (let seat; (seat = get("tbr_state_to_move", state)) !== OVER; ) {
    if (!streams.has(seat)) streams.set(seat, get("tbr_rng_stream", SEED, 0n, seat));
    const rng = streams.get(seat);
    const action =
      seat === CHANCE ? get("tbr_state_random_action", state, seat, rng) : think(seat, rng);
    run("tbr_record_append", record, seat, action);
    wasm._tbr_state_free(state);
    state = get("tbr_record_end", record);
  }

  const result = text("tbr_record_text", record);
  streams.forEach((rng) => wasm._tbr_rng_free(rng));
  wasm._tbr_record_free(record);
  wasm._tbr_state_free(state);
  wasm._tbr_game_free(game);
  return result;
}

const [folder = ".", name = "goofspiel"] = process.argv.slice(2);
load(folder)
  .then((library) => process.stdout.write(play(library, name)))
  .catch((failure) => {
    console.error(failure.message);
    process.exitCode = 1;
  });
