// Phase 2, environment and gene defects: a new card, and a price for mutating past its ozone.
#pragma once

#include <cstdint>

#include "tablerules/games/primordial_soup/effects.hpp"

namespace tablerules::primordial_soup::detail {

// From `next` down the ladder.
void find_defect(const Rules& rules, Position& p, Index<Player> next, auto& sink) {
  for (; next; next = p.standings.below[*next]) {
    const int excess = p.tribes[*next].mutation - p.environment.ozone;
    if (excess <= 0) continue;
    begin_turn(p, *next);
    p.turn.excess = static_cast<std::uint8_t>(excess);
    sink(events::DefectFound{*next, excess});
    return reach<Step::defect>(rules, p, sink);
  }
  begin_buying(rules, p, sink);
}

void pay_off(const Rules& rules, Position& p, int relief, auto& sink) {
  if (relief >= p.turn.excess) return find_defect(rules, p, next_down(p), sink);
  p.turn.excess = static_cast<std::uint8_t>(p.turn.excess - relief);
  reach<Step::defect>(rules, p, sink);
}

template <>
struct At<Step::environment> {
  using Answers = Kinds<moves::Environment>;

  static Prompt prompt(const Rules& /*rules*/, const Position& /*p*/) {
    return prompts::Environment{};
  }

  static auto menu(const Rules& /*rules*/, const Position& p) {
    return drawn_from<moves::Environment>(p.deck);
  }

  static Verdict refuse(const Rules& /*rules*/, const Position& p, moves::Environment move) {
    if (p.deck.count(move.card) == 0) return refusals::CardGone{move.card};
    return {};
  }

  static void take(const Rules& rules, Position& p, moves::Environment move, auto& sink) {
    p.deck.erase(move.card);
    p.environment = rules.face_of(move.card);
    sink(events::EnvironmentTurned{move.card, p.environment.drift, p.environment.ozone});
    if (p.phase == Phase::setup) return wait_at(p, Step::first);
    find_defect(rules, p, p.standings.highest, sink);
  }
};

template <>
struct At<Step::defect> {
  using Answers = Kinds<moves::Pay, moves::Lose>;

  static Prompt prompt(const Rules& /*rules*/, const Position& p) {
    return prompts::Defect{p.turn.excess};
  }

  // There is always a gene to lose, since losing all of them pays off any excess.
  static auto menu(const Rules& /*rules*/, const Position& p) {
    const Tribe& tribe = p.tribe_of(p.turn.who);
    return join(when(tribe.bp > 0, moves::Pay{}), each<moves::Lose>(tribe.genes));
  }

  static Verdict refuse(const Rules& /*rules*/, const Position& p, moves::Pay /*move*/) {
    if (p.tribe_of(p.turn.who).bp == 0) return refusals::NoBp{};
    return {};
  }

  static Verdict refuse(const Rules& /*rules*/, const Position& p, moves::Lose move) {
    if (!p.tribe_of(p.turn.who).has(move.gene)) return refusals::GeneNotHeld{move.gene};
    return {};
  }

  static void take(const Rules& rules, Position& p, moves::Pay /*move*/, auto& sink) {
    pay(p, p.turn.player(), 1, sink);
    pay_off(rules, p, 1, sink);
  }

  static void take(const Rules& rules, Position& p, moves::Lose move, auto& sink) {
    return_gene(rules, p, p.turn.player(), move.gene);
    sink(events::GeneLost{p.turn.player(), move.gene});
    pay_off(rules, p, rules.relief_of(move.gene), sink);
  }
};

}  // namespace tablerules::primordial_soup::detail
