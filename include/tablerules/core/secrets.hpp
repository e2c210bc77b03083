// Declared secrets. A game builds its position from zones.hpp, names two types in its Rules,
//
//   using Sight = DeclaredSight<Position>;
//   using Sampler = DeclaredSampler<Rules>;
//
// and in place of `describe` writes
//
//   void declare_fields(const Rules& rules, Position& p, auto& field) {
//     field("turn", p.turn);                     seen by all, as in `describe`
//     field.secret("bids", p.bids, TERMS...);    a Hidden; until(...) and among(...) are optional
//     field.deck(all_cards);                     once for each type of card
//     field.zone("hands", p.hands);              each place where those cards lie, open or not
//     field.picks("chosen", p.chosen, p.hands);
//     field.dice("cups", p.cups);                a zone whose contents come from no deck
//   }
//
// This header then supplies what rules.hpp asks of a game with secrets. A game's own `describe` of
// its position, `before_bids`, `search_key` or `seen_score` is preferred to the one here.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

#include "tablerules/core/detail/declared_cells.hpp"
#include "tablerules/core/detail/declared_sampler.hpp"
#include "tablerules/core/detail/speed.hpp"

namespace tablerules {

// The position, less what a viewer does not know. So any function of a position takes a sight too.
template <class Position>
struct DeclaredSight : Position {};

template <class Rules>
concept DeclaresSecrets =
    std::is_same_v<typename Rules::Sight, DeclaredSight<typename Rules::Position>>;

namespace detail {

// An argument that makes a default a worse match than any function of the game's own.
template <class T>
struct Fallback {
  Fallback(T given) : value(given) {}
  T value;
};

template <class Cards, int Seats>
inline const Cards& cards_known(const Zone<Cards, Seats>& zone, Player viewer) {
  if (!is_seat(viewer)) return zone.shown;
  return zone.watchers.contains(viewer) ? zone.held : zone.known_to[viewer];
}

// Fills a blank part of a sight. It is made in place, since a copy would wait for its narrow
// stores.
template <class Part>
inline void copy_seen(const Part& part, [[maybe_unused]] Player viewer, Part& seen) {
  if constexpr (IsHidden<Part>) {
    int unseen = 0;
    for (int number = 0; number < Part::owners; ++number) {
      const auto seat = static_cast<Player>(number);
      const bool sees = includes(part.watchers(seat), viewer);
      if (sees) seen.values[seat] = part.values[seat];
      unseen |= to_int(!sees && part.values[seat]) << number;
    }
    seen.unseen = unseen;
  } else if constexpr (IsRack<Part>) {
    seen = part;
    for (int place = 0; place < part.size(); ++place) {
      const auto key = part.key(place);
      if (!part.face_up[key] && !includes(part.watchers | part.seen_by[key], viewer)) {
        seen.held[key] = {};
      }
    }
  } else if constexpr (IsZone<Part>) {
    const auto known = cards_known(part, viewer);
    seen.held = known;
    seen.unseen = (part.held - known).size();
    seen.shown = part.shown;
    seen.ruled_out = part.ruled_out;
    seen.exempt = part.exempt;
    seen.glimpsed = part.glimpsed;
    seen.sure = part.sure;
  } else if constexpr (IsFaceDown<Part>) {
    seen.unseen = part.size();
  } else {
    seen = part;
  }
}

template <class Part>
inline Part as_seen(const Part& part, Player viewer) {
  Part seen{};
  copy_seen(part, viewer, seen);
  return seen;
}

// Hashes the bytes of each value that it is given.
struct KeyMaker {
  std::uint64_t sum = 0;

  template <class T>
  void operator()(const T& value) {
    std::array<std::uint64_t, (sizeof(T) + 7) / 8> words{};
    std::memcpy(words.data(), &value, sizeof(T));
    for (const std::uint64_t word : words) {
      const std::uint64_t spread = word * 0x9e3779b97f4a7c15;
      sum = sum * 0xbf58476d1ce4e5b9 + (spread ^ spread >> 32);
    }
  }
};

// Whether a sight leaves out any card or value.
template <class Rules>
bool hides_any(const Rules& rules, typename Rules::Position sight) {
  bool hides = false;
  read_declaration(
      rules, sight,
      [&](declared::Zone, const char*, auto& zones, auto /*is_dice*/) {
        for_each_part(rules, zones, [&]<class Part>(Part& zone, Player /*owner*/) {
          if constexpr (IsFaceDown<Part>) {
            fill_gaps(zone, [&](auto...) { return hides = true, typename Part::cards_type{}; });
          }
        });
      },
      [&](declared::Secret, const char*, auto& field, auto&) { hides |= field.unseen != 0; },
      [&](declared::Picks, const char*, auto& picks, auto& /*hands*/) {
        for (const Player seat : seated(rules)) {
          hides |= picks.hides(seat);
        }
      });
  return hides;
}

template <class Rules, class At>
requires(DeclaresSecrets<Rules> || DeclaresFields<Rules>) &&
    std::is_base_of_v<typename Rules::Position, At> auto describe(const Rules& rules, At& at,
                                                                  auto& field) {
  static_assert(
      DeclaresSecrets<Rules> &&
          requires { requires std::is_same_v<typename Rules::Sampler, DeclaredSampler<Rules>>; },
      "write using Sight = DeclaredSight<Position>; and using Sampler = DeclaredSampler<Rules>; in "
      "Rules");
  describe_declared<!std::is_same_v<At, typename Rules::Position>>(rules, at, field);
}

}  // namespace detail

// It starts blank, so that a member that is not declared cannot leak.
template <DeclaresSecrets Rules>
TABLERULES_FLATTEN inline typename Rules::Sight sight(const Rules& rules,
                                                      const typename Rules::Position& position,
                                                      Player viewer) {
  namespace declared = detail::declared;
  typename Rules::Sight seen{};
  const auto ours = [&](const auto& field) -> auto& {
    return detail::same_member<typename Rules::Position>(seen, position, field);
  };
  detail::read_declaration(
      rules, position,
      [&](declared::Open, const char*, const auto& field, Range) { ours(field) = field; },
      [&](declared::Zone, const char*, const auto& zones, auto /*is_dice*/) {
        detail::for_each_part(rules, zones, [&](const auto& zone, Player /*owner*/) {
          detail::copy_seen(zone, viewer, ours(zone));
        });
      },
      [&](declared::Secret, const char*, const auto& field, const auto& terms) {
        if (terms.opened()) return void(ours(field) = field);
        detail::copy_seen(field, viewer, ours(field));
      },
      [&](declared::Picks, const char*, const auto& picks, const auto& /*hands*/) {
        ours(picks).counts = picks.counts;
        if (is_seat(viewer)) ours(picks).picked[viewer] = picks.picked[viewer];
      });
  detail::complete_if_needed(rules, seen);
  return seen;
}

// A rival's secret value or picks are a sealed move if, without them, the game would be at the same
// step and waiting for that rival too.
template <DeclaresSecrets Rules>
requires requires(const Rules& rules, const typename Rules::Position& position) {
  waiting(rules, position);
}
auto before_bids(const Rules& rules, const DeclaredSight<typename Rules::Position>& sight) ->
    typename Rules::Sight {
  namespace declared = detail::declared;
  typename Rules::Sight earlier = sight;
  const auto take_back = [&](auto& field, Player rival) {
    const typename Rules::Sight later = earlier;
    field.clear(rival);
    detail::complete_if_needed(rules, earlier);
    if (waiting(rules, earlier) != (waiting(rules, later) | PlayerSet{rival}) ||
        ask(rules, earlier) != ask(rules, later)) {
      earlier = later;
    }
  };
  detail::read_declaration(
      rules, earlier,
      [&](declared::Secret, const char*, auto& field, const auto& /*terms*/) {
        for (const Player seat : detail::seated(rules) - waiting(rules, earlier)) {
          if (field.hides(seat)) take_back(field, seat);
        }
      },
      [&](declared::Picks, const char*, auto& picks, const auto& /*hands*/) {
        for (const Player seat : detail::seated(rules)) {
          if (picks.hides(seat)) take_back(picks, seat);
        }
      });
  return earlier;
}

// It tells apart the same decisions as a sight does, near enough, without making one.
template <DeclaresSecrets Rules>
std::uint64_t search_key(const Rules& rules, const typename Rules::Position& position,
                         detail::Fallback<Player> mover) {
  namespace declared = detail::declared;
  const Player viewer = mover.value;
  detail::KeyMaker key;
  detail::read_declaration(
      rules, position, [&](declared::Open, const char*, const auto& field, Range) { key(field); },
      [&](declared::Zone, const char*, const auto& zones, auto /*is_dice*/) {
        detail::for_each_part(rules, zones, [&]<class Part>(const Part& zone, Player /*owner*/) {
          if constexpr (detail::IsZone<Part>) {
            key(detail::cards_known(zone, viewer));
            key(zone.ruled_out);
            key(zone.held.size());
          } else {
            key(detail::as_seen(zone, viewer));
          }
        });
      },
      [&](declared::Secret, const char*, const auto& field, const auto& terms) {
        key(terms.opened() ? field : detail::as_seen(field, viewer));
      },
      [&](declared::Picks, const char*, const auto& picks, const auto& /*hands*/) {
        key(picks.picked[viewer]);
        key(picks.counts);
      });
  return key.sum;
}

// A score may count secrets, so it is kept back while the sight hides any, unless the game says
// `static constexpr bool open_scores = true` in its Rules.
template <DeclaresSecrets Rules>
std::optional<int> seen_score(const Rules& rules, const typename Rules::Position& sight,
                              detail::Fallback<Player> seat) {
  if constexpr (!requires { requires Rules::open_scores; }) {
    if (detail::hides_any(rules, sight)) return std::nullopt;
  }
  return score(rules, sight, seat.value);
}

}  // namespace tablerules
