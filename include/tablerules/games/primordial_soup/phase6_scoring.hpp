// Phase 6, scoring: markers climb for amoebas and genes, and the game may end.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "tablerules/games/primordial_soup/effects.hpp"
#include "tablerules/games/primordial_soup/ladder.hpp"

namespace tablerules::primordial_soup::detail {

// The spaces earned by 0, 1, 2, ... of each.
inline constexpr std::array<int, 8> climb_for_amoebas{0, 0, 0, 1, 2, 4, 5, 6};
inline constexpr std::array<int, 7> climb_for_genes{0, 0, 0, 1, 2, 3, 4};

// Advanced genes count twice, and ray protection not at all.
inline int gene_count(GeneSet genes) {
  return (genes - GeneSet{Gene::ray_protection}).size() + (genes & advanced_genes).size();
}

inline int climb_of(const Tribe& tribe) {
  const auto amoebas = static_cast<std::size_t>(tribe.on_board.size());
  const auto genes = static_cast<std::size_t>(gene_count(tribe.genes));
  return climb_for_amoebas[amoebas] +
         climb_for_genes[(std::min)(genes, climb_for_genes.size() - 1)];
}

// Occupied spaces are jumped, and not counted.
void climb(Position& p, Player player, auto& sink) {
  const int from = p.tribes[player].ladder;
  WayUp way(from);
  for (const Player other : every_seat) way.block(p.tribes[other].ladder);
  const int to = way.after(climb_of(p.tribes[player]));
  p.tribes[player].ladder = static_cast<std::uint8_t>(to);
  if (to != from) sink(events::Climbed{player, from, to});
}

inline bool finished(const Rules& rules, const Position& p) {
  return p.tribes[*p.standings.highest].ladder >= rules.options.finish || p.deck.empty();
}

void score_round(const Rules& rules, Position& p, auto& sink) {
  begin_phase(p, Phase::scoring, sink);
  for (Index<Player> next = p.standings.highest; next; next = p.standings.below[*next]) {
    climb(p, *next, sink);
  }
  p.standings = standings(rules, p);
  if (!finished(rules, p)) return begin_round(rules, p, sink);
  sink(events::GameWon{*p.standings.highest});
  wait_at(p, Step::over);
}

template <>
struct At<Step::over> {
  using Answers = Kinds<>;

  static Prompt prompt(const Rules& /*rules*/, const Position& /*p*/) { return prompts::Over{}; }
  static auto menu(const Rules& /*rules*/, const Position& /*p*/) {
    return when(false, moves::Pass{});
  }
};

}  // namespace tablerules::primordial_soup::detail
