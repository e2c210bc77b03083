// The whole story so far, as the viewer was told it.

import type { Row } from "tablerules";
import { button, make, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { seatIn } from "../moves/components.js";
import { seatMark } from "../seats.js";

// Each list is laid out by itself, so a new line costs no more late in a game than early.
const linesToAList = 100;

interface Line {
  element: HTMLElement;
  step: number;
  /** Whether it names something that others may not see. */
  secret: boolean;
  times: number;
  count: HTMLElement;
}

export class Log {
  private readonly lists = make("div");
  private readonly scroller = make("div", { role: "log", ariaLabel: "Log" }, this.lists);
  private readonly opener = button("tool", () => this.toggle(), icon("expand"));
  readonly element = make("section", "log", this.scroller, this.opener);
  private steps: Row[][] = [];
  private lines: Line[] = [];
  private aged = 0; // lines
  // In a run of one kind of event, such as a deal, those that read alike share a line.
  private run = { code: "", lines: new Map<string, Line>() };

  /** `chosen` is told the step of a line that is clicked. */
  constructor(chosen?: (step: number) => void) {
    this.opener.ariaLabel = "More of the log";
    this.opener.ariaExpanded = "false";
    this.lists.onclick = ({ target }) => {
      const line = this.lines.find(({ element }) => element.contains(target as Node));
      if (line) chosen?.(line.step);
    };
  }

  /** Tells the steps after the first `since`, in place of any told before. */
  tell(since: number, steps: Row[][], names: string[]): void {
    const retold = since < this.steps.length;
    this.steps = [...this.steps.slice(0, since), ...steps];
    if (retold) {
      this.lists.replaceChildren();
      [this.lines, this.aged, this.run.code] = [[], 0, ""];
    }
    for (let step = retold ? 0 : since; step < this.steps.length; ++step) {
      for (const event of this.steps[step] ?? []) this.add(step, event, names);
    }
  }

  /** Dims the first steps, so that what follows stands out. By heart, their secrets go. */
  age(steps: number, byHeart: boolean): void {
    for (const { element, step, secret } of this.lines.slice(this.aged)) {
      if (step >= steps) break;
      element.classList.remove("fresh");
      if (byHeart && secret) element.remove();
      ++this.aged;
    }
  }

  /** Dims all but the steps from `from` up to `to`, and scrolls to those. */
  mark(from: number, to: number): void {
    for (const { element, step } of this.lines) {
      element.classList.toggle("fresh", step >= from && step < to);
    }
    const last = this.lines.filter(({ step }) => step < to).at(-1) ?? this.lines[0];
    if (!last) return;
    const [line, sight] = [last.element, this.scroller].map((each) => each.getBoundingClientRect());
    if (line && sight)
      this.scroller.scrollBy(0, line.bottom - sight.bottom + (sight.height - 40) / 3);
  }

  private toggle(): void {
    this.opener.ariaExpanded = `${this.element.classList.toggle("open")}`;
  }

  private add(step: number, event: Row, names: string[]): void {
    if (event.code !== this.run.code) this.run = { code: event.code, lines: new Map() };
    const words = sentence(event.label(names));
    const alike = this.run.lines.get(words);
    if (alike?.element.parentNode) {
      alike.count.textContent = ` ×${++alike.times}`;
      return;
    }
    const count = make("small");
    const element = make("li", "fresh", seatMark(seatIn(event)), make("span", {}, words, count));
    const secret = event.parameters.some((each) => each.secret && event.get(each.name) !== null);
    const line = { element, step, secret, times: 1, count };
    if (this.lines.length % linesToAList === 0) this.lists.append(make("ol"));
    this.lists.lastElementChild?.append(element);
    this.lines.push(line);
    this.run.lines.set(words, line);
  }
}
