// Why a click makes no move: ask the rules about every action that it could have meant.

import type { Game, Row, View } from "tablerules";
import type { Piece } from "../drawing.js";
import { type Choice, moveOf } from "./choice.js";
import type { Pieces } from "./components.js";

const actionsByGame = new WeakMap<Game, Row[]>();

function everyAction(game: Game): Row[] {
  const rows =
    actionsByGame.get(game) ??
    Array.from({ length: game.facts.playerIds }, (_, action) => game.actionRow(action));
  actionsByGame.set(game, rows);
  return rows;
}

function commonest(reasons: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const reason of reasons) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The rule that a click on this pile breaks, or whose piece it is; nothing if neither is so. */
export function whyNot(
  pile: readonly Piece[],
  choice: Choice,
  view: View,
  pieces: Pieces,
  names: string[],
): string | undefined {
  const moves = everyAction(view.game).map((row, id) => moveOf(id, row, pieces, view.viewer));
  const legalKinds = new Set(choice.moves.map((move) => move.row.code));

  const ruleAgainst = (picked: Piece[]) => {
    const meant = moves.filter((move) => picked.every((piece) => move.pieces.includes(piece)));
    const likely = meant.filter((move) => legalKinds.has(move.row.code));
    const refusals = (likely.length > 0 ? likely : meant)
      .flatMap((move) => view.check(move.action) ?? [])
      .filter((refusal) => refusal.code !== "wrong-step");
    return commonest(refusals.map((refusal) => refusal.label(names)));
  };

  for (const piece of pile) {
    const rule = ruleAgainst([...choice.picked, piece]);
    if (rule) return rule;
    const foreign = piece.seat !== null && piece.seat !== view.viewer && piece.names.size > 0;
    if (foreign && choice.picked.length === 0) return `that is ${names[piece.seat ?? 0]}'s`;
  }
  return undefined;
}
