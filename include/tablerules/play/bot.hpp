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

// The bytes that one search may take. The default is little enough to free within a frame.
inline constexpr std::size_t default_search_memory = std::size_t{4} << 20;
inline constexpr std::size_t min_search_memory = std::size_t{256} << 10;
inline constexpr std::size_t max_search_memory = std::size_t{1} << 30;

namespace detail {
inline constexpr std::array<std::string_view, 5> bot_names{"random", "mcts", "easy", "normal",
                                                           "hard"};
}  // namespace detail

struct Bot {
  // In a simulation's plan, `own` leaves a seat to a function of the caller's.
  enum class Kind : std::uint8_t { random, mcts, easy, normal, hard, own };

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
    const std::string plain(kind == Kind::own ? "own"
                                              : detail::bot_names[static_cast<std::size_t>(kind)]);
    const bool numbered = iterations != 0 && (kind == Kind::mcts || kind == Kind::own);
    return numbered ? plain + ':' + std::to_string(iterations) : plain;
  }

  friend bool operator==(Bot, Bot) = default;
};

// What a search has found out about one of its moves. `Action` is a move, or at run time an id.
template <class Action>
struct MoveStats {
  Action action{};
  int visits = 0;
  double value = 0;        // from 0, the worst ending, to 1, the best
  double probability = 0;  // that the search chooses it

  friend bool operator==(const MoveStats&, const MoveStats&) = default;
};

namespace detail {

// `usual` is the game's default. Where it has a policy, the two lower levels do not look ahead.
inline int iterations_of(Bot bot, int usual, bool has_policy) {
  if (bot.kind == Bot::Kind::random) return 0;
  if (bot.kind == Bot::Kind::easy) usual = has_policy ? 1 : usual / 1000;
  if (bot.kind == Bot::Kind::normal) usual = has_policy ? 1 : usual / 50;
  if (bot.kind == Bot::Kind::mcts && bot.iterations > 0) usual = bot.iterations;
  return std::clamp(usual, 1, max_iterations);
}

// How loosely a bot follows the policy, in percent; 0 for not loosely at all. A careless one makes
// the moves that look next best, as a beginner does, and never one that looks absurd.
struct Carelessness {
  int alone = 0;
  int bidding = 0;  // a policy for bids is loose already, so levels must lie further apart
};

inline Carelessness carelessness_of(Bot bot) {
  if (bot.kind == Bot::Kind::easy) return {.alone = 600, .bidding = 900};
  if (bot.kind == Bot::Kind::normal) return {.alone = 280, .bidding = 170};
  return {};
}

// Bots by seat as a report names them: "own", or "own:2" and so on, is one of the caller's.
inline Result<std::vector<Bot>> parse_line_up(std::string_view text) {
  std::vector<Bot> bots;
  for (const std::string_view name : split(text, ',')) {
    const int number = name.starts_with("own:") ? parse_number(name.substr(4)).value_or(0) : 0;
    const Result<Bot> bot =
        name == "own" || number > 0 ? Bot{Bot::Kind::own, number} : Bot::parse(name);
    if (!bot) return bot.error();
    bots.push_back(*bot);
  }
  return bots;
}

}  // namespace detail
}  // namespace tablerules
