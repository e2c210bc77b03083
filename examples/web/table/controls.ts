// Turns clicks on the board and in the tray into a move, and explains them on the way.

import type { View } from "tablerules";
import { button, type Child, fill, make, sentence } from "../dom.js";
import type { Piece } from "../drawing.js";
import type { Draw } from "../match/match.js";
import { Choice, type Move, type Step } from "../moves/choice.js";
import type { Pieces } from "../moves/components.js";
import { whyNot } from "../moves/refusal.js";
import type { Board } from "./board.js";
import { helpOn, oddsOf, previewOf, type Subject, wordsFor } from "./help.js";
import { float, type Point, Tip } from "./tip.js";
import { type Offer, Tray } from "./tray.js";

/** The position that the controls work on. */
export interface Turn {
  view: View;
  names: string[];
  /** Why no move is taken now, if none is. */
  closed: string | undefined;
  draws: Draw[];
  retractable: number[];
}

export interface Hands {
  play(move: Move): void;
  leaveDraws(howMany: "one" | "all"): void;
  say(message: string): void;
}

function choiceIn({ view, closed, draws, retractable }: Turn, pieces: Pieces): Choice {
  if (closed) return Choice.none;
  if (draws.length > 0) return Choice.ofDraws(view, draws, pieces);
  return Choice.of(view, retractable, pieces);
}

export class Controls {
  readonly tip = new Tip(() => this.board.light("touched", []));
  readonly menu = make("div", { className: "menu", hidden: true });
  readonly tray = new Tray({
    take: (offer) => this.take(offer),
    cancel: () => this.cancel(),
    leaveDraws: (howMany) => this.hands.leaveDraws(howMany),
    clearest: (piece) => this.board.clearest(piece),
    point: (piece) => this.board.light("pointed", piece ? [piece] : []),
    explain: (element, offer) => this.tip.attach(element, () => this.help(offer() ?? {})),
  });
  private turn: Turn | undefined;
  private choice = Choice.none;
  private hinted: number | undefined;

  constructor(
    private readonly board: Board,
    private readonly hands: Hands,
  ) {
    this.tip.attach(board.pane, (at) => this.helpAt(at));
    board.pane.addEventListener("click", (event) => this.click(event));
  }

  /** Call this when the board has a new drawing. */
  show(turn: Turn): void {
    this.turn = turn;
    const { pieces } = this.board;
    if (turn.closed) this.hinted = undefined;
    this.offer(choiceIn(turn, pieces).resume(this.choice, pieces));
  }

  hint(action: number | undefined): void {
    if (action === undefined && this.hinted === undefined) return;
    this.hinted = action;
    this.cancel();
  }

  cancel(): void {
    this.offer(this.choice.afresh());
  }

  private offer(choice: Choice): void {
    this.choice = choice;
    this.menu.hidden = true;
    const made = choice.moves.filter((move) => move.retracts !== undefined);
    const hint = choice.moves.find((move) => move.action === this.hinted && !made.includes(move));
    const held = made.flatMap((move) => move.pieces);
    this.board.unlight();
    this.tray.show(choice, this.turn?.names ?? [], hint);
    this.board.light("held", held);
    this.board.light(
      "target",
      [...choice.targets()].filter((piece) => !held.includes(piece)),
    );
    this.board.light("picked", choice.picked);
    this.board.light("hinted", hint?.shortcut ? [hint.shortcut] : (hint?.pieces ?? []));
    this.tip.refresh();
  }

  private take(offer: Offer): void {
    this.hands.say("");
    this.tip.hide();
    if (offer.move) {
      this.choice = this.choice.afresh();
      this.hands.play(offer.move);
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
    const { view, names, closed, draws } = this.turn;
    const reason =
      closed ??
      (draws.length > 0 ? undefined : whyNot(pile, this.choice, view, this.board.pieces, names)) ??
      `that is no move now: ${view.prompt.label(names)}`;
    this.hands.say(`${sentence(reason)}.`);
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
    if (move?.odds) return oddsOf(move, names);
    if (move?.retracts !== undefined) {
      return [
        make("h3", {}, wordsFor(view.game, { piece, move }, names)),
        ...helpOn(view.game, piece),
      ];
    }
    const [first] = move ? view.preview(move.action).events : [];
    const touched = new Set(first && this.board.pieces.named(first, view.viewer).values());
    if (piece && this.choice.targets().has(piece)) touched.add(piece);
    this.board.light("touched", [...touched]);
    return [...(move ? previewOf(view, move.action, names) : []), ...helpOn(view.game, piece)];
  }
}
