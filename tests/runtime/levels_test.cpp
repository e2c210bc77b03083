// What holds at every level of skill, and between the levels.
#include "support/match.hpp"
#include "tablerules/play/detail/level.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/report.hpp"

namespace tablerules::test {
namespace {

// Those that play whole games here. The last searches as `hard` does, but briefly.
const std::vector<std::string> levels{"easy", "normal", "skill:60", "mcts:30"};

Bot bot(std::string_view name) { return Bot::parse(name).value(); }

Record record_in(const std::string& name) {
  return Record::parse(read_file(SOURCE_DIR "/tests/runtime/positions/" + name)).value();
}

// Lets a bot make the next decision, and gives its notation.
std::string step(AnyState& state, std::string_view level, Rng& rng) {
  const int action = choose_action(state.view(state.to_move()), bot(level), rng).value();
  state = state.apply(action).value();
  state.advance_to_decision(rng);
  return state.game().lexicon().action_text(action);
}

Totals play(const AnyState& start, std::string_view level, std::uint64_t games) {
  return simulate(start, {.bots = {bot(level)}}, 0, games).value();
}

auto times(const AnyState& start, const Totals& totals, std::string_view action) {
  const int id = start.game().lexicon().parse_action(action).value();
  return totals.actions[static_cast<std::size_t>(id)];
}

double share_of(const AnyGame& game, Bot even, Bot odd, std::uint64_t games) {
  Plan plan{.rotate = true};
  for (int seat = 0; seat < game.players(); ++seat) {
    plan.bots.push_back(seat % 2 == 0 ? even : odd);
  }
  const Totals totals = simulate(game.start(), plan, 0, games).value();
  return make_report(game, plan, totals)->sides[0].wins.rate;
}

TEST(Levels, AreMarksOnTheDial) {
  const AnyView view = Match("goofspiel", "cards=4").play("prize 3").state().view(Player{0});
  const auto stats = [&](std::string_view name) {
    AnySearch search(view, bot(name), Rng(1));
    search.run();
    return search.stats();
  };
  EXPECT_EQ(stats("skill:25"), stats("easy"));
  EXPECT_EQ(stats("skill:50"), stats("normal"));
  EXPECT_EQ(stats("skill:100"), stats("hard"));
  EXPECT_NE(stats("easy"), stats("normal"));
}

TEST(Levels, NeverThinkLessAsSkillRises) {
  for (const bool has_policy : {false, true}) {
    for (const int usual : {1, 300, 1600, 10'000, max_iterations}) {
      const auto at = [&](int skill) {
        return detail::iterations_of({Bot::Kind::skill, skill}, usual, has_policy);
      };
      for (int skill = 1; skill <= max_skill; ++skill) ASSERT_GE(at(skill), at(skill - 1)) << skill;
      EXPECT_EQ(at(0), 1);
      EXPECT_EQ(at(50), has_policy ? 1 : std::max(usual / 50, 1));
      EXPECT_EQ(at(100), usual);
    }
  }
}

TEST(Levels, WinMoreAsSkillRises) {
  for (const Title& title : game_titles()) {
    const AnyGame game = AnyGame::create(title.name).value();
    for (const auto& [lower, higher] : {std::pair(0, 15), std::pair(15, 30), std::pair(30, 50)}) {
      const std::uint64_t games = title.name == "goofspiel" ? 2000 : 100;
      EXPECT_GT(share_of(game, {Bot::Kind::skill, higher}, {Bot::Kind::skill, lower}, games), 0.51)
          << title.name << " at " << higher;
    }
  }
}

TEST(Levels, DoNotEndAGameThatIsCertainlyLost) {
  const AnyState lost = record_in("jelly-ends-a-lost-game.txt").end();
  for (const char* level : {"skill:0", "easy", "normal", "skill:55", "mcts:1", "mcts:20"}) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      AnyState state = lost;
      Rng rng(seed);
      EXPECT_EQ(step(state, level, rng), "go d") << level;
    }
  }
}

TEST(Levels, KeepNoExperimentThatCanNeverBeValid) {
  const AnyState start =
      Record::parse(read_file(SOURCE_DIR "/examples/rules/jelly-unbalanced.txt"))->end();
  for (const std::string& level : levels) {
    const Totals totals = play(start, level, 3);
    EXPECT_EQ(times(start, totals, "keep x6"), 0) << level;
    EXPECT_GT(times(start, totals, "keep green"), 0) << level;
  }
}

TEST(Levels, KeepNoUselessPartAndNoWorthlessExperiment) {
  const AnyState start = Record::parse(
                             "game: jelly-monster-lab\nplayers: 2\ntarget: 1\n"
                             "parts: red*5 blue*5 fluff*5\n"
                             "experiments: red@a=0 red@b=2 blue@c=2 red+blue@d=3 blue@e=1\n")
                             ->end();
  for (const std::string& level : levels) {
    const Totals totals = play(start, level, 10);
    EXPECT_EQ(times(start, totals, "keep fluff") + times(start, totals, "keep x1"), 0) << level;
    EXPECT_GT(times(start, totals, "keep red"), 0) << level;
  }
}

TEST(Levels, CarryABlobThatTheyHold) {
  for (const std::string& level : levels) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      AnyState state = record_in("blob-normal-stalls.txt").end();
      Rng rng(seed);
      int steps = 0;
      while (steps < 18 && !step(state, level, rng).starts_with("carry")) ++steps;
      EXPECT_LT(steps, 18) << level << " has not carried in three turns";
    }
    EXPECT_EQ(play(record_in("blob-normal-stalls.txt").end(), level, 3).draws, 0) << level;
  }
}

TEST(Levels, NeverPassAndGoForTheBlobOnALargeField) {
  const AnyState start = record_in("blob-hard-passes.txt").start();
  for (const std::string& level : levels) {
    const Totals totals = play(start, level, 4);
    EXPECT_EQ(times(start, totals, "end"), 0) << level;
    EXPECT_LE(totals.draws, 1) << level;
  }
}

TEST(Levels, FollowTheHouseRules) {
  for (const auto& [name, options] :
       {std::pair("blob-ball", "first-actions=1"), std::pair("turn-the-tide", "rounds=2"),
        std::pair("primordial-soup", "start-bp=20; income=4"),
        std::pair("primordial-soup", "income=20; division=15")}) {
    const AnyGame game = AnyGame::create(name, options).value();
    EXPECT_GT(share_of(game, bot("normal"), bot("random"), 100), 0.75) << options;
  }
}

}  // namespace
}  // namespace tablerules::test
