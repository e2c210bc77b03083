// A game through the C ABI, at its first decision.
#pragma once

#include <iterator>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "tablerules.h"

namespace tablerules::test {

inline std::int32_t length_of(std::string_view text) {
  return static_cast<std::int32_t>(text.size());
}

inline std::vector<std::string> game_names() {
  std::string names(1024, '\0');
  std::int32_t length = 0;
  EXPECT_EQ(tbr_game_names(names.data(), 1024, &length, nullptr), TBR_OK);
  std::istringstream words(names.substr(0, static_cast<std::size_t>(length)));
  return {std::istream_iterator<std::string>(words), {}};
}

class WithGame : public testing::Test {
 protected:
  void SetUp() override { start("goofspiel", "players=2; cards=5"); }

  void start(const char* name, const char* options) {
    ASSERT_EQ(tbr_game_new(name, -1, options, -1, &game, nullptr), TBR_OK);
    ASSERT_EQ(tbr_state_new(game, &state, nullptr), TBR_OK);
    for (std::int32_t action = 0;
         tbr_state_nth(state, TBR_CHANCE, 0, &action, nullptr) == TBR_OK;) {
      tbr_state* next = nullptr;
      ASSERT_EQ(tbr_state_apply(state, TBR_CHANCE, action, &next, nullptr), TBR_OK);
      tbr_state_free(state);
      state = next;
    }
  }

  void TearDown() override {
    tbr_state_free(state);
    tbr_game_free(game);
  }

  tbr_game* game = nullptr;
  tbr_state* state = nullptr;
};

}  // namespace tablerules::test
