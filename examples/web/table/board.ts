// The drawing on the page: what lies under a point, and which pieces are lit.

import type { Game, View } from "tablerules";
import { make, makeSvg } from "../dom.js";
import { draw, legibleScale, type Piece, piecesIn } from "../drawing.js";
import { isPlace, Pieces } from "../moves/components.js";
import { animate } from "./motion.js";
import { bringIntoSight, showOverflow } from "./scrolling.js";

/**
 * May be picked; has been; may be put back; would be touched by the move under the pointer; is under
 * the keyboard; is the hint.
 */
export type Light = "target" | "picked" | "held" | "touched" | "pointed" | "hinted";

/** Too small for a whole wide drawing to be read. table.css has the same sizes. */
export const phone = matchMedia("(max-width: 860px), (max-height: 520px)");

const largestScale = 1.4;

const boxes = new WeakMap<SVGGElement, DOMRect>(); // as they were before any halo

function boxOf({ element }: Piece): DOMRect {
  const box = boxes.get(element) ?? element.getBBox();
  boxes.set(element, box);
  return box;
}

function isCard(piece: Piece): boolean {
  return boxOf(piece).height > 1.2 * boxOf(piece).width;
}

// Around a card or a small piece. Within a space or anything large, since those may touch.
function haloFor(game: Game, piece: Piece, light: Light): SVGRectElement {
  const box = boxOf(piece);
  const large = isPlace(game, piece) || (!isCard(piece) && Math.min(box.width, box.height) >= 60);
  const margin = large ? -2 : light === "target" || light === "held" ? 1 : 3;
  const [width, height] = [box.width + 2 * margin, box.height + 2 * margin];
  const rx = Math.min(16, Math.min(width, height) / 7);
  const place = { x: box.x - margin, y: box.y - margin, width, height, rx };
  return makeSvg("rect", { class: `halo ${light}${large ? " large" : ""}`, ...place });
}

export class Board {
  readonly pane = make("div", "pane");
  readonly element = make("section", "board", this.pane);
  pieces = new Pieces([]);
  /** Whether the drawing is enlarged, and scrolls. On a phone it is then laid out tall. */
  zoomed = phone.matches;
  private svg: SVGSVGElement | undefined;
  private view: View | undefined;
  private readonly checkOverflow = showOverflow(this.pane);
  private readonly scrolledTo = new Map<Light, string>();

  constructor() {
    // So that a click survives a new drawing between the press and the release.
    this.pane.addEventListener("pointerdown", (event) =>
      this.pane.setPointerCapture(event.pointerId),
    );
  }

  show(view: View, names: string[], byHeart?: boolean): void {
    const tall = this.zoomed && phone.matches;
    const [before, after] = [this.svg, draw(view, names, { tall, byHeart })];
    const { style, classList } = this.element;
    const relaid = classList.contains("zoomed") !== this.zoomed;
    if (relaid) this.scrolledTo.clear();
    classList.toggle("zoomed", this.zoomed);
    style.setProperty("--width", `${after.viewBox.baseVal.width}`);
    this.pane.replaceChildren(after);
    if (this.zoomed && !after.matches(".tall")) {
      // It only grows, so that the drawing keeps still.
      const scale = Math.max(legibleScale(after), Number(style.getPropertyValue("--scale")));
      style.setProperty("--scale", `${Math.min(scale, largestScale)}`);
    }
    [this.svg, this.view] = [after, view];
    this.checkOverflow();
    this.pieces = new Pieces(piecesIn(after));
    if (before && !relaid) animate(before, after);
  }

  /** The topmost first. */
  pileAt(x: number, y: number): Piece[] {
    const shapes = document.elementsFromPoint(x, y);
    const under = ({ element }: Piece) => shapes.some((shape) => element.contains(shape));
    const pile = this.pieces.all.filter(under).reverse();
    return [...new Set(pile.flatMap((piece) => this.pieces.twinsOf(piece).slice(-1)))];
  }

  /** Of a piece and its twins, the one that is drawn largest. */
  clearest(piece: Piece): Piece {
    const size = ({ element }: Piece) => element.getScreenCTM()?.a ?? 0;
    return this.pieces.twinsOf(piece).reduce((a, b) => (size(a) > size(b) ? a : b));
  }

  unlight(): void {
    for (const halo of this.pane.querySelectorAll(".halo")) halo.remove();
  }

  /** Gives this light to these pieces alone. */
  light(light: Light, pieces: readonly Piece[]): void {
    for (const halo of this.pane.querySelectorAll(`.halo.${light}`)) halo.remove();
    const game = this.view?.game;
    if (!game) return;
    // Measuring all before adding any lays the drawing out once.
    const halos = pieces
      .flatMap((piece) => this.pieces.twinsOf(piece))
      .map((piece) => [piece.element, haloFor(game, piece, light)] as const);
    for (const [element, halo] of halos) element.append(halo);
    if (this.zoomed && light !== "touched" && light !== "held") this.scrollTo(light, pieces);
  }

  /** Only once, so that the player may then look elsewhere. */
  private scrollTo(light: Light, pieces: readonly Piece[]): void {
    const which = pieces.map((piece) => piece.key).join();
    if (which === this.scrolledTo.get(light)) return;
    this.scrolledTo.set(light, which);
    if (pieces.length === 0) return;
    // The buttons repeat the cards on offer, so a phone's board shows the hand that they would join.
    const panel = light === "target" && phone.matches && pieces.every(isCard) && this.ownPanel();
    const shown = panel ? [panel] : pieces;
    bringIntoSight(
      this.pane,
      shown.map(({ element }) => element.getBoundingClientRect()),
    );
  }

  private ownPanel(): Piece | undefined {
    const own = this.pieces.all.filter((piece) => piece.seat === this.view?.viewer);
    return own.sort((a, b) => boxOf(b).width - boxOf(a).width)[0];
  }
}
