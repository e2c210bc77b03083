// Choosing a move by pointing. A move is the pieces that it names, and each one picked narrows the
// legal moves, until one is left. A move that names no piece is a button.

import type { Row, View } from "tablerules";
import type { Piece } from "../drawing.js";
import type { Draw } from "../match/match.js";
import type { Pieces } from "./components.js";

export interface Move {
  action: number;
  row: Row;
  /** In the order of the action's arguments. */
  pieces: Piece[];
  /** For a move that names no piece: one that may be clicked for it all the same. */
  shortcut?: Piece | undefined;
  /** For one of chance's: that it comes up. */
  odds?: { weight: number; of: number };
  /** For one that has been made, and is offered to be taken back: its index among those. */
  retracts?: number;
}

/** What picking a piece leads to: a move to make, or a narrower choice. */
export interface Step {
  piece: Piece;
  next: Choice;
  move?: Move | undefined;
}

export function moveOf(action: number, row: Row, pieces: Pieces, viewer: number): Move {
  return { action, row, pieces: [...pieces.named(row, viewer).values()] };
}

// "go east" names nothing that is drawn, but its preview names the space that it reaches. Moves of
// one kind get such shortcuts if each has its own.
function addShortcuts(moves: Move[], view: View, pieces: Pieces): void {
  const bare = moves.filter((move) => move.pieces.length === 0);
  for (const code of new Set(bare.map((move) => move.row.code))) {
    const kin = bare.filter((move) => move.row.code === code);
    const ends = kin.map(({ action }) => {
      const [event] = view.preview(action).events;
      return event && [...pieces.named(event, view.viewer).values()].at(-1);
    });
    if (kin.length < 2 || new Set(ends).size < kin.length) continue;
    for (const [index, move] of kin.entries()) move.shortcut = ends[index];
  }
}

// A card that a move put in the viewer's hand is clicked to put it back.
function retractionsOf(actions: number[], view: View, pieces: Pieces): Move[] {
  const isHeld = ({ element }: Piece) =>
    element.parentElement?.closest(`[data-seat="${view.viewer}"]`);
  const byPiece = new Map<Piece, Move>();
  for (const [retracts, action] of actions.entries()) {
    const row = view.game.actionRow(action);
    const piece = pieces.showing(row).filter(isHeld).at(-1);
    if (piece) byPiece.set(piece, { action, row, pieces: [piece], retracts });
  }
  return [...byPiece.values()];
}

export class Choice {
  static readonly none = new Choice([], []);

  static of(view: View, retractable: number[], pieces: Pieces): Choice {
    const moves = view
      .legalActions()
      .map((action) => moveOf(action, view.game.actionRow(action), pieces, view.viewer));
    addShortcuts(moves, view, pieces);
    return new Choice([...moves, ...retractionsOf(retractable, view, pieces)], []);
  }

  /** Chance's moves are buttons. If the drawing shows just the cards that are left, those are lit. */
  static ofDraws(view: View, draws: Draw[], pieces: Pieces): Choice {
    const of = draws.reduce((sum, { weight }) => sum + weight, 0);
    const shown = draws.map(({ action, weight }) => {
      const row = view.game.actionRow(action);
      const copies = pieces.showing(row);
      const shortcut = copies.length <= weight ? copies.at(-1) : undefined;
      return { action, row, pieces: [], shortcut, odds: { weight, of } };
    });
    const lit = shown.every((move) => move.shortcut);
    return new Choice(lit ? shown : shown.map((move) => ({ ...move, shortcut: undefined })), []);
  }

  /** The legal moves that have every piece picked so far. */
  readonly moves: Move[];

  private constructor(
    readonly legal: readonly Move[],
    readonly picked: readonly Piece[],
  ) {
    this.moves = legal.filter((move) => picked.every((piece) => move.pieces.includes(piece)));
  }

  /** The piece that a move needs next, if any. */
  wanted(move: Move): Piece | undefined {
    return move.pieces.find((piece) => !this.picked.includes(piece));
  }

  /** The pieces to light. */
  targets(): Set<Piece> {
    return new Set(this.moves.flatMap((move) => this.wanted(move) ?? move.shortcut ?? []));
  }

  pick(piece: Piece): Step {
    const next = new Choice(this.legal, [...this.picked, piece]);
    const [only, another] = next.moves;
    const complete = only && !another && !next.wanted(only) ? only : undefined;
    return { piece, next, move: complete ?? this.moves.find((move) => move.shortcut === piece) };
  }

  afresh(): Choice {
    return new Choice(this.legal, []);
  }

  /** With the picks of a choice in an earlier drawing, if they still lead to a move. */
  resume(earlier: Choice, pieces: Pieces): Choice {
    const again = earlier.picked.flatMap(({ key }) => pieces.all.filter((p) => p.key === key));
    const resumed = new Choice(this.legal, again);
    return resumed.moves.length > 0 ? resumed : this;
  }

  /**
   * What a click on a pile of pieces, the topmost first, could mean: going on with this choice, or
   * starting another. A move's pieces may be picked in any order, though only the next is lit.
   */
  meanings(pile: readonly Piece[]): Step[] {
    const among = (choice: Choice, pieces: Set<Piece>) =>
      pile.filter((piece) => pieces.has(piece)).map((piece) => choice.pick(piece));
    const onward = among(this, this.targets());
    const start = this.afresh();
    const others = among(start, start.targets()).filter(({ piece, move }) => {
      const offered = onward.some((step) => step.piece === piece);
      return !offered && !move; // a miss must not make some other move
    });
    if (onward.length + others.length > 0) return [...onward, ...others];
    const later = new Set(this.moves.flatMap((move) => move.pieces));
    return among(this, later).filter(({ piece }) => piece === pile[0]);
  }
}
