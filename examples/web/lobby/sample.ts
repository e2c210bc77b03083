// A picture of a game under way, from a few random moves.

import { type Game, Rng, Seat } from "tablerules";
import { draw } from "../drawing.js";

/** As the first seat sees it: far enough in to be lively, and never at the end. */
export function sampleOf(game: Game, names: readonly string[]): SVGSVGElement {
  const moves = Math.min(90, game.facts.maxPlayerSteps / 12 + 4);
  const rng = new Rng(5);
  let state = game.start();
  let shown = state;
  for (let made = 0; !state.isOver && made <= moves; state = state.apply(state.randomAction(rng))) {
    if (state.toMove === Seat.Chance) continue;
    shown = state;
    ++made;
  }
  return draw(shown.view(0), names);
}
