// Everywhere that a card can lie, for the samplers.
#pragma once

#include <cstdint>

#include "tablerules/games/jelly_monster_lab/rules.hpp"

namespace tablerules::jelly_monster_lab::detail {

enum class Spot : std::uint8_t {
  first_lab,
  first_hand = first_lab + lab_count,
  first_achieved = first_hand + max_seats,
  center = first_achieved + max_seats,
  undealt,
};
using SpotSet = Set<Spot, std::uint32_t>;

template <class T>
using PerSpot = Map<Spot, T, to_int(Spot::undealt) + 1>;

inline constexpr SpotSet all_spots = SpotSet::of({0, to_int(Spot::undealt)});

constexpr Spot in(Lab lab) { return static_cast<Spot>(to_int(Spot::first_lab) + to_int(lab)); }
constexpr Spot held_by(Player player) {
  return static_cast<Spot>(to_int(Spot::first_hand) + to_int(player));
}
constexpr Spot achieved_by(Player player) {
  return static_cast<Spot>(to_int(Spot::first_achieved) + to_int(player));
}

inline CardSet cards_for(const Deck& deck, Spot spot) {
  if (spot < Spot::first_achieved) return deck.all().distinct();
  return spot == Spot::undealt ? Deck::cards(deck.parts().distinct())
                               : deck.cards(deck.experiments());
}

inline PerSpot<int> sizes_of(const Table& t) {
  PerSpot<int> sizes;
  for (const Lab lab : all_labs) sizes[in(lab)] = t.lab_sizes[lab];
  for (const Player player : all_seats(max_seats)) {
    sizes[held_by(player)] = t.hand_sizes[player];
    sizes[achieved_by(player)] = t.achieved_sizes[player];
  }
  sizes[Spot::center] = t.center_size;
  sizes[Spot::undealt] = t.undealt_size;
  return sizes;
}

// The position with these cards, among which are all that the viewer sees.
inline Position laid_out(const Rules& rules, const Sight& sight, Player viewer,
                         const PerSpot<Pile>& cards) {
  const Deck& deck = rules.deck;
  Position p{sight,
             {},
             {},
             {},
             {},
             deck.experiments_in(cards[Spot::center]),
             deck.parts_in(cards[Spot::undealt])};
  for (const Lab lab : all_labs) p.labs[lab] = cards[in(lab)];
  for (const Player player : rules.everyone) {
    p.hands[player] = cards[held_by(player)];
    p.achieved[player] = deck.experiments_in(cards[achieved_by(player)]);
  }
  for (const Lab lab : is_seat(viewer) ? p.trails.of(viewer) : LabSet{}) {
    p.unseen[lab] = p.labs[lab] - sight.known[lab];
  }
  return p;
}

// What `pile` lacks of `wanted`.
inline Pile lacking(const Pile& pile, const Pile& wanted) {
  Pile rest;
  for (const Card card : wanted.distinct()) {
    for (int copy = pile.count(card); copy < wanted.count(card); ++copy) rest += card;
  }
  return rest;
}

}  // namespace tablerules::jelly_monster_lab::detail
