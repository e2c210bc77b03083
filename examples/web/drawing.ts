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

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > longestName ? `${letters.slice(0, longestName - 1).join("")}…` : name;
}

/** A drawing that fills whatever holds it, with names in place of "player 2". */
export function draw(view: View, names: readonly string[]): SVGSVGElement {
  const parsed = new DOMParser().parseFromString(view.svg(), "image/svg+xml");
  const svg = document.adoptNode(parsed.documentElement) as Element as SVGSVGElement;
  svg.removeAttribute("width");
  svg.removeAttribute("height");
  const named = (words: string, seat: string) => shortened(names[Number(seat)] ?? words);
  for (const text of svg.querySelectorAll("text")) {
    const words = text.textContent.replace(/\bplayer (\d)\b/gi, named);
    if (words !== text.textContent) text.textContent = words;
  }
  return svg;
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
