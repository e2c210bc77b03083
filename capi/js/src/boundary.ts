// Crossing into WebAssembly. A call's results land in fixed places, and are read at once:
//
//   int(c.tbr_state_to_move(state, OUT, ERROR))
import { badArgument, statuses, TableRulesError } from "./errors.js";
import {
  type Functions,
  TBR_OK,
  TBR_ROW_SIZE,
  TBR_SHORT_BUFFER,
  tbr_error,
} from "./generated/native.js";

interface Exports extends Functions {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(bytes: number): number;
  free(pointer: number): void;
}

export const ROW_BYTES = 4 * TBR_ROW_SIZE;
const BUFFER_BYTES = 1 << 18;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function refusing(error: () => Error): Exports {
  return new Proxy({} as Exports, {
    get() {
      throw error();
    },
  });
}

/** The C ABI. */
export let c = refusing(() => new Error("tablerules is not loaded yet: call `await init()` first"));
/** Both are replaced whenever the memory grows. */
export let memory: DataView;
export let bytes: Uint8Array<ArrayBuffer>;
/** Room for a row, or for any smaller result. */
export let OUT = 0;
export let ERROR = 0;
let COUNT = 0;
let BUFFER = 0;

function lookAtMemory(): void {
  memory = new DataView(c.memory.buffer);
  bytes = new Uint8Array(c.memory.buffer);
}

// The library prints only the line that says why it is about to abort. Throwing leaves it in the
// middle of a call, so it answers no more.
const lastWords: number[] = [];

function hear(_file: number, pieces: number, count: number, written: number): number {
  const before = lastWords.length;
  for (let at = pieces; at < pieces + 8 * count; at += 8) {
    lastWords.push(...bytes.subarray(intAt(at), intAt(at) + intAt(at + 4)));
  }
  memory.setUint32(written, lastWords.length - before, true);
  if (lastWords.at(-1) !== "\n".charCodeAt(0)) return 0;
  const why = decoder.decode(Uint8Array.from(lastWords)).trim();
  const error = new TableRulesError("internal-error", `the library has stopped: ${why}`);
  c = refusing(() => error);
  throw error;
}

export async function instantiate(module: WebAssembly.Module): Promise<void> {
  const system: WebAssembly.ModuleImports = {};
  // The C and C++ libraries link calls for files, which tablerules never makes.
  const notSupported = 52;
  for (const { name } of WebAssembly.Module.imports(module)) system[name] = () => notSupported;
  system.emscripten_notify_memory_growth = lookAtMemory;
  system.environ_sizes_get = (count: number, size: number) => {
    memory.setUint32(count, 0);
    memory.setUint32(size, 0);
    return 0;
  };
  system.fd_write = hear;
  system.environ_get = () => 0;
  system.clock_time_get = (_clock: number, _precision: bigint, at: number) => {
    memory.setBigUint64(at, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
  };
  system.random_get = (at: number, length: number) => {
    crypto.getRandomValues(bytes.subarray(at, at + length));
    return 0;
  };
  const imports = { env: system, wasi_snapshot_preview1: system };
  c = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  lookAtMemory();
  c._initialize();
  OUT = allocate(ROW_BYTES);
  COUNT = allocate(4);
  BUFFER = allocate(BUFFER_BYTES);
  ERROR = allocate(tbr_error.sizeof);
  memory.setUint32(ERROR + tbr_error.size, tbr_error.sizeof, true);
}

function allocate(size: number): number {
  const pointer = size < 2 ** 31 ? c.malloc(size + 1) : 0;
  if (pointer === 0) throw new TableRulesError("out-of-memory", `no room for ${size} bytes`);
  return pointer;
}

// Arguments. WebAssembly would take undefined, "two" or 2 ** 32 for 0, which is a seat.

export function int32(value: number, name: string): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  throw badArgument(name, "a whole number of 32 bits", value);
}

export function uint64(value: number | bigint, name: string): bigint {
  const whole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (whole && value >= 0 && value < 2n ** 64n) return BigInt(value);
  throw badArgument(name, "a safe integer or a bigint from 0 to 2 ** 64 - 1", value);
}

export function oneOf<T>(choices: readonly T[], value: T, name: string): number {
  if (choices.includes(value)) return choices.indexOf(value);
  throw badArgument(name, `one of ${choices.join(", ")}`, value);
}

/** Lends `use` that many bytes, set to 0. */
export function withRoom<T>(size: number, use: (at: number) => T): T {
  const at = allocate(size);
  try {
    bytes.fill(0, at, at + size);
    return use(at);
  } finally {
    c.free(at);
  }
}

export function withText<T>(
  text: string | Uint8Array,
  name: string,
  use: (at: number, length: number) => T,
): T {
  const data = typeof text === "string" ? encoder.encode(text) : text;
  if (!(data instanceof Uint8Array)) throw badArgument(name, "text", text);
  return withRoom(data.length, (at) => {
    bytes.set(data, at);
    return use(at, data.length);
  });
}

export function withInts<T>(list: ArrayLike<number>, name: string, use: (at: number) => T): T {
  const checked = Int32Array.from(list, (each) => int32(each, name));
  return withText(new Uint8Array(checked.buffer), name, use);
}

// Results

function textAt(at: number, end = bytes.indexOf(0, at)): string {
  return decoder.decode(bytes.subarray(at, end));
}

export function must(status: number): void {
  if (status === TBR_OK) return;
  throw new TableRulesError(
    statuses[status - 1] ?? "internal-error",
    textAt(ERROR + tbr_error.message),
    textAt(ERROR + tbr_error.code),
    intAt(ERROR + tbr_error.line),
  );
}

export function intAt(at: number): number {
  return memory.getInt32(at, true);
}

export function intsAt(at: number, count: number): number[] {
  const list = new Array<number>(count);
  for (let index = 0; index < count; ++index) list[index] = intAt(at + 4 * index);
  return list;
}

/** The number or the handle that a call put at OUT. */
export function int(status: number): number {
  must(status);
  return intAt(OUT);
}

export function bigint(status: number): bigint {
  must(status);
  return memory.getBigUint64(OUT, true);
}

export function cells(status: number): number[] {
  must(status);
  return intsAt(OUT, TBR_ROW_SIZE);
}

type Writer = (out: number, capacity: number, count: number) => number;

/** Calls `write` for elements of `size` bytes, and again with more room if they did not fit. */
export function read<T>(size: number, write: Writer, take: (at: number, count: number) => T): T {
  const status = write(BUFFER, BUFFER_BYTES / size, COUNT);
  if (status !== TBR_SHORT_BUFFER) {
    must(status);
    return take(BUFFER, intAt(COUNT));
  }
  const capacity = intAt(COUNT) + 1;
  return withRoom(capacity * size, (at) => {
    must(write(at, capacity, COUNT));
    return take(at, intAt(COUNT));
  });
}

export function readText(write: Writer): string {
  return read(1, write, (at, length) => textAt(at, at + length));
}

export function readInts(write: Writer): number[] {
  return read(4, write, intsAt);
}

export function readShorts(write: Writer): Int16Array {
  return read(2, write, (at, count) => new Int16Array(bytes.buffer, at, count).slice());
}

export function readRows(write: Writer): number[][] {
  return read(ROW_BYTES, write, (at, length) =>
    Array.from({ length }, (_, index) => intsAt(at + index * ROW_BYTES, TBR_ROW_SIZE)),
  );
}
