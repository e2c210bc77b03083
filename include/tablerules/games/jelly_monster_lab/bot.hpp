// Advice for the search bot. Random players seldom bring an experiment and its parts together, so
// rollouts follow a simple plan instead, and are cut short and judged.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "tablerules/games/jelly_monster_lab/steps.hpp"

namespace tablerules::jelly_monster_lab::detail {

inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 3000, .rollout_steps = 80, .exploration = 20, .trust = 4};
}

inline CardSet parts_for(const Deck& deck, ExperimentSet experiments) {
  PartSet parts;
  for (const Experiment experiment : experiments) parts |= deck[experiment].parts;
  return Deck::cards(parts);
}

inline int parts_missing(const Deck& deck, Experiment experiment, CardSet cards) {
  return (Deck::cards(deck[experiment].parts) - cards).size();
}

// The one that `cards` come nearest to completing, and of equals the dearest. There must be one.
inline Experiment nearest(const Deck& deck, ExperimentSet experiments, CardSet cards) {
  int best = 0;
  for (const Experiment experiment : experiments) {
    const int nearness = max_recipe_parts - parts_missing(deck, experiment, cards);
    const int rank = nearness * (max_points + 1) + deck[experiment].points;
    best = (std::max)(best, rank * max_experiments + to_int(experiment));
  }
  return static_cast<Experiment>(best % max_experiments);
}

// Leave what is valid here. Of the rest, take an experiment and its parts, and then another.
inline Move plan_keep(const Deck& deck, const Position& p) {
  if (room_in_hand(p) == 0) return moves::Done{};
  const Pile& hand = current_hand(p);
  const ExperimentSet valid = deck.valid(on_offer(p), current_lab(p));
  const Pile spare = on_offer(p) - Pile(deck.cards(valid) | parts_for(deck, valid));

  const CardSet wanted = parts_for(deck, deck.experiments_in(hand)) - hand.distinct();
  if (const CardSet found = wanted & spare.distinct(); !found.empty()) {
    return moves::Keep{found.lowest()};
  }
  const ExperimentSet others = deck.experiments_in(spare);
  if (others.empty()) return moves::Done{};
  return moves::Keep{deck.card(nearest(deck, others, spare.distinct() | hand.distinct()))};
}

// Fetch an experiment if the hand has none, and deliver one that lacks a part at most.
inline Place plan_route(const Deck& deck, const Position& p, PlaceSet open, Rng& rng) {
  const CardSet hand = current_hand(p).distinct();
  const ExperimentSet held = deck.experiments_in(current_hand(p));
  PlaceSet aims{Place::center};
  if (!held.empty()) {
    const Experiment next = nearest(deck, held, hand);
    const Place lab = place_of(deck[next].lab);
    if (parts_missing(deck, next, hand) > 1) return random_element(rng, open);
    if (open.contains(lab)) return lab;
    aims |= p.ring.labs_next_to(lab);
  }
  aims &= open;
  return random_element(rng, aims.empty() ? open : aims);
}

inline Move rollout_move(const Rules& rules, const Position& p, Player /*seat*/, Rng& rng) {
  if (p.step == Step::choose) return plan_keep(rules.deck, p);
  const PlaceSet open = destinations(p);
  if (open.empty()) return pick<Move>(locked_menu(p), rng);
  return moves::Go{plan_route(rules.deck, p, open, rng)};
}

// In eighths of a point: the score, what awaits a check, and the best experiment in hand.
inline int prospects(const Deck& deck, const Position& p, Player player) {
  int eighths = 8 * deck.points(p.achieved[player]);
  for (const Lab lab : p.trails.of(player)) {
    eighths += 7 * deck.points(deck.valid(p.labs[lab], lab));
  }
  const Pile& hand = p.hands[player];
  if (const ExperimentSet held = deck.experiments_in(hand); !held.empty()) {
    const Experiment next = nearest(deck, held, hand.distinct());
    eighths += (std::max)(5 - parts_missing(deck, next, hand.distinct()), 0) * deck[next].points;
  }
  return eighths;
}

// An even game is half a win, and a lead of two average experiments over the rest three quarters.
inline int evaluate(const Rules& rules, const Position& p, Player seat) {
  const Deck& deck = rules.deck;
  const int rivals = rules.options.players - 1;
  int lead = 0;
  for (const Player player : rules.everyone) {
    lead += (player == seat ? rivals : -1) * prospects(deck, p, player);
  }
  const int scale = 1 + rivals * 2 * 8 * deck.points(deck.experiments()) / rules.experiment_cards;
  return whole_win / 2 + whole_win / 2 * lead / (std::abs(lead) + scale);
}

}  // namespace tablerules::jelly_monster_lab::detail
