import { makeSvg } from "./dom.js";

const outlines = {
  back: "M14 5l-7 7 7 7",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  lesson: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  open: "M12 16V4M7 9l5-5 5 5M4 20h16",
  pace: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  zoom: "M10 3a7 7 0 1 0 0 14a7 7 0 0 0 0-14M15 15l6 6M7 10h6M10 7v6",
  first: "M18 5l-7 7 7 7M6 5v14",
  next: "M10 5l7 7-7 7",
  last: "M6 5l7 7-7 7M18 5v14",
  expand: "M5 15l7-7 7 7",
  remove: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof outlines;

export function icon(name: IconName): SVGElement {
  const shape = makeSvg("path", { d: outlines[name] });
  return makeSvg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape);
}
