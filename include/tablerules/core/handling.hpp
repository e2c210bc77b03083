// What the rules do with the cards in zones.hpp. Each function keeps what every seat knows.
//
// Only the cards' values are secret. Everyone sees which zones and places are handled, how many
// cards move, who is shown them and what is ruled out, so those must not depend on a secret that
// the events keep.
//
// A function that handles one card gives it as a Secret for those who saw it, to put in an event.
#pragma once

#include <type_traits>
#include <utility>

#include "tablerules/core/detail/parcels.hpp"

namespace tablerules {
namespace detail {

PlayerSet seated(const auto& rules) { return all_seats(rules.options.players); }

Audience at_table(const auto& rules, Audience audience) {
  audience.seats &= seated(rules);
  return audience;
}

template <class Cards>
ValuesOf<Cards> all_values(const auto& rules) {
  return ValuesOf<Cards>::of(values_of<typename Cards::element_type>(rules));
}

template <class From, class To>
constexpr auto cards_between() {
  static_assert(!IsOwned<From> && !IsOwned<To>, "say whose zone it is: hands[seat]");
  static_assert(IsFaceDown<From> || IsFaceDown<To>, "between open zones, cards move one at a time");
  if constexpr (IsFaceDown<From> && IsFaceDown<To>) {
    static_assert(std::is_same_v<typename From::cards_type, typename To::cards_type>,
                  "zones that share cards must have the same type of Cards");
  }
  return std::type_identity<typename std::conditional_t<IsFaceDown<From>, From, To>::cards_type>{};
}

template <class From, class To>
using CardsBetween = typename decltype(cards_between<From, To>())::type;

template <class Cards, class From, class To>
inline void transfer(const auto& rules, const Cards& cards, From& from, To& to, Audience seeing) {
  if constexpr (IsZone<From> && IsFaceDown<To>) {
    seeing = at_table(rules, seeing);
    const auto parcel = parcel_of(cards, from, seeing);
    remove(cards, from, seeing);
    put(parcel, to);
  } else {
    if constexpr (IsZone<From>) {
      remove_openly(cards, from);
    } else if constexpr (IsFaceDown<From>) {
      TABLERULES_ASSERT(from.held.contains(cards), "a card is moved from a zone that lacks it");
      from.held -= cards;
    } else {
      for_each_copy(cards, [&](auto card) { take_openly(card, from); });
    }
    if constexpr (IsFaceDown<To>) {
      put_fresh(cards, to, rules.options.players, seeing);
    } else if constexpr (std::is_same_v<To, Cards>) {
      to = plus(to, cards);
    } else {
      for_each_copy(cards, [&](auto card) { put_openly(card, to); });
    }
  }
}

}  // namespace detail

// Moving

// `from` and `to` are each a Deck, a Zone or a Rack, or else lie open: a set, a bag, a pile or a
// Maybe. The card is seen by those who see either, and by `shown_to`. From a rack, `which` is its
// place, and the later cards close up. In a rack it goes last.
template <class Which, class From, class To>
requires detail::IsFaceDown<From> || detail::IsFaceDown<To>
inline auto move_card(const auto& rules, Which which, From& from, To& to, Audience shown_to = {}) {
  using Cards = detail::CardsBetween<From, To>;
  using Card = typename Cards::element_type;
  const Audience seeing = detail::with_watchers(detail::with_watchers(shown_to, from), to);
  if constexpr (detail::IsRack<From>) {
    static_assert(!std::is_same_v<Which, Card>, "a card in a rack is named by its place");
    const auto parcel = detail::lift(to_int(which), from, seeing, detail::seated(rules));
    detail::put(parcel, to);
    return Secret(parcel.only(), parcel.sure);
  } else {
    static_assert(std::is_same_v<Which, Card>, "a card that is in no rack is named by its value");
    detail::transfer(rules, detail::just<Cards>(which), from, to, seeing);
    return Secret(which, seeing.seats);
  }
}

template <class Card, class From, class To>
Secret<Card> move_card(const auto& /*rules*/, Card card, From& from,
                       To& to) requires(!detail::IsFaceDown<From> && !detail::IsFaceDown<To>) {
  detail::take_openly(card, from);
  detail::put_openly(card, to);
  return {card, everyone.seats};
}

// Several at once, from anything but a rack. Whoever knew a zone knows its cards if all of them go.
template <class From, class To>
void move_cards(const auto& rules, detail::CardsBetween<From, To> cards, From& from, To& to,
                Audience shown_to = {}) {
  static_assert(!detail::IsRack<From> && !detail::IsRack<To>,
                "cards go into and out of a rack one at a time");
  if (cards.empty()) return;
  detail::transfer(rules, cards, from, to,
                   detail::with_watchers(detail::with_watchers(shown_to, from), to));
}

// At one moment, each seat gives cards_of(seat) from its hand to receiver_of(seat).
template <class Cards, int Seats, Seen seen>
void pass_cards(const auto& rules, Hands<Cards, Seats, seen>& hands, auto cards_of,
                auto receiver_of) {
  const PlayerSet seated = detail::seated(rules);
  detail::BySeat<Cards, Seats> cards;
  detail::BySeat<Zone<Cards, Seats>, Seats> parcels;
  for (const Player seat : seated) cards[seat] = cards_of(seat);
  for (const Player seat : seated) {
    if (cards[seat].empty()) continue;
    const Audience seeing = (hands[seat].watchers | hands[receiver_of(seat)].watchers) & seated;
    parcels[seat] = detail::parcel_of(cards[seat], hands[seat], seeing);
    detail::remove(cards[seat], hands[seat], seeing);
  }
  for (const Player seat : seated) {
    if (!cards[seat].empty()) detail::put(parcels[seat], hands[receiver_of(seat)]);
  }
}

// Two zones trade all their cards.
template <class Cards, int Seats>
void swap_cards(const auto& rules, Zone<Cards, Seats>& one, Zone<Cards, Seats>& other) {
  Zone<Cards, Seats> aside;
  move_cards(rules, one.cards(), one, aside);
  move_cards(rules, other.cards(), other, one);
  move_cards(rules, aside.cards(), aside, other);
}

// Two cards trade places, in one rack or in two.
template <class Cards, int Places, int Others>
void swap_cards(const auto& rules, Rack<Cards, Places>& one, typename Rack<Cards, Places>::At place,
                Rack<Cards, Others>& other, typename Rack<Cards, Others>::At other_place) {
  const auto replace = [&](auto& rack, int at, auto from, int from_place) {
    detail::lift(at, rack, {}, {});
    move_card(rules, from_place, from, rack);
    detail::shift(rack, rack.size() - 1, at);
  };
  const Rack<Cards, Places> before = one;
  const Rack<Cards, Others> other_before = other;
  replace(one, place.number, other_before, other_place.number);
  replace(other, other_place.number, before, place.number);
}

// A card goes to another place in its rack, and those in between close up.
template <class Cards, int Places>
void shift_card(const auto& /*rules*/, Rack<Cards, Places>& rack,
                typename Rack<Cards, Places>::At from, typename Rack<Cards, Places>::At to) {
  detail::shift(rack, to_int(rack.key(from)), to_int(rack.key(to)));
}

// A die comes from nowhere into a zone or a rack.
template <class To>
auto add_die(const auto& rules, typename To::Card face, To& to, Audience shown_to = {}) {
  const Audience seeing = detail::with_watchers(shown_to, to);
  detail::put_fresh(detail::just<typename To::cards_type>(face), to, rules.options.players, seeing);
  return Secret(face, seeing.seats);
}

// Showing

template <class Cards, int Seats>
void show_cards(const auto& rules, Zone<Cards, Seats>& zone, Audience audience) {
  detail::expose(zone, detail::at_table(rules, audience));
}

// Whoever knew of such a card there learns nothing: it may be the same one.
template <class Cards, int Seats>
auto show_card(const auto& rules, typename Cards::element_type card, Zone<Cards, Seats>& zone,
               Audience audience) {
  TABLERULES_ASSERT(zone.held.count(card) > 0, "a card is shown from a zone that lacks it");
  const auto learn = [&](Cards& known) {
    if (known.count(card) == 0) known.insert(card);
  };
  if (audience.spectators) learn(zone.shown);
  for (const Player seat : detail::at_table(rules, audience).seats - zone.watchers) {
    const int most = detail::glimpsed_by(zone, seat);
    const bool knows_all = zone.size() == 1 || (most == zone.size() && zone.sure.contains(seat));
    learn(zone.known_to[seat]);
    detail::set_glimpsed(zone, seat, (std::min)(most + 1, zone.size()), most == 0 || knows_all);
  }
  return Secret(card, audience.seats | zone.watchers);
}

// Shown to everyone, the card stays face up.
template <class Cards, int Places>
auto show_card(const auto& rules, typename Rack<Cards, Places>::At place, Rack<Cards, Places>& rack,
               Audience audience) {
  const auto key = rack.key(place);
  rack.face_up[key] = rack.face_up[key] || audience.spectators;
  rack.seen_by[key] |= detail::at_table(rules, audience).seats - rack.watchers;
  if (rack.face_up[key]) rack.seen_by[key] = {};
  return rack.secret(place);
}

// Telling

// Everyone learns that no card now in the zone has any of these values.
template <class Cards, int Seats>
inline void rule_out(const auto& rules, Zone<Cards, Seats>& zone, detail::ValuesOf<Cards> values) {
  TABLERULES_ASSERT((detail::kinds_in(zone.held) & values).empty(),
                    "a value is ruled out of a zone that holds it");
  values &= detail::all_values<Cards>(rules);
  if (zone.exempt > 0 && !values.empty()) zone.ruled_out = {}, zone.exempt = 0;
  zone.ruled_out |= values;
}

// The same, of one card.
template <class Cards, int Places>
void rule_out(const auto& rules, Rack<Cards, Places>& rack, typename Rack<Cards, Places>::At place,
              detail::ValuesOf<Cards> values) {
  TABLERULES_ASSERT(!values.contains(rack[place]), "a value is ruled out of a place that holds it");
  rack.ruled_out[rack.key(place)] |= values & detail::all_values<Cards>(rules);
}

// Everyone learns that the card has one of these values.
template <class Cards, int Places>
void rule_in(const auto& rules, Rack<Cards, Places>& rack, typename Rack<Cards, Places>::At place,
             detail::ValuesOf<Cards> values) {
  rule_out(rules, rack, place, detail::all_values<Cards>(rules) - values);
}

// Everyone learns which of a rack's cards have one of these values, and which have not. Gives the
// places of those that have.
template <class Cards, int Places>
SetOf<int, Places> hint(const auto& rules, Rack<Cards, Places>& rack,
                        detail::ValuesOf<Cards> values) {
  SetOf<int, Places> touched;
  for (int place = 0; place < rack.size(); ++place) {
    touched.insert_if(values.contains(rack[place]), place);
    touched.contains(place) ? rule_in(rules, rack, place, values)
                            : rule_out(rules, rack, place, values);
  }
  return touched;
}

}  // namespace tablerules
