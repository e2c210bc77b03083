// Why a position from outside cannot be played. One that no game could reach may still be sound.
#pragma once

#include "position.hpp"

namespace tablerules::chess {

inline Fault fault_in_men(const Board& board) {
  Squares named;
  int count = 0;
  for (const Piece piece : every_piece) {
    named |= board.pieces[piece];
    count += board.pieces[piece].size();
  }
  const Squares both = board.men[Colour::white] & board.men[Colour::black];
  if (named != board.occupied() || count != named.size() || !both.empty())
    return "each man must be one piece, of one colour";
  for (const Colour colour : {Colour::white, Colour::black}) {
    if (board.of(colour, Piece::king).size() != 1) return "each side must have one king";
    if (board.of(colour, Piece::pawn).size() > 8) return "a side has more than 8 pawns";
    if (board.men[colour].size() > 16) return "a side has more than 16 men";
  }
  if (!(board.pieces[Piece::pawn] & back_ranks).empty())
    return "a pawn is on the first or the last rank";
  return {};
}

// Whether the last move can have been a pawn's, over that square.
inline bool just_passed(const Position& p, Square square) {
  const Colour them = other(p.turn);
  return rank_of(square) == (them == Colour::white ? 2 : 5) &&
         p.board.of(them, Piece::pawn).contains(square + forward(them)) &&
         (p.board.occupied() & Squares{square, square + forward(p.turn)}).empty();
}

inline bool can_take_back_reversible_moves(const Position& p) {
  if (p.reversible.size() % 2 != 0 || p.reversible.size() > 2 * p.halfmove_clock) return false;
  Board board = p.board;
  Colour moved = p.turn;
  for (int at = p.reversible.size() - 2; at >= 0; at -= 2) {
    const Square from = p.reversible[at];
    const Square to = p.reversible[at + 1];
    moved = other(moved);
    const Squares officers = board.men[moved] - board.pieces[Piece::pawn];
    if (!officers.contains(to) || board.occupied().contains(from)) return false;
    board.carry(to, from);
  }
  return true;
}

inline Fault fault_in(const Position& p) {
  const Board& board = p.board;
  if (const Fault found = fault_in_men(board); !found.empty()) return found;
  if (!board.attackers(p.turn, board.king(other(p.turn)), board.occupied()).empty())
    return "the side that is not to move is in check";
  for (const Castling right : p.rights) {
    const Castle& castle = castles[right];
    if (board.king(castle.colour) != castle.king_from ||
        !board.of(castle.colour, Piece::rook).contains(castle.rook_from)) {
      return "a side may castle, but its king or that rook is not at home";
    }
  }
  if (p.en_passant && !just_passed(p, *p.en_passant))
    return "no pawn has just passed the en passant square";
  return can_take_back_reversible_moves(p) ? "" : "the reversible moves do not lead here";
}

}  // namespace tablerules::chess
