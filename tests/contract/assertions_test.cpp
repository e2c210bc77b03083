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
  EXPECT_DEATH(play_with(probe::long_menu), "more moves than max_moves");
  EXPECT_DEATH(play_with(probe::many_events), "more events than max_events");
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
  EXPECT_DEATH(full.assign(3, 0), "past its capacity");
  EXPECT_DEATH(full.insert(full.end(), {3}), "past its capacity");
  EXPECT_DEATH(full.insert(full.end(), 1, 3), "past its capacity");
  EXPECT_DEATH((List<int, 2>{1, 2, 3}), "past its capacity");
  EXPECT_DEATH((List<int, 2>(3)), "past its capacity");
  EXPECT_DEATH(full[2], "no such element");
  full.clear();
  EXPECT_DEATH(full.back(), "no such element");
  EXPECT_DEATH(full.pop_back(), "no such element");
}

TEST(AssertionsDeathTest, ABagKeepsToItsCopies) {
  BagOf<Key, 3, 2> pair;
  pair += Key{0};
  pair += Key{0};
  EXPECT_DEATH(pair.insert(Key{0}), "no room");
  EXPECT_DEATH(pair.insert(Key{3}), "outside its bag");
  EXPECT_DEATH(pair += pair, "no room");
  EXPECT_DEATH(decltype(pair)() -= pair, "lacks the copies");
  EXPECT_EQ(pair.count(Key{32}), 0);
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
  EXPECT_DEATH((Lanes<Key, std::int8_t>().add(Key{0}, 128)), "does not fit its lane");
  lanes.set(Key{0}, 1);
  EXPECT_DEATH(lanes.fill(Key{0}, 2), "is not blank");
  EXPECT_FALSE(squares.of({0, 63}).contains(Square{70}));
  EXPECT_DEATH(*Maybe<Bet>{}, "an empty Maybe");
}

}  // namespace
}  // namespace tablerules
