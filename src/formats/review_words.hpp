// What hints and reviews say, in any game.
#pragma once

#include <array>
#include <string_view>

#include "tablerules/runtime/any_game.hpp"

namespace tablerules::detail::teaching {

// As opposed to a game with payoffs of its own, such as points. A duel's -1 to 1 is about winning.
inline bool is_about_winning(const AnyGame& game) {
  const Facts& facts = game.facts();
  return facts.min_payoff == -1.0 / game.players() ||
         (game.players() == 2 && facts.min_payoff == -1 && facts.max_payoff == 1);
}

inline constexpr std::string_view chance = "a chance to win";
inline constexpr std::string_view payoff = "a share of the best payoff";
inline constexpr std::string_view forced = "It is the only move.";
inline constexpr std::string_view ahead =
    R"(It leaves {measure} of {percent}%, against {other_percent}% for "{other}".)";
inline constexpr std::string_view level =
    R"(It leaves {measure} of {percent}%, and "{other}" is about as good.)";
inline constexpr std::string_view mixed =
    "It leaves {measure} of {percent}%. Moves are sealed here, so vary yours: the search makes "
    "this one {share}% of the time.";
inline constexpr std::string_view effects = "What it does: {events}.";
inline constexpr std::string_view mistake =
    R"("{action}" left {measure} of {percent}%; "{other}" would have left {other_percent}%.)";

inline constexpr std::array wordings{chance, payoff, forced, ahead, level, mixed, effects, mistake};

}  // namespace tablerules::detail::teaching
