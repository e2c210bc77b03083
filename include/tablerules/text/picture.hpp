// Positions drawn in text. A game's own picture.hpp supplies draw(rules, position) and, if it has
// secrets, draw(rules, sight, viewer).
#pragma once

#include <string>
#include <string_view>

// fmt has functions named check, which is a macro in some engines.
#pragma push_macro("check")
#undef check
#include <fmt/format.h>
#include <fmt/ranges.h>
#pragma pop_macro("check")

#include "tablerules/core/game.hpp"

namespace tablerules {

// With every secret.
template <class Rules>
std::string picture(const Game<Rules>& game, const typename Game<Rules>::State& state) {
  if constexpr (requires { draw(game.rules(), *state); }) {
    return draw(game.rules(), *state);
  } else {
    return draw(game.rules(), *state, Player::referee);
  }
}

template <class Rules>
std::string picture(const Game<Rules>& game, const typename Game<Rules>::View& view) {
  if constexpr (HasSecrets<Rules>) {
    return draw(game.rules(), *view, view.viewer());
  } else {
    return draw(game.rules(), *view);
  }
}

// "1 4 10", or "-" for none.
template <class Values>
std::string numbers(const Values& values) {
  std::string text;
  for (const auto value : values)
    text += fmt::format("{}{}", text.empty() ? "" : " ", to_int(value));
  return text.empty() ? "-" : text;
}

template <class T>
std::string number_or(Maybe<T> value, std::string_view none) {
  return value ? fmt::to_string(to_int(*value)) : std::string(none);
}

}  // namespace tablerules
