// The table: the board, and beside it the tools, the turn and the log.

import { Rng } from "tablerules";
import { button, fill, make, notice, openDialog, reasonOf, type Screen } from "../dom.js";
import { type IconName, icon } from "../icons.js";
import type { Audience, Frame, Match } from "../match/match.js";
import { nextPace, pace } from "../match/pace.js";
import { Thinker } from "../match/thinker.js";
import { namesOf, seatMark } from "../seats.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { glossaryOf, lessonOf } from "./help.js";
import { Log } from "./log.js";
import { obstacleIn, rosterOf, statusOf } from "./status.js";

const adviser = "normal";
const undoRule =
  "You can take back your own move until luck, a secret or another person follows it.";

function tool(name: IconName, words: string, key: string, use: () => void): HTMLButtonElement {
  const made = button("tool", use, icon(name), make("span", {}, words));
  made.ariaKeyShortcuts = key;
  made.title = `Key: ${key}`;
  return made;
}

export class TableScreen implements Screen, Audience {
  private readonly board = new Board();
  private readonly log = new Log();
  private readonly controls = new Controls(
    this.board,
    (action) => this.play(action),
    (message) => this.say(message),
  );
  private readonly tools = {
    hint: tool("hint", "Hint", "H", () => this.hint()),
    undo: tool("undo", "Undo", "U", () => this.undo()),
    lesson: tool("lesson", "Rules", "R", () => this.teach()),
    save: tool("save", "Save", "S", () => this.save()),
    zoom: tool("zoom", "Zoom", "Z", () => this.toggleZoom()),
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
  private readonly closing = new AbortController();
  private frame: Frame | undefined;

  constructor(private readonly match: Match) {
    const back = make("a", { href: "#", className: "tool" }, icon("back"), "Games");
    const { board, controls, tools } = this;
    tools.undo.hidden = !match.undo;
    tools.save.hidden = !match.recordText;
    board.element.append(this.curtain);
    this.turn.append(this.message, this.trouble);
    this.element.append(
      make("nav", "tools", back, ...Object.values(tools)),
      board.element,
      make("aside", {}, this.roster, this.turn, this.log.element),
      controls.tip.element,
      controls.menu,
    );
    const { signal } = this.closing;
    addEventListener("keydown", (event) => this.press(event), { signal });
    addEventListener("pointerdown", (event) => controls.tray.follow(event), { signal });
    // Pieces can be measured only once they are on the page.
    queueMicrotask(() => this.attempt(() => match.start(this)));
  }

  close(): void {
    this.match.close();
    this.thinker.close();
    this.closing.abort();
  }

  show(frame: Frame): void {
    const { view } = frame;
    const [names, closed] = [namesOf(frame.sitters), obstacleIn(frame)];
    if (closed || view.viewer !== this.frame?.view.viewer) this.dropHint();
    if (closed !== (this.frame && obstacleIn(this.frame))) this.say("");
    if (frame.handTo !== this.frame?.handTo) this.drawCurtain(frame.handTo, names);
    this.frame = frame;
    document.title = `${closed ? "" : "Your move · "}${view.game.title}`;
    this.turn.className = `turn seat-${view.viewer} ${view.isOver ? "over" : closed ? "" : "yours"}`;
    this.trouble.textContent = frame.trouble ?? "";
    this.tools.hint.disabled = closed !== undefined;
    this.tools.undo.disabled = !frame.canUndo;
    this.tools.undo.title = frame.canUndo || frame.practice ? "Key: U" : undoRule;
    fill(this.roster, ...rosterOf(frame));
    fill(this.status, ...statusOf(frame, this.match.rematch?.bind(this.match)));
    this.log.tell(frame.since, frame.events, names);
    this.board.show(view, names);
    this.controls.show({ view, names, closed });
  }

  say(message: string): void {
    this.message.textContent = message;
  }

  fail(reason: string): void {
    this.close();
    this.element.replaceWith(notice(reason));
  }

  private drawCurtain(seat: number | undefined, names: string[]): void {
    this.curtain.hidden = seat === undefined;
    this.curtain.replaceChildren();
    if (seat === undefined) return;
    const reveal = button("primary", () => this.match.reveal?.(seat), `I am ${names[seat]}`);
    const words = make("p", {}, "Everyone else, look away.");
    fill(this.curtain, seatMark(seat), make("h2", {}, `Pass to ${names[seat]}`), words, reveal);
    reveal.focus();
  }

  private play(action: number): void {
    this.dropHint();
    this.log.age();
    this.attempt(() => this.match.play(action));
  }

  /** Someone's own game may have a bug. */
  private attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.say(reasonOf(error));
    }
  }

  private undo(): void {
    this.dropHint();
    this.match.undo?.();
  }

  private async hint(): Promise<void> {
    if (!this.frame) return;
    const { view, sitters } = this.frame;
    const luck = new Rng(Date.now());
    this.say("Thinking…");
    try {
      const action = await this.thinker.choose(view, adviser, this.match.recall(), luck);
      if (action === null) return;
      this.controls.hint(action);
      this.say(`Hint: ${view.game.actionLabel(action, namesOf(sitters))}.`);
    } catch (error) {
      this.say(reasonOf(error));
    }
  }

  private dropHint(): void {
    this.thinker.cancel();
    this.controls.hint(undefined);
    this.say("");
  }

  private teach(): void {
    const game = this.frame?.view.game;
    if (game) openDialog(this.element, game.title, ...lessonOf(game), ...glossaryOf(game));
  }

  private save(): void {
    const href = URL.createObjectURL(new Blob([this.match.recordText?.() ?? ""]));
    make("a", { href, download: `${this.frame?.view.game.name}.txt` }).click();
    this.closing.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  }

  private toggleZoom(): void {
    const closer = this.tools.zoom.ariaPressed !== "true";
    this.tools.zoom.ariaPressed = `${closer}`;
    this.board.zoom(closer);
  }

  private changePace(): void {
    nextPace();
    fill(this.tools.pace, icon("pace"), make("span", {}, pace().name));
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
    this.controls.tray.follow(event);
    if (event.key === "Escape") this.controls.cancel();
    const key = event.key.toUpperCase();
    const used = Object.values(this.tools).find((each) => each.ariaKeyShortcuts === key);
    if (used && !used.hidden) used.click();
  }
}
