// The six labs: the ring that they form around the center, and the trails on them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "tablerules/core/player.hpp"

namespace tablerules::jelly_monster_lab {

inline constexpr int lab_count = 6;

enum class Lab : std::uint8_t { a, b, c, d, e, f };
enum class Place : std::uint8_t { a, b, c, d, e, f, center };  // where a meeple can be
enum class Slot : std::uint8_t {};                             // in the ring, from 0

using LabSet = Set<Lab, std::uint8_t>;
using PlaceSet = Set<Place, std::uint8_t>;

template <class T>
using PerLab = Map<Lab, T, lab_count>;

inline constexpr LabSet all_labs = LabSet::of({0, lab_count - 1});
inline constexpr auto all_slots = Set<Slot, std::uint8_t>::of({0, lab_count - 1});
inline constexpr std::array<std::string_view, lab_count + 1> place_names{"a", "b", "c",     "d",
                                                                         "e", "f", "center"};

namespace detail {

constexpr Place place_of(Lab lab) { return static_cast<Place>(lab); }
constexpr PlaceSet places_of(LabSet labs) { return PlaceSet::from_bits(labs.bits()); }
constexpr Lab lab_at(Place place) { return static_cast<Lab>(place); }  // not for the center

}  // namespace detail

constexpr std::string_view name_of(Place place) {
  return place_names[static_cast<std::size_t>(place)];
}
constexpr std::string_view name_of(Lab lab) { return name_of(detail::place_of(lab)); }

// The lab in each slot. The last slot is next to the first.
class Ring {
 public:
  using key_type = Slot;

  static Ring alphabetical() {
    Ring ring;
    for (const Lab lab : all_labs) ring.labs_.set(static_cast<Slot>(lab), lab);
    ring.link();
    return ring;
  }

  Maybe<Lab> operator[](Slot slot) const { return labs_[slot]; }

  void set(Slot slot, Maybe<Lab> lab) {
    labs_.set(slot, lab);
    link();
  }

  LabSet placed() const { return LabSet::from_bits(labs_next_to(Place::center).bits()); }

  // A lab's two neighbours, or every lab for the center.
  PlaceSet labs_next_to(Place place) const { return neighbours_[place]; }

  friend bool operator==(const Ring&, const Ring&) = default;

 private:
  void link() {
    neighbours_ = {};
    Maybe<Lab> before = labs_[all_slots.highest()];
    for (const Slot slot : all_slots) {
      const Maybe<Lab> lab = labs_[slot];
      if (lab) neighbours_[Place::center].insert(detail::place_of(*lab));
      if (lab && before) {
        neighbours_[detail::place_of(*lab)].insert(detail::place_of(*before));
        neighbours_[detail::place_of(*before)].insert(detail::place_of(*lab));
      }
      before = lab;
    }
  }

  Lanes<Slot, Maybe<Lab>> labs_;
  Map<Place, PlaceSet, 8> neighbours_;
};

// Whose trail each lab holds. Bit 8 * player + lab is set for each, so that a byte is a player's
// labs and a column of bits is a lab's owner.
class Trails {
 public:
  using key_type = Lab;

  constexpr Maybe<Player> operator[](Lab lab) const {
    // The product's top byte is the owner's number plus one, or 0: a Maybe, without a branch.
    const std::uint64_t owner = (bits_ & column(lab)) >> to_int(lab);
    return tablerules::detail::same_bits<Maybe<Player>>(
        static_cast<std::uint8_t>(owner * 0x0102030405060708 >> 56));
  }

  constexpr void set(Lab lab, Maybe<Player> owner) {
    bits_ &= ~column(lab);
    if (owner) bits_ |= std::uint64_t{1} << (8 * to_int(*owner) + to_int(lab));
  }

  constexpr LabSet of(Player player) const {
    return LabSet::from_bits(bits_ >> 8 * to_int(player));
  }

  friend constexpr bool operator==(Trails, Trails) = default;

 private:
  static constexpr std::uint64_t column(Lab lab) {
    return tablerules::detail::every_byte << to_int(lab);
  }

  std::uint64_t bits_ = 0;
};

}  // namespace tablerules::jelly_monster_lab
