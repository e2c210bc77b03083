// What TABLERULES_ASSERTIONS catches. This program has it on, and so links none of our libraries.
#include <gtest/gtest.h>

#include "contract/probe/game.hpp"
#include "tablerules/play/playout.hpp"

namespace tablerules {
namespace {

using probe::Bet;
using probe::Key;
using probe::Square;

void play_with(probe::Bug bug) {
  const Probe game = Probe::create({.bug = bug}).value();
  auto state = game.start();
  game.advance_unchecked(state, game.legal_moves(state).back());
}

TEST(AssertionsDeathTest, AGameIsHeldToItsCapacitiesAndItsFault) {
  play_with(probe::none);
  EXPECT_DEATH(play_with(probe::long_menu), "more than max_moves");
  EXPECT_DEATH(play_with(probe::many_events), "more than max_events");
  EXPECT_DEATH(play_with(probe::unsound_step), "there is a pot before the wager");
}

TEST(AssertionsDeathTest, APlayoutRunsFaultToo) {
  const Probe game = Probe::create({.bug = probe::unsound_step}).value();
  Rng rng;
  EXPECT_DEATH(play_out(game, game.start(), rng), "there is a pot before the wager");
}

TEST(AssertionsDeathTest, AnUncheckedMoveMustBeLegal) {
  const Probe game = Probe::create().value();
  auto state = game.start();
  EXPECT_DEATH(game.advance_unchecked(state, Player{1}, probe::Wager{}), "is not legal");
}

TEST(AssertionsDeathTest, AListKeepsToItsCapacity) {
  List<int, 2> full{1, 2};
  EXPECT_DEATH(full.push_back(3), "past its capacity");
  EXPECT_DEATH(full.emplace_back(3), "past its capacity");
  EXPECT_DEATH(full.insert(full.begin(), 3), "past its capacity");
  EXPECT_DEATH(full.resize(3), "past its capacity");
}

TEST(AssertionsDeathTest, ValuesKeepToTheirContainers) {
  Set<Square, std::uint64_t> squares;
  Map<Key, int, 4> map;
  Lanes<Key, std::uint8_t> lanes;
  EXPECT_DEATH(squares.insert(Square{70}), "outside its Set");
  EXPECT_DEATH(squares.insert_if(true, Square{70}), "outside its Set");
  EXPECT_DEATH(squares.of({0, 80}), "too wide for its Set");
  EXPECT_DEATH(squares.lowest(), "an empty Set");
  EXPECT_DEATH(counted(squares, 1), "another size");
  EXPECT_DEATH(map[Key{4}], "outside its Map");
  EXPECT_DEATH(lanes.add(Key{0}, 256), "does not fit its lane");
  EXPECT_DEATH(*Maybe<Bet>{}, "an empty Maybe");
}

}  // namespace
}  // namespace tablerules
