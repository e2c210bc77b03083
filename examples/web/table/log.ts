// The story so far, as the viewer was told it.

import type { Row } from "tablerules";
import { make, sentence } from "../dom.js";
import { seatIn } from "../moves/components.js";
import { seatMark } from "../seats.js";

const mostLines = 400;

export class Log {
  private readonly list = make("ol");
  readonly element = make(
    "section",
    { className: "log", role: "log", ariaLabel: "Log" },
    this.list,
  );
  private steps: Row[][] = [];
  // In a run of one kind of event, such as a deal, those that read alike share a line.
  private run = { code: "", lines: new Map<string, { times: number; count: HTMLElement }>() };

  /** Tells the steps after the first `since`, in place of any told before. */
  tell(since: number, steps: Row[][], names: string[]): void {
    const retold = since < this.steps.length;
    this.steps = [...this.steps.slice(0, since), ...steps];
    if (retold) {
      this.list.replaceChildren();
      this.run.code = "";
    }
    for (const event of (retold ? this.steps : steps).flat().slice(-mostLines)) {
      this.add(event, sentence(event.label(names)));
    }
    while (this.list.childElementCount > mostLines) this.list.firstElementChild?.remove();
  }

  /** Dims what has been told, so that what follows the viewer's move stands out. */
  age(): void {
    for (const line of this.list.querySelectorAll(".fresh")) line.classList.remove("fresh");
  }

  private add(event: Row, words: string): void {
    if (event.code !== this.run.code) this.run = { code: event.code, lines: new Map() };
    const alike = this.run.lines.get(words);
    if (alike) {
      alike.count.textContent = ` ×${++alike.times}`;
      return;
    }
    const [count, seat] = [make("small"), seatIn(event)];
    this.run.lines.set(words, { times: 1, count });
    const mark = seat === null ? make("i", "mark") : seatMark(seat);
    this.list.append(make("li", "fresh", mark, make("span", {}, words, count)));
  }
}
