// The squares, and lines of discs on them. A set of squares is one word, and Rays move all of them
// in all eight directions at once.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::othello {

enum class Square : std::uint8_t {};  // a1 is 0, b1 is 1 and h8 is 63
using Squares = Set<Square, std::uint64_t>;

constexpr int column(Square square) { return to_int(square) % 8; }
constexpr int row(Square square) { return to_int(square) / 8; }

using Rays = tablerules::Rays<Squares>;

// The empty squares at the far end of a line of their discs from one of ours.
inline Squares outflanking(const Rays& ours, const Rays& theirs) {
  return ((ours.step() & theirs).slide(theirs) - (ours | theirs)).squares();
}

// Their discs in the lines that run from `disc` to one of ours.
inline Rays outflanked(const Rays& disc, const Rays& ours, const Rays& theirs) {
  return (disc.slide(theirs).meeting(ours) & theirs).merged();
}

struct Placing {
  Squares turned;
  Squares replies;  // where they may place afterwards
};

inline constexpr auto placing = [](Square square, Squares ours, Squares theirs) {
  const Squares disc{square};
  const Rays turned = outflanked(disc, ours, theirs);
  return Placing{turned.squares(), outflanking(theirs - turned, turned | (ours | disc))};
};

}  // namespace tablerules::othello
