// Positions for tests, in a few words:
//
//   stage({.tribes = {"1@c2 2@c2* 3bp speed", "1@b2"}, .cubes = "c2=123 b2=0011"})
//
// Player 0 has amoebas 1 and 2 on c2, the second with 1 damage, 3 BP and speed. Whatever is not
// named is absent. Player p stands on ladder space p + 1, so player 0 moves first and buys last.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "support/match.hpp"

namespace tablerules::test {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

struct Scene {
  Texts tribes{};
  std::string cubes{};
  std::string drift = "nowhere";
  std::string phase = "movement";  // at player 0's step: amoeba 1's opening, or the phase's own
  int players = 4;
  std::string options =
      "genes=speed*4 defense*4 escape*4 tentacle*4 holding*4 persistence*4 aggression*4 armor*4";
};

// The edits that give one player what its words say.
inline std::string tribe_edits(std::size_t player, std::string_view words) {
  std::string edits;
  std::string genes;
  std::string_view bp = "0";
  for (const std::string_view word : split(words)) {
    if (word.empty()) continue;
    if (word[1] == '@') {
      edits += fmt::format(R"("tribes/{0}/spaces/{1}": "{2}", "tribes/{0}/damage/{1}": {3}, )",
                           player, word[0], word.substr(2, 2), word.size() - 4);
    } else if (word.ends_with("bp")) {
      bp = word.substr(0, word.size() - 2);
    } else {
      genes += fmt::format(R"({}"{}")", genes.empty() ? "" : ", ", word);
    }
  }
  return edits + fmt::format(R"("tribes/{0}/ladder": {1}, "tribes/{0}/bp": {2}, )"
                             R"("tribes/{0}/genes": [{3}], )",
                             player, player + 1, bp, genes);
}

inline std::string cube_edits(std::string_view heaps, int players) {
  std::string edits;
  for (const std::string_view space :
       split("a1 a2 a3 a4 b1 b2 b3 b4 b5 c1 c2 c4 d1 d2 d3 d4 e2 e3 e4")) {
    std::string_view cubes;
    for (const std::string_view heap : split(heaps)) {
      if (heap.starts_with(space)) cubes = heap.substr(3);
    }
    for (int colour = 0; colour < players; ++colour) {
      edits += fmt::format(R"("cubes/{}/{}": {}, )", space, colour,
                           std::count(cubes.begin(), cubes.end(), '0' + colour));
    }
  }
  return edits;
}

// The cards to come are west6 and three of none30.
inline Match stage(Scene scene) {
  Match match("primordial-soup",
              fmt::format("players={}; environment=east9 west6 none30 none30 none30; {}",
                          scene.players, scene.options));
  match.play("environment east9");

  std::string edits = cube_edits(scene.cubes, scene.players);
  scene.tribes.resize(static_cast<std::size_t>(scene.players));
  for (std::size_t player = 0; player < scene.tribes.size(); ++player) {
    edits += tribe_edits(player, scene.tribes[player]);
  }
  if (scene.phase == "environment") {
    edits += R"("step": "environment")";
  } else if (scene.phase == "movement") {
    edits += R"("step": "open", "turn/player": 0, "turn/amoeba": 1)";
  } else {
    edits +=
        fmt::format(R"("step": "{}", "turn/player": 0)", scene.phase == "genes" ? "buy" : "divide");
  }
  return match.set(
      fmt::format(R"({{"phase": "{}", "drift": "{}", {}}})", scene.phase, scene.drift, edits));
}

// The space of an amoeba, or "off".
inline std::string where(const Match& match, int player, int amoeba) {
  const std::string json = match.get(fmt::format("tribes/{}/spaces/{}", player, amoeba));
  return json == "null" ? "off" : json.substr(1, 2);
}

inline int damage(const Match& match, int player, int amoeba) {
  return std::stoi(match.get(fmt::format("tribes/{}/damage/{}", player, amoeba)));
}

inline int bp(const Match& match, int player) {
  return std::stoi(match.get(fmt::format("tribes/{}/bp", player)));
}

}  // namespace tablerules::test
