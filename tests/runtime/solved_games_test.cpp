// The search on games whose answers are known, with no advice to lean on.
#include <gmock/gmock.h>

#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/play/search.hpp"

namespace tablerules::subtraction {

// Take one to three counters; who takes the last wins. The way to win is to leave a multiple of
// four.
struct Options {
  int players = 2;
  int counters = 14;
  bool refill = false;  // a player may also put one back, so positions repeat

  void describe(auto& option) {
    option("players", players, Range{2, 2}, "");
    option("counters", counters, Range{1, 30}, "");
    option("refill", refill, "");
  }
};

enum class Count : std::uint8_t {};

struct Position {
  std::int32_t left = 0;
  std::int32_t second = 0;  // is to move
};

struct Take {
  Count count;
  static constexpr Form form{"take", "take {count}", "count"};
};
struct Refill {
  static constexpr Form form{"refill", "refill"};
};

struct Rules {
  using Options = subtraction::Options;
  using Position = subtraction::Position;
  using Move = MoveOf<Kinds<Take, Refill>, Kinds<>>;
  using Prompt = OneOf<Refill>;
  using Event = OneOf<Refill>;
  using Refusal = Refusals<>;
  static constexpr Title title{"subtraction", "Subtraction", ""};
  static constexpr int max_moves = 4;
  static constexpr int max_events = 1;
  Options options;
};

inline Range domain(const Rules& /*rules*/, Count /*type*/) { return {1, 3}; }
inline Bounds bounds(const Rules& /*rules*/) { return {{0, 1}, 30, 0}; }
inline Position opening(const Rules& rules) { return {rules.options.counters}; }
inline Rules::Prompt ask(const Rules& /*rules*/, const Position& /*p*/) { return Refill{}; }
inline Fault fault(const Rules& /*rules*/, const Position& /*p*/) { return {}; }
inline Player mover(const Rules& /*rules*/, const Position& p) {
  return p.left == 0 ? Player::over : static_cast<Player>(p.second);
}
inline int score(const Rules& /*rules*/, const Position& p, Player seat) {
  return to_int(p.left == 0 && to_int(seat) != p.second);
}
void offer(const Rules& rules, const Position& p, Player /*seat*/, auto&& use) {
  use(join(each<Take>(Set<Count, std::uint8_t>::of({1, std::min(p.left, 3)})),
           when(rules.options.refill && p.left < 30, Refill{})));
}
inline std::optional<Rules::Refusal> refuse(const Rules& /*rules*/, const Position& /*p*/,
                                            Player /*seat*/, Rules::Move /*move*/) {
  return {};
}
void advance(const Rules& /*rules*/, Position& p, Player /*seat*/, Rules::Move move,
             auto& /*sink*/) {
  p.left -= move.is<Take>() ? to_int(move.as<Take>().count) : -1;
  p.second ^= 1;
}
void describe(const Rules& /*rules*/, Position& p, auto& field) {
  field("left", p.left, Range{0, 30});
  field("second", p.second);
}

std::vector<MoveStats<Rules::Move>> solve(const Options& options) {
  const auto game = Game<Rules>::create(options).value();
  Search search(game, game.view(game.start(), Player{0}), {Bot::Kind::mcts, 600}, Rng(1));
  search.run();
  return search.stats();
}

TEST(Search, ProvesTheWinningMove) {
  for (const int counters : {5, 10, 15, 21}) {
    const auto best = solve({.counters = counters}).front();
    EXPECT_EQ(best.action, Rules::Move(Take{static_cast<Count>(counters % 4)})) << counters;
    EXPECT_EQ(best.value, 1) << counters;
  }
}

TEST(Search, ProvesALoss) {
  for (const auto& move : solve({.counters = 12})) EXPECT_EQ(move.value, 0);
}

TEST(Search, EndsWherePositionsRepeat) {
  EXPECT_EQ(solve({.counters = 3, .refill = true}).front().action, Rules::Move(Take{Count{3}}));
  EXPECT_FALSE(solve({.counters = 20, .refill = true}).empty());
}

// The same game, but who takes the last loses, and a policy says to take as many as possible.
struct Misere : Rules {
  static Result<Misere> create(const Options& chosen) { return Misere{{chosen}}; }
};
inline int score(const Misere& /*rules*/, const Position& p, Player seat) {
  return to_int(p.left == 0 && to_int(seat) == p.second);
}
inline auto move_appeal(const Misere& /*rules*/, const Position& /*p*/, Player /*seat*/) {
  return [](Rules::Move move) { return 1000 * to_int(move.as<Take>().count); };
}

TEST(Search, AtALowLevelStillMakesNoMoveThatLosesAtOnce) {
  const auto game = Game<Misere>::create({.counters = 3}).value();
  Rng rng;
  for (int trial = 0; trial < 20; ++trial) {
    EXPECT_NE(choose_move(game, game.view(game.start(), Player{0}), {Bot::Kind::normal}, rng),
              Rules::Move(Take{Count{3}}));
  }
}

TEST(Search, GrowsATreeThoughHandsAreHidden) {
  const auto game = TurnTheTide::create().value();
  Rng rng;
  auto state = game.start();
  advance_to_decision(game, state, rng);
  const auto sampler = game.sampler(game.view(state, Player{0}));
  const detail::Advice advice(game);
  detail::Tree tree(advice, Player{0}, 2000);
  for (std::uint64_t world = 0; world < 2000; ++world) {
    detail::Streams luck;
    luck.seed(0, world, game.players());
    tree.try_move(game.resample(sampler, rng), game.legal_moves(state)[0], luck, 256);
  }
  EXPECT_GT(tree.branches(), 15);
}

}  // namespace tablerules::subtraction
