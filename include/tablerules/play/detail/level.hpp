// The dial of skill, on which `easy`, `normal` and `hard` are three marks. As it rises a bot first
// follows its policy more closely, and then looks further and further ahead.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>

#include "tablerules/core/tuning.hpp"
#include "tablerules/play/bot.hpp"
#include "tablerules/play/detail/odds.hpp"

namespace tablerules::detail {

inline constexpr int easy_skill = 25;
inline constexpr int normal_skill = 50;

inline int skill_of(Bot bot) {
  if (bot.kind == Bot::Kind::easy) return easy_skill;
  if (bot.kind == Bot::Kind::normal) return normal_skill;
  return bot.kind == Bot::Kind::skill ? std::clamp(bot.iterations, 0, max_skill) : max_skill;
}

// `usual` is the game's default. Where it has a policy, the lower half of the dial does not look
// ahead. Between the marks, each step multiplies the iterations by the same factor.
inline int iterations_of(Bot bot, int usual, bool has_policy) {
  if (bot.kind == Bot::Kind::random) return 0;
  if (bot.kind == Bot::Kind::mcts && bot.iterations > 0) usual = bot.iterations;
  const int skill = skill_of(bot);
  if (has_policy && skill <= normal_skill) return 1;

  const auto part = [&](int divisor) { return std::clamp(usual / divisor, 1, max_iterations); };
  const auto between = [&](int from, int least, int to, int most) {
    const int ratio = logarithm(static_cast<std::uint32_t>(most / least));
    const std::int64_t share = odds_behind(ratio * (to - skill) / (to - from));
    return (std::max)(static_cast<int>(most * share / certain), least);
  };
  if (skill == 0) return 1;
  if (skill <= easy_skill) return between(0, 1, easy_skill, part(1000));
  if (skill <= normal_skill) return between(easy_skill, part(1000), normal_skill, part(50));
  return between(normal_skill, has_policy ? 1 : part(50), max_skill, part(1));
}

// How much of a difference in appeal a bot feels, in percent. A policy for bids is loose already,
// and must stay so.
inline int sharpness(int skill, bool bidding) {
  return bidding ? (std::min)(skill * skill / 42, 100) : skill * 4 / 5;
}

inline bool is_ruled_out(int appeal, int highest) {
  return appeal == no_appeal && highest > appeal;
}

// Turns appeals into the odds of a careless choice, and gives their sum. Alone, a bot weighs only
// the few moves that look best, as a beginner does, so a crowd of idle ones cannot drown them.
inline std::int64_t to_careless_odds(std::span<int> appeals, int skill, bool bidding) {
  const auto highest_below = [&](int limit) {
    int found = (std::numeric_limits<int>::min)();
    for (const int each : appeals) found = (std::max)(found, each < limit ? each : found);
    return found;
  };
  const int highest = highest_below((std::numeric_limits<int>::max)());
  int lowest = (std::numeric_limits<int>::min)();
  if (const int few = 150 / (std::max)(skill, 1); !bidding && few < std::ssize(appeals)) {
    lowest = highest;
    for (int count = 1; count < few; ++count) lowest = highest_below(lowest);
  }
  const std::int64_t felt = sharpness(skill, bidding);
  std::int64_t sum = 0;
  for (int& each : appeals) {
    const bool weighs = each >= lowest && !is_ruled_out(each, highest);
    sum += each = weighs ? odds_behind(static_cast<int>((highest - each) * felt / 100)) : 0;
  }
  return sum;
}

// The choice of a bot that does not look ahead, which needs no tree.
template <class Advisor>
struct Instinct {
  // The viewer must have a choice.
  Instinct(const Advisor& advice, const typename Advisor::View& view, int skill, Rng rng)
      : Instinct(advice, advice.imagine(view, rng.fork()), view.viewer(), skill, rng) {}

  typename Advisor::Rated rated;
  bool bidding;
  typename Advisor::Numbers odds;
  std::int64_t sum = 0;
  typename Advisor::Move move{};

 private:
  Instinct(const Advisor& advice, const typename Advisor::State& world, Player seat, int skill,
           Rng& rng)
      : rated(advice.appeals(world, seat, rng)),
        bidding(advice.game().waiting_for(world).several()) {
    const auto loses_at_once = [&] {
      if (advice.has_secrets()) return false;
      const auto next = advice.game().apply_unchecked(world, seat, move);
      return advice.game().to_move(next) == Player::over && advice.worth(next, seat) == 0;
    };
    for (;;) {
      odds = rated.numbers;
      sum = to_careless_odds({odds.data(), odds.size()}, skill, bidding);
      const std::size_t chosen = fall_on({odds.data(), odds.size()}, sum, rng());
      move = rated.moves[chosen];
      if (rated.numbers[chosen] == no_appeal || !loses_at_once()) return;
      rated.numbers[chosen] = no_appeal;
    }
  }
};

}  // namespace tablerules::detail
