// The legal moves, found as sets of squares. No move is tried and taken back, and none is listed in
// order to be counted.
#pragma once

#include "position.hpp"

namespace tablerules::chess {

// What bears on the king of the side to move.
struct Threats {
  Squares checkers;
  Squares blocks;  // the squares between the king and those
  // The lines from the king through one man to a piece that pins it, with that piece's square.
  Squares diagonal_pins, straight_pins;
};

inline Threats threats_to(const Board& board, Colour us) {
  const Square king = board.king(us);
  const Squares theirs = board.men[other(us)];
  Threats found;
  found.checkers = theirs & ((outlooks[king].knight & board.pieces[Piece::knight]) |
                             (pawn_posts(other(us), king) & board.pieces[Piece::pawn]));
  const auto look_along = [&](Squares sliders, Squares& pins) {
    for (const Square slider : sliders& theirs) {
      const Squares line = between[king][slider];
      const Squares shields = line & board.occupied();
      if (shields.empty()) {
        found.checkers |= only(slider);
        found.blocks |= line;
      } else if (!shields.several()) {
        pins |= line | only(slider);
      }
    }
  };
  look_along(outlooks[king].bishop & board.diagonal_movers(), found.diagonal_pins);
  look_along(outlooks[king].rook & board.straight_movers(), found.straight_pins);
  return found;
}

// Those of `squares` where our king may not go. He does not shelter the squares behind him.
inline Squares attacked_among(const Board& board, Colour us, Squares squares) {
  const Colour them = other(us);
  const Squares standing = board.occupied() - board.of(us, Piece::king);
  Squares attacked =
      pawn_attacks(them, board.of(them, Piece::pawn)) | outlooks[board.king(them)].king;
  for (const Square from : board.of(them, Piece::knight)) attacked |= outlooks[from].knight;
  for (const Square from : board.men[them] & board.diagonal_movers()) {
    if (!(outlooks[from].bishop & squares).empty()) attacked |= bishop_attacks(from, standing);
  }
  for (const Square from : board.men[them] & board.straight_movers()) {
    if (!(outlooks[from].rook & squares).empty()) attacked |= rook_attacks(from, standing);
  }
  return attacked & squares;
}

// A step to a square that is not attacked; or castling, over empty squares, and neither out of,
// through nor into check.
inline Squares king_moves(const Position& p, Colour us, const Threats& threats) {
  const Squares steps = outlooks[p.board.king(us)].king - p.board.men[us];
  if (steps.empty()) return {};
  Squares castling;
  const Castlings rights = p.rights & castlings_of(us);
  if (!rights.empty() && threats.checkers.empty()) {
    for (const Castling right : castlings_of(us)) {
      const Castle& castle = castles[right];
      const Squares in_the_way = between[castle.king_from][castle.rook_from] & p.board.occupied();
      if (rights.contains(right) && in_the_way.empty()) castling |= only(castle.king_to);
    }
  }
  const Squares attacked = attacked_among(p.board, us, steps | castling);
  // He crosses the square beside the one that he castles to.
  const Squares crossed = attacked & whole_rank(us == Colour::white ? 0 : 7);
  return (steps | (castling - shifted(crossed, 1) - shifted(crossed, -1))) - attacked;
}

// The pawns that may take en passant on `square`. Two men leave one rank, which no pin describes,
// so this asks what would attack the king afterwards.
inline Squares en_passant_takers(const Board& board, Colour us, Square square) {
  Squares takers;
  for (const Square from : pawn_posts(us, square) & board.of(us, Piece::pawn)) {
    const Squares standing =
        (board.occupied() - only(from) - only(square + forward(other(us)))) | only(square);
    if (board.attackers(other(us), board.king(us), standing).empty()) takers |= only(from);
  }
  return takers;
}

inline void find_pawn_moves(const Position& p, Colour us, const Threats& threats, Squares goals,
                            auto& found) {
  const Squares pawns = p.board.of(us, Piece::pawn);
  const int ahead = forward(us);
  // A pinned pawn stays on its line.
  const auto go = [](Squares from, Squares pins, auto step) {
    return step(from - pins) | (step(from & pins) & pins);
  };

  const auto push = [&](Squares from) { return shifted(from, ahead) - p.board.occupied(); };
  const Squares pushed = go(pawns - threats.diagonal_pins, threats.straight_pins, push);
  found.pawns(pushed & goals, ahead);
  found.pawns(push(pushed & whole_rank(us == Colour::white ? 2 : 5)) & goals, 2 * ahead);

  const Squares takers = pawns - threats.straight_pins;
  const Squares prey = p.board.men[other(us)] & goals;
  const auto west = [&](Squares from) { return west_captures(us, from); };
  const auto east = [&](Squares from) { return east_captures(us, from); };
  found.pawns(go(takers, threats.diagonal_pins, west) & prey, ahead - 1);
  found.pawns(go(takers, threats.diagonal_pins, east) & prey, ahead + 1);

  if (!p.en_passant) return;
  for (const Square from : en_passant_takers(p.board, us, *p.en_passant))
    found.piece(from, only(*p.en_passant));
}

// Calls found.piece(from, destinations) and found.pawns(destinations, stride), so that each legal
// move is told once. Gives whether the king is in check.
inline bool find_moves(const Position& p, Colour us, auto& found) {
  const Board& board = p.board;
  const Threats threats = threats_to(board, us);
  found.piece(board.king(us), king_moves(p, us, threats));
  if (threats.checkers.several()) return true;

  // Any other move must take the checker or block it.
  const Squares goals =
      threats.checkers.empty() ? every_square - board.men[us] : threats.checkers | threats.blocks;
  find_pawn_moves(p, us, threats, goals, found);

  const Squares free = board.men[us] - threats.diagonal_pins - threats.straight_pins;
  for (const Square from : free& board.pieces[Piece::knight])
    found.piece(from, outlooks[from].knight & goals);

  const auto slide = [&](Squares sliders, Squares pins, auto attacks) {
    for (const Square from : sliders& free)
      found.piece(from, attacks(from, board.occupied()) & goals);
    for (const Square from : sliders& board.men[us] & pins)
      found.piece(from, attacks(from, board.occupied()) & goals & pins);
  };
  slide(board.diagonal_movers(), threats.diagonal_pins, bishop_attacks);
  slide(board.straight_movers(), threats.straight_pins, rook_attacks);
  return !threats.checkers.empty();
}

struct MoveCount {
  int moves = 0;

  void piece(Square /*from*/, Squares destinations) { moves += destinations.size(); }
  void pawns(Squares destinations, int /*stride*/) {
    moves += destinations.size();
    const Squares promotions = destinations & back_ranks;
    if (!promotions.empty()) moves += 3 * promotions.size();
  }
};

// Where each man may go.
struct Destinations {
  [[gnu::flatten, gnu::noinline]] explicit Destinations(const Position& p) {
    find_moves(p, p.turn, *this);
  }

  void piece(Square from, Squares destinations) {
    movers |= only(from);
    of[from] |= destinations;
  }
  void pawns(Squares destinations, int stride) {
    promoting |= shifted(destinations & back_ranks, -stride);
    for (const Square to : destinations) piece(to + -stride, only(to));
  }

  Squares movers;     // all who have a move, and maybe more
  Squares promoting;  // those of them whose moves are promotions
  PerSquare<Squares> of;
};

}  // namespace tablerules::chess
