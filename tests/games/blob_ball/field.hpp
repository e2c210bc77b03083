#pragma once

#include <string>
#include <string_view>

#include "support/match.hpp"

namespace tablerules::test {

// A new game with some characters, such as "0/q1 1/k2", put on the blob at `space`.
inline Match gathered(std::string_view characters, const std::string& space = "g5",
                      std::string_view options = {}) {
  std::string edits = R"({"blob": ")" + space + '"';
  for (const std::string_view character : split(characters)) {
    edits += R"(, "teams/)" + std::string(character) + R"(": ")" + space + '"';
  }
  return Match("blob-ball", options).set(edits + '}');
}

// The same, with player 0 holding the blob.
inline Match holding(std::string_view characters, const std::string& space = "g5",
                     std::string_view options = {}) {
  return gathered(characters, space, options).set(R"({"holder": 0})");
}

inline constexpr std::string_view jacks = "0/j1 0/j2 0/j3";   // a war bonus of 0
inline constexpr std::string_view queens = "0/q1 0/q2 0/q3";  // of 3

inline Texts starting_with(const Texts& texts, std::string_view start) {
  Texts found;
  for (const std::string& text : texts) {
    if (text.starts_with(start)) found.push_back(text.substr(start.size()));
  }
  return found;
}

}  // namespace tablerules::test
