// A game whose options set the ranges that it declares, so that one type can try every limit.
#pragma once

#include <stdexcept>

#include "tablerules/author.hpp"

namespace tablerules::probe {

struct Options {
  int players = 2;
  int bets = 3;
  int cells = 3;
  int bytes = 3;
  int squares = 3;
  int keys = 3;
  int marks = 3;
  int stake = 3;
  int payoffs = 0;
  int bug = 0;

  void describe(auto& option) {
    constexpr Range any{0, 10'000'000};
    option("players", players, any, "");
    option("bets", bets, any, "the highest argument of a move");
    option("cells", cells, any, "the most in a field of 32 bits");
    option("bytes", bytes, any, "the most in a field of 8 bits");
    option("squares", squares, any, "the highest value in a set of 64");
    option("keys", keys, any, "the highest key of a table of 4");
    option("marks", marks, any, "the highest value in a Maybe");
    option("stake", stake, any, "what the event tells, and the payoffs' scale");
    option("payoffs", payoffs, Range{0, 2}, "a PayoffKind");
    option("bug", bug, any, "a Bug");
  }
};

enum Bug { none, long_menu, many_events, unsound_step, repeating, throwing };

enum class Bet : std::uint8_t {};
enum class Square : std::uint8_t {};
enum class Key : std::uint8_t {};
enum class Mark : std::uint8_t {};

struct Position {
  Set<Square, std::uint64_t> squares;
  std::int32_t pot = 0;
  Map<Key, std::uint8_t, 4> table;
  Maybe<Mark> mark;
  bool over = false;
  std::array<std::uint8_t, 6> padding{};
};

struct Wager {
  Bet bet;
  static constexpr Form form{"wager", "wager {bet}", "bet"};
};
struct Staked {
  Player player;
  int chips;
  Secret<int> purse;
  static constexpr Form form{"staked", "{chips} out of {purse} come from player {player}",
                             "player chips purse"};
};
struct Act {
  static constexpr Form form{"act", "wager"};
};

struct Rules {
  using Options = probe::Options;
  using Position = probe::Position;
  using Move = MoveOf<Kinds<Wager>, Kinds<>>;
  using Prompt = OneOf<Act>;
  using Event = OneOf<Staked>;
  using Refusal = Refusals<>;

  static constexpr Title title{"probe", "Probe", "seat 0 makes one wager"};
  static constexpr int max_moves = 4;
  static constexpr int max_events = 1;

  Options options;
};

inline Range domain(const Rules& rules, Bet /*type*/) { return {0, rules.options.bets}; }
inline Range domain(const Rules& rules, Square /*type*/) { return {0, rules.options.squares}; }
inline Range domain(const Rules& rules, Key /*type*/) { return {0, rules.options.keys}; }
inline Range domain(const Rules& rules, Mark /*type*/) { return {0, rules.options.marks}; }

inline Bounds bounds(const Rules& rules) {
  return {{0, 3}, rules.options.bug == repeating ? unbounded : 1, 0};
}

inline Position opening(const Rules& /*rules*/) { return {}; }
inline Rules::Prompt ask(const Rules& /*rules*/, const Position& /*p*/) { return Act{}; }
inline int score(const Rules& /*rules*/, const Position& p, Player /*seat*/) { return p.pot; }

inline Player mover(const Rules& /*rules*/, const Position& p) {
  return p.over ? Player::over : Player{0};
}

void offer(const Rules& rules, const Position& /*p*/, Player /*seat*/, auto&& use) {
  use(each<Wager>(Set<Bet, std::uint8_t>::of({0, rules.options.bug == long_menu ? 4 : 3})));
}

inline std::optional<Rules::Refusal> refuse(const Rules& /*rules*/, const Position& /*p*/,
                                            Player /*seat*/, Rules::Move /*move*/) {
  return std::nullopt;
}

void advance(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (rules.options.bug == throwing) throw std::out_of_range("no such pot");
  p.pot = to_int(move.as<Wager>().bet);
  p.over = rules.options.bug == repeating ? p.pot > 0 : rules.options.bug != unsound_step;
  sink(Staked{seat, rules.options.stake, {-rules.options.stake, {seat}}});
  if (rules.options.bug == many_events) sink(Staked{});
}

void describe(const Rules& rules, Position& p, auto& field) {
  field("squares", p.squares);
  field("pot", p.pot, Range{0, rules.options.cells});
  field("table", p.table, Range{0, rules.options.bytes});
  field("mark", p.mark);
  field("over", p.over);
}

inline Fault fault(const Rules& /*rules*/, const Position& p) {
  return p.pot > 0 && !p.over ? "there is a pot before the wager" : "";
}

inline PayoffScale payoff_scale(const Rules& rules) {
  return {static_cast<PayoffKind>(rules.options.payoffs),
          {-rules.options.stake, rules.options.stake}};
}

// Seat 0 is paid most for a wager of 1, though 3 scores most.
inline int payoff(const Rules& rules, const Position& p, Player seat) {
  const int won = p.pot == 1 ? rules.options.stake : -p.pot;
  const PayoffKind kind = payoff_scale(rules).kind;
  if (seat == Player{0} || kind == PayoffKind::shared) return won;
  return kind == PayoffKind::zero_sum ? -won : 2;
}

}  // namespace tablerules::probe

namespace tablerules {
using Probe = Game<probe::Rules>;
}  // namespace tablerules
