// What the bot's networks are shown. After a change here, run scripts/fit.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "tablerules/games/blob_ball/steps.hpp"
#include "tablerules/play/detail/net.hpp"

namespace tablerules::blob_ball::detail {

using tablerules::detail::InputList;
using tablerules::detail::Inputs;

// A character is placed by its rank, and by how far it stands aside from the blob and ahead of it.
inline constexpr Range columns_aside{0, 5};
inline constexpr Range rows_ahead{-6, 4};
inline constexpr int places = 3 * columns_aside.size() * rows_ahead.size();

// The strongest crew that a side can have on a space in one turn.
struct MusterInputs {
  explicit constexpr MusterInputs(InputList& list)
      : size(list.from(0, 5)), bonus(list.from(0, 11)), edge(list.from(-6, 6)) {}
  Inputs size, bonus, edge;
};

struct SideInputs {
  explicit constexpr SideInputs(InputList& list)
      : crew(list.from(0, 6)),
        bonus(list.from(0, 11)),
        queens(list.from(0, 4)),
        rows(list.from(1, 10)),
        carrying_speed(list.from(1, 2)),
        turns_to_goal(list.from(0, 6)),
        war(list.from(-6, 6)),
        away(list.from(0, 17)),
        here(list),
        next(list) {}
  Inputs crew, bonus, queens, rows, carrying_speed, turns_to_goal, war, away;
  MusterInputs here, next;  // on the blob, and where the rival would carry it
};

struct SharedInputs : InputList {
  SideInputs own{*this}, rival{*this};
  Inputs actions = from(1, 5), actions_left = from(0, 5), spare_actions = from(-2, 3);
  Inputs from_edge = from(0, 3);
  int regrip = one(), carried = one(), waiting = one();
};

inline constexpr struct PolicyInputs : SharedInputs {
  int lift = one(), goal = one(), end = one();
  Inputs leaves = from(0, places - 1), reaches = from(0, places - 1);
  Inputs before = from(0, 17), after = from(0, 17), closer = from(-3, 3), depth = from(1, 9);
  Inputs gain = from(-2, 2), rows_left = from(1, 6), to_edge = from(0, 3);
  MusterInputs friends{*this}, rivals{*this};
} policy_inputs;

inline constexpr struct ValueInputs : SharedInputs {
  Inputs place = from(0, places - 1), deck = from(0, 8);
} value_inputs;

class Outlook {
 public:
  Outlook(const Rules& rules, const Position& p, Player seat)
      : rules_(rules), field_(rules.field), p_(p), seat_(seat), blob_(field_.point(p.blob)) {
    for (const Player player : both_players) {
      for (const Character each : all_characters) {
        points_[player][each] = field_.point(p.teams[player][each]);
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
    for (const Character each : all_characters) see(in.place[place(each, points_[seat_][each])]);
    int pips = 0;
    for (const Card card : p_.decks[seat_]) pips += to_int(card);
    see(in.deck[pips / (std::max)(p_.decks[seat_].size(), 1) - 3]);
  }

 private:
  static int onward(Player player) { return player == Player{0} ? 1 : -1; }
  int ahead(Point at) const { return onward(seat_) * (at.row - blob_.row); }
  int from_edge(Point at) const { return (std::min)(at.column, field_.width - 1 - at.column); }

  int place(Character character, Point at) const {
    const int aside = (std::min)(std::abs(at.column - blob_.column), columns_aside.max);
    const int row = std::clamp(ahead(at), rows_ahead.min, rows_ahead.max) - rows_ahead.min;
    return (to_int(rank_of(character)) * columns_aside.size() + aside) * rows_ahead.size() + row;
  }

  // A character's rank, and the moves that it needs to reach the blob: 0 to 5, or more.
  int away(Character character, Point at) const {
    const int distance = apart(at, blob_);
    const int speed = abilities(character).speed;
    int moves = 0;
    for (int made = 0; made < 5; ++made) moves += to_int(distance > made * speed);
    return 6 * to_int(rank_of(character)) + moves;
  }

  // Those that stand there, and the strongest of those that can come with the actions to hand.
  CharacterSet muster(Player player, Point at, bool this_turn) const {
    CharacterSet there;
    CharacterSet coming;
    for (const Character each : all_characters) {
      const int distance = apart(points_[player][each], at);
      there.insert_if(distance == 0, each);
      coming.insert_if(distance > 0 && distance <= abilities(each).speed &&
                           (!this_turn || p_.ready.contains(each)),
                       each);
    }
    const int actions = this_turn ? p_.actions_left : rules_.options.actions;
    while (coming.size() > actions) coming.erase(coming.lowest());
    return there | coming;
  }

  void show_muster(const MusterInputs& in, Player player, CharacterSet crew, auto& see) const {
    see(in.size[crew.size()]);
    see(in.bonus[war_bonus(crew)]);
    if (enough_to_lift(crew)) see(in.edge[war_bonus(crew) - war_bonus(p_.crews[opponent(player)])]);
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
    see(in.from_edge[from_edge(blob_)]);
  }

  void show_side(const SideInputs& in, Player player, auto& see) const {
    const CharacterSet crew = p_.crews[player];
    const CharacterSet rivals = p_.crews[opponent(player)];
    const int rows = field_.rows_to_goal(player, p_.blob);
    see(in.crew[crew.size()]);
    see(in.bonus[war_bonus(crew)]);
    see(in.queens[(crew & characters_of(Rank::queen)).size()]);
    see(in.rows[rows]);
    for (const Character each : all_characters) see(in.away[away(each, points_[player][each])]);
    show_muster(in.here, player, muster(player, blob_, player == p_.player), see);
    if (player == p_.player && p_.step == Step::card) {
      see(in.war[war_bonus(crew) - war_bonus(rivals)]);
    }
    if (holds(p_, player)) {
      const int speed = carrying_speed(crew);
      const bool carries_now = player == p_.player && can_carry(p_);
      see(in.carrying_speed[speed]);
      see(in.turns_to_goal[(rows + speed - 1) / speed - to_int(carries_now)]);
    } else {
      const int stride = enough_to_lift(rivals) ? carrying_speed(rivals) : 1;
      const Point next{blob_.column, blob_.row - onward(player) * stride};
      show_muster(in.next, player, muster(player, next, false), see);
    }
  }

  void show_run(moves::Move move, auto& see) const {
    const auto& in = policy_inputs;
    const Point from = points_[seat_][move.character];
    const Point to = field_.point(move.space);
    see(in.leaves[place(move.character, from)]);
    see(in.reaches[place(move.character, to)]);
    see(in.before[away(move.character, from)]);
    see(in.after[away(move.character, to)]);
    see(in.closer[apart(from, blob_) - apart(to, blob_)]);
    see(in.depth[1 + std::abs(to.row - field_.starting_row(seat_))]);
  }

  void show_carry(Space space, auto& see) const {
    const auto& in = policy_inputs;
    const Point to = field_.point(space);
    see(in.gain[ahead(to)]);
    see(in.rows_left[field_.rows_to_goal(seat_, space)]);
    see(in.to_edge[from_edge(to)]);
    show_muster(in.friends, seat_, muster(seat_, to, true) | p_.crews[seat_], see);
    show_muster(in.rivals, opponent(seat_), muster(opponent(seat_), to, false), see);
  }

  const Rules& rules_;
  const Field& field_;
  const Position& p_;
  Player seat_;
  Point blob_;
  PerPlayer<Map<Character, Point, 12>, 2> points_;
};

}  // namespace tablerules::blob_ball::detail
