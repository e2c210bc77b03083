// The drawing on the page: what lies under a point, and which pieces are lit.

import type { View } from "tablerules";
import { make, makeSvg } from "../dom.js";
import { draw, type Piece, piecesIn } from "../drawing.js";
import { Pieces } from "../moves/components.js";
import { animate } from "./motion.js";

/** May be picked; has been; would be touched by the move under the pointer; is the hint. */
export type Light = "target" | "picked" | "touched" | "hinted";

const boxes = new WeakMap<SVGGElement, DOMRect>(); // as they were before any halo

// Around a card or a small piece. Within anything larger, since spaces may touch.
function haloFor(element: SVGGElement, light: Light): SVGRectElement {
  const box = boxes.get(element) ?? element.getBBox();
  boxes.set(element, box);
  const card = box.height > 1.2 * box.width;
  const large = !card && Math.min(box.width, box.height) >= 60;
  const margin = large ? -2 : light === "target" ? 1 : 3;
  const [width, height] = [box.width + 2 * margin, box.height + 2 * margin];
  const rx = Math.min(16, Math.min(width, height) / 7);
  const place = { x: box.x - margin, y: box.y - margin, width, height, rx };
  return makeSvg("rect", { class: `halo ${light}${large ? " large" : ""}`, ...place });
}

export class Board {
  readonly pane = make("div", "pane");
  readonly element = make("section", "board", this.pane);
  pieces = new Pieces([]);
  private svg: SVGSVGElement | undefined;

  constructor() {
    // So that a click survives a new drawing between the press and the release.
    this.pane.addEventListener("pointerdown", (event) =>
      this.pane.setPointerCapture(event.pointerId),
    );
  }

  show(view: View, names: string[]): void {
    const [before, after] = [this.svg, draw(view, names)];
    const { width, height } = after.viewBox.baseVal;
    this.element.style.setProperty("--width", `${width}`);
    this.element.style.setProperty("--height", `${height}`);
    this.pane.replaceChildren(after);
    this.svg = after;
    this.pieces = new Pieces(piecesIn(after));
    if (before) animate(before, after);
  }

  /** The topmost first. */
  pileAt(x: number, y: number): Piece[] {
    const shapes = document.elementsFromPoint(x, y);
    const under = ({ element }: Piece) => shapes.some((shape) => element.contains(shape));
    return this.pieces.all.filter(under).reverse();
  }

  unlight(): void {
    for (const halo of this.pane.querySelectorAll(".halo")) halo.remove();
  }

  /** Gives this light to these pieces alone. */
  light(light: Light, pieces: Iterable<Piece>): void {
    for (const halo of this.pane.querySelectorAll(`.halo.${light}`)) halo.remove();
    // Measuring all before adding any lays the drawing out once.
    const halos = [...pieces].map(({ element }) => [element, haloFor(element, light)] as const);
    for (const [element, halo] of halos) element.append(halo);
    if (light === "target" || light === "hinted") this.scrollTo(light);
  }

  zoom(closer: boolean): void {
    this.element.classList.toggle("zoomed", closer);
    this.scrollTo("target");
  }

  private scrollTo(light: Light): void {
    if (!this.element.classList.contains("zoomed")) return;
    const halos = this.pane.querySelectorAll(`.halo.${light}`);
    halos[halos.length >> 1]?.scrollIntoView({ block: "center", inline: "center" });
  }
}
