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
  static constexpr Squares step(Squares from) {
    constexpr std::uint64_t column_a = 0x0101010101010101;
    constexpr std::uint64_t leaving = Right > 0 ? column_a << 7 : Right < 0 ? column_a : 0;
    constexpr int by = Right + 8 * Down;
    const std::uint64_t staying = from.bits() & ~leaving;
    return Squares::from_bits(by > 0 ? staying << (by & 63) : staying >> (-by & 63));
  }

  // The unbroken lines of `discs` that begin next to `from`.
  static constexpr Squares lines(Squares from, Squares discs) {
    Squares found = step(from) & discs;
    for (int length = 1; length < 6; ++length) found |= step(found) & discs;
    return found;
  }
};

// All that find(direction) gives, in the eight directions.
constexpr Squares all_ways(auto find) {
  return find(Direction<1, 0>{}) | find(Direction<1, 1>{}) | find(Direction<0, 1>{}) |
         find(Direction<-1, 1>{}) | find(Direction<-1, 0>{}) | find(Direction<-1, -1>{}) |
         find(Direction<0, -1>{}) | find(Direction<1, -1>{});
}

// The empty squares at the far end of a line of their discs from one of ours.
constexpr Squares outflanking(Squares ours, Squares theirs) {
  return all_ways([&](auto way) { return way.step(way.lines(ours, theirs)); }) - ours - theirs;
}

// Their discs in the lines that run from `square` to one of ours.
constexpr Squares outflanked(Square square, Squares ours, Squares theirs) {
  return all_ways([&](auto way) {
    const Squares line = way.lines({square}, theirs);
    return (way.step(line) & ours).empty() ? Squares{} : line;
  });
}

}  // namespace tablerules::othello
