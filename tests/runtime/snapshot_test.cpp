#include "support/match.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::test {
namespace {

using testing::HasSubstr;

Match mid_round() { return Match("goofspiel", "cards=3").play("prize 2, bid 3"); }

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string snapshot_error(const std::string& from, const std::string& to) {
  return state_from_json(replaced(to_json(mid_round().state()), from, to)).error().message;
}

TEST(Snapshot, FieldsAreNamedAndReadable) {
  EXPECT_EQ(to_json(mid_round().state()),
            R"({"format":1,"game":"goofspiel","rules":1,"options":{"players":2,"cards":3},)"
            R"("state":{"prize":2,"prizes":[1,3],"hands":[[1,2],[1,2,3]],"waiting":[1],)"
            R"("scores":[0,0],"bids":[3,null]}})");
}

TEST(Snapshot, EveryCutOffCopyIsRefused) {
  const std::string whole = to_json(mid_round().state());
  for (std::size_t length = 0; length < whole.size(); ++length) {
    EXPECT_EQ(state_from_json(whole.substr(0, length)).error().message, "the JSON is cut off");
  }
}

TEST(Snapshot, TheOrderOfItsFieldsDoesNotMatter) {
  const std::string shuffled = replaced(replaced(to_json(mid_round().state()), "\"prize\":2,", ""),
                                        "null]", "null],\"prize\":2.0");
  EXPECT_EQ(state_from_json(shuffled).value(), mid_round().state());
}

TEST(Snapshot, AnErrorNamesTheField) {
  EXPECT_EQ(snapshot_error("[0,0]", "[0,70000]"),
            "state.scores[1] must be a whole number from 0 to 6, not 70000");
  EXPECT_EQ(snapshot_error("[0,0]", "[0]"), "state.scores must be a list of 2, not [0]");
  EXPECT_EQ(snapshot_error("[1,3]", "[1,1]"), "state.prizes holds 1 too many times");
  EXPECT_EQ(snapshot_error("\"bids\"", "\"bidz\""),
            R"(state has no field "bidz"; did you mean "bids"?)");
  EXPECT_EQ(snapshot_error("\"prize\":2,", ""), R"(state lacks the field "prize")");
  EXPECT_THAT(snapshot_error("\"prize\":2", "\"prize\":2.5"), HasSubstr("state.prize must be"));
  EXPECT_THAT(snapshot_error("\"prize\":2", "\"prize\":2,\"prize\":1"), HasSubstr("appears twice"));
  EXPECT_THAT(snapshot_error("\"format\":1", "\"format\":2,\"new\":0"),
              HasSubstr("a newer tablerules"));
}

TEST(Snapshot, AVersionThatIsNoNumberIsShownAsItWasWritten) {
  EXPECT_EQ(snapshot_error(R"("format":1)", R"("format":"n/a")"),
            R"(format must be a whole number from 1, not "n/a")");
  EXPECT_EQ(snapshot_error(R"("rules":1)", R"("rules":null)"),
            "rules must be a whole number from 1, not null");
}

TEST(Snapshot, ASyntaxErrorHasItsLine) {
  EXPECT_EQ(state_from_json("{\n\"format\": 1,\n oops }").error().line, 3);
}

TEST(Snapshot, AViewIsNotMistakenForOne) {
  const AnyState state = mid_round().state();
  EXPECT_THAT(state_from_json(to_json(state.view(Player{0}))).error().message,
              HasSubstr("lacks the secrets"));
  EXPECT_EQ(view_from_json(to_json(state)).error().message, "this is a snapshot, not a view");
}

TEST(View, OneThatNoStateGivesIsRefused) {
  const std::string view = to_json(mid_round().state().view(Player{0}));
  for (const char* viewer : {"\"viewer\":1", "\"viewer\":\"spectator\""}) {
    EXPECT_THAT(view_from_json(replaced(view, "\"viewer\":0", viewer)).error().message,
                HasSubstr("the view is impossible"));
  }
  EXPECT_THAT(view_from_json(replaced(view, "\"viewer\":0", "\"viewer\":2")).error().message,
              HasSubstr("viewer must be"));
}

}  // namespace
}  // namespace tablerules::test
