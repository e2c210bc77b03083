// Advice for the search bot. Random amoebas starve and random tribes waste their BP, so a rollout
// plays a round or two with a little sense, and then the tribes' prospects are compared.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "tablerules/games/primordial_soup/dispatch.hpp"

namespace tablerules::primordial_soup::detail {

inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 5000, .rollout_steps = 80, .exploration = 60};
}

// The ladder space that a tribe is heading for, in eighths.
inline int prospects(const Tribe& tribe, int rounds) {
  const int fatal = fatal_damage(tribe);
  const int amoebas = 8 * (tribe.on_board - tribe.damaged(fatal)).size() -
                      3 * (tribe.damaged(fatal - 1) - tribe.damaged(fatal)).size();
  const int genes = 4 * (std::min)(gene_count(tribe.genes), 6);
  return 8 * tribe.ladder + rounds * (amoebas + genes + (std::min)(int{tribe.bp}, 20));
}

inline int evaluate(const Rules& rules, const Position& p, Player seat) {
  const int rounds = std::clamp(p.deck.size(), 1, 2);
  int rival = 0;
  for (const Player other : rules.everyone - PlayerSet{seat}) {
    rival = (std::max)(rival, prospects(p.tribes[other], rounds));
  }
  const int lead = prospects(p.tribes[seat], rounds) - rival;
  constexpr int clear_lead = 8 * 8;  // worth three quarters of a win
  return whole_win / 2 + whole_win / 2 * lead / (std::abs(lead) + clear_lead);
}

inline bool has_food(const Rules& rules, const Position& p, Player player, Space space) {
  const Diet& diet = rules.cookbook.diet(player, p.tribes[player].genes);
  return !(diet.alone & rules.cookbook.meals_in(p.cubes[space])).empty();
}

// The move that plain sense suggests at a step, if it suggests one.
using Hunch = std::optional<Move>;

template <Step step>
Hunch hunch(At<step> /*here*/, const Rules& /*rules*/, const Position& /*p*/, Rng& /*rng*/) {
  return {};
}

inline Hunch hunch(At<Step::open> /*here*/, const Rules& rules, const Position& p, Rng& /*rng*/) {
  const Player player = p.turn.player();
  const Tribe& tribe = p.tribes[player];
  const Space space = p.space_of(p.turn.who);
  if (has_food(rules, p, player, destination(space, p.environment.drift))) return moves::Drift{};
  if (tribe.has(Gene::holding) && has_food(rules, p, player, space)) return moves::Stay{};
  if (tribe.bp >= fare(tribe)) return moves::Move{};
  return moves::Drift{};
}

inline Hunch hunch(At<Step::go> /*here*/, const Rules& rules, const Position& p, Rng& /*rng*/) {
  for (const Direction way : At<Step::go>::ways(p)) {
    const Space to = destination(p.space_of(p.trip.who), way);
    if (has_food(rules, p, p.to_move, to)) return moves::Go{way};
  }
  return {};
}

inline Hunch hunch(At<Step::second_leg> /*here*/, const Rules& rules, const Position& p,
                   Rng& /*rng*/) {
  if (has_food(rules, p, p.to_move, p.space_of(p.trip.who))) return moves::Pass{};
  return moves::Again{};
}

// Meals are listed first, and attacks last: anything but starving.
inline Hunch hunch(At<Step::feed> /*here*/, const Rules& rules, const Position& p, Rng& /*rng*/) {
  const auto menu = At<Step::feed>::menu(rules, p);
  const auto first = menu.nth<Move>(0);
  return first.is<moves::Starve>() ? menu.nth<Move>(menu.size() - 1) : first;
}

// Only a gene that this ozone would bear.
inline Hunch hunch(At<Step::buy> /*here*/, const Rules& rules, const Position& p, Rng& rng) {
  const auto [to_buy, to_upgrade] = At<Step::buy>::shelf(rules, p);
  if (!to_upgrade.empty()) return moves::Upgrade{to_upgrade.lowest()};
  if (to_buy.empty()) return moves::Pass{};
  const Gene gene = random_element(rng, to_buy);
  const int mutation = p.tribe_of(p.turn.who).mutation + card_of(gene).mutation;
  if (mutation <= p.environment.ozone) return moves::Buy{gene};
  return moves::Pass{};
}

// Where the next drift leads to food.
inline Hunch hunch(At<Step::divide> /*here*/, const Rules& rules, const Position& p, Rng& rng) {
  const Tribe& tribe = p.tribe_of(p.turn.who);
  if (!can_divide(tribe)) return moves::Pass{};
  const SpaceSet spaces = nurseries(tribe);
  SpaceSet fertile;
  for (const Space space : spaces) {
    fertile.insert_if(has_food(rules, p, p.to_move, destination(space, p.environment.drift)),
                      space);
  }
  return moves::Place{(all_amoebas - tribe.on_board).lowest(),
                      random_element(rng, fertile.empty() ? spaces : fertile)};
}

inline Move rollout_move(const Rules& rules, const Position& p, Player /*seat*/, Rng& rng) {
  return with_step(p.step, [&]<class Here>(Here here) {
    if (const Hunch move = hunch(here, rules, p, rng)) return *move;
    return pick<Move>(Here::menu(rules, p), rng);
  });
}

}  // namespace tablerules::primordial_soup::detail
