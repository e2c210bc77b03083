// The legal moves, found as sets of squares. No move is tried and taken back, and none is listed in
// order to be counted.
#pragma once

#include "position.hpp"

namespace tablerules::chess {

// What bears on the king of the side to move.
struct Threats {
  Squares checkers;
  Squares blocks;  // the squares between the king and those
  Squares pinned;
};

TABLERULES_INLINE Threats threats_to(const Board& board, Colour us) {
  const Square king = board.king(us);
  const Squares theirs = board.men[other(us)];
  Threats found;
  found.checkers = theirs & ((outlooks[king].knight & board.pieces[Piece::knight]) |
                             (pawn_posts(other(us), king) & board.pieces[Piece::pawn]));
  const Squares in_line = (outlooks[king].bishop & board.diagonal_movers()) |
                          (outlooks[king].rook & board.straight_movers());
  for (const Square slider : in_line& theirs) {
    const Squares shields = between[king][slider] & board.occupied();
    if (shields.empty()) {
      found.checkers |= only(slider);
      found.blocks |= between[king][slider];
    } else if (!shields.several()) {
      found.pinned |= shields & board.men[us];
    }
  }
  return found;
}

// Our men, in the directions that they may go. One who is pinned stays on his line to the king.
TABLERULES_INLINE Rays free_to_go(const Board& board, Colour us, Squares pinned) {
  if (pinned.empty()) return board.men[us];
  const Rays outward = Rays(board.of(us, Piece::king)).slide(board.vacant()) & pinned;
  return outward | outward.reversed() | (board.men[us] - pinned);
}

// Where our king may not go. He does not shelter the squares behind him.
TABLERULES_INLINE Squares attacked(const Board& board, Colour us) {
  const Colour them = other(us);
  const Rays sliders = board.sliders() & board.men[them];
  Squares all = sliders.slide(board.vacant() | board.of(us, Piece::king)).squares() |
                pawn_attacks(them, board.of(them, Piece::pawn)) | outlooks[board.king(them)].king;
  for (const Square from : board.of(them, Piece::knight)) all |= outlooks[from].knight;
  return all;
}

// A step to a square that is not attacked; or castling, over empty squares, and neither out of,
// through nor into check.
TABLERULES_INLINE Squares king_moves(const Diagram& p, Colour us) {
  const Squares steps = outlooks[p.board.king(us)].king - p.board.men[us];
  if (steps.empty()) return {};
  const Squares unsafe = attacked(p.board, us);
  Squares to = steps - unsafe;
  if ((p.rights & castlings_of(us)).empty()) return to;
  for (const Castling right : castlings_of(us)) {
    const Castle& castle = castles[right];
    const Squares hindrances = (castle.between & p.board.occupied()) | (castle.passage & unsafe);
    if (p.rights.contains(right) && hindrances.empty()) to |= only(castle.king_to);
  }
  return to;
}

// But for en passant.
TABLERULES_INLINE Rays pawn_moves(const Board& board, Colour us, const Rays& free) {
  const Rays pawns = free & board.pieces[Piece::pawn];
  const auto ahead = [&](const Rays& from) {
    return (us == Colour::white ? from.upward() : from.downward()).step();
  };
  const Rays first = ahead(pawns) & Rays(board.vacant(), board.men[other(us)]);
  const Rays may_go_on = first & Rays(whole_rank(us == Colour::white ? 2 : 5), {});
  return first | (may_go_on.step() & board.vacant());
}

// The pawns that may take en passant. Two men leave one rank, which no pin describes, so this asks
// what would attack the king afterwards.
TABLERULES_INLINE Squares en_passant_takers(const Diagram& p, Colour us) {
  if (!p.en_passant) return {};
  const Square to = *p.en_passant;
  Squares takers;
  for (const Square from : pawn_posts(us, to) & p.board.of(us, Piece::pawn)) {
    const Squares standing =
        (p.board.occupied() - only(from) - only(to + forward(other(us)))) | only(to);
    takers.insert_if(p.board.attackers(other(us), p.board.king(us), standing).empty(), from);
  }
  return takers;
}

// It holds Rays, so it lives inside `accelerated`.
struct Moves {
  bool in_check = false;
  Squares goals;  // where any man but the king must end his move
  Squares king;   // where he may go
  // Where pawns may go, and where they and the sliders may. A move is the nearest man's behind it.
  Rays pawns, lines;
  Squares knights, promoting, en_passant;  // men who may do so

  TABLERULES_INLINE Moves(const Diagram& p, Colour us) {
    const Board& board = p.board;
    const Threats threats = threats_to(board, us);
    in_check = !threats.checkers.empty();
    goals = every_square - board.men[us];
    if (in_check)
      goals = threats.checkers.several() ? Squares{} : threats.checkers | threats.blocks;
    king = king_moves(p, us);
    const Rays free = free_to_go(board, us, threats.pinned);
    pawns = pawn_moves(board, us, free) & goals;
    lines = pawns | ((free & board.sliders()).slide(board.vacant()) & goals);
    knights = board.of(us, Piece::knight) - threats.pinned;
    promoting = board.of(us, Piece::pawn) & whole_rank(us == Colour::white ? 6 : 1);
    en_passant = en_passant_takers(p, us);
  }

  TABLERULES_INLINE int size() const {
    int count = lines.size() + king.size();
    for (const Square from : knights) count += (outlooks[from].knight & goals).size();
    if (!promoting.empty()) count += 3 * (pawns & back_ranks).size();
    if (!en_passant.empty()) count += en_passant.size();
    return count;
  }
};

TABLERULES_INLINE void count_moves_of(Colour us, Diagram& p) {
  const Moves moves(p, us);
  p.moves = static_cast<std::int16_t>(moves.size());
  p.in_check = moves.in_check;
  if (moves.en_passant.empty()) p.en_passant = {};
}

// Fills in what follows from the men, but for the ending.
inline void count_moves(Diagram& p) {
  accelerated([&p] {
    // With the colour a constant, so are the pawns' directions.
    if (p.turn == Colour::white) return count_moves_of(Colour::white, p);
    count_moves_of(Colour::black, p);
  });
}

// Where each man may go, of those who are asked about.
class Destinations {
 public:
  explicit Destinations(const Diagram& p, Squares asked = every_square) {
    accelerated([this, &p](Squares some) { find(p, some); }, asked);
  }

  Squares of(Square from) const {
    return Squares::from_bits(movers.contains(from) ? to_[static_cast<std::size_t>(from)] : 0);
  }

  Squares movers;     // all who have a move, and maybe more
  Squares promoting;  // those whose moves are promotions

 private:
  TABLERULES_INLINE void find(const Diagram& p, Squares asked) {
    const Moves moves(p, p.turn);
    const Squares vacant = p.board.vacant();
    const Squares on_lines = moves.lines.reversed().slide(vacant).squares();
    for (const Square from : on_lines& p.board.men[p.turn] & asked)
      set(from, (Rays(only(from)).slide(vacant) & moves.lines).squares());
    for (const Square from : moves.knights) set(from, outlooks[from].knight & moves.goals);
    for (const Square from : moves.en_passant) set(from, of(from) | only(*p.en_passant));
    set(p.board.king(p.turn), moves.king);
    promoting = moves.promoting;
  }
  void set(Square from, Squares to) {
    movers |= only(from);
    to_[static_cast<std::size_t>(from)] = to.bits();
  }

  std::array<std::uint64_t, 64> to_;  // only the movers' are set, since clearing it would be slow
};

}  // namespace tablerules::chess
