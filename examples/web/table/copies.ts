// Pieces of the drawing, copied to go on buttons.

import type { Game } from "tablerules";
import { makeSvg } from "../dom.js";
import { legibleScale, type Piece } from "../drawing.js";
import { isPlace } from "../moves/components.js";
import { phone } from "./board.js";

const widest = 150;
const largestScale = 2;
const thumb = 39; // pixels, so that eight go across a phone

/** A place on a board says more by its name than by its looks. */
function isWorthCopying(game: Game, piece: Piece): boolean {
  return !isPlace(game, piece) && piece.element.getBBox().width <= widest;
}

/** Large enough to read and to hit, and on a phone no larger. */
function scaleFor({ element }: Piece): number {
  const { width, height } = element.getBBox();
  const roomy = Math.min(Math.max(1, 44 / height), 80 / height, 100 / width);
  const handy = phone.matches ? Math.min(roomy, thumb / (Math.min(width, height) + 2)) : roomy;
  return Math.min(Math.max(handy, legibleScale(element)), largestScale);
}

function copyOf({ element }: Piece, scale: number): SVGElement {
  const { x, y, width, height } = element.getBBox();
  const shapes = [...element.children].filter((shape) => !shape.matches(".halo"));
  return makeSvg(
    "svg",
    {
      viewBox: `${x - 1} ${y - 1} ${width + 2} ${height + 2}`,
      width: (width + 2) * scale,
      height: (height + 2) * scale,
      "aria-hidden": "true",
    },
    ...shapes.map((shape) => shape.cloneNode(true)),
  );
}

/** All at one scale, since they lie side by side. */
export function copiesOf(game: Game, pieces: (Piece | undefined)[]): (SVGElement | undefined)[] {
  const copied = pieces.map((piece) => (piece && isWorthCopying(game, piece) ? piece : undefined));
  const scale = Math.max(...copied.map((piece) => (piece ? scaleFor(piece) : 0)));
  return copied.map((piece) => piece && copyOf(piece, scale));
}
