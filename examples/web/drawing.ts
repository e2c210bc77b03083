// The library's SVG as elements, and the pieces in it.

import type { View } from "tablerules";

/** A part of a drawing that stands for a component, or belongs to a seat. */
export interface Piece {
  element: SVGGElement;
  /** The same in the next drawing, if the piece is still there. */
  key: string;
  seat: number | null;
  /** The name of its row, by table. */
  names: Map<string, string>;
}

const longestName = 11;
const smallestText = 11.2; // pixels

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > longestName ? `${letters.slice(0, longestName - 1).join("")}…` : name;
}

export interface Manner {
  /** In the layout for a phone, if the game has one. */
  tall?: boolean;
  /** Without what the viewer would have to remember at a real table. */
  byHeart?: boolean | undefined;
}

export function parseSvg(text: string): SVGSVGElement {
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
  return document.adoptNode(parsed.documentElement) as Element as SVGSVGElement;
}

export function memoriesIn(svg: SVGSVGElement): Element[] {
  return [...svg.querySelectorAll("[*|memory]")];
}

function layOutTall(svg: SVGSVGElement): void {
  if (!svg.hasAttribute("tall:viewBox")) return;
  svg.classList.add("tall");
  for (const element of [svg, ...svg.querySelectorAll("*")]) {
    for (const { prefix, localName, value } of [...element.attributes]) {
      if (prefix === "tall") element.setAttribute(localName, value);
    }
  }
}

/** A drawing that fills whatever holds it, with names in place of "player 2". */
export function draw(view: View, names: readonly string[], manner: Manner = {}): SVGSVGElement {
  const svg = parseSvg(view.svg());
  if (manner.tall) layOutTall(svg);
  if (manner.byHeart) for (const memory of memoriesIn(svg)) memory.remove();
  svg.removeAttribute("width");
  svg.removeAttribute("height");
  const named = (words: string, seat: string) => shortened(names[Number(seat)] ?? words);
  for (const text of svg.querySelectorAll("text")) {
    const words = text.textContent.replace(/\bplayer (\d)\b/gi, named);
    if (words !== text.textContent) text.textContent = words;
  }
  return svg;
}

/** The pixels to a unit of `whole` at which its smallest text can be read. It must be on the page. */
export function legibleScale(whole: SVGGraphicsElement): number {
  const scaleOf = (element: SVGGraphicsElement) => element.getScreenCTM()?.a ?? 0;
  const sizes = [...whole.querySelectorAll("text")]
    .map((text) => (Number(text.getAttribute("font-size")) * scaleOf(text)) / scaleOf(whole))
    .filter((size) => size > 0);
  return smallestText / Math.min(...sizes);
}

/** From the bottom up. */
export function piecesIn(svg: SVGSVGElement): Piece[] {
  return [...svg.querySelectorAll("g")].flatMap((element) => {
    const tags = element.getAttributeNames().filter((name) => name.startsWith("data-"));
    if (tags.length === 0) return [];
    const names = new Map(tags.map((tag) => [tag.slice(5), element.getAttribute(tag) ?? ""]));
    const key = element.id || [...names].join();
    const seat = names.has("seat") ? Number(names.get("seat")) : null;
    names.delete("seat");
    return [{ element, key, seat, names }];
  });
}
