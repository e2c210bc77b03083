// The squares, and what each sort of piece attacks from them. A set of squares is one word.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::chess {

enum class Square : std::uint8_t {};  // a1 is 0, b1 is 1 and h8 is 63
using Squares = Set<Square, std::uint64_t>;

template <class T>
using PerSquare = Map<Square, T, 64>;

enum class Colour : std::uint8_t { white, black };

constexpr Colour other(Colour colour) { return static_cast<Colour>(to_int(colour) ^ 1); }

// Both from 0.
constexpr int file_of(Square square) { return to_int(square) % 8; }
constexpr int rank_of(Square square) { return to_int(square) / 8; }
constexpr Square square_at(int file, int rank) { return static_cast<Square>(file + 8 * rank); }
constexpr Square square_named(std::string_view name) {
  return square_at(name[0] - 'a', name[1] - '1');
}
inline std::string name_of(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

constexpr Squares only(Square square) {
  return Squares::from_bits(std::uint64_t{1} << (to_int(square) & 63));
}
constexpr Squares whole_file(int file) { return Squares::from_bits(0x0101010101010101U << file); }
constexpr Squares whole_rank(int rank) { return Squares::from_bits(0xffULL << 8 * rank); }

inline constexpr Squares every_square = Squares::of({0, 63});
inline constexpr Squares dark_squares = Squares::from_bits(0xaa55aa55aa55aa55);
inline constexpr Squares back_ranks = whole_rank(0) | whole_rank(7);

// Pawns, all at once. A stride is what a move adds to a square's number.

constexpr int forward(Colour colour) { return colour == Colour::white ? 8 : -8; }
constexpr Square operator+(Square square, int stride) {
  return static_cast<Square>(to_int(square) + stride);
}
// None of them may leave the board.
constexpr Squares shifted(Squares squares, int stride) {
  return Squares::from_bits(std::rotl(squares.bits(), stride & 63));
}
constexpr Squares west_captures(Colour colour, Squares pawns) {
  return shifted(pawns - whole_file(0), forward(colour) - 1);
}
constexpr Squares east_captures(Colour colour, Squares pawns) {
  return shifted(pawns - whole_file(7), forward(colour) + 1);
}
constexpr Squares pawn_attacks(Colour colour, Squares pawns) {
  return west_captures(colour, pawns) | east_captures(colour, pawns);
}
// The squares from which such a pawn attacks this one. Any on a back rank are meaningless.
constexpr Squares pawn_posts(Colour colour, Square attacked) {
  return pawn_attacks(other(colour), only(attacked) - whole_rank(colour == Colour::white ? 0 : 7));
}

// Bishops, rooks and queens slide, in all directions at once.
using Rays = tablerules::Rays<Squares>;

// What is attacked from one square of an empty board.
struct Outlook {
  Squares knight, king, bishop, rook;
};

inline constexpr auto outlooks = [] {
  PerSquare<Outlook> all;
  for (const Square from : every_square) {
    for (const Square to : every_square - only(from)) {
      const int files = file_of(to) - file_of(from);
      const int ranks = rank_of(to) - rank_of(from);
      all[from].knight.insert_if(files * files + ranks * ranks == 5, to);
      all[from].king.insert_if(files * files + ranks * ranks <= 2, to);
      all[from].bishop.insert_if(files == ranks || files == -ranks, to);
      all[from].rook.insert_if(files == 0 || ranks == 0, to);
    }
  }
  return all;
}();

// between[a][b] is empty unless the two share a line.
inline constexpr auto between = [] {
  PerSquare<PerSquare<Squares>> all;
  for (const Square from : every_square) {
    for (const int stride : {1, 7, 8, 9}) {
      Squares passed;
      for (Square at = from; to_int(at) + stride < 64 && outlooks[at].king.contains(at + stride);) {
        at = at + stride;
        all[from][at] = all[at][from] = passed;
        passed |= only(at);
      }
    }
  }
  return all;
}();

}  // namespace tablerules::chess
