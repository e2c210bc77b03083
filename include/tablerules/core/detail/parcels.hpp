// How knowledge follows cards. Those that move are lifted as a parcel, which is a zone that nobody
// watches, and are then put down.
//
// Everything here but `held` and `known_to` is public, so it changes only by what all can see: the
// zones, the number of cards, who looked, and the values if they are face up. And a seat's
// `known_to` changes only by what that seat sees.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <type_traits>

#include "tablerules/core/cells.hpp"
#include "tablerules/core/zones.hpp"

namespace tablerules {

// Who is shown a card: {seat}, {one, other}, a PlayerSet, or `everyone`.
struct Audience {
  constexpr Audience() = default;
  constexpr Audience(PlayerSet some) : seats(some) {}
  constexpr Audience(std::initializer_list<Player> some) : seats(some) {}

  PlayerSet seats;
  bool spectators = false;
};

inline constexpr Audience everyone = [] {
  Audience all = all_seats(max_players);
  all.spectators = true;
  return all;
}();

namespace detail {

// A Deck, a Zone or a Rack, or one for each seat. Any other container of cards lies open.
template <class T>
concept IsFaceDown = requires {
  typename T::cards_type;
};
template <class T>
concept IsZone = IsFaceDown<T> && requires {
  T::seats;
};
template <class T>
concept IsRack = IsFaceDown<T> && requires {
  T::places;
};
template <class T>
concept IsOwned = IsFaceDown<T> && requires {
  T::owners;
};

// Those who see what goes into or comes out of `place`, and the others as well.
template <class Place>
constexpr Audience with_watchers(Audience others, [[maybe_unused]] const Place& place) {
  if constexpr (!IsFaceDown<Place>) return everyone;
  if constexpr (IsZone<Place> || IsRack<Place>) others.seats |= place.watchers;
  return others;
}

template <class Cards, int Seats>
int glimpsed_by(const Zone<Cards, Seats>& zone, Player seat) {
  return (std::min)(to_int(zone.glimpsed[seat]), zone.size());
}

// The seats that may know something of a zone that they do not watch.
template <class Cards, int Seats>
inline PlayerSet glimpsers(const Zone<Cards, Seats>& zone) {
  WordFor<8 * Seats> any = 0;
  std::memcpy(&any, &zone.glimpsed, Seats);
  PlayerSet seats;
  if (any == 0) return seats;
  for (const Player seat : all_seats(Seats)) seats.insert_if(zone.glimpsed[seat] > 0, seat);
  return seats;
}

template <class Cards, int Seats>
void set_glimpsed(Zone<Cards, Seats>& zone, Player seat, int most, bool is_sure) {
  zone.glimpsed[seat] = static_cast<std::uint8_t>((std::max)(most, 0));
  zone.sure.erase(seat);
  zone.sure.insert_if(is_sure && most > 0, seat);
}

// The audience, all of whose seats are at the table, sees the whole zone.
template <class Cards, int Seats>
void expose(Zone<Cards, Seats>& zone, Audience seeing) {
  if (seeing.spectators) zone.shown = zone.held;
  for (const Player seat : seeing.seats - zone.watchers) {
    zone.known_to[seat] = zone.held;
    set_glimpsed(zone, seat, zone.size(), true);
  }
}

// What is ruled out says nothing once every card is exempt.
template <class Cards, int Seats>
void set_exempt(Zone<Cards, Seats>& zone, int exempt) {
  if (exempt >= zone.size()) zone.ruled_out = {};
  zone.exempt = static_cast<std::uint8_t>(zone.ruled_out.empty() ? 0 : exempt);
}

// Some cards of a zone, as they would be known if they left it.
template <class Cards, int Seats>
Zone<Cards, Seats> parcel_of(const Cards& cards, const Zone<Cards, Seats>& from, Audience seeing) {
  const int staying = from.size() - cards.size();
  Zone<Cards, Seats> parcel{.held = cards, .shown = surely_left(from.shown, staying)};
  for (const Player seat : glimpsers(from) - seeing.seats) {
    parcel.known_to[seat] = surely_left(from.known_to[seat], staying);
    set_glimpsed(parcel, seat, glimpsed_by(from, seat) - staying,
                 staying == 0 && from.sure.contains(seat));
  }
  expose(parcel, seeing);
  if (!from.ruled_out.empty()) {
    parcel.ruled_out = from.ruled_out;
    set_exempt(parcel, from.exempt);
  }
  return parcel;
}

// Whoever sees the cards go, and knew of such a card here, must take it for the one that went.
template <class Cards, int Seats>
inline void remove_openly(const Cards& cards, Zone<Cards, Seats>& from) {
  TABLERULES_ASSERT(from.held.contains(cards), "a card is moved from a zone that lacks it");
  for (const Player seat : from.sure) {
    if (from.glimpsed[seat] < from.size()) from.sure.erase(seat);
  }
  from.held -= cards;
  from.shown = minus(from.shown, cards);
  for (int seat = 0; seat < Seats; ++seat) {
    Cards& known = from.known_to[static_cast<Player>(seat)];
    known = minus(known, cards);
  }
  if (from.exempt > 0) set_exempt(from, from.exempt - count_among(cards, from.ruled_out));
  if (from.held.empty()) from.clear();
}

// Whoever does not see them go keeps only what is true whichever went.
template <class Cards, int Seats>
void remove(const Cards& cards, Zone<Cards, Seats>& from, Audience seeing) {
  if (seeing.spectators) return remove_openly(cards, from);
  TABLERULES_ASSERT(from.held.contains(cards), "a card is moved from a zone that lacks it");
  const int leaving = cards.size();
  for (const Player seat : glimpsers(from)) {
    Cards& known = from.known_to[seat];
    const int most = glimpsed_by(from, seat);
    if (seeing.seats.contains(seat)) {
      known = minus(known, cards);
      set_glimpsed(from, seat, most, from.sure.contains(seat) && most == from.size());
    } else {
      known = surely_left(known, leaving);
      set_glimpsed(from, seat, most - leaving, false);
    }
  }
  from.held -= cards;
  from.shown = surely_left(from.shown, leaving);
  if (from.exempt > 0) set_exempt(from, from.exempt);
  if (from.held.empty()) from.clear();
}

template <class Cards, int Seats, int Others>
void put(const Zone<Cards, Others>& parcel, Zone<Cards, Seats>& to) {
  for (const Player seat : (glimpsers(parcel) | glimpsers(to)) - to.watchers) {
    const auto is_sure = [&](const auto& zone) {
      return zone.glimpsed[seat] == 0 || zone.sure.contains(seat);
    };
    to.known_to[seat] = plus(to.known_to[seat], parcel.known_to[seat]);
    set_glimpsed(to, seat, glimpsed_by(to, seat) + parcel.glimpsed[seat],
                 is_sure(to) && is_sure(parcel));
  }

  // A zone keeps one set of values ruled out: its own, if it has any.
  const auto most_among = [](const auto& zone, const ValuesOf<Cards>& values) {
    const int most = zone.size() - zone.shown.size() + count_among(zone.shown, values);
    return zone.ruled_out.contains(values) ? (std::min)(most, to_int(zone.exempt)) : most;
  };
  const auto barred = to.ruled_out.empty() || to.empty() ? parcel.ruled_out : to.ruled_out;
  const int exempt = barred.empty() ? 0 : most_among(to, barred) + most_among(parcel, barred);
  to.held = plus(to.held, parcel.held);
  to.shown = plus(to.shown, parcel.shown);
  to.ruled_out = barred;
  if (!barred.empty()) set_exempt(to, exempt);
}

template <class Cards, int Places>
void copy_place(Rack<Cards, Places>& rack, int to, const Rack<Cards, Places>& other, int from) {
  using Place = typename Rack<Cards, Places>::Place;
  const auto here = static_cast<Place>(to);
  const auto there = static_cast<Place>(from);
  rack.ruled_out[here] = other.ruled_out[there];
  rack.held[here] = other.held[there];
  rack.seen_by[here] = other.seen_by[there];
  rack.face_up[here] = other.face_up[there];
}

// The cards in between close up.
template <class Cards, int Places>
void shift(Rack<Cards, Places>& rack, int from, int to) {
  const Rack<Cards, Places> before = rack;
  const int step = from < to ? 1 : -1;
  for (int place = from; place != to; place += step) copy_place(rack, place, before, place + step);
  copy_place(rack, to, before, from);
}

template <class Cards, int Places>
Zone<Cards, max_players> lift(int place, Rack<Cards, Places>& from, Audience seeing,
                              PlayerSet seated) {
  const auto key = from.key(place);
  Zone<Cards, max_players> parcel{.held = just<Cards>(from[place])};
  parcel.ruled_out = from.ruled_out[key];
  if (from.face_up[key]) seeing = everyone;
  seeing.seats = (seeing.seats | from.seen_by[key]) & seated;
  expose(parcel, seeing);

  from.count = from.count - 1;
  shift(from, place, from.count);
  copy_place(from, from.count, {}, 0);
  return parcel;
}

// Who has seen a place is public, so a seat that may or may not know the card forgets it.
template <class Cards, int Places, int Seats>
void put(const Zone<Cards, Seats>& parcel, Rack<Cards, Places>& to) {
  TABLERULES_ASSERT(parcel.size() == 1, "cards go into a rack one at a time");
  assert_room("a rack", static_cast<std::size_t>(to.size()) + 1, Places);
  to.count = to.count + 1;
  const auto key = to.key(to.count - 1);
  to.held[key] = parcel.only();
  to.face_up[key] = !parcel.shown.empty();
  to.seen_by[key] = to.face_up[key] ? PlayerSet{} : parcel.sure - to.watchers;
  to.ruled_out[key] = parcel.ruled_out;
}

template <class Cards, int Seats>
void put(const Zone<Cards, Seats>& parcel, Deck<Cards>& to) {
  to.held = plus(to.held, parcel.held);
}

template <class Card, class Open>
void put_openly(Card card, Open& to) {
  if constexpr (IsMaybe<Open>) {
    TABLERULES_ASSERT(!to, "a card is moved to a Maybe that holds one");
    to = card;
  } else if constexpr (IsBag<Open>) {
    to.insert(card);
  } else {
    to.push(card);
  }
}

template <class Cards, int Seats, class Open>
requires(!IsFaceDown<Open>) void put(const Zone<Cards, Seats>& parcel, Open& to) {
  for_each_copy(parcel.held, [&](auto card) { put_openly(card, to); });
}

// From a pile, the highest such card goes.
template <class Card, class Open>
void take_openly(Card card, Open& from) {
  if constexpr (IsMaybe<Open>) {
    TABLERULES_ASSERT(from == card, "a card is moved from a zone that lacks it");
    from = {};
  } else if constexpr (IsBag<Open>) {
    TABLERULES_ASSERT(from.count(card) > 0, "a card is moved from a zone that lacks it");
    from.erase(card);
  } else {
    TABLERULES_ASSERT(from.contains(card), "a card is moved from a zone that lacks it");
    int place = from.size() - 1;
    while (from[place] != card) --place;
    from.take(place);
  }
}

// Cards of which only the audience knows anything arrive. Most deals come this way, and most
// change no knowledge.
template <class Cards, class To>
inline void put_fresh(const Cards& cards, To& to, int players, Audience seeing) {
  if constexpr (IsZone<To>) {
    const bool plain = !seeing.spectators && to.watchers.contains(seeing.seats) &&
                       to.ruled_out.empty() && glimpsers(to).empty();
    if (plain) [[likely]] {
      to.held = plus(to.held, cards);
      return;
    }
  }
  Zone<Cards, max_players> parcel{.held = cards};
  seeing.seats &= all_seats(players);
  expose(parcel, seeing);
  put(parcel, to);
}

}  // namespace detail
}  // namespace tablerules
