// Phase 4, cell division: each player gains BP, and places new amoebas until it passes.
#pragma once

#include <cstdint>

#include "tablerules/games/primordial_soup/effects.hpp"

namespace tablerules::primordial_soup::detail {

inline int division_cost(const Rules& rules, const Tribe& tribe) {
  if (tribe.on_board.empty()) return 0;
  return rules.options.division - (tribe.has(Gene::division_rate) ? 2 : 0);
}

inline bool can_divide(const Rules& rules, const Tribe& tribe) {
  return tribe.bp >= division_cost(rules, tribe) && tribe.on_board != all_amoebas;
}

// Where the tribe's next amoeba may go. Six amoebas always leave somewhere.
inline SpaceSet nurseries(const Tribe& tribe) {
  const SpaceSet held = tribe.territory();
  const SpaceSet nearby = tribe.has(Gene::spores) ? all_spaces : neighbours_of_any(held);
  return tribe.on_board.several() ? nearby - held : all_spaces;
}

void offer_division(const Rules& rules, Position& p, Index<Player> next, auto& sink) {
  if (!next) return begin_deaths(rules, p, sink);
  begin_turn(p, *next);
  std::uint16_t& bp = p.tribes[*next].bp;
  bp = static_cast<std::uint16_t>(bp + rules.options.income);
  sink(events::BpGained{*next, rules.options.income, bp});
  reach<Step::divide>(rules, p, sink);
}

void begin_division(const Rules& rules, Position& p, auto& sink) {
  begin_phase(p, Phase::division, sink);
  offer_division(rules, p, p.standings.highest, sink);
}

template <>
struct At<Step::divide> {
  using Answers = Kinds<moves::Place, moves::Pass>;

  static Prompt prompt(const Rules& rules, const Position& p) {
    return prompts::Divide{division_cost(rules, p.tribe_of(p.turn.who))};
  }

  static auto menu(const Rules& rules, const Position& p) {
    const Tribe& tribe = p.tribe_of(p.turn.who);
    const SpaceSet spaces = can_divide(rules, tribe) ? nurseries(tribe) : SpaceSet{};
    return join(Placings{all_amoebas - tribe.on_board, spaces}, always(moves::Pass{}));
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::Place move) {
    const Tribe& tribe = p.tribe_of(p.turn.who);
    const int cost = division_cost(rules, tribe);
    if (tribe.spaces[move.amoeba]) return refusals::AlreadyOnBoard{move.amoeba};
    if (tribe.bp < cost) return refusals::DivisionCost{cost, tribe.bp};
    if (nurseries(tribe).contains(move.space)) return {};
    if (!tribe.at(move.space).empty()) return refusals::OwnAmoebaThere{move.space};
    return refusals::NotAdjacent{move.space};
  }

  static void take(const Rules& rules, Position& p, moves::Place move, auto& sink) {
    const Player player = p.turn.player();
    pay(p, player, division_cost(rules, p.tribes[player]), sink);
    place(p, {player, move.amoeba}, move.space, sink);
    reach<Step::divide>(rules, p, sink);
  }

  static void take(const Rules& rules, Position& p, moves::Pass /*move*/, auto& sink) {
    sink(events::Passed{p.turn.player()});
    offer_division(rules, p, next_down(p), sink);
  }
};

}  // namespace tablerules::primordial_soup::detail
