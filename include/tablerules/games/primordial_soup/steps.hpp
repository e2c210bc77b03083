// How a step is written, and how play gets from one to the next.
#pragma once

#include <optional>

#include "tablerules/games/primordial_soup/menus.hpp"

namespace tablerules::primordial_soup::detail {

using Verdict = std::optional<Refusal>;

// Each step specialises this, in the file of its phase, with
//
//   Answers                      the kinds of move that it takes
//   prompt(rules, p)
//   menu(rules, p)               the legal moves
//   refuse(rules, p, Kind)       for each kind that is not always legal
//   take(rules, p, Kind, sink)   for each kind: makes the move and plays on to the next step
template <Step>
struct At;

// Calls use(Kind) if the move is of one of these kinds, and says whether it was.
template <class... Kind>
inline bool with_kind(Kinds<Kind...> /*kinds*/, [[maybe_unused]] Move move, const auto& use) {
  return ((move.is<Kind>() && (use(move.as<Kind>()), true)) || ...);
}

template <class Here, class Sink>
inline void answer(const Rules& rules, Position& p, Move move, Sink& sink) {
  if constexpr (Here::Answers::size > 0) {
    with_kind(typename Here::Answers{}, move, [&](auto kind) { Here::take(rules, p, kind, sink); });
  }
}

inline Player decider(const Position& p, Step step) {
  switch (step) {
    case Step::over:
      return Player::over;
    case Step::environment:
    case Step::first:
    case Step::duel:
    case Step::roll:
      return Player::chance;
    case Step::react:
      return p.fight.victim.owner();
    case Step::go:
    case Step::second_leg:
      return p.trip.who.owner();
    case Step::carry:
    case Step::follow:
      return p.hop.who.owner();
    default:
      return p.turn.player();
  }
}

// Stops at a step that is never skipped, or that is known to offer a choice.
inline void wait_at(Position& p, Step step) {
  p.step = step;
  p.to_move = decider(p, step);
}

// Stops at a player's step, unless it has only one legal action: that happens by itself.
template <Step step>
void reach(const Rules& rules, Position& p, auto& sink) {
  const auto menu = At<step>::menu(rules, p);
  if (menu.size() > 1) return wait_at(p, step);
  answer<At<step>>(rules, p, menu.template nth<Move>(0), sink);
}

// Where one file hands play to another that includes it. The calls go round in a circle, but none
// runs on past the next chance step or opening step, so the depth is small.
void begin_round(const Rules& rules, Position& p, auto& sink);
void begin_buying(const Rules& rules, Position& p, auto& sink);
void begin_division(const Rules& rules, Position& p, auto& sink);
void begin_deaths(const Rules& rules, Position& p, auto& sink);
void score_round(const Rules& rules, Position& p, auto& sink);
void end_escape(const Rules& rules, Position& p, auto& sink);

enum class Outcome : bool { failure, success };
void end_attack_for_food(const Rules& rules, Position& p, Outcome outcome, auto& sink);
void end_strike(const Rules& rules, Position& p, Outcome outcome, auto& sink);

}  // namespace tablerules::primordial_soup::detail
