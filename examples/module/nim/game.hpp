// Nim with one heap: take one to three stones, and whoever takes the last one wins.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::nim {

struct Options {
  int players = 2;
  int stones = 21;

  void describe(auto& option) {
    option("players", players, Range{2, 4}, "seats at the table");
    option("stones", stones, Range{1, 100}, "in the heap at the start");
  }
};

enum class Count : std::uint8_t {};

struct Position {
  std::uint8_t stones = 0;
  Player turn{};  // at the end, the winner
  std::array<std::uint8_t, 6> padding{};
};

struct Take {
  Count count;
  static constexpr Form form{"take", "take {count}", "count"};
};
struct Heap {
  int stones;
  static constexpr Form form{"heap", "the heap has {stones} stone{stones:s}", "stones"};
};
struct Took {
  Player player;
  Count count;
  static constexpr Form form{"took", "player {player} takes {count}", "player count"};
};

struct Rules {
  using Options = nim::Options;
  using Position = nim::Position;
  using Move = MoveOf<Kinds<Take>, Kinds<>>;
  using Prompt = OneOf<Heap>;
  using Event = OneOf<Took>;
  using Refusal = Refusals<Heap>;

  static constexpr Title title{"nim", "Nim", "take the last stone"};
  static constexpr int max_moves = 3;
  static constexpr int max_events = 1;

  Options options;
};

inline Range domain(const Rules& /*rules*/, Count /*type*/) { return {1, 3}; }
inline Bounds bounds(const Rules& rules) { return {{0, 1}, rules.options.stones}; }
inline Rules::Prompt ask(const Rules& /*rules*/, const Position& p) { return Heap{p.stones}; }

inline Position opening(const Rules& rules) {
  return {static_cast<std::uint8_t>(rules.options.stones)};
}

inline Player mover(const Rules& /*rules*/, const Position& p) {
  return p.stones == 0 ? Player::over : p.turn;
}

inline int score(const Rules& /*rules*/, const Position& p, Player seat) {
  return p.stones == 0 && seat == p.turn ? 1 : 0;
}

void offer(const Rules& /*rules*/, const Position& p, Player /*seat*/, auto&& use) {
  use(each<Take>(Set<Count, std::uint8_t>::of({1, std::min<int>(p.stones, 3)})));
}

inline std::optional<Rules::Refusal> refuse(const Rules& /*rules*/, const Position& p,
                                            Player /*seat*/, Rules::Move move) {
  if (to_int(move.as<Take>().count) > p.stones) return Heap{p.stones};
  return std::nullopt;
}

void advance(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  const Count count = move.as<Take>().count;
  p.stones = static_cast<std::uint8_t>(p.stones - to_int(count));
  if (p.stones > 0) p.turn = left_of(seat, rules.options.players);
  sink(Took{seat, count});
}

void describe(const Rules& rules, Position& p, auto& field) {
  field("stones", p.stones, Range{0, rules.options.stones});
  field("turn", p.turn);
}

inline Fault fault(const Rules& /*rules*/, const Position& /*p*/) { return {}; }

}  // namespace tablerules::nim

namespace tablerules {
using Nim = Game<nim::Rules>;
}  // namespace tablerules
