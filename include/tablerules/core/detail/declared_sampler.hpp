// From a sight back to positions, for a game that declares its secrets.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "tablerules/core/dealer.hpp"
#include "tablerules/core/detail/declared_faults.hpp"

namespace tablerules {
namespace detail {

// Calls fill(count, ruled_out) for each run of cards that a sight leaves out of a zone, and puts in
// the cards that it gives.
template <class Part>
void fill_gaps(Part& zone, auto fill) {
  if constexpr (IsRack<Part>) {
    for (int place = 0; place < zone.size(); ++place) {
      if (zone.known(place)) continue;
      const auto card = kinds_in(fill(1, zone.ruled_out_at(place)));
      if (!card.empty()) zone.held[zone.key(place)] = card.lowest();
    }
  } else if constexpr (IsFaceDown<Part>) {
    int free = zone.unseen;
    if constexpr (IsZone<Part>) {
      if (!zone.ruled_out.empty()) {
        free = std::clamp(zone.exempt - count_among(zone.held, zone.ruled_out), 0, free);
      }
      if (free < zone.unseen) zone.held = plus(zone.held, fill(zone.unseen - free, zone.ruled_out));
    }
    if (free > 0) zone.held = plus(zone.held, fill(free, ValuesOf<typename Part::cards_type>{}));
    zone.unseen = 0;
  }
}

// What a rival knows is a secret too. Where all cannot tell how much that is, each card that it may
// have glimpsed is a toss of a coin.
template <class Cards, int Seats>
void draw_knowledge(Zone<Cards, Seats>& zone, PlayerSet rivals, auto& engine) {
  for (const Player seat : rivals) {
    if (zone.glimpsed[seat] == 0) continue;
    int count = glimpsed_by(zone, seat) - zone.shown.size();
    if (!zone.sure.contains(seat)) {
      const int tosses = std::exchange(count, 0);
      for (int toss = 0; toss < tosses; ++toss) count += random_below(engine, 2);
    }
    Cards unknown = minus(zone.held, zone.shown);
    take_some(unknown, count, engine);
    zone.known_to[seat] = zone.held - unknown;
  }
}

// Deals one deck's unseen cards into its gaps.
class GapDealer {
 public:
  template <class Rules, class Cards>
  GapDealer(const Rules& rules, typename Rules::Position seen, const Cards& all) {
    std::vector<int> cards;
    const std::array<int, 256> copies = unplaced(rules, seen, all);
    for (std::size_t value = 0; value < copies.size(); ++value) {
      if (copies[value] < 0) return;
      for (int left = copies[value]; left > 0; --left) cards.push_back(to_int(value));
    }

    // Single cards share a hand with their like, so that a long rack is few hands to the Dealer.
    PerCard<ValuesOf<Cards>> barred;
    PerCard<int> sizes;
    std::vector<int> hands;
    int wanted = 0;
    fill_zones<Cards>(rules, seen, [&](int count, const ValuesOf<Cards>& ruled_out) {
      if ((wanted += count) > to_int(cards.size())) return Cards{};
      int hand = 0;
      while (hand < to_int(hands.size()) && (count > 1 || barred[hand] != ruled_out)) ++hand;
      if (hand == to_int(hands.size())) hands.push_back(hand);
      barred[hand] = ruled_out;
      sizes[hand] += count;
      hands_of_gaps_.push_back(hand);
      return Cards{};
    });
    if (wanted != to_int(cards.size())) return;
    gave_up_ = to_int(hands.size()) >= most_hands;
    if (gave_up_) return;
    dealer_ = {cards, hands, [&](int hand) { return sizes[hand]; },
               [&](int card, int hand) {
                 return !barred[hand].contains(static_cast<typename Cards::element_type>(card));
               }};
  }

  bool fits() const { return dealer_.fits(); }
  bool gave_up() const { return gave_up_; }

  template <class Cards, class Rules>
  void deal(const Rules& rules, typename Rules::Position& position, auto& engine) const {
    PerHand<Cards> hands;
    dealer_.deal(engine, [&](int card, int hand) {
      hands[hand].insert(static_cast<typename Cards::element_type>(card));
    });
    auto hand = hands_of_gaps_.begin();
    fill_zones<Cards>(rules, position, [&](int count, const auto& /*ruled_out*/) {
      return take_some(hands[*hand++], count, engine);
    });
  }

 private:
  template <class Cards, class Rules>
  static void fill_zones(const Rules& rules, typename Rules::Position& position, auto fill) {
    for_each_zone_of<Cards>(rules, position, [&](auto& zones) {
      for_each_part(rules, zones, [&](auto& zone, Player /*owner*/) { fill_gaps(zone, fill); });
    });
  }

  Dealer<int, int> dealer_;
  std::vector<int> hands_of_gaps_;
  bool gave_up_ = false;
};

}  // namespace detail

// Cards are dealt as evenly as a Dealer can. Dice and secret fields are each even, and on their
// own.
template <class Rules>
class DeclaredSampler {
  using Position = typename Rules::Position;

 public:
  DeclaredSampler(const Rules& rules, const Position& sight, Player viewer)
      : seen_(sight), rivals_(detail::seated(rules)) {
    namespace declared = detail::declared;
    if (is_seat(viewer)) rivals_.erase(viewer);
    detail::read_declaration(
        rules, seen_,
        [&](declared::Cards, const auto& all) {
          fits_ &= dealers_.emplace_back(rules, sight, all).fits();
        },
        [&](declared::Zone, const char*, auto& zones, auto is_dice) {
          detail::for_each_part(rules, zones, [&]<class Part>(Part& zone, Player /*owner*/) {
            if constexpr (detail::IsZone<Part>) {
              if (is_seat(viewer) && !zone.watchers.contains(viewer)) {
                zone.known_to[viewer] = zone.held;
              }
            }
            if constexpr (decltype(is_dice)::value) fits_ &= can_roll(rules, zone);
          });
        },
        [&](declared::Secret, const char*, const auto& field, const auto& terms) {
          for (const Player seat : detail::seated(rules)) {
            fits_ &= !field.hides(seat) || has_value(rules, field, seat, terms);
          }
        },
        [&](declared::Picks, const char*, const auto& picks, const auto& hands) {
          for (const Player seat : rivals_) fits_ &= picks.size(seat) <= hands[seat].size();
        });
  }

  bool fits() const { return fits_; }
  bool gave_up() const {
    return std::any_of(dealers_.begin(), dealers_.end(),
                       [](const auto& dealer) { return dealer.gave_up(); });
  }

  Position draw(const Rules& rules, auto& engine) const {
    namespace declared = detail::declared;
    Position position = seen_;
    auto dealer = dealers_.begin();
    detail::read_declaration(rules, position, [&]<class Cards>(declared::Cards, const Cards&) {
      dealer++->template deal<Cards>(rules, position, engine);
    });
    detail::read_declaration(
        rules, position,
        [&](declared::Zone, const char*, auto& zones, auto is_dice) {
          detail::for_each_part(rules, zones, [&]<class Part>(Part& zone, Player /*owner*/) {
            if constexpr (decltype(is_dice)::value) roll(rules, zone, engine);
            if constexpr (detail::IsZone<Part>) detail::draw_knowledge(zone, rivals_, engine);
          });
        },
        [&](declared::Secret, const char*, auto& field, const auto& terms) {
          for (const Player seat : detail::seated(rules)) {
            if (field.hides(seat)) field.set(seat, draw_value(rules, field, seat, terms, engine));
          }
          field.unseen = 0;
        });
    detail::read_declaration(
        rules, position, [&](declared::Picks, const char*, auto& picks, const auto& hands) {
          for (const Player seat : rivals_) {
            auto cards = hands[seat].cards();
            picks.picked[seat] = detail::take_some(cards, picks.size(seat), engine);
          }
        });
    detail::complete_if_needed(rules, position);
    return position;
  }

  // Game asks these two: the first before the game's own `fault`, and the second in `create`.

  static Fault misplaced(const Rules& rules, const Position& position) {
    return detail::declared_fault(rules, position);
  }
  static std::optional<Error> misdeclared(const Rules& rules) {
    const auto mistake = detail::mistake_in_declaration(rules);
    return mistake ? std::optional(Error{Cause::over_limit, *mistake}) : std::nullopt;
  }

 private:
  template <class Part, class Dice = typename Part::cards_type>
  static bool can_roll(const Rules& rules, Part zone) {
    bool can = zone.size() <= detail::most_copies<Dice>();
    detail::fill_gaps(zone, [&](int /*count*/, const auto& ruled_out) {
      can &= !ruled_out.contains(detail::all_values<Dice>(rules));
      return Dice{};
    });
    return can;
  }

  template <class Part, class Dice = typename Part::cards_type>
  static void roll(const Rules& rules, Part& zone, auto& engine) {
    detail::fill_gaps(zone, [&](int count, const auto& ruled_out) {
      const auto faces = detail::all_values<Dice>(rules) - ruled_out;
      Dice dice;
      for (; count > 0; --count) dice.insert(random_element(engine, faces));
      return dice;
    });
  }

  template <class Field, class T = typename Field::hidden_type>
  static bool has_value(const Rules& rules, const Field& /*field*/, Player seat,
                        const auto& terms) {
    const Range all = detail::values_of<T>(rules);
    for (int value = all.min; value <= all.max; ++value) {
      if (terms.allows(seat, static_cast<T>(value))) return true;
    }
    return false;
  }

  // Needs has_value.
  template <class Field, class T = typename Field::hidden_type>
  static T draw_value(const Rules& rules, const Field& /*field*/, Player seat, const auto& terms,
                      auto& engine) {
    const Range all = detail::values_of<T>(rules);
    for (;;) {
      const auto value = static_cast<T>(all.min + random_below(engine, all.size()));
      if (terms.allows(seat, value)) return value;
    }
  }

  Position seen_;
  PlayerSet rivals_;
  std::vector<detail::GapDealer> dealers_;  // for each deck
  bool fits_ = true;
};

}  // namespace tablerules
