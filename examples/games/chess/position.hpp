// The men on the board, and all else that a position holds.
#pragma once

#include "squares.hpp"

namespace tablerules::chess {

enum class Piece : std::uint8_t { knight, bishop, rook, queen, pawn, king };
using Pieces = Set<Piece, std::uint8_t>;
inline constexpr Pieces every_piece = Pieces::of({0, 5});
inline constexpr std::array<std::string_view, 6> piece_names{"knight", "bishop", "rook",
                                                             "queen",  "pawn",   "king"};

struct Board {
  Map<Piece, Squares, 6> pieces;
  Map<Colour, Squares, 2> men;

  constexpr Squares occupied() const { return men[Colour::white] | men[Colour::black]; }
  constexpr Squares of(Colour colour, Piece piece) const { return men[colour] & pieces[piece]; }
  constexpr Square king(Colour colour) const { return of(colour, Piece::king).lowest(); }
  constexpr Squares diagonal_movers() const { return pieces[Piece::bishop] | pieces[Piece::queen]; }
  constexpr Squares straight_movers() const { return pieces[Piece::rook] | pieces[Piece::queen]; }

  // Needs a man there.
  constexpr Piece piece_on(Square square) const {
    int piece = 0;
    while (piece < 5 && (pieces[static_cast<Piece>(piece)] & only(square)).empty()) ++piece;
    return static_cast<Piece>(piece);
  }

  constexpr void put(Colour colour, Piece piece, Square square) {
    men[colour] |= only(square);
    pieces[piece] |= only(square);
  }
  constexpr void clear(Square square) {
    for_each_set([&](Squares& set) { set -= only(square); });
  }
  // Whatever stood on `to` is gone. Every set is treated alike, so nothing asks which piece moves.
  [[gnu::always_inline]] constexpr void carry(Square from, Square to) {
    for_each_set([&](Squares& set) {
      set = (set - (only(from) | only(to))) | shifted(set & only(from), to_int(to) - to_int(from));
    });
  }

  // The men of that colour who would attack `square` if just these squares were occupied.
  constexpr Squares attackers(Colour colour, Square square, Squares standing) const {
    return men[colour] & standing &
           ((pawn_posts(colour, square) & pieces[Piece::pawn]) |
            (outlooks[square].knight & pieces[Piece::knight]) |
            (outlooks[square].king & pieces[Piece::king]) |
            (bishop_attacks(square, standing) & diagonal_movers()) |
            (rook_attacks(square, standing) & straight_movers()));
  }

  friend constexpr bool operator==(const Board&, const Board&) = default;

 private:
  [[gnu::always_inline]] constexpr void for_each_set(auto change) {
    change(pieces[Piece::knight]), change(pieces[Piece::bishop]), change(pieces[Piece::rook]);
    change(pieces[Piece::queen]), change(pieces[Piece::pawn]), change(pieces[Piece::king]);
    change(men[Colour::white]), change(men[Colour::black]);
  }
};

enum class Castling : std::uint8_t { white_short, white_long, black_short, black_long };
using Castlings = Set<Castling, std::uint8_t>;
inline constexpr Castlings every_castling = Castlings::of({0, 3});
inline constexpr std::array<std::string_view, 4> castling_names{"white-short", "white-long",
                                                                "black-short", "black-long"};

constexpr Castlings castlings_of(Colour colour) {
  return Castlings::from_bits(3U << 2 * to_int(colour));
}

struct Castle {
  Colour colour;
  Square king_from, king_to, rook_from, rook_to;
};

inline constexpr auto castles = [] {
  const auto at = square_named;
  Map<Castling, Castle, 4> all;
  all[Castling::white_short] = {Colour::white, at("e1"), at("g1"), at("h1"), at("f1")};
  all[Castling::white_long] = {Colour::white, at("e1"), at("c1"), at("a1"), at("d1")};
  all[Castling::black_short] = {Colour::black, at("e8"), at("g8"), at("h8"), at("f8")};
  all[Castling::black_long] = {Colour::black, at("e8"), at("c8"), at("a8"), at("d8")};
  return all;
}();

// The rights that a move from or to a square ends.
inline constexpr auto rights_at = [] {
  PerSquare<Castlings> all;
  for (const Castling right : every_castling) {
    all[castles[right].king_from].insert(right);
    all[castles[right].rook_from].insert(right);
  }
  return all;
}();

enum class Ending : std::uint8_t { checkmate, stalemate, material, fifty_moves, repetition };
inline constexpr std::array<std::string_view, 5> ending_names{
    "checkmate", "stalemate", "insufficient material", "the fifty-move rule", "repetition"};

inline constexpr int fifty_moves = 100;  // in halfmoves
inline constexpr Range halfmove_clocks{0, 150};
inline constexpr Range move_numbers{1, 32767};

struct Position {
  Board board;
  Colour turn{};
  Castlings rights;
  Maybe<Square> en_passant;  // only while a pawn may take there

  // These three follow from the rest.
  Maybe<Ending> ending;
  std::int16_t moves = 0;  // how many are legal
  bool in_check = false;

  // The draws that limit a game's length. Perft lifts them, and the rest then stays as it is here.
  bool limitless = false;
  std::int16_t halfmove_clock = 0;
  std::int16_t move_number = 1;
  // From and to, for each move since the last that cannot be undone. With these, repetition is
  // exact, and needs no hash.
  PileOf<Square, 2 * (fifty_moves - 1)> reversible;
  std::array<std::uint8_t, 5> padding{};
};

}  // namespace tablerules::chess
