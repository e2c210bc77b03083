// Turns clicks on the board and in the tray into a move, and explains them on the way.

import type { View } from "tablerules";
import { button, type Child, fill, make, sentence } from "../dom.js";
import type { Piece } from "../drawing.js";
import { Choice, type Step } from "../moves/choice.js";
import { whyNot } from "../moves/refusal.js";
import type { Board } from "./board.js";
import { helpOn, previewOf, type Subject, wordsFor } from "./help.js";
import { float, type Point, Tip } from "./tip.js";
import { type Offer, Tray } from "./tray.js";

/** The position that the controls work on. */
export interface Turn {
  view: View;
  names: string[];
  /** Why no move is taken now, if none is. */
  closed: string | undefined;
}

export class Controls {
  readonly tip = new Tip(() => this.board.light("touched", []));
  readonly menu = make("div", { className: "menu", hidden: true });
  readonly tray = new Tray({
    take: (offer) => this.take(offer),
    cancel: () => this.cancel(),
    explain: (element, offer) => this.tip.attach(element, () => this.help(offer() ?? {})),
  });
  private turn: Turn | undefined;
  private choice = Choice.none;
  private hinted: number | undefined;

  constructor(
    private readonly board: Board,
    private readonly play: (action: number) => void,
    private readonly say: (message: string) => void,
  ) {
    this.tip.attach(board.pane, (at) => this.helpAt(at));
    board.pane.addEventListener("click", (event) => this.click(event));
  }

  /** Call this when the board has a new drawing. */
  show(turn: Turn): void {
    this.turn = turn;
    const { pieces } = this.board;
    if (turn.closed) this.hinted = undefined;
    this.offer(
      turn.closed ? Choice.none : Choice.of(turn.view, pieces).resume(this.choice, pieces),
    );
  }

  hint(action: number | undefined): void {
    this.hinted = action;
    this.cancel();
  }

  cancel(): void {
    this.offer(this.choice.afresh());
  }

  private offer(choice: Choice): void {
    this.choice = choice;
    this.menu.hidden = true;
    const hint = choice.moves.find((move) => move.action === this.hinted);
    this.board.unlight();
    this.tray.show(choice, this.turn?.names ?? [], hint);
    this.board.light("target", choice.targets());
    this.board.light("picked", choice.picked);
    this.board.light("hinted", hint?.shortcut ? [hint.shortcut] : (hint?.pieces ?? []));
    this.tip.refresh();
  }

  private take(offer: Offer): void {
    this.say("");
    this.tip.hide();
    if (offer.move) {
      this.choice = Choice.none;
      this.play(offer.move.action);
    } else if (offer.piece) {
      this.offer(offer.next);
    }
  }

  private click(at: Point): void {
    const pile = this.board.pileAt(at.x, at.y);
    const steps = this.choice.meanings(pile);
    const [top] = pile;
    this.menu.hidden = true;
    if (!top || this.choice.picked.includes(top)) this.cancel();
    else if (steps.length > 1) this.ask(at, steps);
    else if (steps[0]) this.take(steps[0]);
    else this.refuse(at, pile);
  }

  // A click on a piece that stands on a lit space may mean either.
  private ask(at: Point, steps: Step[]): void {
    if (!this.turn) return;
    const { view, names } = this.turn;
    const item = (step: Step) =>
      button("", () => this.take(step), wordsFor(view.game, step, names));
    fill(this.menu, ...steps.map(item));
    this.tip.hide();
    this.menu.hidden = false;
    float(this.menu, at);
  }

  private refuse(at: Point, pile: Piece[]): void {
    if (!this.turn) return;
    const { view, names, closed } = this.turn;
    const reason =
      closed ??
      whyNot(pile, this.choice, view, this.board.pieces, names) ??
      `that is no move now: ${view.prompt.label(names)}`;
    this.say(`${sentence(reason)}.`);
    this.tip.show(at, [make("h3", "refusal", sentence(reason)), ...helpOn(view.game, pile[0])]);
  }

  private helpAt(at: Point): Child[] {
    if (!this.menu.hidden) return [];
    const pile = this.board.pileAt(at.x, at.y);
    const [step] = this.choice.meanings(pile);
    this.board.pane.classList.toggle("live", step !== undefined);
    return this.help(step?.move ? step : { piece: pile[0] });
  }

  private help({ piece, move }: Subject): Child[] {
    if (!this.turn) return [];
    const { view, names } = this.turn;
    const [first] = move ? view.preview(move.action).events : [];
    const touched = new Set(first && this.board.pieces.named(first, view.viewer).values());
    if (piece && this.choice.targets().has(piece)) touched.add(piece);
    this.board.light("touched", touched);
    return [...(move ? previewOf(view, move.action, names) : []), ...helpOn(view.game, piece)];
  }
}
