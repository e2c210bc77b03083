// The C ABI's conventions: statuses, buffers, and calls that change nothing when they fail.
#include <array>

#include <gmock/gmock.h>

#include "support/c_api.hpp"

namespace tablerules::test {
namespace {

using testing::HasSubstr;

class CAbi : public testing::Test {
 protected:
  using Text = std::array<char, 8>;

  std::unique_ptr<tbr_game, void (*)(tbr_game*)> game =
      own(tbr_game_free, tbr_game_new, "goofspiel", -1, "cards=3", -1);
  std::unique_ptr<tbr_state, void (*)(tbr_state*)> start =
      own(tbr_state_free, tbr_state_new, game.get());
  tbr_error error = blank_error();
  std::int32_t number = -7;
};

// Zeroes every argument but the error.
template <class... Arguments>
void expect_refuses_nulls(tbr_status (*function)(Arguments...), const char* name) {
  tbr_error error = blank_error();
  const auto zero = [&]<class T>(T /*type*/) {
    if constexpr (std::is_same_v<T, tbr_error*>) {
      return &error;
    } else {
      return T{};
    }
  };
  EXPECT_EQ(function(zero(Arguments{})...), TBR_BAD_ARGUMENT) << name;
  EXPECT_THAT(error.message, HasSubstr("is NULL")) << name;
  EXPECT_EQ(function(Arguments{}...), TBR_BAD_ARGUMENT) << name;
}

TEST_F(CAbi, EveryFunctionRefusesNullPointers) {
#define FUNCTION(name) expect_refuses_nulls(name, #name);
#include "functions.inc"
#undef FUNCTION
  EXPECT_EQ(tbr_cursor_peek(nullptr), nullptr);
}

TEST_F(CAbi, AShortBufferIsUntouchedAndToldItsSize) {
  Text text{'?'};
  EXPECT_EQ(tbr_action_text(game.get(), 3, text.data(), 7, &number, &error), TBR_SHORT_BUFFER);
  EXPECT_EQ(number, 7);
  EXPECT_EQ(text, Text{'?'});
  EXPECT_STREQ(error.message, "the buffer holds 7, and 8 are needed");
  EXPECT_EQ(tbr_action_text(game.get(), 3, text.data(), 8, &number, nullptr), TBR_OK);
  EXPECT_STREQ(text.data(), "prize 1");

  std::array<int, 2> actions{-1, -1};
  EXPECT_EQ(tbr_state_legal(start.get(), TBR_WHOEVER, actions.data(), 2, &number, nullptr),
            TBR_SHORT_BUFFER);
  EXPECT_EQ(number, 3);
  EXPECT_THAT(actions, testing::Each(-1));
}

TEST_F(CAbi, AnErrorCarriesItsCodeAndLine) {
  tbr_record* record = nullptr;
  EXPECT_EQ(tbr_record_parse("game: goofspiel\nprize 1\nprize 2", -1, &record, &error),
            TBR_ILLEGAL_MOVE);
  EXPECT_EQ(record, nullptr);
  EXPECT_EQ(error.line, 3);
  EXPECT_STREQ(error.code, "player-to-move");

  tbr_game* other = nullptr;
  EXPECT_EQ(tbr_game_new("chess", -1, nullptr, 0, &other, &error), TBR_UNKNOWN_GAME);
  EXPECT_EQ(tbr_game_new("goofspiel", -1, "cards=99", -1, &other, &error), TBR_BAD_OPTION);
  EXPECT_STREQ(error.code, "cards");
}

TEST_F(CAbi, NumbersOutOfRangeAreErrors) {
  Text text{};
  tbr_view* view = nullptr;
  const std::array<int, TBR_ROW_SIZE> row{0, 65537};
  EXPECT_EQ(tbr_action_text(game.get(), 6, text.data(), 8, &number, &error), TBR_BAD_ARGUMENT);
  EXPECT_EQ(tbr_state_count(start.get(), 256, &number, &error), TBR_BAD_ARGUMENT);
  EXPECT_EQ(tbr_state_nth(start.get(), TBR_CHANCE, 3, &number, &error), TBR_BAD_ARGUMENT);
  EXPECT_EQ(tbr_view_new(start.get(), TBR_CHANCE, &view, &error), TBR_BAD_ARGUMENT);
  EXPECT_EQ(tbr_action_from_row(game.get(), row.data(), &number, &error), TBR_BAD_ARGUMENT);
  EXPECT_EQ(tbr_state_check(start.get(), TBR_CHANCE, 1 << 30, nullptr, &error), TBR_ILLEGAL_MOVE);
  EXPECT_EQ(number, -7);
  tbr_facts unsized{};
  EXPECT_EQ(tbr_game_facts(game.get(), &unsized, &error), TBR_BAD_ARGUMENT);
}

TEST_F(CAbi, ARefusedMoveLeavesTheCursorAsItWas) {
  const auto cursor = own(tbr_cursor_free, tbr_cursor_new, start.get());
  EXPECT_EQ(tbr_cursor_advance(cursor.get(), 0, 3, &error), TBR_ILLEGAL_MOVE);
  EXPECT_STREQ(error.code, "chance-to-move");
  EXPECT_EQ(get<int>(tbr_state_equal, tbr_cursor_peek(cursor.get()), start.get()), 1);

  std::array<int, TBR_ROW_SIZE> refusal{};
  EXPECT_EQ(tbr_state_check(start.get(), 0, 3, refusal.data(), nullptr), TBR_ILLEGAL_MOVE);
  EXPECT_EQ(get_text(tbr_row_json, game.get(), TBR_REFUSALS, refusal.data()),
            R"({"kind":"chance-to-move"})");
}

TEST_F(CAbi, HandlesOutliveTheirGame) {
  game.reset();
  const auto view = own(tbr_view_free, tbr_view_new, start.get(), TBR_SPECTATOR);
  start.reset();
  EXPECT_THAT(get_text(tbr_view_picture, view.get()), HasSubstr("chance: turn up a prize"));
}

}  // namespace
}  // namespace tablerules::test
