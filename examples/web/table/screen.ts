// The table: the board, and beside it the tools, the turn and the log.

import { Rng, Seat } from "tablerules";
import { button, fill, make, notice, reasonOf, type Screen } from "../dom.js";
import { icon } from "../icons.js";
import type { Audience, Frame, Match } from "../match/match.js";
import { nextPace, pace } from "../match/pace.js";
import { puzzle, Thinker } from "../match/thinker.js";
import { nameAt, namesOf, seatClass, seatMark } from "../seats.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { teach } from "./help.js";
import { Log } from "./log.js";
import { obstacleIn, rosterOf, statusOf } from "./status.js";
import { listenForKeys, tool, toolbar, zoomTool } from "./tools.js";

const adviser = "hard";
const longestAdvice = 3000; // milliseconds
const undoRule =
  "You can take back your own move until luck, a secret or another person follows it.";

export class TableScreen implements Screen, Audience {
  private readonly closing = new AbortController();
  private readonly board = new Board();
  private readonly log = new Log();
  private readonly controls = new Controls(this.board, {
    play: ({ action, retracts }) =>
      this.act(() =>
        retracts === undefined ? this.match.play(action) : this.match.retract(retracts),
      ),
    leaveDraws: (howMany) => this.act(() => this.match.leaveDraws(howMany)),
    say: (message) => this.say(message),
  });
  private readonly tools = {
    hint: tool("hint", "Hint", "H", () => this.hint()),
    undo: tool("undo", "Undo", "U", () => this.act(() => this.match.undo?.())),
    lesson: tool(
      "lesson",
      "Rules",
      "R",
      () => this.frame && teach(this.element, this.frame.view.game),
    ),
    save: tool("save", "Save", "S", () => this.save()),
    zoom: zoomTool(this.board, () => this.redraw(), this.closing.signal),
    pace: tool("pace", pace().name, "P", () => this.changePace()),
  };
  private readonly roster = make("ul", "roster");
  private readonly status = make("div", { ariaLive: "polite" }, make("h2", {}, "Joining…"));
  private readonly message = make("p", { className: "message", role: "status" });
  private readonly trouble = make("p", { className: "trouble", role: "alert" });
  private readonly turn = make("section", "turn", this.status, this.controls.tray.element);
  private readonly curtain = make("div", { className: "curtain", hidden: true });
  readonly element = make("main", "table");
  readonly title = "tablerules";

  private readonly thinker = new Thinker();
  private frame: Frame | undefined;

  constructor(private readonly match: Match) {
    const { board, controls, tools } = this;
    tools.undo.hidden = !match.undo;
    tools.save.hidden = !match.recordText;
    board.element.append(this.curtain);
    this.turn.append(this.message, this.trouble);
    this.element.append(
      toolbar(...Object.values(tools)),
      board.element,
      make("aside", {}, this.roster, this.turn, this.log.element),
      controls.tip.element,
      controls.menu,
    );
    const { signal } = this.closing;
    listenForKeys(this.element, signal, (event) => {
      controls.tray.follow(event);
      if (event.key === "Escape") controls.cancel();
    });
    addEventListener("pointerdown", (event) => controls.tray.follow(event), { signal });
    // Pieces can be measured only once they are on the page.
    queueMicrotask(() => this.act(() => match.start(this)));
  }

  close(): void {
    this.match.close();
    this.thinker.close();
    this.closing.abort();
  }

  show(frame: Frame): void {
    const { view, seat } = frame;
    const closed = obstacleIn(frame);
    if (closed || seat !== this.frame?.seat) this.dropHint();
    if (closed !== (this.frame && obstacleIn(this.frame))) this.say("");
    if (frame.handTo !== this.frame?.handTo) this.drawCurtain(frame);
    this.frame = frame;
    document.title = `${closed ? "" : "Your move · "}${view.game.title}`;
    this.turn.className = `turn ${seatClass(seat)} ${view.isOver ? "over" : closed ? "" : "yours"}`;
    this.trouble.textContent = frame.trouble ?? "";
    this.tools.hint.disabled = closed !== undefined || seat === Seat.Chance;
    this.tools.undo.disabled = !frame.canUndo;
    this.tools.undo.title = frame.canUndo || frame.practice ? "Key: U" : undoRule;
    fill(this.roster, ...rosterOf(frame));
    fill(this.status, ...statusOf(frame, this.match));
    this.log.tell(frame.since, frame.events, namesOf(frame.sitters));
    this.log.age(frame.acted, frame.byHeart === true && seat !== Seat.Chance);
    this.redraw();
  }

  say(message: string): void {
    this.message.textContent = message;
  }

  fail(reason: string): void {
    this.close();
    this.element.replaceWith(notice(reason));
  }

  private redraw(): void {
    const { frame } = this;
    if (!frame) return;
    const names = namesOf(frame.sitters);
    this.board.show(frame.view, names, frame.byHeart && frame.view.viewer !== Seat.Referee);
    this.controls.show({ ...frame, names, closed: obstacleIn(frame) });
  }

  private drawCurtain(frame: Frame): void {
    const seat = frame.handTo;
    this.curtain.hidden = seat === undefined;
    this.curtain.replaceChildren();
    if (seat === undefined) return;
    const name = nameAt(frame, seat);
    const reveal = button("primary", () => this.match.reveal?.(seat), `I am ${name}`);
    const words = make("p", {}, "Everyone else, look away.");
    fill(this.curtain, seatMark(seat), make("h2", {}, `Pass to ${name}`), words, reveal);
    reveal.focus();
  }

  /** Someone's own game may have a bug, and a move may prove impossible to take back. */
  private act(change: () => void): void {
    this.dropHint();
    try {
      change();
    } catch (error) {
      this.say(reasonOf(error));
    }
  }

  private async hint(): Promise<void> {
    if (!this.frame) return;
    const [{ view }, names] = [this.frame, namesOf(this.frame.sitters)];
    this.say("Thinking…");
    try {
      const asked = puzzle(view, adviser, this.match.recall(), new Rng(Date.now()), longestAdvice);
      const hint = await this.thinker.hint(asked, names);
      if (hint === null) return;
      this.say(`Hint: ${view.game.actionLabel(hint.action, names)}. ${hint.text}`);
      this.controls.hint(hint.action);
    } catch (error) {
      this.say(reasonOf(error));
    }
  }

  private dropHint(): void {
    this.thinker.cancel();
    this.controls.hint(undefined);
    this.say("");
  }

  private save(): void {
    const href = URL.createObjectURL(new Blob([this.match.recordText?.() ?? ""]));
    make("a", { href, download: `${this.frame?.view.game.name}.txt` }).click();
    this.closing.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  }

  private changePace(): void {
    nextPace();
    fill(this.tools.pace, icon("pace"), make("span", {}, pace().name));
  }
}
