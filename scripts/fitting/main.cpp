// Usage: fit GAME [SHARE]. Prints the game's weights.hpp, after that share of the usual self-play.
// Each game is played under varied options, so that its networks follow them.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "racers.hpp"
#include "self_play.hpp"
#include "tablerules/games/blob_ball/game.hpp"
#include "tablerules/games/goofspiel/game.hpp"
#include "tablerules/games/jelly_monster_lab/game.hpp"
#include "tablerules/games/primordial_soup/game.hpp"
#include "tablerules/games/turn_the_tide/game.hpp"

namespace tablerules::fitting {
namespace {

int between(Rng& rng, int lowest, int highest) {
  return lowest + random_below(rng, highest - lowest + 1);
}
bool one_in(Rng& rng, int count) { return random_below(rng, count) == 0; }

goofspiel::Options vary_goofspiel(Rng& rng) {
  return {.players = one_in(rng, 4) ? between(rng, 3, 5) : 2,
          .cards = one_in(rng, 3) ? between(rng, 3, 12) : 13};
}

turn_the_tide::Options vary_tide(Rng& rng) {
  if (one_in(rng, 2)) return {};
  return {between(rng, 3, 5), static_cast<turn_the_tide::Edition>(random_below(rng, 2)),
          one_in(rng, 4)};
}

blob_ball::Options vary_blob_ball(Rng& rng) {
  if (!one_in(rng, 6)) return {.max_turns = 100};
  return {.width = 2 * between(rng, 2, 7) + 1,
          .length = 2 * between(rng, 2, 6) + 1,
          .actions = between(rng, 2, 5),
          .regrip = one_in(rng, 4),
          .max_turns = 100};
}

Script<blob_ball::detail::Rules> racer(Rng& rng) {
  using enum Racer::Style;
  const Racer::Style style = one_in(rng, 4) ? gathering : one_in(rng, 5) ? queens : straight;
  return {to_int(style), Racer(style, rng)};
}

float judge_blob_ball(const BlobBall& game, const BlobBall::State& end, Player seat) {
  if (end->scorer) return end->scorer == seat ? 20 : 0;
  const blob_ball::Field& field = game.rules().field;
  int lag = 3 * field.rows_to_goal(seat, end->blob) + (end->holder == seat ? 0 : 6);
  for (const auto each : blob_ball::detail::all_characters) {
    lag += std::min(field.distance(end->teams[seat][each], end->blob), 6);
  }
  return static_cast<float>(lag) / -12;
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
  for (const auto& card : primordial_soup::gene_cards) {
    const auto entry = [&](int value) {
      return std::string(card.name) + '=' + std::to_string(value) + ' ';
    };
    if (one_in(rng, 3)) options.prices += entry(between(rng, 1, 10));
    if (one_in(rng, 8) && card.mutation > 0) options.mutations += entry(between(rng, 1, 7));
  }
  return options;
}

template <class Rules, class Outlook, Recipe recipe>
int fit(const char* game, double share, int policy_inputs, int value_inputs,
        typename SelfPlay<Rules, Outlook, recipe>::Setting setting) {
  SelfPlay<Rules, Outlook, recipe> play(setting, policy_inputs, value_inputs);
  play.run(share);
  std::printf(R"(// Written by scripts/fit.
#pragma once

#include "tablerules/games/%s/bot/inputs.hpp"

namespace tablerules::%s::detail {

// clang-format off
inline constexpr tablerules::detail::Weights<policy_inputs.count, %zu> policy_weights{{
%s}};

inline constexpr tablerules::detail::Weights<value_inputs.count, %zu> value_weights{{
%s}};
// clang-format on

}  // namespace tablerules::%s::detail
)",
              game, game, policy_units, play.policy_text().c_str(), recipe.value_units,
              play.value_text().c_str(), game);
  return 0;
}

constexpr Recipe for_goofspiel{.decisions = 10, .memory = 0.7F, .curiosity = 0.2F};
constexpr Recipe for_turn_the_tide{.decisions = 30, .memory = 0.85F, .curiosity = 0.02F};
constexpr Recipe for_blob_ball{.decisions = 80,
                               .memory = 0.85F,
                               .haste = 0.002F,
                               .foresight = 8,
                               .sparring = 60,
                               .noise = 0.015F,
                               .value_units = 48};
constexpr Recipe for_jelly_monster_lab{
    .decisions = 40, .memory = 0.9F, .haste = 0.0005F, .curiosity = 0.015F};
constexpr Recipe for_primordial_soup{.decisions = 80, .memory = 0.93F, .curiosity = 0.01F};

}  // namespace
}  // namespace tablerules::fitting

int main(int count, char** arguments) {
  using namespace tablerules;
  using namespace tablerules::fitting;
  const std::string_view name = count > 1 ? arguments[1] : "";
  const double share = count > 2 ? std::strtod(arguments[2], nullptr) : 1;

#define FIT(game, ...)                                                                   \
  if (name == #game)                                                                     \
  return fit<game::detail::Rules, game::detail::Outlook, for_##game>(                    \
      #game, share, game::detail::policy_inputs.count, game::detail::value_inputs.count, \
      {__VA_ARGS__})

  FIT(goofspiel, vary_goofspiel, by_score<20>);
  FIT(turn_the_tide, vary_tide, by_score<10>);
  FIT(blob_ball, vary_blob_ball, judge_blob_ball, racer);
  FIT(jelly_monster_lab, vary_jelly, by_score<10>);
  FIT(primordial_soup, vary_soup, by_score<7>);
  std::fputs("usage: fit GAME_FOLDER [SHARE]\n", stderr);
  return 2;
}
