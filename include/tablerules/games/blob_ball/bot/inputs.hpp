// What the bot's networks are shown. After a change here, run scripts/fit.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "tablerules/games/blob_ball/steps.hpp"
#include "tablerules/play/detail/net.hpp"

namespace tablerules::blob_ball::detail {

using tablerules::detail::InputList;
using tablerules::detail::Inputs;

// A character is placed by how far it stands aside from the blob and ahead of it. One that is out
// of the blob's neighbourhood takes a place on the rim, and its further steps are counted.
inline constexpr int neighbourhood = 6;
inline constexpr int places = (neighbourhood + 1) * (neighbourhood + 1);

struct Bearing {
  std::uint8_t place = 0;
  std::uint8_t steps = 0;  // from the blob
};

inline Bearing bearing(int aside, int ahead) {
  static constexpr int most = 14;
  static constexpr auto table = [] {
    std::array<std::array<Bearing, 2 * most + 1>, most + 1> all{};
    for (int column = 0; column <= most; ++column) {
      for (int row = -most; row <= most; ++row) {
        int across = column;
        int along = row < 0 ? -row : row;
        const int steps = across + along;
        while (across + along > neighbourhood) --(across > along ? across : along);
        const int ring = neighbourhood - across;
        const int place = ring * ring + ring + (row < 0 ? -along : along);
        all[static_cast<unsigned>(column)][static_cast<unsigned>(row + most)] = {
            static_cast<std::uint8_t>(place), static_cast<std::uint8_t>(steps)};
      }
    }
    return all;
  }();
  return table[static_cast<unsigned>(std::abs(aside))][static_cast<unsigned>(ahead + most)];
}

// Field::point without its division, which is slow.
struct Points {
  int width = 0;
  int reciprocal = 4096 / width + 1;

  Point operator()(Space space) const {
    const int row = to_int(space) * reciprocal >> 12;
    return {to_int(space) - row * width, row};
  }
};

// The strongest crew that a side can have on a space in one turn.
struct Muster {
  int size = 0;
  int bonus = 0;

  int strength() const { return size < 3 ? size : 3 + bonus; }
};

// A team by columns, so that a compiler measures all its distances at once.
class Squad {
 public:
  void put(Character each, Point point) {
    const auto at = static_cast<std::size_t>(each);
    columns_[at] = static_cast<std::uint8_t>(point.column);
    rows_[at] = static_cast<std::uint8_t>(point.row + 2);  // a muster may look past the line
  }
  void halt(Character each) { speeds_[static_cast<std::size_t>(each)] = 0; }

  // Those that stand there, and the strongest of those that can come with so many actions.
  Muster muster(Point to, int actions) const {
    const auto gap = [](std::uint8_t a, int b) {
      const auto other = static_cast<std::uint8_t>(b);
      return static_cast<std::uint8_t>((a > other ? a : other) - (a > other ? other : a));
    };
    Lane counts{};  // 16 for one that is there, and 1 for one that can come
    for (std::size_t at = 0; at < counts.size(); ++at) {
      const auto steps =
          static_cast<std::uint8_t>(gap(columns_[at], to.column) + gap(rows_[at], to.row + 2));
      counts[at] =
          static_cast<std::uint8_t>((steps == 0 ? 15 : 0) + (steps <= speeds_[at] ? 1 : 0));
    }
    Muster crew;
    for (const Rank rank : {Rank::king, Rank::queen, Rank::jack}) {
      const std::size_t first = 4 * static_cast<std::size_t>(rank);
      const int count = counts[first] + counts[first + 1] + counts[first + 2] + counts[first + 3];
      const int coming = (std::min)(count % 16, actions);
      actions -= coming;
      crew.size += count / 16 + coming;
      crew.bonus += (count / 16 + coming) * abilities(rank).war_bonus;
    }
    return crew;
  }

 private:
  using Lane = std::array<std::uint8_t, 16>;
  static constexpr Lane all_speeds = [] {
    Lane speeds{};
    for (std::size_t at = 0; at < 12; ++at) {
      speeds[at] = static_cast<std::uint8_t>(abilities(static_cast<Character>(at)).speed);
    }
    return speeds;
  }();

  Lane columns_{}, rows_{}, speeds_ = all_speeds;
};

struct MusterInputs {
  explicit constexpr MusterInputs(InputList& list)
      : size(list.from(0, 4)), bonus(list.from(0, 8)), edge(list.from(-8, 6)) {}
  Inputs size, bonus, edge;
};

struct SideInputs {
  explicit constexpr SideInputs(InputList& list)
      : crew(list.from(0, 6)),
        bonus(list.from(0, 12)),
        rows(list.from(1, 11)),
        carrying_speed(list.from(1, 2)),
        turns_to_goal(list.from(0, 7)),
        here(list),
        onward(list),
        sideways(list) {}
  Inputs crew, bonus, rows, carrying_speed, turns_to_goal;
  MusterInputs here, onward,
      sideways;  // next turn: on the blob, and where the rival would carry it
};

struct SharedInputs : InputList {
  SideInputs own{*this}, rival{*this};
  MusterInputs now{*this};
  Inputs actions = from(1, 5), actions_left = from(0, 5), spare_actions = from(-2, 3);
  Inputs from_edge = from(0, 3);
  int regrip = one(), carried = one();
};

inline constexpr struct PolicyInputs : SharedInputs {
  int lift = one(), goal = one();
  Inputs leaves = from(0, 3 * places - 1), reaches = from(0, 3 * places - 1);
  Inputs closer = from(0, 3 * 7 - 1);
  Inputs gain = from(-2, 2), rows_left = from(1, 6), to_edge = from(0, 3);
  MusterInputs friends{*this}, rivals{*this};
} policy_inputs;

inline constexpr struct ValueInputs : SharedInputs {
  Inputs place = from(0, 2 * 3 * places - 1), further = from(0, 2 * 3 - 1);
  Inputs has_moved = from(0, 3 * 3 - 1);
  Inputs own_deck = from(4, 10), rival_deck = from(4, 10), physics_deck = from(4, 10);
  Inputs over_defender = from(-9, 9), over_physics = from(-2, 11);
  int free_war = one();
} value_inputs;

// Of the player whose turn it is.
class Outlook {
 public:
  Outlook(const Rules& rules, const Position& p, Player seat)
      : rules_(rules), field_(rules.field), p_(p), seat_(seat) {
    for (const Player player : both_players) {
      for (const Character each : all_characters) {
        const Point at = points_(p.teams[player][each]);
        squads_[player].put(each, at);
        bearings_[player][each] = bearing_of(at);
      }
      bonuses_[player] = war_bonus(p.crews[player]);
    }
    ready_ = squads_[seat];
    for (const Character each : all_characters) {
      if (!p.ready.contains(each)) ready_.halt(each);
    }
  }

  // Among twelve characters, one always has something better to do.
  static bool rules_out(Move move) { return move.is<moves::End>(); }

  void show_table(auto& see) const { show_struggle(policy_inputs, see); }

  void show_move(Move move, auto& see) const {
    if (move.is<moves::Move>()) return show_run(move.as<moves::Move>(), see);
    if (move.is<moves::Carry>()) return show_carry(move.as<moves::Carry>().space, see);
    see(move.is<moves::Lift>() ? policy_inputs.lift : policy_inputs.goal);
  }

  void show_standing(auto& see) const {
    const auto& in = value_inputs;
    show_struggle(in, see);
    for (const Player player : both_players) {
      for (const Rank rank : all_ranks) show_rank(player, rank, see);
    }
    for (const Character each : all_characters) {
      if (p_.actions_left == 0 || p_.ready.contains(each)) continue;
      const int steps = bearings_[seat_][each].steps;
      const int reach = to_int(steps > 0) + to_int(steps > abilities(each).speed);
      see(in.has_moved[3 * to_int(rank_of(each)) + reach]);
    }
    const Player rival = opponent(seat_);
    const int own = mean_card(p_.decks[seat_]);
    const int theirs = mean_card(p_.decks[rival]);
    const int physics = mean_card(p_.physics_deck);
    see(in.own_deck[own]);
    see(in.rival_deck[theirs]);
    see(in.physics_deck[physics]);
    if (p_.step == Step::action) return;
    if (p_.free_war) see(in.free_war);
    see(in.over_physics[own + bonuses_[seat_] - physics]);
    if (p_.crews[rival].empty()) return;
    see(in.over_defender[own + bonuses_[seat_] - theirs - bonuses_[rival]]);
  }

 private:
  static int onward(Player player) { return player == Player{0} ? 1 : -1; }
  int ahead(Point at) const { return onward(seat_) * (at.row - blob_.row); }
  int from_edge(Point at) const { return (std::min)(at.column, field_.width - 1 - at.column); }
  Bearing bearing_of(Point at) const { return bearing(at.column - blob_.column, ahead(at)); }

  static int mean_card(CardSet deck) {
    int pips = 0;
    for (int bit = 0; bit < 4; ++bit) {
      constexpr std::array<std::uint16_t, 4> with_bit{0xaaaa, 0xcccc, 0xf0f0, 0xff00};
      pips += (deck & CardSet::from_bits(with_bit[static_cast<std::size_t>(bit)])).size() << bit;
    }
    return (pips + deck.size() / 2) / (std::max)(deck.size(), 1);
  }

  void show_rank(Player player, Rank rank, auto& see) const {
    const int kind = 3 * to_int(player != seat_) + to_int(rank);
    int further = 0;
    for (const Character each : characters_of(rank)) {
      const Bearing where = bearings_[player][each];
      see(value_inputs.place.first + kind * places + where.place);
      further += (std::max)(where.steps - neighbourhood, 0);
    }
    see(value_inputs.further[kind], (std::min)(further, 60));
  }

  void show_muster(const MusterInputs& in, Player player, Muster crew, auto& see) const {
    see(in.size[crew.size]);
    see(in.bonus[crew.bonus]);
    if (crew.size >= 3) see(in.edge[crew.bonus - bonuses_[opponent(player)]]);
  }

  void show_struggle(const SharedInputs& in, auto& see) const {
    show_side(in.own, seat_, see);
    show_side(in.rival, opponent(seat_), see);
    if (!holds(p_, seat_)) show_muster(in.now, seat_, ready_.muster(blob_, p_.actions_left), see);
    see(in.actions[rules_.options.actions]);
    if (rules_.options.regrip) see(in.regrip);
    if (p_.carried) see(in.carried);
    see(in.actions_left[p_.actions_left]);
    see(in.spare_actions[p_.actions_left - (std::max)(3 - p_.crews[seat_].size(), 0)]);
    see(in.from_edge[from_edge(blob_)]);
  }

  void show_side(const SideInputs& in, Player player, auto& see) const {
    const int rows = field_.rows_to_goal(player, p_.blob);
    const auto muster = [&](int aside, int back) {
      const int column = std::clamp(blob_.column + aside, 0, field_.width - 1);
      return squads_[player].muster({column, blob_.row - onward(player) * back},
                                    rules_.options.actions);
    };
    see(in.crew[p_.crews[player].size()]);
    see(in.bonus[bonuses_[player]]);
    see(in.rows[rows]);
    show_muster(in.here, player, muster(0, 0), see);
    if (holds(p_, player)) {
      const int speed = carrying_speed(p_.crews[player]);
      const bool carries_now = player == seat_ && can_carry(p_) && p_.actions_left > 0;
      see(in.carrying_speed[speed]);
      see(in.turns_to_goal[(rows + speed - 1) / speed - to_int(carries_now)]);
      return;
    }
    const CharacterSet rivals = p_.crews[opponent(player)];
    const int stride = enough_to_lift(rivals) ? carrying_speed(rivals) : 1;
    show_muster(in.onward, player, muster(0, stride), see);
    if (!p_.holder) return;
    const Muster left = muster(-1, stride - 1);
    const Muster right = muster(1, stride - 1);
    show_muster(in.sideways, player, left.strength() < right.strength() ? left : right, see);
  }

  void show_run(moves::Move move, auto& see) const {
    const auto& in = policy_inputs;
    const int rank = to_int(rank_of(move.character));
    const Bearing from = bearings_[seat_][move.character];
    const Bearing to = bearing_of(points_(move.space));
    see(in.leaves.first + rank * places + from.place);
    see(in.reaches.first + rank * places + to.place);
    see(in.closer.first + rank * 7 + top_speed + from.steps - to.steps);
  }

  void show_carry(Space space, auto& see) const {
    const auto& in = policy_inputs;
    const Player rival = opponent(seat_);
    const Point to = field_.point(space);
    Squad others = ready_;
    for (const Character carrier : p_.crews[seat_]) others.halt(carrier);
    const Muster joining = others.muster(to, p_.actions_left - 1);
    see(in.gain[ahead(to)]);
    see(in.rows_left[field_.rows_to_goal(seat_, space)]);
    see(in.to_edge[from_edge(to)]);
    show_muster(in.friends, seat_, joining, see);
    show_muster(in.rivals, rival, squads_[rival].muster(to, rules_.options.actions), see);
  }

  const Rules& rules_;
  const Field& field_;
  const Position& p_;
  Player seat_;
  Points points_{field_.width};
  Point blob_ = points_(p_.blob);
  PerPlayer<Map<Character, Bearing, 12>, 2> bearings_;
  PerPlayer<Squad, 2> squads_;
  Squad ready_;  // its own, as it can still move in this turn
  PerPlayer<int, 2> bonuses_;
};

}  // namespace tablerules::blob_ball::detail
