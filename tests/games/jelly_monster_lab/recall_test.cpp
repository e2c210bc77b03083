// Draws from a view and a recall, against every state that the viewer's events allow.
#include <set>
#include <unordered_set>
#include <vector>

#include <gmock/gmock.h>

#include "tablerules/games/jelly_monster_lab/game.hpp"

namespace tablerules::jelly_monster_lab::detail {
namespace {

using Jelly = JellyMonsterLab;

// A rival's memory, the field `unseen`, is no card's place.
std::vector<std::uint64_t> places_of_cards(const Jelly::State& state) {
  std::vector<std::uint64_t> places;
  const auto add = [&](const Pile& pile) {
    places.push_back(tablerules::detail::hash_words(&pile, sizeof pile));
  };
  for (const Lab lab : all_labs) add(state->labs[lab]);
  for (const Player player : all_seats(max_seats)) {
    add(state->hands[player]);
    places.push_back(state->achieved[player].bits());
  }
  return places;
}

// A game of random moves, and one viewer's recall of it.
struct Watched {
  Watched(const Options& options, Player viewer, std::uint64_t seed)
      : game(Jelly::create(options).value()), recall(viewer), rng(seed) {}

  bool over() const { return game.to_move(state) == Player::over; }
  Jelly::View view() const { return game.view(state, recall.viewer()); }

  Jelly::Move step() {
    const Jelly::Move move = game.random_move(state, rng).value();
    game.advance_unchecked(state, move, recall);
    return move;
  }

  Jelly game;
  Jelly::State state = game.start();
  Jelly::Recall recall;
  Rng rng;
};

// Plays every way in which the rivals and chance could have told the viewer the same.
class InformationSet {
 public:
  explicit InformationSet(const Jelly::State& start) : states_{start} {}

  void follow(const Jelly& game, const Jelly::State& before, Jelly::Move made, Player viewer) {
    Jelly::EventLog told{viewer};
    static_cast<void>(game.apply_unchecked(before, made, told));
    const bool secret = !made.is<moves::Go>() && game.to_move(before) != viewer;
    std::unordered_set<Jelly::State> next;
    for (const Jelly::State& state : states_) {
      for (const Jelly::Move move : game.legal_moves(state)) {
        if (secret ? move.kind() != made.kind() : move != made) continue;
        Jelly::EventLog log{viewer};
        const Jelly::State after = game.apply_unchecked(state, move, log);
        if (log.events == told.events) next.insert(after);
      }
    }
    states_ = std::move(next);
  }

  auto places() const {
    std::set<std::vector<std::uint64_t>> all;
    for (const Jelly::State& state : states_) all.insert(places_of_cards(state));
    return all;
  }

 private:
  std::unordered_set<Jelly::State> states_;
};

TEST(JellyRecall, EveryDrawIsAStateThatTheEventsAllow) {
  const Options tiny{.players = 2,
                     .parts = "p*3 q*1",
                     .experiments = "p@a=1 p+q@a=2 p@b=3 q@b=4 p@c=5",
                     .max_turns = 14};
  int forgetful = 0;
  std::size_t allowed = 0;
  std::size_t drawn = 0;
  for (std::uint64_t seed = 0; seed < 9; ++seed) {
    const Player viewer = seed == 0 ? Player::spectator : static_cast<Player>(seed % 2);
    Watched watched(tiny, viewer, seed);
    const Jelly& game = watched.game;
    InformationSet possible(watched.state);
    for (int steps = 1; !watched.over(); ++steps) {
      const Jelly::State before = watched.state;
      possible.follow(game, before, watched.step(), viewer);
      if (steps % 7 != 0 && !watched.over()) continue;

      const auto places = possible.places();
      const auto sampler = game.sampler(watched.view(), watched.recall).value();
      std::set<std::vector<std::uint64_t>> found;
      for (int draw = 0; draw < 20; ++draw) {
        const Jelly::State sample = game.resample(sampler, watched.rng);
        ASSERT_EQ(game.view(sample, viewer), watched.view());
        ASSERT_TRUE(places.contains(places_of_cards(sample)))
            << "seed " << seed << ", step " << steps;
        found.insert(places_of_cards(sample));
      }
      drawn += found.size();
      allowed += (std::min)(places.size(), std::size_t{20});
      forgetful +=
          places.contains(places_of_cards(game.resample(game.sampler(watched.view()), watched.rng)))
              ? 0
              : 1;
    }
  }
  EXPECT_GT(forgetful, 10);  // the view alone does not pass this test
  EXPECT_GT(2 * drawn, allowed);
}

TEST(JellyRecall, MayBeginAtAnyStepAndHoldsToTheEnd) {
  for (const int begins_at : {0, 20, 90}) {
    Watched watched({.max_turns = 60}, Player{1}, 5);
    for (int steps = 0; !watched.over(); ++steps) {
      if (steps == begins_at) watched.recall = Jelly::Recall(Player{1});
      watched.step();
      if (steps % 97 != 0 && !watched.over()) continue;
      const auto sampler = watched.game.sampler(watched.view(), watched.recall).value();
      const Jelly::State sample = watched.game.resample(sampler, watched.rng);
      ASSERT_EQ(watched.game.view(sample, Player{1}), watched.view());
      ASSERT_EQ(fault(watched.game.rules(), *sample), "");
    }
  }
}

TEST(JellyRecall, MayBeginInTheMiddleOfAStep) {
  Watched watched(
      {.players = 2, .parts = "p*7", .experiments = "p@a=1 p@b=2 p@c=3 p@d=4 p@e=5 p@f=6"},
      Player{0}, 7);
  while (watched.state->turns < 12 && !watched.over()) watched.step();
  for (auto events = watched.recall.events(); !events.empty(); events = events.subspan(1)) {
    Jelly::Recall latest(Player{0});
    for (const Event& event : events) latest.remember(event);
    ASSERT_TRUE(watched.game.sampler(watched.view(), latest)) << events.size();
  }
}

TEST(JellyRecall, OneOfAnotherViewerOrAnotherMomentIsRefused) {
  Watched watched({}, Player{0}, 6);
  while (watched.state->turns < 8) watched.step();
  const Jelly::Recall earlier = watched.recall;
  while (watched.state->turns < 12) watched.step();
  const auto error = [&](const Jelly::View& view, const Jelly::Recall& recall) {
    return watched.game.sampler(view, recall).error().message;
  };
  EXPECT_THAT(error(watched.view(), earlier), testing::HasSubstr("do not lead to this view"));
  EXPECT_THAT(error(watched.game.view(watched.state, Player{1}), watched.recall),
              testing::HasSubstr("another viewer's"));
}

}  // namespace
}  // namespace tablerules::jelly_monster_lab::detail
