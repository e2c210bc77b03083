// A game makes states and views, and one of those that was read from text must make its game. So that
// imports point one way, `init` hands the class down.
import type { Game, Options } from "./game.js";

let GameClass: typeof Game;

// So that the views from a server share one description.
let last: { key: string; game: Game } | undefined;

export function loadGamesAs(type: typeof Game): void {
  GameClass = type;
}

/** The game of a snapshot or a view that the library wrote. */
export function gameOf<N extends string>(json: string): Game<N> {
  const { game, options } = JSON.parse(json) as { game: string; options: Options };
  const key = JSON.stringify([game, options]);
  if (last?.key !== key) last = { key, game: new GameClass(game, options) };
  return last.game as Game<N>;
}
