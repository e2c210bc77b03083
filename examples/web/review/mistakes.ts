// Each person's costliest moves, as buttons that go to the position before them.

import type { Review } from "tablerules";
import { button, make } from "../dom.js";
import { seatMark } from "../seats.js";
import { showOverflow } from "../table/scrolling.js";
import { percent } from "./graph.js";

export type Mistake = Review["mistakes"][number];

export class Mistakes {
  readonly element = make("section", "mistakes", make("p", "quiet", "Looking for costly moves…"));
  private readonly buttons = new Map<Mistake, HTMLElement>();
  private readonly checkOverflow = showOverflow(this.element);

  constructor(private readonly chosen: (steps: number) => void) {}

  list(all: Review["mistakes"], people: number[], names: string[]): void {
    const sections = people.flatMap((seat) => {
      const own = all
        .filter((mistake) => mistake.seat === seat)
        .map((each) => this.buttonFor(each));
      const heading = make("h3", "eyebrow", seatMark(seat), `${names[seat]}'s costliest moves`);
      return [heading, ...(own.length > 0 ? own : [make("p", "quiet", "No clear mistakes.")])];
    });
    this.element.replaceChildren(...sections);
    this.element.hidden = people.length === 0;
    this.checkOverflow();
  }

  /** Marks the one that is about to be made after so many steps, and gives it. */
  goTo(steps: number): Mistake | undefined {
    for (const [{ step }, each] of this.buttons) each.ariaCurrent = `${step === steps}`;
    return [...this.buttons.keys()].find(({ step }) => step === steps);
  }

  private buttonFor(mistake: Mistake): HTMLElement {
    const rounded = (share: number) => Math.round(100 * share) / 100; // as the text has them
    const cost = make(
      "b",
      {},
      `−${percent(rounded(mistake.better_value) - rounded(mistake.value))}`,
    );
    const words = make("span", {}, mistake.text);
    const made = button("mistake", () => this.chosen(mistake.step), cost, words);
    this.buttons.set(mistake, made);
    return made;
  }
}
