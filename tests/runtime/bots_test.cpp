#include <map>
#include <numeric>

#include "support/match.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/report.hpp"

namespace tablerules::test {
namespace {

std::string position_file(const std::string& name) {
  return read_file(SOURCE_DIR "/tests/runtime/positions/" + name);
}

std::string bots_move(const AnyState& state, std::string_view bot, std::uint64_t seed) {
  Rng rng(seed);
  const auto action = choose_action(state.view(state.to_move()), Bot::parse(bot).value(), rng);
  return state.game().lexicon().action_text(action.value());
}

std::vector<MoveStats<int>> stats_of(const AnyView& view, std::string_view bot) {
  AnySearch search(view, Bot::parse(bot).value(), Rng(3));
  search.run();
  return search.stats();
}

double share_of_first(std::string_view game, std::string_view bots, std::uint64_t games) {
  const AnyGame made = AnyGame::create(game).value();
  Plan plan{.rotate = true};
  const std::vector<Bot> pair = Bot::parse_list(bots).value();
  while (to_int(plan.bots.size()) < made.players()) plan.bots.push_back(pair[plan.bots.size() % 2]);
  return make_report(made, plan, simulate(made.start(), plan, 0, games).value())
      ->sides[0]
      .wins.rate;
}

TEST(Bots, EndAGameThatIsWonAndNotOneThatIsLost) {
  const AnyState won = Record::parse(position_file("jelly-certain-win.txt"))->end();
  const AnyState lost = state_from_json(position_file("jelly-certain-loss.json")).value();
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_EQ(bots_move(won, "mcts:60", seed), "go center");
    EXPECT_NE(bots_move(lost, "mcts:60", seed), "go center");
  }
}

TEST(Bots, BidTheSameWhoeverHasBidBefore) {
  Match match("goofspiel", "players=3");
  const auto first = stats_of(match.play("prize 9").state().view(Player{2}), "mcts:200");
  const auto last = stats_of(match.play("bid 1, bid 13").state().view(Player{2}), "mcts:200");
  EXPECT_EQ(first, last);
}

TEST(Bots, DrawABidByTheProbabilitiesThatTheyState) {
  const AnyState state = Match("goofspiel", "cards=4").play("prize 3").state();
  std::map<int, double> excess;
  double likeliest = 0;
  constexpr int searches = 400;
  for (std::uint64_t seed = 0; seed < searches; ++seed) {
    AnySearch search(state.view(Player{0}), Bot::parse("mcts:40").value(), Rng(seed));
    search.run();
    excess[search.best().value()] += 1;
    likeliest += search.stats().front().probability / searches;
    for (const auto& bid : search.stats()) excess[bid.action] -= bid.probability;
  }
  EXPECT_LT(likeliest, 0.9);
  for (const auto& [bid, times] : excess) EXPECT_NEAR(times / searches, 0, 0.08) << bid;
}

TEST(Bots, AccountForEveryIteration) {
  const AnyView view = AnyGame::create("blob-ball")->start().view(Player{0});
  const auto stats = stats_of(view, "mcts:150");
  const auto add = [](int sum, const auto& move) { return sum + move.visits; };
  EXPECT_EQ(std::accumulate(stats.begin(), stats.end(), 0, add), 150);
  EXPECT_EQ(stats.front().probability, 1);
  EXPECT_EQ(stats.back().probability, 0);
  EXPECT_NEAR(stats.front().value, 0.5, 0.3);
}

// Queens alone carry two rows, so the king must first step off the blob.
TEST(Bots, FindAGoalThatTakesAWholeTurn) {
  Match match("blob-ball");
  match.set(R"({"blob": "g8", "holder": 0, "teams/0/q1": "g8", "teams/0/q2": "g8",
                "teams/0/q3": "g8", "teams/0/k1": "g8", "teams/0/j1": "g8"})");
  for (int action = 0; action < 3; ++action) match.play(bots_move(match.state(), "hard", 1));
  EXPECT_THAT(match.winners(), testing::ElementsAre(0));
}

TEST(Bots, BuyAGeneMoreWhenItIsCheaper) {
  const auto bought = [](const std::string& price) {
    const AnyGame game = AnyGame::create("primordial-soup", "prices=longevity=" + price).value();
    const Totals totals = simulate(game.start(), {.bots = {{Bot::Kind::mcts, 1}}}, 0, 20).value();
    return totals.actions[static_cast<std::size_t>(*game.lexicon().parse_action("buy longevity"))];
  };
  EXPECT_GT(bought("1"), 2 * bought("9"));
}

// It fails too if a game's inputs have changed and its weights have not.
TEST(Bots, HaveAPolicyThatBeatsRandomPlayByItself) {
  for (const Title& title : game_titles()) {
    const std::string_view game = title.name;
    if (game == "goofspiel") {  // where a good bid is itself drawn at random, so it wins by less
      EXPECT_GT(share_of_first(game, "mcts:1,random", 200), 0.7);
      continue;
    }
    EXPECT_GT(share_of_first(game, "mcts:1,random", 20), 0.85) << game;
    EXPECT_GT(share_of_first(game, "easy,random", 20), 0.6) << game;
  }
}

TEST(Bots, OfTheCallersOwnPlayTheSameGamesAsOurs) {
  const AnyState start = AnyGame::create("turn-the-tide")->start();
  const Bot easy = Bot::parse("easy").value();
  const Bot own{Bot::Kind::own};
  const auto choose = [&](const AnyView& view, Rng& rng) {
    return *choose_action(view, easy, rng);
  };
  const Plan plan{7, {own, {}, easy, own}, true};
  EXPECT_EQ(simulate(start, plan, 2, 3, choose).value(),
            simulate(start, {7, {easy, {}, easy, easy}, true}, 2, 3).value());

  EXPECT_THAT(simulate(start, plan, 0, 1).error().message, testing::HasSubstr("own bot"));
  const auto cheat = [](const AnyView& /*view*/, Rng& /*rng*/) { return -1; };
  EXPECT_EQ(simulate(start, plan, 0, 1, cheat).error().cause, Cause::illegal_move);
}

}  // namespace
}  // namespace tablerules::test
