// For each step that the game can wait at: who moves, what is legal, and what a move does.
#pragma once

#include <optional>

#include "tablerules/core/detail/speed.hpp"
#include "tablerules/games/blob_ball/actions.hpp"
#include "tablerules/games/blob_ball/bounce.hpp"
#include "tablerules/games/blob_ball/war.hpp"

namespace tablerules::blob_ball::detail {

inline Player mover(const Rules& /*rules*/, const Position& p) {
  if (p.step == Step::action) return p.player;
  return p.step == Step::over ? Player::over : Player::chance;
}

inline Prompt ask(const Rules& /*rules*/, const Position& p) {
  switch (p.step) {
    case Step::action:
      return prompts::Action{p.actions_left};
    case Step::card:
      return prompts::Card{next_to_draw(p.war)};
    case Step::direction:
      return prompts::Direction{};
    case Step::distance:
      return prompts::Distance{*p.direction};
    default:
      return prompts::Over{};
  }
}

void offer_chances(const Position& p, auto&& use) {
  if (p.step == Step::card) return use(card_menu(p));
  if (p.step == Step::direction) return use(direction_menu());
  return use(distance_menu());
}

inline void offer(const Rules& rules, const Position& p, Player /*seat*/, auto&& use) {
  if (p.step == Step::action) return offer_actions(rules, p, use);
  return offer_chances(p, use);
}

inline std::optional<Refusal> refuse(const Rules& rules, const Position& p, Player /*seat*/,
                                     Move move) {
  if (p.step == Step::action) return refuse_action(rules, p, move);
  if (p.step == Step::card && move.is<moves::Card>()) {
    return refuse_card(p, move.as<moves::Card>().card);
  }
  if (p.step == Step::direction && move.is<moves::Direction>()) return std::nullopt;
  if (p.step == Step::distance && move.is<moves::Distance>()) return std::nullopt;
  return tablerules::refusals::WrongStep{};
}

TABLERULES_INLINE void advance(const Rules& rules, Position& p, Player /*seat*/, Move move,
                               auto& sink) {
  switch (move.kind()) {
    case Move::kind_of<moves::Move>:
      return move_character(rules, p, move.as<moves::Move>(), sink);
    case Move::kind_of<moves::Lift>:
      return lift(p, sink);
    case Move::kind_of<moves::Carry>:
      return carry(rules, p, move.as<moves::Carry>().space, sink);
    case Move::kind_of<moves::CarryGoal>:
      return carry_goal(p, sink);
    case Move::kind_of<moves::End>:
      return pass(rules, p, sink);
    case Move::kind_of<moves::Card>:
      return draw_card(rules, p, move.as<moves::Card>().card, sink);
    case Move::kind_of<moves::Direction>:
      return slip(p, move.as<moves::Direction>().direction, sink);
    default:
      return bounce(rules, p, move.as<moves::Distance>().distance, sink);
  }
}

}  // namespace tablerules::blob_ball::detail
