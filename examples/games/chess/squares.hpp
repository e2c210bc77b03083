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
  return Squares::from_bits(std::rotl(squares.bits(), stride));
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

// The other pieces, from tables that are made by walking the board.

struct Direction {
  int files, ranks;
};

// Both ways from `from`, for so many steps or as far as the first square that is occupied.
constexpr Squares walk(Square from, Direction way, Squares occupied = {}, int steps = 7) {
  constexpr Range board{0, 7};
  Squares reached;
  for (const int sign : {1, -1}) {
    for (int step = 1; step <= steps; ++step) {
      const int file = file_of(from) + sign * step * way.files;
      const int rank = rank_of(from) + sign * step * way.ranks;
      if (!board.contains(file) || !board.contains(rank)) break;
      reached |= only(square_at(file, rank));
      if (!(reached & occupied & only(square_at(file, rank))).empty()) break;
    }
  }
  return reached;
}

// What is attacked from one square of an empty board.
struct alignas(64) Outlook {
  Squares knight, king, bishop, rook;
  Squares rank, diagonal, antidiagonal;
};

inline constexpr std::array<Direction, 4> lines{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
inline constexpr std::array<Direction, 4> leaps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}}};

inline constexpr auto outlooks = [] {
  PerSquare<Outlook> all;
  for (const Square from : every_square) {
    Outlook& seen = all[from];
    for (const Direction leap : leaps) seen.knight |= walk(from, leap, {}, 1);
    for (const Direction line : lines) seen.king |= walk(from, line, {}, 1);
    seen.rank = walk(from, {1, 0});
    seen.diagonal = walk(from, {1, 1});
    seen.antidiagonal = walk(from, {1, -1});
    seen.bishop = seen.diagonal | seen.antidiagonal;
    seen.rook = seen.rank | walk(from, {0, 1});
  }
  return all;
}();

// between[a][b] is empty unless the two share a line.
inline constexpr auto between = [] {
  PerSquare<PerSquare<Squares>> all;
  for (const Square from : every_square) {
    for (const Direction line : lines) {
      const Squares whole = walk(from, line);
      for (const Square to : whole - Squares::of({0, to_int(from)})) {
        all[from][to] = all[to][from] = whole & Squares::of({to_int(from), to_int(to) - 1});
      }
    }
  }
  return all;
}();

// Sliding along one line, by the method known as kindergarten bitboards: a multiplication gathers
// the line's six inner squares into an index. Its tables take 8 KB, and it needs no instruction
// that some processor lacks.
class Slides {
 public:
  constexpr Slides() {
    for (int place = 0; place < 8; ++place) {
      for (std::uint64_t inner = 0; inner < 64; ++inner) {
        const Squares on_rank = Squares::from_bits(inner << 1);
        Squares on_file;
        for (const Square square : on_rank) on_file |= only(square_at(0, file_of(square)));
        const auto at = static_cast<std::size_t>(place);
        across_[at][index_across(on_rank)] =
            walk(square_at(place, 0), {1, 0}, on_rank).bits() * a_file;
        up_[at][index_up(on_file.bits())] = walk(square_at(0, place), {0, 1}, on_file).bits();
      }
    }
  }

  // Along a rank or a diagonal through `from`.
  constexpr Squares across(Square from, Squares line, Squares occupied) const {
    const auto file = static_cast<std::size_t>(file_of(from));
    return line & Squares::from_bits(across_[file][index_across(occupied & line)]);
  }
  constexpr Squares up(Square from, Squares occupied) const {
    const int file = file_of(from);
    const auto rank = static_cast<std::size_t>(rank_of(from));
    return Squares::from_bits(up_[rank][index_up(occupied.bits() >> file & a_file)] << file);
  }

 private:
  static constexpr std::uint64_t a_file = whole_file(0).bits();
  static constexpr std::uint64_t c2_to_h7 = 0x0080402010080400;

  static constexpr std::size_t index_across(Squares line) {
    return static_cast<std::size_t>(line.bits() * (a_file << 1) >> 58);
  }
  static constexpr std::size_t index_up(std::uint64_t on_a_file) {
    return static_cast<std::size_t>(on_a_file * c2_to_h7 >> 58);
  }

  std::array<std::array<std::uint64_t, 64>, 8> across_{};  // by file; the same on every rank
  std::array<std::array<std::uint64_t, 64>, 8> up_{};      // by rank; on the a-file
};

inline constexpr Slides slides;

constexpr Squares bishop_attacks(Square from, Squares occupied) {
  return slides.across(from, outlooks[from].diagonal, occupied) |
         slides.across(from, outlooks[from].antidiagonal, occupied);
}

constexpr Squares rook_attacks(Square from, Squares occupied) {
  return slides.across(from, outlooks[from].rank, occupied) | slides.up(from, occupied);
}

}  // namespace tablerules::chess
