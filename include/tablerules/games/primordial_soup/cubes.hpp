#pragma once

#include <cstdint>

#include "tablerules/core/player.hpp"

namespace tablerules::primordial_soup {

inline constexpr int most_players = 4;
inline constexpr int cubes_per_colour = 55;

// With three players, the fourth has no cubes, no genes and no marker.
inline constexpr PlayerSet every_seat = all_seats(most_players);

// A heap of food cubes: one byte for each colour, and a colour is a player's number. Counts stay
// below 128, which leaves each byte's top bit free for comparing all four at once.
class Cubes {
 public:
  using key_type = Player;

  constexpr Cubes() = default;
  constexpr Cubes(int count, Player colour)
      : word_(static_cast<std::uint32_t>(count) << shift(colour)) {}

  static constexpr Cubes of_each_colour(int count, int players) {
    return Cubes(static_cast<std::uint32_t>(count) * (ones >> 8 * (most_players - players)));
  }

  constexpr int operator[](Player colour) const { return to_int(word_ >> shift(colour) & 0xff); }
  constexpr void set(Player colour, int count) {
    *this -= Cubes((*this)[colour], colour);
    *this += Cubes(count, colour);
  }

  constexpr std::uint64_t cell_bytes() const { return word_; }  // observed all at once

  constexpr int size() const { return to_int(word_ * ones >> 24); }
  constexpr PlayerSet colours() const {
    return PlayerSet::from_bits(at_least(Cubes(ones)) * 0x01020408 >> 24);
  }

  // As much of `wanted` as this heap has.
  constexpr Cubes up_to(Cubes wanted) const {
    const std::uint32_t enough = at_least(wanted) * 0xff;
    return Cubes((wanted.word_ & enough) | (word_ & ~enough));
  }

  constexpr void operator+=(Cubes more) { word_ += more.word_; }
  constexpr void operator-=(Cubes part) { word_ -= part.word_; }
  friend constexpr Cubes operator+(Cubes a, Cubes b) { return Cubes(a.word_ + b.word_); }
  friend constexpr bool operator==(Cubes, Cubes) = default;

 private:
  static constexpr std::uint32_t ones = 0x01010101;

  constexpr explicit Cubes(std::uint32_t word) : word_(word) {}
  static constexpr int shift(Player colour) { return 8 * to_int(colour); }

  // 1 in each byte whose count is at least the other's.
  constexpr std::uint32_t at_least(Cubes other) const {
    return ((word_ | ones << 7) - other.word_) >> 7 & ones;
  }

  std::uint32_t word_ = 0;
};

}  // namespace tablerules::primordial_soup
