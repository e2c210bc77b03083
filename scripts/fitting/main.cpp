// Usage: fit GAME [SHARE]. Prints the game's weights.hpp, after that share of the usual self-play.
// Each game is played under varied options, so that its networks follow them.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "blob_ball.hpp"
#include "self_play.hpp"
#include "tablerules/games/goofspiel/game.hpp"
#include "tablerules/games/jelly_monster_lab/game.hpp"
#include "tablerules/games/primordial_soup/game.hpp"
#include "tablerules/games/turn_the_tide/game.hpp"

namespace tablerules::fitting {
namespace {

goofspiel::Options vary_goofspiel(Rng& rng) {
  return {.players = one_in(rng, 4) ? between(rng, 3, 5) : 2,
          .cards = one_in(rng, 3) ? between(rng, 3, 12) : 13};
}

turn_the_tide::Options vary_tide(Rng& rng) {
  if (one_in(rng, 2)) return {};
  const int players = between(rng, 3, 5);
  return {players, static_cast<turn_the_tide::Edition>(random_below(rng, 2)), one_in(rng, 4),
          one_in(rng, 3) ? between(rng, 1, players) : 0};
}

template <int tenths>
constexpr auto by_score = [](const auto& game, const auto& end, Player seat) {
  return static_cast<float>(game.scores(end)[static_cast<std::size_t>(seat)] * tenths) / 10;
};

jelly_monster_lab::Options vary_jelly(Rng& rng) {
  if (one_in(rng, 2)) return {.max_turns = 300};
  return {.players = between(rng, 2, 5), .target = between(rng, 1, 5), .max_turns = 300};
}

// A gene that is sometimes cheap gets bought, and so its use gets learnt.
primordial_soup::Options vary_soup(Rng& rng) {
  primordial_soup::Options options{.players = one_in(rng, 4) ? 3 : 4};
  if (one_in(rng, 2)) return options;
  options.finish = between(rng, 30, 50);
  if (one_in(rng, 3)) options.start_bp = between(rng, 0, 20);
  if (one_in(rng, 3)) options.income = between(rng, 1, 20);
  if (one_in(rng, 3)) options.division = between(rng, 3, 20);
  if (one_in(rng, 2)) return options;
  for (const auto& card : primordial_soup::gene_cards) {
    const auto entry = [&](int value) {
      return std::string(card.name) + '=' + std::to_string(value) + ' ';
    };
    if (one_in(rng, 3)) options.prices += entry(between(rng, 1, 10));
    if (one_in(rng, 8) && card.mutation > 0) options.mutations += entry(between(rng, 1, 7));
  }
  return options;
}

template <class Play, Recipe recipe>
int fit(const char* game, double share, const auto& policy, const auto& value,
        typename Play::Setting setting) {
  Play play(setting, policy, value);
  play.run(share);
  std::printf(R"(// Written by scripts/fit.
#pragma once

#include "tablerules/games/%s/bot/inputs.hpp"

namespace tablerules::%s::detail {

// clang-format off
inline constexpr tablerules::detail::Weights<policy_inputs.count, %zu> policy_weights{{
%s}};

inline constexpr tablerules::detail::Weights<value_inputs.count, %zu, %zu> value_weights{{
%s}};
// clang-format on

}  // namespace tablerules::%s::detail
)",
              game, game, recipe.policy_units, play.policy_text().c_str(), recipe.value_units,
              recipe.value_heads, play.value_text().c_str(), game);
  return 0;
}

constexpr Recipe for_goofspiel{.decisions = 10,
                               .memory = 0.7F,
                               .curiosity = 0.2F,
                               .policy_units = 16,
                               .value_units = 24,
                               .value_heads = 1};
constexpr Recipe for_turn_the_tide{.decisions = 100, .memory = 0.85F, .curiosity = 0.02F};
constexpr Recipe for_jelly_monster_lab{
    .decisions = 120, .memory = 0.9F, .haste = 0.0005F, .curiosity = 0.015F};
constexpr Recipe for_primordial_soup{
    .decisions = 150, .memory = 0.93F, .curiosity = 0.01F, .value_units = 64};

}  // namespace
}  // namespace tablerules::fitting

int main(int count, char** arguments) {
  using namespace tablerules;
  using namespace tablerules::fitting;
  const std::string_view name = count > 1 ? arguments[1] : "";
  const double share = count > 2 ? std::strtod(arguments[2], nullptr) : 1;

#define FIT(Play, game, ...)                                                            \
  if (name == #game)                                                                    \
  return fit<Play<game::detail::Rules, game::detail::Outlook, for_##game>, for_##game>( \
      #game, share, game::detail::policy_weights, game::detail::value_weights, {__VA_ARGS__})

  FIT(SelfPlay, goofspiel, vary_goofspiel, by_score<20>);
  FIT(SelfPlay, turn_the_tide, vary_tide, by_score<10>);
  FIT(League, blob_ball, vary_blob_ball, scatter);
  FIT(SelfPlay, jelly_monster_lab, vary_jelly, by_score<10>);
  FIT(SelfPlay, primordial_soup, vary_soup, by_score<7>);
  std::fputs("usage: fit GAME_FOLDER [SHARE]\n", stderr);
  return 2;
}
