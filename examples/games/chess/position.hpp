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
  constexpr Squares vacant() const { return every_square - occupied(); }
  constexpr Squares of(Colour colour, Piece piece) const { return men[colour] & pieces[piece]; }
  constexpr Square king(Colour colour) const { return of(colour, Piece::king).lowest(); }
  constexpr Squares diagonal_movers() const { return pieces[Piece::bishop] | pieces[Piece::queen]; }
  constexpr Squares straight_movers() const { return pieces[Piece::rook] | pieces[Piece::queen]; }
  // Each in the directions that it slides in.
  Rays sliders() const { return {straight_movers(), diagonal_movers()}; }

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
  constexpr void remove(Colour colour, Piece piece, Square square) {
    men[colour] -= only(square);
    pieces[piece] -= only(square);
  }
  // To a vacant square.
  constexpr void carry(Colour colour, Piece piece, Square from, Square to) {
    men[colour] = (men[colour] - only(from)) | only(to);
    pieces[piece] = (pieces[piece] - only(from)) | only(to);
  }
  constexpr void carry(Square from, Square to) {
    carry(men[Colour::white].contains(from) ? Colour::white : Colour::black, piece_on(from), from,
          to);
  }

  // The men of that colour who would attack `square` if just these squares were occupied.
  Squares attackers(Colour colour, Square square, Squares standing) const {
    const Rays sights = Rays(only(square)).slide(every_square - standing);
    return men[colour] & standing &
           ((pawn_posts(colour, square) & pieces[Piece::pawn]) |
            (outlooks[square].knight & pieces[Piece::knight]) |
            (outlooks[square].king & pieces[Piece::king]) | (sights & sliders()).squares());
  }

  friend constexpr bool operator==(const Board&, const Board&) = default;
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
  Squares between;  // the king and the rook
  Squares passage;  // the king's, with both its ends
};

inline constexpr auto castles = [] {
  const auto castle = [](Colour colour, auto... names) {
    const auto [king_from, king_to, rook_from, rook_to] = std::array{square_named(names)...};
    const Squares passage{king_from, rook_to, king_to};
    return Castle{colour, king_from, king_to, rook_from, rook_to, between[king_from][rook_from],
                  passage};
  };
  Map<Castling, Castle, 4> all;
  all[Castling::white_short] = castle(Colour::white, "e1", "g1", "h1", "f1");
  all[Castling::white_long] = castle(Colour::white, "e1", "c1", "a1", "d1");
  all[Castling::black_short] = castle(Colour::black, "e8", "g8", "h8", "f8");
  all[Castling::black_long] = castle(Colour::black, "e8", "c8", "a8", "d8");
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

// All that the legal moves depend on.
struct Diagram {
  Board board;
  Colour turn{};
  Castlings rights;
  Maybe<Square> en_passant;  // only while a pawn may take there

  // These three follow from the rest.
  Maybe<Ending> ending;
  std::int16_t moves = 0;  // how many are legal
  bool in_check = false;

  bool limitless = false;  // perft lifts the draws that limit a game's length
};

// With what those draws need. Once they are lifted, it stays as it is here.
struct Position : Diagram {
  std::int16_t halfmove_clock = 0;
  std::int16_t move_number = 1;
  // From and to, for each move since the last that cannot be undone. With these, repetition is
  // exact, and needs no hash.
  PileOf<Square, 2 * (fifty_moves - 1)> reversible;
  std::array<std::uint8_t, 5> padding{};
};

}  // namespace tablerules::chess
