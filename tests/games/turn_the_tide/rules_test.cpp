#include "support/match.hpp"

namespace tablerules::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

// Dealt in order, so player 0 has the lowest cards. With four players, the basic hands have 1, 10,
// 10 and 1 buoys, and the published ones 0, 6, 12 and 6.
Match dealt(std::string_view options = {}) {
  Match match("turn-the-tide", options);
  while (match.get("step") == R"("deal")") match.play(match.legal().front());
  return match;
}

// Plays the first legal action until the path has that value.
void play_until(Match& match, std::string_view path, std::string_view value) {
  while (match.get(path) != value) match.play(match.legal().front());
}

// The edits which say that the cards up to `last` are played, but for those left in hand.
std::string played_cards(int last, auto is_left) {
  std::string list;
  for (int card = 1; card <= last; ++card) {
    if (!is_left(card)) list += (list.empty() ? "[" : ",") + std::to_string(card);
  }
  return R"("played": )" + list + R"(], "revealed": )" + list + ']';
}

// The twelfth trick of four players' first round, with tides 1 and 2 drawn. Player 3 will take the
// 1 and player 2 the 2.
Match last_trick(std::string_view options) {
  Match match = dealt(options);
  const int hand = match.state().game().options()[1].value == "basic" ? 15 : 12;
  match.set(R"({"tricks_done": 11, "tide_pile": [1, 2], )" +
            played_cards(4 * hand, [&](int card) { return (card - 1) % hand >= 11; }) + '}');
  return match.play("tide 1, tide 2");
}

TEST(TurnTheTide, TheBasicEditionDealsEveryCardAndThePublishedTwelveEach) {
  EXPECT_THAT(dealt("players=3").play("tide 1, tide 2").legal(), SizeIs(20));
  EXPECT_THAT(dealt("players=4").play("tide 1, tide 2").legal(), SizeIs(15));
  EXPECT_THAT(dealt("players=3; edition=published").play("tide 1, tide 2").legal(), SizeIs(12));
}

TEST(TurnTheTide, ACardIsDealtOnce) {
  Match match("turn-the-tide");
  match.play("deal 17");
  EXPECT_THAT(match.legal(), SizeIs(59));
  EXPECT_EQ(match.refusal("deal 17"), "card 17 has already been dealt");
  EXPECT_EQ(match.refusal("tide 1"),
            "this step calls for another kind of move (chance: deal a card to player 0)");
}

TEST(TurnTheTide, HandsHaveTheRulebooksBuoys) {
  const auto buoys = [](std::initializer_list<int> hand) {
    Match match("turn-the-tide", "edition=published");
    for (const int card : hand) match.play("deal " + std::to_string(card));
    play_until(match, "step", R"("tide")");
    return match.get("buoys/0");
  };
  EXPECT_EQ(buoys({1, 4, 10, 13, 19, 26, 31, 33, 37, 41, 50, 53}), "5");
  EXPECT_EQ(buoys({7, 14, 17, 18, 22, 25, 28, 35, 39, 40, 47, 59}), "6");
  EXPECT_EQ(buoys({2, 5, 6, 15, 20, 27, 36, 43, 49, 51, 55, 60}), "3");
}

TEST(TurnTheTide, TidesAreWeightedByTheCopiesLeft) {
  Match match = dealt();
  EXPECT_THAT(match.play("tide 2").weights(), ElementsAre(2, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2));
  match.play("tide 2, play 1, play 16, play 31, play 46");
  EXPECT_THAT(match.legal(), Not(Contains("tide 2")));
  EXPECT_EQ(match.refusal("tide 2"), "both copies of tide 2 have been drawn this round");
}

TEST(TurnTheTide, TheHighestCardTakesTheLowerTideAndTheHighestWaterLoses) {
  Match match = dealt();
  match.play("tide 9, tide 4, play 1, play 16, play 31, play 46");
  EXPECT_EQ(match.get("water"), "[0,0,9,4]");
  EXPECT_EQ(match.get("buoys"), "[1,10,9,1]");
  EXPECT_THAT(match.told(), Contains("player 2 loses a buoy, and has 9 left"));
}

TEST(TurnTheTide, WaterFromAnEarlierTrickLosesAgain) {
  Match match = last_trick("").set(R"({"water/1": 12})");
  EXPECT_THAT(match.play("play 15, play 30, play 45, play 60").told(),
              Contains("player 1 loses a buoy, and has 9 left"));
}

TEST(TurnTheTide, TiedHighestWaterAllLoseABuoy) {
  Match match = dealt("edition=published");
  match.play("tide 7, tide 7, play 1, play 13, play 25, play 37");
  EXPECT_EQ(match.get("buoys"), "[0,6,11,5]");
}

TEST(TurnTheTide, ACardMustBeInHandAndUnplayed) {
  Match match = dealt();
  match.play("tide 1, tide 2, play 1, play 16, play 31, play 46, tide 3, tide 4");
  EXPECT_EQ(match.refusal("play 1"), "you have already played card 1 this round");
  EXPECT_EQ(match.refusal("play 17"), "card 17 is not in your hand");
}

TEST(TurnTheTide, InTheBasicEditionLosingTheLastBuoyIsOut) {
  Match match = dealt();
  match.play("tide 7, tide 7, play 1, play 16, play 31, play 46, tide 1, tide 2");
  EXPECT_EQ(match.get("afloat"), "[0,1,2]");
  EXPECT_THAT(match.legal(Player{3}), IsEmpty());
  // Player 3's water of 7 no longer counts.
  EXPECT_EQ(match.play("play 2, play 17, play 32").get("buoys"), "[1,9,9,0]");
}

TEST(TurnTheTide, InThePublishedEditionOnlyALossWithNoBuoyIsOut) {
  Match match = dealt("edition=published").set(R"({"buoys/2": 1})");
  match.play("tide 1, tide 9, play 1, play 13, play 25, play 37");
  EXPECT_EQ(match.get("afloat"), "[0,1,2,3]");
  match.play("tide 1, tide 9, play 2, play 14, play 26, play 38");
  EXPECT_EQ(match.get("afloat"), "[0,1,3]");
}

TEST(TurnTheTide, ThePublishedRoundEndsWithTwoInAndThoseOutScoreMinusOne) {
  Match match = dealt("players=3; edition=published").set(R"({"buoys/1": 0})");
  match.play("tide 1, tide 9, play 1, play 13, play 25");
  EXPECT_THAT(match.scores(), ElementsAre(0 + 1, -1, 12));
  EXPECT_EQ(match.get("rounds_done"), "1");
}

TEST(TurnTheTide, TheBasicRoundEndsWithOneInAndThoseOutScoreNothing) {
  Match match = dealt("players=3").set(R"({"buoys": [4, 1, 1]})");
  match.play("tide 5, tide 5, play 1, play 21, play 41");
  EXPECT_THAT(match.scores(), ElementsAre(4 + 1, 0, 0));
}

TEST(TurnTheTide, WithAChainTheNextHighestWaterLosesWhenAPlayerGoesOut) {
  const auto buoys_after = [](std::string_view options) {
    Match match = dealt(options).set(R"({"buoys": [0, 6, 0, 6]})");
    return match.play("tide 3, tide 8, play 1, play 13, play 25, play 37").get("buoys");
  };
  EXPECT_EQ(buoys_after("edition=published"), "[0,6,0,6]");
  EXPECT_EQ(buoys_after("edition=published; chain=true"), "[0,6,0,5]");
}

TEST(TurnTheTide, InAChainAPlayerCanLoseTwice) {
  Match match = dealt("chain=true");
  match.play("tide 7, tide 7, play 1, play 16, play 31, play 46");
  EXPECT_EQ(match.get("buoys"), "[1,10,8,0]");
}

TEST(TurnTheTide, InAChainAWaterLevelOfZeroNeverLoses) {
  Match match = dealt("chain=true").set(R"({"buoys/2": 1})");
  match.play("tide 3, tide 8, play 1, play 16, play 31, play 46");
  EXPECT_EQ(match.get("afloat"), "[0,1]");
  EXPECT_EQ(match.get("buoys"), "[1,10,0,0]");
}

TEST(TurnTheTide, ARoundScoresAsInTheRulebook) {
  Match match("turn-the-tide", "edition=published");
  for (const int first : {25, 13, 37, 1}) {  // hands of 12, 6, 6 and 0 buoys
    for (int card = first; card < first + 12; ++card) match.play("deal " + std::to_string(card));
  }
  // Player 3 needs a buoy and the highest card.
  match.set(R"({"hands/3": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 36, 60], "hands/0/11": 11,
                "buoys/0": 11})");
  match.set(R"({"tricks_done": 11, "tide_pile": [3, 4], "buoys": [3, 1, 2, 1],
                "water": [8, 10, 0, 0], )" +
            played_cards(47, [](int card) { return card == 11 || card == 12 || card == 24; }) +
            '}');
  // This leaves buoys 3, 0, 2, 1 and water 8, 10, 4, 3.
  match.play("tide 3, tide 4, play 11, play 24, play 48, play 60");
  EXPECT_THAT(match.scores(), ElementsAre(3, 0, 2, 2));
}

TEST(TurnTheTide, EveryoneWithTheLowestWaterScoresOneMore) {
  Match match = last_trick("");
  match.play("play 15, play 30, play 45, play 60");
  EXPECT_THAT(match.scores(), ElementsAre(1 + 1, 10 + 1, 9, 1));
}

TEST(TurnTheTide, HandsPassRightInTheBasicEditionAndLeftInThePublished) {
  Match basic = last_trick("").play("play 15, play 30, play 45, play 60");
  EXPECT_EQ(basic.get("hands/0/0"), "16");
  EXPECT_EQ(basic.get("buoys"), "[10,10,1,1]");
  EXPECT_THAT(basic.play("tide 1, tide 2").legal(), SizeIs(15));
  Match published = last_trick("edition=published").play("play 12, play 24, play 36, play 48");
  EXPECT_EQ(published.get("hands/0/0"), "37");
}

TEST(TurnTheTide, TheGameHasARoundForEachPlayer) {
  Match match = dealt("players=3");
  play_until(match, "step", R"("over")");
  EXPECT_EQ(match.get("rounds_done"), "2");
  EXPECT_THAT(match.winners(), Not(IsEmpty()));
}

TEST(TurnTheTide, APlayerSeesItsOwnCardsAndThoseRevealed) {
  Match match("turn-the-tide");
  EXPECT_THAT(match.play("deal 9").told(Player{1}), ElementsAre("player 0 is dealt a hidden card"));
  match = dealt().play("tide 1, tide 2, play 3, play 16, play 31, play 46, tide 3, tide 4, play 5");
  EXPECT_THAT(match.told(Player{1}), ElementsAre("player 0 plays a hidden card"));
  EXPECT_EQ(match.get("hands/0", Player{1}), "[3]");
  EXPECT_EQ(match.get("bid", Player{1}), "null");
  EXPECT_EQ(match.get("bid", Player{0}), "5");
  EXPECT_EQ(match.get("starting_buoys", Player::spectator), "[1,10,10,1]");
}

TEST(TurnTheTide, APlayerRemembersTheHandsThatItHasHeld) {
  const Match match = last_trick("").play("play 15, play 30, play 45, play 60");
  EXPECT_EQ(match.get("hands/3", Player{0}), "[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]");
  EXPECT_EQ(match.get("hands/3", Player{1}), "[1,2,3,4,5,6,7,8,9,10,11,15]");
}

TEST(TurnTheTide, ImpossiblePositionsDoNotLoad) {
  const Match match = dealt().play("tide 1, tide 2, play 3");
  EXPECT_THAT(match.fault(R"({"hands/1/0": 1})"), HasSubstr("a card is in two hands"));
  EXPECT_THAT(match.fault(R"({"buoys/0": 2})"), HasSubstr("more buoys than its hand gives"));
  EXPECT_THAT(match.fault(R"({"bids/0": 16})"), HasSubstr("not a card that its player holds"));
  EXPECT_THAT(match.fault(R"({"low_tide": 2})"), HasSubstr("more than twice"));
  EXPECT_THAT(match.fault(R"({"scores/0": 1})"), HasSubstr("beyond what the finished rounds"));
}

TEST(TurnTheTide, RoundsEndsTheGameEarly) {
  Rng rng;
  AnyState state = Match("turn-the-tide", "rounds=2").state();
  state.advance_to_end(rng);
  EXPECT_EQ(Match(state).get("rounds_done"), "1");
  EXPECT_NE(Match(state).fault(R"({"rounds_done": 2})"), "");
  EXPECT_FALSE(state.cut_short());
  EXPECT_THAT(option_error("turn-the-tide", "rounds=5"), testing::HasSubstr("at most players"));
}

}  // namespace
}  // namespace tablerules::test
