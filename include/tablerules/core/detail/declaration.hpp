// Walking a game's `declare_fields`. A reader overrides the calls that concern it.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include "tablerules/core/handling.hpp"
#include "tablerules/core/rules.hpp"
#include "tablerules/core/shape.hpp"

namespace tablerules {

// The terms of a secret field. All see its values while is_open() is true.
template <class IsOpen>
struct Until {
  IsOpen is_open;
};
template <class IsOpen>
constexpr Until<IsOpen> until(IsOpen is_open) {
  static_assert(std::is_invocable_r_v<bool, IsOpen>, "write until([&] { return CONDITION; })");
  return {is_open};
}

// A seat's value is one for which may_be(seat, value) is true, by what everyone sees.
template <class MayBe>
struct Among {
  MayBe may_be;
};
template <class MayBe>
constexpr Among<MayBe> among(MayBe may_be) {
  return {may_be};
}

namespace detail {

template <class T>
concept IsHidden = requires {
  typename T::hidden_type;
};
template <class T>
concept IsPicks = requires {
  typename T::picked_type;
};

// The type of the cards in any container of them, or void.
template <class T>
constexpr auto card_type_in() {
  if constexpr (IsFaceDown<T>) {
    return card_type_in<typename T::cards_type>();
  } else if constexpr (IsBag<T>) {
    return std::type_identity<typename T::element_type>{};
  } else if constexpr (IsMaybe<T>) {
    return std::type_identity<typename T::maybe_type>{};
  } else if constexpr (IsPile<T>) {
    return std::type_identity<typename T::piled_type>{};
  } else if constexpr (IsMap<T>) {
    using Value = std::remove_cvref_t<decltype(T{}[typename T::key_type{}])>;
    return card_type_in<std::conditional_t<IsFaceDown<Value>, void, Value>>();
  } else {
    return std::type_identity<void>{};
  }
}
template <class T>
using CardIn = typename decltype(card_type_in<T>())::type;

// The bounds of a count of like cards in an open container.
template <class T>
constexpr Range copies_in() {
  if constexpr (IsBag<T>) {
    return {0, most_copies<T>()};
  } else if constexpr (IsMap<T>) {
    return copies_in<std::remove_cvref_t<decltype(T{}[typename T::key_type{}])>>();
  } else {
    return {0, 1};
  }
}

// Calls use(part, owner) for each seat's part, or else for the one, which chance owns.
template <class T>
void for_each_part(const auto& rules, T& zones, auto use) {
  if constexpr (IsOwned<std::remove_const_t<T>>) {
    for (const Player seat : seated(rules)) use(zones[seat], seat);
  } else {
    use(zones, Player::chance);
  }
}

// Calls use(card) for each card in any container. In a sight, those are the known ones.
template <class T>
void for_each_card(const auto& rules, const T& zone, auto use) {
  if constexpr (IsMaybe<T>) {
    if (zone) use(*zone);
  } else if constexpr (IsBag<T>) {
    for_each_copy(zone, use);
  } else if constexpr (IsMap<T>) {
    using Key = typename T::key_type;
    const Range keys = values_of<Key>(rules);
    for (int key = keys.min; key <= keys.max; ++key) {
      for_each_card(rules, zone[static_cast<Key>(key)], use);
    }
  } else {
    for_each_card(rules, zone.held, use);
  }
}

template <class... Terms>
struct SecretTerms : Terms... {
  bool opened() const {
    if constexpr (requires { this->is_open(); }) return this->is_open();
    return false;
  }
  bool allows([[maybe_unused]] Player seat, [[maybe_unused]] auto value) const {
    if constexpr (requires { this->may_be; }) return this->may_be(seat, value);
    return true;
  }
};

template <class T>
inline constexpr bool is_term = false;
template <class IsOpen>
inline constexpr bool is_term<Until<IsOpen>> = true;
template <class MayBe>
inline constexpr bool is_term<Among<MayBe>> = true;

// What `declare_fields` is given as `field`. It passes each call on to whichever of `Readers` takes
// that call's tag, if any does.
namespace declared {
struct Open {};                // name, field, bounds
struct Cards {};               // all the cards of a deck
struct Zone {};                // name, zone, whether it holds dice
struct Secret {};              // name, field, terms
struct Picks {};               // name, picks, hands
struct Unobserved : Range {};  // the bounds of such an open field
}  // namespace declared

template <class... Readers>
struct Declaration : Readers... {
  template <class T>
  auto unobserved(const char* name, T& field, Range bounds) {
    (*this)(name, field, declared::Unobserved{bounds});
  }

  template <class T, std::derived_from<Range> Bounds = Range>
  auto operator()(const char* name, T& field, Bounds bounds = {0, 1}) {
    static_assert(!IsFaceDown<T>, "declare a Deck, a Zone or a Rack with field.zone or field.dice");
    static_assert(!IsHidden<T>, "declare a Hidden with field.secret");
    static_assert(!IsPicks<T>, "declare Picks with field.picks");
    if constexpr (!IsFaceDown<T> && !IsHidden<T> && !IsPicks<T>) {
      read(declared::Open{}, name, field, bounds);
    }
  }

  template <class Cards>
  auto deck(const Cards& all) {
    static_assert(IsBag<Cards>, "field.deck takes all the cards, as a SetOf or a BagOf");
    if constexpr (IsBag<Cards>) read(declared::Cards{}, all);
  }

  template <class T>
  auto zone(const char* name, T& zone) {
    constexpr bool fits = std::is_enum_v<CardIn<T>>;
    static_assert(fits,
                  "field.zone takes a Deck, a Zone, a Rack, Hands, Racks or an open container of "
                  "cards");
    if constexpr (fits) read(declared::Zone{}, name, zone, std::false_type{});
  }

  template <class T>
  auto dice(const char* name, T& zone) {
    constexpr bool fits = (IsZone<T> || IsRack<T> || IsOwned<T>)&&requires {
      requires HasCopies<typename T::cards_type>;
    };
    static_assert(fits, "field.dice takes a Zone, a Rack, Hands or Racks of a BagOf");
    if constexpr (fits) read(declared::Zone{}, name, zone, std::true_type{});
  }

  template <class T, class... Terms>
  auto secret(const char* name, T& field, Terms... terms) {
    constexpr bool fits = IsHidden<T> && (is_term<Terms> && ...);
    static_assert(fits, "field.secret takes a Hidden, and then until(...) or among(...) or both");
    if constexpr (fits) {
      using All = SecretTerms<Terms...>;
      static_assert(
          !requires(All all) { all.may_be; } ||
              requires(All all) { all.may_be(Player{}, typename T::hidden_type{}); },
          "write among([&](Player seat, T value) { return CONDITION; })");
      read(declared::Secret{}, name, field, All{terms...});
    }
  }

  template <class T, class From>
  auto picks(const char* name, T& picks, From& hands) {
    constexpr bool fits = requires {
      requires std::is_same_v<From, Hands<typename T::picked_type, From::owners>>;
    };
    static_assert(fits, "field.picks takes Picks, and then the Hands that their owners pick from");
    if constexpr (fits) read(declared::Picks{}, name, picks, hands);
  }

 private:
  template <class... Arguments>
  void read(Arguments&&... arguments) {
    [[maybe_unused]] const auto offer = [&]<class Reader>(Reader& reader) {
      if constexpr (std::is_invocable_v<Reader&, Arguments&...>) reader(arguments...);
    };
    (offer(static_cast<Readers&>(*this)), ...);
  }
};

template <class Rules>
concept DeclaresFields = requires(const Rules& rules, typename Rules::Position& position,
                                  Declaration<>& field) {
  declare_fields(rules, position, field);
};

// As with `describe`, one declaration serves for reading and writing.
template <class Rules, class... Readers>
inline auto read_declaration(const Rules& rules, const typename Rules::Position& position,
                             Readers... readers) {
  static_assert(DeclaresFields<Rules>,
                "write void declare_fields(const Rules&, Position&, auto& field)");
  if constexpr (DeclaresFields<Rules>) {
    Declaration<Readers...> field{readers...};
    declare_fields(rules, const_cast<typename Rules::Position&>(position), field);
  }
}

// Calls use(zone) for each declared zone that holds cards of this deck.
template <class Cards, class Rules>
inline void for_each_zone_of(const Rules& rules, const typename Rules::Position& position,
                             auto use) {
  read_declaration(rules, position,
                   [&]<class T>(declared::Zone, const char*, T& zone, std::false_type /*dice*/) {
                     if constexpr (std::is_same_v<CardIn<T>, typename Cards::element_type>) {
                       if constexpr (IsFaceDown<T>) {
                         static_assert(std::is_same_v<typename T::cards_type, Cards>,
                                       "a zone must have the same type of Cards as field.deck");
                       }
                       use(zone);
                     }
                   });
}

// The member of `copy` that `field` is of `position`.
template <class Position, class T>
T& same_member(Position& copy, const Position& position, const T& field) {
  const std::ptrdiff_t offset =
      reinterpret_cast<const std::byte*>(&field) - reinterpret_cast<const std::byte*>(&position);
  return *reinterpret_cast<T*>(reinterpret_cast<std::byte*>(&copy) + offset);
}

template <class Rules>
void complete_if_needed(const Rules& rules, typename Rules::Position& position) {
  if constexpr (requires { complete(rules, position); }) complete(rules, position);
}

}  // namespace detail
}  // namespace tablerules
