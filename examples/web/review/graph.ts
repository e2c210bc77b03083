// The library's graph of each seat's chance to win, with a slider over it and the chances beneath.

import type { Review } from "tablerules";
import { fill, make } from "../dom.js";
import { parseSvg } from "../drawing.js";
import { seatMark } from "../seats.js";

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export class Graph {
  private readonly progress = make("progress", { value: 0, ariaLabel: "Going through the game" });
  private readonly slider = make("input", { type: "range", ariaLabel: "Step" });
  private readonly plot = make("div", "plot", this.progress, this.slider);
  private readonly legend = make("ul", { className: "legend", ariaLabel: "Chances to win" });
  readonly element = make("div", "graph", this.plot, this.legend);
  private chances: Review["chances"] = [];

  constructor(
    steps: number,
    private readonly names: string[],
    chosen: (steps: number) => void,
  ) {
    this.slider.max = `${steps}`;
    this.slider.oninput = () => chosen(this.slider.valueAsNumber);
  }

  showProgress(done: number): void {
    this.progress.value = done;
  }

  draw({ graph, chances }: Review): void {
    this.progress.replaceWith(parseSvg(graph));
    this.chances = chances;
    this.goTo(this.slider.valueAsNumber);
  }

  goTo(steps: number): void {
    this.slider.valueAsNumber = steps;
    const entry = (name: string, seat: number) => {
      const chance = this.chances[steps]?.[seat];
      const figure = make("b", {}, chance === undefined ? "…" : percent(chance));
      return make("li", {}, seatMark(seat), make("span", {}, name), figure);
    };
    fill(this.legend, ...this.names.map(entry));
  }
}
