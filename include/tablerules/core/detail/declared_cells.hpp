// A declaration as a `describe`: the fields of snapshots and of views. Zones have no `describe` of
// their own, so one that is hidden inside an open field does not compile.
#pragma once

#include <algorithm>
#include <cstdint>

#include "tablerules/core/detail/declaration.hpp"

namespace tablerules {

// Whether a `describe` is given this `field` to fill a position, and not to look at one.
template <class Field>
concept Loading = requires(const Field& field) {
  field.overfull();
};

namespace detail {

template <class Cards>
Range sizes_of(const auto& rules) {
  const int values = values_of<typename Cards::element_type>(rules).size();
  return {0, (std::min)(values * most_copies<Cards>(), 255)};
}

template <class Field, std::size_t Before>
void describe_count(Field& field, const char* name, LastByte<Before>& count, Range bounds) {
  int number = count;
  field(name, number, bounds);
  if constexpr (Loading<Field>) count = number;
}

template <class Part, bool in_sight>
struct Described {
  Part part{};
};

template <class Cards, int Places, bool in_sight>
struct Described<Rack<Cards, Places>, in_sight> {
  using racked_type = typename Cards::element_type;
  Rack<Cards, Places> part{};
};

template <class Cards, int Seats, bool in_sight>
void describe(const auto& rules, Described<Zone<Cards, Seats>, in_sight>& described, auto& field) {
  Zone<Cards, Seats>& zone = described.part;
  const Range sizes = sizes_of<Cards>(rules);
  field("cards", zone.held, copies_in<Cards>());
  if constexpr (in_sight) {
    describe_count(field, "unseen", zone.unseen, sizes);
  } else {
    field("known_to", zone.known_to, copies_in<Cards>());
  }
  field("shown", zone.shown, copies_in<Cards>());
  field("ruled_out", zone.ruled_out);
  field("exempt", zone.exempt, sizes);
  field("glimpsed", zone.glimpsed, sizes);
  field("sure", zone.sure);
}

template <class Cards, int Places, bool in_sight>
void describe(const auto& /*rules*/, Described<Rack<Cards, Places>, in_sight>& described,
              auto& field) {
  Rack<Cards, Places>& rack = described.part;
  describe_count(field, "size", rack.count, Range{0, Places});
  field("cards", rack.held);
  field("face_up", rack.face_up);
  field("seen_by", rack.seen_by);
  field("ruled_out", rack.ruled_out);
}

template <class T, int Seats, Seen seen, class Field>
void describe(const auto& /*rules*/, Described<Hidden<T, Seats, seen>, true>& described,
              Field& field) {
  PlayerSet unseen = PlayerSet::from_bits(static_cast<unsigned>(described.part.unseen));
  field("values", described.part.values);
  field("unseen", unseen);
  if constexpr (Loading<Field>) described.part.unseen = unseen.bits();
}

template <class Cards, int Seats>
void describe(const auto& rules, Described<Picks<Cards, Seats>, true>& described, auto& field) {
  field("cards", described.part.picked, copies_in<Cards>());
  field("sizes", described.part.counts, sizes_of<Cards>(rules));
}

template <bool in_sight, class T, class Field>
void describe_part(const auto& rules, const char* name, T& part, Field& field) {
  if constexpr (IsOwned<T>) {
    BySeat<Described<typename T::part_type, in_sight>, T::owners> copies;
    for (const Player seat : all_seats(T::owners)) copies[seat].part = part[seat];
    field(name, copies);
    if constexpr (Loading<Field>) {
      for (const Player seat : all_seats(T::owners)) part[seat] = copies[seat].part;
    }
  } else if constexpr (IsZone<T> || IsRack<T> || (in_sight && (IsHidden<T> || IsPicks<T>))) {
    Described<T, in_sight> copy{part};
    field(name, copy);
    if constexpr (Loading<Field>) part = copy.part;
  } else if constexpr (IsHidden<T>) {
    field(name, part.values);
  } else if constexpr (IsPicks<T>) {
    field(name, part.picked, copies_in<typename T::picked_type>());
    if constexpr (Loading<Field>) {
      for (const Player seat : seated(rules)) {
        part.counts[seat] = static_cast<std::uint8_t>(part.picked[seat].size());
      }
    }
  } else if constexpr (!IsFaceDown<T>) {
    field(name, part, copies_in<T>());
  } else if constexpr (in_sight) {
    describe_count(field, name, part.unseen, sizes_of<typename T::cards_type>(rules));
  } else {
    field(name, part.held, copies_in<typename T::cards_type>());
  }
}

template <bool in_sight, class Rules>
auto describe_declared(const Rules& rules, typename Rules::Position& position, auto& field) {
  read_declaration(rules, position,
                   [&]<class Tag, class More>(Tag, const char* name, auto& part, const More& more) {
                     if constexpr (std::is_same_v<More, declared::Unobserved>) {
                       unobserved(field, name, part, more);
                     } else if constexpr (std::is_same_v<Tag, declared::Open>) {
                       field(name, part, more);
                     } else {
                       describe_part<in_sight>(rules, name, part, field);
                     }
                   });
}

}  // namespace detail
}  // namespace tablerules
