// Hands each step to its rules in setup.hpp and turn.hpp.
#pragma once

#include "tablerules/core/detail/speed.hpp"
#include "tablerules/games/jelly_monster_lab/setup.hpp"
#include "tablerules/games/jelly_monster_lab/turn.hpp"

namespace tablerules::jelly_monster_lab::detail {

inline Prompt ask(const Rules& rules, const Table& t) {
  switch (t.step) {
    case Step::ring:
      return prompts::PlaceLab{next_slot(t)};
    case Step::deal:
      return prompts::DealPart{next_dealt(rules, t)};
    case Step::first_draw:
    case Step::draw:
      return prompts::Draw{t.player};
    case Step::move:
      if (!destinations(t).empty()) return prompts::Go{};
      if (t.hand_sizes[t.player] > 0) return prompts::Drop{current_lab(t)};
      return prompts::Pass{};
    case Step::choose:
      return prompts::Keep{current_lab(t), room_in_hand(t)};
    case Step::over:
      break;
  }
  return prompts::Over{};
}

// A sight only ever lists or checks its viewer's moves, never chance's.

inline void offer_player(const auto& at, auto& use) {
  if (at.step == Step::choose) return use(choose_menu(at));
  const PlaceSet open = destinations(at);
  if (open.empty()) return use(locked_menu(at));
  return use(each<moves::Go>(open));
}

inline void offer(const Rules& /*rules*/, const Sight& s, Player /*seat*/, auto&& use) {
  offer_player(s, use);
}

inline void offer(const Rules& /*rules*/, const Position& p, Player seat, auto&& use) {
  if (seat != Player::chance) return offer_player(p, use);
  if (p.step == Step::ring) return use(ring_menu(p));
  if (p.step == Step::deal) return use(deal_menu(p));
  return use(draw_menu(p));
}

inline Verdict refuse_player(const auto& at, Move move) {
  const bool chooses = move.is<moves::Keep>() || move.is<moves::Done>();
  if (chooses != (at.step == Step::choose)) return refusals::WrongStep{};
  if (move.is<moves::Done>()) return {};
  if (move.is<moves::Keep>()) return judge(at, move.as<moves::Keep>());
  if (move.is<moves::Go>()) return judge(at, move.as<moves::Go>());
  return judge_locked(at, move);
}

inline Verdict refuse(const Rules& /*rules*/, const Sight& s, Player /*seat*/, Move move) {
  return refuse_player(s, move);
}

template <class Kind>
Verdict expect(const Position& p, Move move) {
  return move.is<Kind>() ? judge(p, move.as<Kind>()) : refusals::WrongStep{};
}

inline Verdict refuse(const Rules& /*rules*/, const Position& p, Player seat, Move move) {
  if (seat != Player::chance) return refuse_player(p, move);
  if (p.step == Step::ring) return expect<moves::PlaceLab>(p, move);
  if (p.step == Step::deal) return expect<moves::DealPart>(p, move);
  return expect<moves::Draw>(p, move);
}

TABLERULES_INLINE void advance(const Rules& rules, Position& p, Player /*seat*/, Move move,
                               auto& sink) {
  if (move.is<moves::Keep>()) return play(p, move.as<moves::Keep>(), sink);
  if (move.is<moves::Done>()) return play(rules, p, moves::Done{}, sink);
  if (move.is<moves::Go>()) return play(rules, p, move.as<moves::Go>(), sink);
  if (move.is<moves::Drop>()) return play(rules, p, move.as<moves::Drop>(), sink);
  if (move.is<moves::Pass>()) return play(rules, p, moves::Pass{}, sink);
  if (move.is<moves::PlaceLab>()) return play(p, move.as<moves::PlaceLab>(), sink);
  if (move.is<moves::DealPart>()) return play(rules, p, move.as<moves::DealPart>(), sink);
  return play(rules, p, move.as<moves::Draw>(), sink);
}

}  // namespace tablerules::jelly_monster_lab::detail
