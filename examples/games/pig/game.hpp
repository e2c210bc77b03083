// Pig, a traditional dice game, as a game from outside the tree: roll to add to your turn's total,
// lose it on a 1, or hold to bank it. It has no secrets, so views and sampling come for free.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::pig {

struct Options {
  int players = 2;
  int turns = 5;

  void describe(auto& option) {
    option("players", players, Range{2, 4}, "seats at the table");
    option("turns", turns, Range{1, 10}, "turns for each player");
  }
};

enum class Face : std::uint8_t {};

struct Position {
  PerPlayer<std::int16_t, 4> banked;
  std::int16_t at_risk = 0;
  std::int16_t turn = 0;  // all players' counted
  bool rolling = false;
  std::array<std::uint8_t, 3> padding{};
};

struct Roll {
  static constexpr Form form{"roll", "roll"};
};
struct Hold {
  static constexpr Form form{"hold", "hold"};
};
struct Die {
  Face face;
  static constexpr Form form{"die", "die {face}", "face"};
};

struct Over {
  static constexpr Form form{"over", "the game is over"};
};
struct Choose {
  static constexpr Form form{"choose", "roll or hold"};
};
struct Cast {
  static constexpr Form form{"cast", "cast the die"};
};

struct Dared {
  Player player;
  static constexpr Form form{"dared", "player {player} takes the die", "player"};
};
struct Rolled {
  Face face;
  static constexpr Form form{"rolled", "the die shows {face}", "face"};
};
struct Banked {
  Player player;
  int points;
  static constexpr Form form{"banked", "player {player} banks {points} point{points:s}",
                             "player points"};
};

struct MustHold {
  static constexpr Form form{"must-hold", "with 50 points at risk, you must hold"};
};

struct Rules {
  using Options = pig::Options;
  using Position = pig::Position;
  using Move = MoveOf<Kinds<Roll, Hold>, Kinds<Die>>;
  using Prompt = OneOf<Over, Choose, Cast>;
  using Event = OneOf<Dared, Rolled, Banked>;
  using Refusal = Refusals<MustHold>;

  static constexpr Title title{"pig", "Pig", "press your luck with one die"};
  static constexpr int max_moves = 6;   // the faces of the die
  static constexpr int max_events = 2;  // a 1, and the nothing that it banks
  static constexpr int must_hold = 50;
  static constexpr int best_turn = must_hold - 1 + 6;

  Options options;
  int last_turn = options.players * options.turns;
};

inline Range domain(const Rules& /*rules*/, Face /*type*/) { return {1, 6}; }

inline Bounds bounds(const Rules& rules) {
  const int steps = rules.last_turn * (Rules::must_hold / 2 + 1);
  return {{0, rules.options.turns * Rules::best_turn}, steps, steps};
}

inline Position opening(const Rules& /*rules*/) { return {}; }

inline Player on_turn(const Rules& rules, const Position& p) {
  return static_cast<Player>(p.turn % rules.options.players);
}

inline Player mover(const Rules& rules, const Position& p) {
  if (p.turn == rules.last_turn) return Player::over;
  return p.rolling ? Player::chance : on_turn(rules, p);
}

inline Rules::Prompt ask(const Rules& rules, const Position& p) {
  if (p.turn == rules.last_turn) return Over{};
  if (p.rolling) return Cast{};
  return Choose{};
}

inline int score(const Rules& /*rules*/, const Position& p, Player player) {
  return p.banked[player];
}

void offer(const Rules& /*rules*/, const Position& p, Player /*seat*/, auto&& use) {
  if (p.rolling) return use(each<Die>(Set<Face, std::uint8_t>::of({1, 6})));
  return use(join(when(p.at_risk < Rules::must_hold, Roll{}), always(Hold{})));
}

inline std::optional<Rules::Refusal> refuse(const Rules& /*rules*/, const Position& p,
                                            Player /*seat*/, Rules::Move move) {
  if (move.is<Roll>() && p.at_risk >= Rules::must_hold) return MustHold{};
  return std::nullopt;
}

void advance(const Rules& rules, Position& p, Player /*seat*/, Rules::Move move, auto& sink) {
  const Player player = on_turn(rules, p);
  p.rolling = move.is<Roll>();
  if (p.rolling) return sink(Dared{player});
  if (move.is<Die>()) {
    const int pips = to_int(move.as<Die>().face);
    sink(Rolled{move.as<Die>().face});
    p.at_risk = static_cast<std::int16_t>(pips == 1 ? 0 : p.at_risk + pips);
    if (pips != 1) return;
  }
  sink(Banked{player, p.at_risk});
  p.banked[player] = static_cast<std::int16_t>(p.banked[player] + p.at_risk);
  p.at_risk = 0;
  ++p.turn;
}

void describe(const Rules& rules, Position& p, auto& field) {
  field("turns_done", p.turn, Range{0, rules.last_turn});
  field("banked", p.banked, bounds(rules).score);
  field("at_risk", p.at_risk, Range{0, Rules::best_turn});
  field("rolling", p.rolling);
}

inline Fault fault(const Rules& rules, const Position& p) {
  const int players = rules.options.players;
  if (p.rolling && p.at_risk >= Rules::must_hold)
    return "the die is cast when the player must hold";
  for (const Player player : all_seats(players)) {
    const int turns_had = (p.turn + players - 1 - to_int(player)) / players;
    if (p.banked[player] > turns_had * Rules::best_turn) return "a player has banked too much";
  }
  return {};
}

}  // namespace tablerules::pig

namespace tablerules {
using Pig = Game<pig::Rules>;
}  // namespace tablerules
