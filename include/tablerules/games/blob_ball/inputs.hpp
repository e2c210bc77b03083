// What the bot's networks are shown. After a change here, run scripts/fit.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "tablerules/games/blob_ball/steps.hpp"
#include "tablerules/play/detail/net.hpp"

namespace tablerules::blob_ball::detail {

using tablerules::detail::InputList;
using tablerules::detail::Inputs;

struct SideInputs {
  explicit constexpr SideInputs(InputList& list)
      : crew(list.from(0, 6)),
        bonus(list.from(0, 8)),
        in_reach(list.from(0, 5)),
        reach_bonus(list.from(0, 5)),
        rows(list.from(1, 10)),
        turns_to_goal(list.from(0, 6)),
        carrying_speed(list.from(1, 2)),
        queens(list.from(0, 4)) {}
  Inputs crew, bonus, in_reach, reach_bonus, rows, turns_to_goal, carrying_speed, queens;
};

struct SharedInputs : InputList {
  SideInputs own{*this}, rival{*this};
  Inputs actions = from(1, 5), actions_left = from(1, 5), spare_actions = from(-2, 3);
  int regrip = one(), carried = one(), waiting = one();
};

inline constexpr struct PolicyInputs : SharedInputs {
  int lift = one(), goal = one(), end = one();
  Inputs before = from(0, 14), after = from(0, 14), distance = from(0, 7), closer = from(-3, 3);
  Inputs ahead = from(-4, 4), aside = from(0, 3), crew_moves_to = from(0, 2);
  Inputs gain = from(-2, 2), rows_left = from(1, 6), rivals_there = from(0, 3);
  Inputs rivals_near = from(0, 5), friends_near = from(0, 3), from_edge = from(0, 3);
} policy_inputs;

inline constexpr struct ValueInputs : SharedInputs {
  Inputs away = from(0, 14), ahead = from(-4, 4), deck = from(0, 8), from_edge = from(0, 3);
} value_inputs;

class Outlook {
 public:
  Outlook(const Rules& rules, const Position& p, Player seat)
      : rules_(rules), field_(rules.field), p_(p), seat_(seat), blob_(field_.point(p.blob)) {
    for (const Player player : both_players) {
      for (const Character each : all_characters) {
        places_[player][each] = field_.point(p.teams[player][each]);
      }
    }
  }

  void show_table(auto& see) const { show_struggle(policy_inputs, see); }

  void show_move(Move move, auto& see) const {
    const auto& in = policy_inputs;
    if (move.is<moves::Move>()) return show_run(move.as<moves::Move>(), see);
    if (move.is<moves::Carry>()) return show_carry(move.as<moves::Carry>().space, see);
    see(move.is<moves::Lift>() ? in.lift : move.is<moves::End>() ? in.end : in.goal);
  }

  void show_standing(auto& see) const {
    const auto& in = value_inputs;
    show_struggle(in, see);
    for (const Character each : all_characters) {
      const Point at = places_[seat_][each];
      see(in.away[ranked(each, apart(at, blob_))]);
      if (apart(at, blob_) <= 5) see(in.ahead[forward(at)]);
    }
    int pips = 0;
    for (const Card card : p_.decks[seat_]) pips += to_int(card);
    see(in.deck[pips / (std::max)(p_.decks[seat_].size(), 1) - 3]);
    see(in.from_edge[from_edge(blob_)]);
  }

 private:
  static int apart(Point a, Point b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row);
  }
  int forward(Point at) const {
    return seat_ == Player{0} ? at.row - blob_.row : blob_.row - at.row;
  }
  int from_edge(Point at) const { return (std::min)(at.column, field_.width - 1 - at.column); }

  // A character's rank, and the moves that it needs for a distance: 0 to 4, or more.
  static int ranked(Character character, int distance) {
    const int speed = abilities(character).speed;
    const int moves = to_int(distance > 0) + to_int(distance > speed) +
                      to_int(distance > 2 * speed) + to_int(distance > 3 * speed);
    return 5 * to_int(rank_of(character)) + moves;
  }

  // Those that are one move from a point.
  CharacterSet in_reach(Player player, Point of) const {
    CharacterSet found;
    for (const Character each : all_characters) {
      const int distance = apart(places_[player][each], of);
      found.insert_if(distance > 0 && distance <= abilities(each).speed, each);
    }
    return found;
  }

  void show_struggle(const SharedInputs& in, auto& see) const {
    show_side(in.own, seat_, see);
    show_side(in.rival, opponent(seat_), see);
    see(in.actions[rules_.options.actions]);
    if (rules_.options.regrip) see(in.regrip);
    if (p_.player != seat_) see(in.waiting);
    if (p_.carried) see(in.carried);
    see(in.actions_left[p_.actions_left]);
    see(in.spare_actions[p_.actions_left - (std::max)(3 - p_.crews[p_.player].size(), 0)]);
  }

  void show_side(const SideInputs& in, Player player, auto& see) const {
    const CharacterSet crew = p_.crews[player];
    CharacterSet help = in_reach(player, blob_);
    for (const Character each : help) {
      if (player == p_.player && !p_.ready.contains(each)) help.erase(each);
    }
    const int rows = field_.rows_to_goal(player, p_.blob);
    see(in.crew[crew.size()]);
    see(in.bonus[war_bonus(crew)]);
    see(in.queens[(crew & characters_of(Rank::queen)).size()]);
    see(in.in_reach[help.size()]);
    see(in.reach_bonus[war_bonus(help)]);
    see(in.rows[rows]);
    if (!holds(p_, player)) return;
    const int speed = carrying_speed(crew);
    const bool carries_now = player == p_.player && can_carry(p_);
    see(in.carrying_speed[speed]);
    see(in.turns_to_goal[(rows + speed - 1) / speed - to_int(carries_now)]);
  }

  void show_run(moves::Move move, auto& see) const {
    const auto& in = policy_inputs;
    const Point to = field_.point(move.space);
    const int before = apart(places_[seat_][move.character], blob_);
    const int after = apart(to, blob_);
    see(in.before[ranked(move.character, before)]);
    see(in.after[ranked(move.character, after)]);
    see(in.distance[after]);
    see(in.closer[before - after]);
    see(in.ahead[forward(to)]);
    see(in.aside[std::abs(to.column - blob_.column)]);
    if (before == 0) see(in.crew_moves_to[forward(to) + 1]);
  }

  void show_carry(Space space, auto& see) const {
    const auto& in = policy_inputs;
    const Point to = field_.point(space);
    see(in.gain[forward(to)]);
    see(in.rows_left[field_.rows_to_goal(seat_, space)]);
    see(in.rivals_there[standing_on(p_.teams[opponent(seat_)], space).size()]);
    see(in.rivals_near[in_reach(opponent(seat_), to).size()]);
    see(in.friends_near[(in_reach(seat_, to) - p_.crews[seat_]).size()]);
    see(in.from_edge[from_edge(to)]);
  }

  const Rules& rules_;
  const Field& field_;
  const Position& p_;
  Player seat_;
  Point blob_;
  PerPlayer<Map<Character, Point, 12>, 2> places_;
};

}  // namespace tablerules::blob_ball::detail
