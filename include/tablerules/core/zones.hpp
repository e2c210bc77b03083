// The parts of a position that not everyone sees. handling.hpp moves and shows their cards, and
// secrets.hpp declares them. docs/secrets.md is the guide.
//
// `Cards` is a SetOf, or a BagOf where some cards are alike. A sight has the same parts as its
// position, less whatever its viewer does not know. Each part fills whole words.
//
// The data members are for the library. Rules use the methods, and the functions of handling.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "tablerules/core/cells.hpp"
#include "tablerules/core/detail/multisets.hpp"
#include "tablerules/core/one_of.hpp"

namespace tablerules {

// Who looks at what a seat has.
enum class Seen : std::uint8_t { by_owner, by_others, by_nobody };

namespace detail {

template <class T, int Seats>
using BySeat = PerPlayer<T, static_cast<std::size_t>(Seats)>;

// A byte that ends a struct of `Before` other bytes, and pads it.
template <std::size_t Before>
class LastByte {
 public:
  constexpr LastByte(int value = 0) : bytes_{static_cast<std::uint8_t>(value)} {}
  constexpr LastByte& operator=(int value) {
    bytes_[0] = static_cast<std::uint8_t>(value);
    return *this;
  }
  constexpr operator int() const { return bytes_[0]; }

 private:
  std::array<std::uint8_t, 8 - Before % 8> bytes_;
};

constexpr PlayerSet watchers_of(Player owner, Seen seen) {
  if (seen == Seen::by_nobody) return {};
  return seen == Seen::by_owner ? PlayerSet{owner} : all_seats(max_players) - PlayerSet{owner};
}

constexpr bool includes(PlayerSet seats, Player viewer) {
  return is_seat(viewer) && seats.contains(viewer);
}

constexpr void assert_seen(bool is_seen) {
  TABLERULES_ASSERT(is_seen, "the rules read from a sight what its viewer does not see");
}

}  // namespace detail

// Cards face down, of which nobody keeps track. They have no order: chance picks each one drawn.
template <class Cards>
struct Deck {
  using cards_type = Cards;

  constexpr int size() const { return held.size() + unseen; }
  constexpr bool empty() const { return held.empty() && unseen == 0; }
  constexpr const Cards& cards() const { return detail::assert_seen(unseen == 0), held; }

  Cards held{};
  detail::LastByte<sizeof(Cards)> unseen{};  // in a sight, the number of cards
};

// Cards without an order, and what each of `Seats` seats knows of them. Knowledge is of values and
// not of single cards, so it cannot tell like cards apart.
template <class Cards, int Seats>
struct Zone {
  static_assert(Seats >= 1 && Seats <= max_players, "a zone is for 1 to 8 seats");
  using cards_type = Cards;
  using Card = typename Cards::element_type;
  using Values = detail::ValuesOf<Cards>;
  static constexpr int seats = Seats;

  constexpr int size() const { return held.size() + unseen; }
  constexpr bool empty() const { return held.empty() && unseen == 0; }
  constexpr const Cards& cards() const { return detail::assert_seen(unseen == 0), held; }
  constexpr Values values() const { return detail::kinds_in(cards()); }
  constexpr Card only() const {
    TABLERULES_ASSERT(size() == 1, "only() needs a zone of one card");
    return values().lowest();
  }

  // For an event: a card of this zone, told to those who watch it.
  constexpr Secret<Card> secret(Card card) const { return {card, watchers}; }

  // In a sight, the cards that its viewer knows to be here.
  constexpr const Cards& known() const { return held; }

  // For dice, which come from no deck and go back to none.
  constexpr void clear() { *this = {.watchers = watchers}; }

  Cards held{};
  Cards shown{};                            // what everyone knows to be here
  detail::BySeat<Cards, Seats> known_to{};  // the same for each seat but the watchers; a secret
  Values ruled_out{};                       // no more than `exempt` cards have these values

  // What everyone can tell of `known_to`: it has at most so many cards, and for the `sure` seats
  // just so many, or else all that there are.
  detail::BySeat<std::uint8_t, Seats> glimpsed{};
  PlayerSet sure{};

  PlayerSet watchers{};     // who see every card
  std::uint8_t exempt = 0;  // cards that came after values were ruled out

  // In a sight, the cards that are left out of `held`.
  detail::LastByte<(Seats + 2) * sizeof(Cards) + sizeof(Values) + Seats + 3> unseen{};
};

// Up to `Places` cards in a row, numbered from 0. All can tell the places apart, so knowledge stays
// with each card until it leaves.
template <class Cards, int Places>
struct Rack {
  static_assert(Places >= 1 && Places <= 64, "a rack has 1 to 64 places");
  using cards_type = Cards;
  using Card = typename Cards::element_type;
  using Values = detail::ValuesOf<Cards>;
  static constexpr int places = Places;

  // A place, given as a number or as the game's own enum.
  struct At {
    template <class T>
    requires(detail::IsScalar<T> && !std::is_same_v<T, Card>) constexpr At(T place)
        : number(to_int(place)) {}
    int number;
  };

  constexpr int size() const { return count; }
  constexpr bool empty() const { return count == 0; }
  constexpr Card operator[](At place) const {
    return detail::assert_seen(static_cast<bool>(known(place))), *known(place);
  }
  constexpr Cards cards() const {
    Cards all;
    for (int place = 0; place < size(); ++place) all.insert((*this)[place]);
    return all;
  }
  constexpr Values values() const { return detail::kinds_in(cards()); }

  // For an event: the card at a place, told to those who have seen it.
  constexpr Secret<Card> secret(At place) const {
    return {(*this)[place],
            is_face_up(place) ? all_seats(max_players) : watchers | seen_by[key(place)]};
  }

  // In a sight, none if its viewer has not seen the card.
  constexpr Maybe<Card> known(At place) const { return held[key(place)]; }
  constexpr bool is_face_up(At place) const { return face_up[key(place)]; }
  constexpr Values ruled_out_at(At place) const { return ruled_out[key(place)]; }

  // For dice, which come from no deck and go back to none.
  constexpr void clear() { *this = {.watchers = watchers}; }

  enum class Place : std::uint8_t {};
  friend constexpr Range domain(const auto& /*rules*/, Place /*type*/) { return {0, Places - 1}; }
  constexpr Place key(At place) const {
    TABLERULES_ASSERT(place.number >= 0 && place.number < size(),
                      "a rack has no card at that place");
    return static_cast<Place>(place.number);
  }
  template <class T>
  using ByPlace = Map<Place, T, static_cast<std::size_t>(Places)>;

  ByPlace<Values> ruled_out{};
  ByPlace<Maybe<Card>> held{};
  ByPlace<PlayerSet> seen_by{};  // besides the watchers
  ByPlace<bool> face_up{};
  PlayerSet watchers{};
  detail::LastByte<Places*(sizeof(Values) + 3) + 1> count{};
};

namespace detail {

template <class Part, int Seats, Seen seen>
struct Owned : BySeat<Part, Seats> {
  using cards_type = typename Part::cards_type;
  using part_type = Part;
  static constexpr int owners = Seats;

  constexpr Owned() {
    for (const Player seat : all_seats(Seats)) (*this)[seat].watchers = watchers_of(seat, seen);
  }
};

}  // namespace detail

// A zone or a rack for each seat: hands[seat].
template <class Cards, int Seats, Seen seen = Seen::by_owner>
using Hands = detail::Owned<Zone<Cards, Seats>, Seats, seen>;
template <class Cards, int Places, int Seats, Seen seen = Seen::by_owner>
using Racks = detail::Owned<Rack<Cards, Places>, Seats, seen>;

// The cards that each seat has chosen from its hand, in secret. They stay in the hand until the
// rules move them, so that choosing blurs nobody's knowledge of it.
template <class Cards, int Seats>
struct Picks {
  using picked_type = Cards;

  constexpr int size(Player seat) const { return counts[seat]; }
  constexpr const Cards& operator[](Player seat) const {
    return detail::assert_seen(!hides(seat)), picked[seat];
  }

  Secret<typename Cards::element_type> pick(Player seat, typename Cards::element_type card) {
    picked[seat].insert(card);
    ++counts[seat];
    return {card, {seat}};
  }
  constexpr void clear(Player seat) { picked[seat] = {}, counts[seat] = 0; }
  constexpr void clear() { *this = {}; }

  constexpr bool hides(Player seat) const { return size(seat) > 0 && picked[seat].empty(); }

  detail::BySeat<Cards, Seats> picked{};
  PerPlayer<std::uint8_t, (Seats * (sizeof(Cards) + 1) + 7) / 8 * 8 - Seats * sizeof(Cards)>
      counts{};
};

// A value or none for each seat, such as a sealed bid. All see which seats have one.
template <class T, int Seats, Seen seen = Seen::by_owner>
struct Hidden {
  static_assert(std::is_enum_v<T>, "a Hidden holds an enum");
  using hidden_type = T;
  static constexpr int owners = Seats;

  constexpr bool has(Player seat) const { return values[seat] || hides(seat); }
  constexpr PlayerSet filled() const {
    PlayerSet seats;
    for (const Player seat : all_seats(Seats)) seats.insert_if(has(seat), seat);
    return seats;
  }
  constexpr T operator[](Player seat) const {
    return detail::assert_seen(!hides(seat)), *values[seat];
  }

  // In a sight, none if its viewer does not see the value.
  constexpr Maybe<T> known(Player seat) const { return values[seat]; }

  constexpr Secret<T> set(Player seat, T value) {
    values[seat] = value;
    return {value, watchers(seat)};
  }
  constexpr void clear(Player seat) {
    values[seat] = {};
    unseen = unseen & ~(1 << to_int(seat));
  }
  constexpr void clear() { *this = {}; }

  static constexpr PlayerSet watchers(Player seat) { return detail::watchers_of(seat, seen); }
  constexpr bool hides(Player seat) const { return (unseen >> to_int(seat) & 1) != 0; }

  detail::BySeat<Maybe<T>, Seats> values{};
  detail::LastByte<static_cast<std::size_t>(Seats)> unseen{};  // in a sight, a bit for each seat
};

}  // namespace tablerules
