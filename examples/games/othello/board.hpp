// The squares, and lines of discs on them. A set of squares is one word, so a step in one direction
// moves all of them at once.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::othello {

enum class Square : std::uint8_t {};  // a1 is 0, b1 is 1 and h8 is 63
using Squares = Set<Square, std::uint64_t>;

constexpr int column(Square square) { return to_int(square) % 8; }
constexpr int row(Square square) { return to_int(square) / 8; }

template <int Right, int Down>
struct Direction {
  static constexpr int by = Right + 8 * Down;

  // From a side of the board, a step may come back in at the other.
  static constexpr Squares step(Squares from, int steps = 1) {
    return Squares::from_bits(by > 0 ? from.bits() << (steps * by & 63)
                                     : from.bits() >> (steps * -by & 63));
  }

  // The squares just past the unbroken lines of `discs` that begin next to `from`.
  static constexpr Squares past_lines(Squares from, Squares discs) {
    if (Right != 0) discs -= Squares::from_bits(0x8181818181818181);  // so no line goes round
    Squares lines = step(from) & discs;
    if (by == 1) return Squares::from_bits(discs.bits() + lines.bits()) - discs;  // as a carry runs
    const Squares pairs = step(discs) & discs;
    lines |= step(lines) & discs;
    lines |= step(lines, 2) & pairs;
    lines |= step(lines, 2) & pairs;
    return step(lines);
  }

  // For each square, those from there to the edge.
  static constexpr auto rays = [] {
    Map<Square, Squares, 64> all;
    constexpr Range board{0, 7};
    for (const Square from : Squares::of({0, 63})) {
      for (int x = column(from), y = row(from);
           board.contains(x += Right) && board.contains(y += Down);)
        all[from].insert(static_cast<Square>(x + 8 * y));
    }
    return all;
  }();

  // The unbroken line of `discs` next to `from`, if one of `ends` closes it.
  static constexpr Squares closed_line(Square from, Squares discs, Squares ends) {
    constexpr std::uint64_t top = std::uint64_t{1} << 63;
    const std::uint64_t stops = (rays[from] - discs).bits();
    const std::uint64_t nearest = by > 0 ? stops & (0 - stops) : top >> std::countl_zero(stops | 1);
    const std::uint64_t end = nearest & (ends & rays[from]).bits();
    // Both are empty without an end.
    return rays[from] & Squares::from_bits(by > 0 ? end - (end != 0 ? 1 : 0) : 0 - 2 * end);
  }
};

// All that find(direction) gives, in the eight directions. Inlined, they share their operands.
[[gnu::always_inline]] constexpr Squares all_ways(auto find) {
  return find(Direction<1, 0>{}) | find(Direction<-1, 0>{}) | find(Direction<0, 1>{}) |
         find(Direction<0, -1>{}) | find(Direction<1, 1>{}) | find(Direction<-1, -1>{}) |
         find(Direction<-1, 1>{}) | find(Direction<1, -1>{});
}

// The empty squares at the far end of a line of their discs from one of ours.
[[gnu::flatten]] constexpr Squares outflanking(Squares ours, Squares theirs) {
  return all_ways([&](auto way) { return way.past_lines(ours, theirs); }) - ours - theirs;
}

// Their discs in the lines that run from `square` to one of ours.
[[gnu::flatten]] constexpr Squares outflanked(Square square, Squares ours, Squares theirs) {
  return all_ways([&](auto way) { return way.closed_line(square, theirs, ours); });
}

struct Placing {
  Squares turned;
  Squares replies;  // where they may place afterwards
};

// Nearly all of a step's time goes here.
inline Placing placing(Square square, Squares ours, Squares theirs) {
  const auto work = [](Square at, Squares us, Squares them) {
    const Squares turned = outflanked(at, us, them);
    return Placing{turned, outflanking(them - turned, us | turned | Squares{at})};
  };
  return accelerated(work, square, ours, theirs);
}

}  // namespace tablerules::othello
