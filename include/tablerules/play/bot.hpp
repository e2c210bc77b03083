// Which computer player sits in a seat.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/core/result.hpp"
#include "tablerules/core/words.hpp"

namespace tablerules {

inline constexpr int max_iterations = 1'000'000;

struct Bot {
  enum class Kind : std::uint8_t { random, mcts };

  Kind kind = Kind::random;
  int iterations = 0;  // 0 means the game's default

  // "random", "mcts" or "mcts:500".
  static Result<Bot> parse(std::string_view text) {
    const std::string name = detail::tidy(text);
    if (name == "random") return Bot{};
    if (name == "mcts") return Bot{Kind::mcts};
    if (!name.starts_with("mcts:")) {
      return Error{Cause::bad_argument,
                   "there is no bot " + quote(name) + "; the bots are random, mcts and mcts:N"};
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
    if (kind == Kind::random) return "random";
    return iterations == 0 ? "mcts" : "mcts:" + std::to_string(iterations);
  }

  friend bool operator==(Bot, Bot) = default;
};

}  // namespace tablerules
