// The nineteen spaces, and the ways between them.
//
//        a  b  c  d  e
//    5   .  o  .  .  .        north
//    4   o  o  o  o  o     west   east
//    3   o  o  .  o  o        south
//    2   o  o  o  o  o
//    1   o  o  o  o  .
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tablerules/core/map.hpp"
#include "tablerules/core/set.hpp"
#include "tablerules/games/primordial_soup/union_table.hpp"

namespace tablerules::primordial_soup {

// clang-format off
enum class Space : std::uint8_t {
  a1, a2, a3, a4, b1, b2, b3, b4, b5, c1, c2, c4, d1, d2, d3, d4, e2, e3, e4
};
// clang-format on
using SpaceSet = Set<Space, std::uint32_t>;

inline constexpr std::array<std::string_view, 19> space_names{
    "a1", "a2", "a3", "a4", "b1", "b2", "b3", "b4", "b5", "c1",
    "c2", "c4", "d1", "d2", "d3", "d4", "e2", "e3", "e4"};
inline constexpr SpaceSet all_spaces = SpaceSet::of({0, to_int(Space::e4)});

template <class T>
using PerSpace = Map<Space, T, space_names.size()>;

// In the order of the die's faces, 1 to 5.
enum class Direction : std::uint8_t { west, north, east, south, nowhere };
using DirectionSet = Set<Direction, std::uint8_t>;

inline constexpr std::array<std::string_view, 5> direction_names{"west", "north", "east", "south",
                                                                 "nowhere"};
inline constexpr DirectionSet compass = DirectionSet::of({0, to_int(Direction::south)});
inline constexpr DirectionSet all_directions = compass | DirectionSet{Direction::nowhere};

constexpr std::string_view name_of(Space space) {
  return space_names[static_cast<std::size_t>(space)];
}

namespace detail {

struct Exits {
  SpaceSet neighbours;
  Map<Direction, Space, direction_names.size()> towards;
  DirectionSet open;
};

inline constexpr auto exits = [] {
  PerSpace<Exits> table;
  for (const Space from : all_spaces) {
    for (const Direction way : all_directions) table[from].towards[way] = from;
    for (const Space to : all_spaces) {
      const int east = name_of(to)[0] - name_of(from)[0];
      const int north = name_of(to)[1] - name_of(from)[1];
      if (east * east + north * north != 1) continue;
      const Direction direction = east < 0    ? Direction::west
                                  : east > 0  ? Direction::east
                                  : north > 0 ? Direction::north
                                              : Direction::south;
      table[from].neighbours.insert(to);
      table[from].towards[direction] = to;
      table[from].open.insert(direction);
    }
  }
  return table;
}();

// The same space for `nowhere` and for a blocked direction.
constexpr Space destination(Space space, Direction direction) {
  return exits[space].towards[direction];
}

constexpr SpaceSet neighbours(Space space) { return exits[space].neighbours; }

inline constexpr UnionTable<Space, space_names.size(), SpaceSet> neighbours_of_any(neighbours);

}  // namespace detail
}  // namespace tablerules::primordial_soup
