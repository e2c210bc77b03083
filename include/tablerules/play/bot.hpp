// Which computer player sits in a seat.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/core/result.hpp"
#include "tablerules/core/words.hpp"

namespace tablerules {

inline constexpr int max_iterations = 1'000'000;

namespace detail {
inline constexpr std::array<std::string_view, 5> bot_names{"random", "mcts", "easy", "normal",
                                                           "hard"};
}  // namespace detail

struct Bot {
  enum class Kind : std::uint8_t { random, mcts, easy, normal, hard };

  Kind kind = Kind::random;
  int iterations = 0;  // for mcts; 0 means the game's default

  // "random", "easy", "normal", "hard", "mcts" or "mcts:500".
  static Result<Bot> parse(std::string_view text) {
    const std::string name = detail::tidy(text);
    for (std::size_t kind = 0; kind < detail::bot_names.size(); ++kind) {
      if (name == detail::bot_names[kind]) return Bot{static_cast<Kind>(kind)};
    }
    if (!name.starts_with("mcts:")) {
      return Error{Cause::bad_argument,
                   "there is no bot " + quote(name) +
                       "; the bots are random, easy, normal, hard, mcts and mcts:N"};
    }
    const int count = parse_number(std::string_view(name).substr(5)).value_or(0);
    if (count < 1 || count > max_iterations) {
      return Error{Cause::bad_argument, "in " + quote(name) +
                                            ", the iterations must be a whole number from 1 to " +
                                            std::to_string(max_iterations)};
    }
    return Bot{Kind::mcts, count};
  }

  // Bots separated by commas.
  static Result<std::vector<Bot>> parse_list(std::string_view text) {
    std::vector<Bot> bots;
    for (const std::string_view name : split(text, ',')) {
      const auto bot = parse(name);
      if (!bot) return bot.error();
      bots.push_back(*bot);
    }
    return bots;
  }

  std::string name() const {
    if (kind == Kind::mcts && iterations != 0) return "mcts:" + std::to_string(iterations);
    return std::string(detail::bot_names[static_cast<std::size_t>(kind)]);
  }

  friend bool operator==(Bot, Bot) = default;
};

namespace detail {

// `usual` is the game's default.
inline int iterations_of(Bot bot, int usual) {
  usual = std::clamp(usual, 1, max_iterations);
  if (bot.kind == Bot::Kind::random) return 0;
  if (bot.kind == Bot::Kind::easy) return 1 + usual / 1000;
  if (bot.kind == Bot::Kind::normal) return 1 + usual / 200;
  return bot.kind == Bot::Kind::mcts && bot.iterations > 0
             ? (std::min)(bot.iterations, max_iterations)
             : usual;
}

// How loosely a bot follows the policy, in percent; 0 for not loosely at all. A careless one makes
// the moves that look next best, as a beginner does, and hardly ever one that looks absurd.
inline int carelessness_of(Bot bot) {
  return bot.kind == Bot::Kind::easy ? 300 : bot.kind == Bot::Kind::normal ? 150 : 0;
}

}  // namespace detail
}  // namespace tablerules
