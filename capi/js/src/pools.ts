// A pool for each C type that more than one class must open.
import { c, ERROR, int, OUT } from "./boundary.js";
import { badArgument } from "./errors.js";
import { Handle, loading, Pool, type Recipe, textOf } from "./handle.js";
import type { Position } from "./position.js";

export function snapshot(state: number): Recipe {
  return loading(c.tbr_state_from_json, textOf(c.tbr_state_to_json, state));
}

export const games = new Pool("Game", 64, (game) => c.tbr_game_free(game));

export const states = new Pool("State", 2048, (state) => c.tbr_state_free(state), snapshot);

export const cursors = new Pool(
  "Cursor",
  1024,
  (cursor) => c.tbr_cursor_free(cursor),
  (cursor) => {
    const load = snapshot(c.tbr_cursor_peek(cursor));
    return () => int(c.tbr_cursor_new(Handle.of(states, load).pointer, OUT, ERROR));
  },
);

/** The tbr_state of an argument, which a caller without types may have mistaken. */
export function pointerOf(position: Position, name: string): number {
  const pool = position?.handle?.pool;
  if (pool !== states && pool !== cursors) throw badArgument(name, "a State or a Cursor", position);
  return position.pointer;
}
