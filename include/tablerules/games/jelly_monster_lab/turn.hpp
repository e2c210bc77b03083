// A player's turn. The menus and verdicts take a position or a sight alike, and so cannot depend on
// a secret.
#pragma once

#include <cstdint>
#include <utility>

#include "tablerules/core/detail/speed.hpp"
#include "tablerules/games/jelly_monster_lab/rules.hpp"

namespace tablerules::jelly_monster_lab::detail {

using tablerules::detail::both;
using tablerules::detail::either;

// The player whose turn it is

inline Place whereabouts(const Table& t) { return t.meeples[t.player]; }
inline Lab current_lab(const Table& t) { return lab_at(whereabouts(t)); }
inline int room_in_hand(const Table& t) { return hand_limit - t.hand_sizes[t.player]; }

inline const Pile& current_hand(const Position& p) { return p.hands[p.player]; }
inline const Pile& current_hand(const Sight& s) { return s.hand; }
inline const Pile& on_offer(const Position& p) { return p.labs[current_lab(p)]; }
inline const Pile& on_offer(const Sight& s) { return s.known[current_lab(s)]; }

// The end of a turn, and of the game

inline bool target_reached(const Rules& rules, const Table& t) {
  for (const Player player : rules.everyone) {
    if (t.achieved_sizes[player] >= rules.options.target) return true;
  }
  return false;
}

inline void end_game(const Rules& rules, Position& p, auto reason, auto& sink) {
  p.step = Step::over;
  sink(reason);
  for (const Player player : rules.everyone) {
    sink(events::ScoreRevealed{player, score(rules, p, player)});
  }
}

inline void end_turn(const Rules& rules, Position& p, auto& sink) {
  if (++p.turns == rules.options.max_turns) {
    return end_game(rules, p, events::OutOfTurns{p.turns}, sink);
  }
  p.player = left_of(p.player, rules.options.players);
  p.step = Step::move;
}

// Movement

// None for a player who is locked.
inline PlaceSet destinations(const Table& t) {
  const Place from = whereabouts(t);
  const bool stands_in_lab = both(from != Place::center, !t.lying.contains(t.player));
  const bool may_draw = either(room_in_hand(t) > 0, t.center_size == 0);
  PlaceSet open = t.ring.labs_next_to(from) - places_of(t.trails.of(t.player));
  open.insert_if(both(stands_in_lab, may_draw), Place::center);
  return open;
}

inline Verdict judge(const Table& t, moves::Go move) {
  if (destinations(t).contains(move.place)) return {};
  if (move.place == whereabouts(t)) return refusals::AlreadyThere{};
  if (move.place == Place::center) {
    if (t.lying.contains(t.player)) return refusals::LyingDown{};
    return refusals::NoRoomToDraw{};
  }
  const Lab lab = lab_at(move.place);
  if (t.ring.labs_next_to(whereabouts(t)).contains(move.place)) return refusals::OwnTrail{lab};
  return refusals::NotAdjacent{lab, current_lab(t)};
}

inline void stand_up(Position& p, auto& sink) {
  if (p.lying.contains(p.player)) sink(events::StoodUp{p.player});
  p.lying.erase(p.player);
}

inline void lie_down(Position& p, auto& sink) {
  p.lying.insert(p.player);
  sink(events::LayDown{p.player});
}

// The trail's owner achieves every valid experiment. The parts stay.
inline void check_lab(const Rules& rules, Position& p, Lab lab, Player owner, auto& sink) {
  sink(events::LabChecked{p.player, owner, lab});
  for (const Experiment experiment : rules.deck.valid(p.labs[lab], lab)) {
    p.labs[lab] -= rules.deck.card(experiment);
    --p.lab_sizes[lab];
    p.achieved[owner].insert(experiment);
    ++p.achieved_sizes[owner];
    const PlayerSet both{p.player, owner};
    const int points = rules.deck[experiment].points;
    sink(events::ExperimentAchieved{owner, {experiment, both}, lab, {points, both}});
  }
}

inline void enter_lab(const Rules& rules, Position& p, Lab lab, auto& sink) {
  const Player player = p.player;
  const bool from_center = whereabouts(p) == Place::center;
  p.meeples[player] = place_of(lab);
  sink(events::LabEntered{player, lab});
  stand_up(p, sink);
  if (from_center) lie_down(p, sink);

  if (const Maybe<Player> owner = p.trails[lab]) {
    check_lab(rules, p, lab, *owner, sink);
    sink(events::LabForgotten{*owner, lab});
  }
  p.trails.set(lab, player);
  p.unseen[lab] = {};
  sink(events::TrailLaid{player, lab});
  for (int n = 0; n < p.lab_sizes[lab]; ++n)
    sink(events::CardFound{player, {p.labs[lab].nth(n), {player}}, lab});

  const std::uint8_t held = std::exchange(p.hand_sizes[player], {});
  p.labs[lab] += std::exchange(p.hands[player], {});
  p.lab_sizes[lab] += held;
  if (held > 0) sink(events::HandAdded{player, held, lab});
  p.step = Step::choose;
}

inline void enter_center(const Rules& rules, Position& p, auto& sink) {
  p.meeples[p.player] = Place::center;
  sink(events::CenterEntered{p.player});
  if (target_reached(rules, p)) {
    end_game(rules, p, events::TargetReached{rules.options.target}, sink);
  } else if (p.center_size > 0) {
    p.step = Step::draw;
  } else {
    end_turn(rules, p, sink);
  }
}

inline void play(const Rules& rules, Position& p, moves::Go move, auto& sink) {
  if (move.place == Place::center) return enter_center(rules, p, sink);
  enter_lab(rules, p, lab_at(move.place), sink);
}

// A locked player drops a card. Ruling: with an empty hand, it passes.

inline auto locked_menu(const auto& at) {
  const CardSet held = current_hand(at).distinct();
  return join(each<moves::Drop>(held), when(held.empty(), moves::Pass{}));
}

inline Verdict judge_locked(const auto& at, Move move) {
  const PlaceSet open = destinations(at);
  if (!open.empty()) return refusals::NotLocked{open.lowest()};
  const CardSet held = current_hand(at).distinct();
  if (move.is<moves::Pass>()) return held.empty() ? Verdict{} : refusals::MustDrop{};
  const Card card = move.as<moves::Drop>().card;
  return held.contains(card) ? Verdict{} : refusals::NotInHand{card};
}

inline void play(const Rules& rules, Position& p, moves::Drop move, auto& sink) {
  const Player player = p.player;
  const Lab lab = current_lab(p);
  const Card card = move.card;
  p.hands[player] -= card;
  --p.hand_sizes[player];
  p.labs[lab] += card;
  ++p.lab_sizes[lab];
  if (const Maybe<Player> owner = p.trails[lab]; owner && *owner != player) p.unseen[lab] += card;
  sink(events::CardDropped{player, {card, {player}}, lab});
  stand_up(p, sink);
  end_turn(rules, p, sink);
}

inline void play(const Rules& rules, Position& p, moves::Pass /*move*/, auto& sink) {
  sink(events::Passed{p.player});
  stand_up(p, sink);
  end_turn(rules, p, sink);
}

// Choosing in a lab

inline auto choose_menu(const auto& at) {
  const CardSet cards = room_in_hand(at) > 0 ? on_offer(at).distinct() : CardSet{};
  return join(each<moves::Keep>(cards), always(moves::Done{}));
}

inline Verdict judge(const auto& at, moves::Keep move) {
  if (room_in_hand(at) == 0) return refusals::HandFull{};
  if (on_offer(at).distinct().contains(move.card)) return {};
  return refusals::NotInLab{current_lab(at), move.card};
}

inline void play(Position& p, moves::Keep move, auto& sink) {
  const Player player = p.player;
  const Lab lab = current_lab(p);
  const Card card = move.card;
  p.labs[lab] -= card;
  --p.lab_sizes[lab];
  p.hands[player] += card;
  ++p.hand_sizes[player];
  sink(events::CardKept{player, {card, {player}}, lab});
}

inline void play(const Rules& rules, Position& p, moves::Done /*move*/, auto& sink) {
  const Lab lab = current_lab(p);
  sink(events::CardsLeft{p.player, p.lab_sizes[lab], lab});
  end_turn(rules, p, sink);
}

}  // namespace tablerules::jelly_monster_lab::detail
