// The set-up, and what happens by itself between steps.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "tablerules/games/blob_ball/rules.hpp"

namespace tablerules::blob_ball::detail {

inline void begin_turn(const Rules& rules, Position& p, Player player) {
  const Team& team = p.teams[player];
  p.ready = Ready([&](Character each) { return destinations(rules, team, each).size(); });
  p.step = Step::action;
  p.player = player;
  p.actions_left = static_cast<std::uint8_t>(rules.actions_after(p.turns_played));
  p.carried = false;
  p.free_war = false;
}

// For when characters have changed places by other means than their own moves.
inline void recount_moves(const Rules& rules, Position& p) {
  p.ready = Ready([&](Character each) {
    return p.ready.contains(each) ? destinations(rules, p.teams[p.player], each).size() : 0;
  });
}

inline void place_blob(Position& p, Space space) {
  p.blob = space;
  for (const Player player : both_players) p.crews[player] = standing_on(p.teams[player], space);
}

inline Position opening(const Rules& rules) {
  const Field& field = rules.field;
  Position p;
  for (const Player player : both_players) {
    for (const auto [character, offset] : line_up) {
      const int column = std::clamp(field.width / 2 + offset, 0, field.width - 1);
      p.teams[player].set(character, field.space({column, field.starting_row(player)}));
    }
    p.decks[player] = whole_deck;
  }
  p.physics_deck = whole_deck;
  place_blob(p, field.centre());
  begin_turn(rules, p, Player{0});
  return p;
}

inline void close_actions(Position& p) {
  p.actions_left = 0;
  p.ready = {};
  p.carried = false;
}

inline void end_game(Position& p) {
  close_actions(p);
  p.free_war = false;
  p.step = Step::over;
}

inline void score_goal(Position& p, Player scorer, auto& sink) {
  p.scorer = scorer;
  end_game(p);
  sink(events::Scored{scorer});
}

inline void drop_blob(Position& p, auto& sink) {
  if (p.holder) sink(events::Dropped{*p.holder});
  p.holder = {};
}

void begin_war(Position& p, auto&& sink) {
  if (p.actions_left == 0) close_actions(p);
  p.war.sides = {Side::lifter, Side::physics};
  p.war.sides.insert_if(!p.crews[opponent(p.player)].empty(), Side::defender);
  p.step = Step::card;
  for (const Side side : p.war.sides - SideSet{Side::physics}) {
    sink(events::SideTaken{player_of(p, side), side, bonus_of(p, side)});
  }
}

// After the last action comes the turn's one free war, and then the other player.
void close_turn(const Rules& rules, Position& p, auto& sink) {
  if (can_lift(p) && !p.free_war) {
    p.free_war = true;
    sink(events::FreeWar{p.player});
    begin_war(p, sink);
  } else if (++p.turns_played == rules.options.max_turns) {
    end_game(p);
    sink(events::TimeUp{p.turns_played});
  } else {
    begin_turn(rules, p, opponent(p.player));
    sink(events::TurnBegan{p.turns_played + 1, p.player});
  }
}

// The turn goes on, from an action or from the war or bounce that came of it.
inline void go_on(const Rules& rules, Position& p, auto& sink) {
  p.step = Step::action;
  if (p.actions_left == 0) close_turn(rules, p, sink);
}

}  // namespace tablerules::blob_ball::detail
