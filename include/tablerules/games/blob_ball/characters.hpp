// The twelve characters of a team, and what each can do.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tablerules/core/set.hpp"

namespace tablerules::blob_ball {

enum class Rank : std::uint8_t { jack, queen, king };
enum class Character : std::uint8_t { j1, j2, j3, j4, q1, q2, q3, q4, k1, k2, k3, k4 };
using CharacterSet = Set<Character, std::uint16_t>;

namespace detail {

constexpr Rank rank_of(Character character) { return static_cast<Rank>(to_int(character) / 4); }
constexpr int number_of(Character character) { return to_int(character) % 4 + 1; }  // in its rank

inline constexpr std::array<Rank, 3> all_ranks{Rank::jack, Rank::queen, Rank::king};
inline constexpr CharacterSet all_characters = CharacterSet::of({0, 11});

constexpr CharacterSet characters_of(Rank rank) {
  return CharacterSet::of({4 * to_int(rank), 4 * to_int(rank) + 3});
}

inline constexpr std::array<std::string_view, 3> rank_names{"jack", "queen", "king"};
inline constexpr std::array<std::string_view, 12> character_names{
    "j1", "j2", "j3", "j4", "q1", "q2", "q3", "q4", "k1", "k2", "k3", "k4"};

struct Abilities {
  int speed;  // alone
  int carrying_speed;
  int war_bonus;
};

inline constexpr std::array<Abilities, 3> rank_abilities{{
    {.speed = 3, .carrying_speed = 1, .war_bonus = 0},  // jack
    {.speed = 2, .carrying_speed = 2, .war_bonus = 1},  // queen
    {.speed = 1, .carrying_speed = 1, .war_bonus = 2},  // king
}};

constexpr const Abilities& abilities(Rank rank) {
  return rank_abilities[static_cast<std::size_t>(rank)];
}
constexpr const Abilities& abilities(Character character) { return abilities(rank_of(character)); }

struct Post {
  Character character;
  int offset;  // from the centre column; minus is toward column a
};

inline constexpr std::array<Post, 12> line_up{{
    {Character::j3, -6},
    {Character::q3, -5},
    {Character::k3, -4},
    {Character::j1, -3},
    {Character::q1, -2},
    {Character::k1, -1},
    {Character::k2, +1},
    {Character::q2, +2},
    {Character::j2, +3},
    {Character::k4, +4},
    {Character::q4, +5},
    {Character::j4, +6},
}};

}  // namespace detail
}  // namespace tablerules::blob_ball
