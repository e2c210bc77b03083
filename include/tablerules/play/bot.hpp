// Which computer player sits in a seat.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/core/result.hpp"
#include "tablerules/core/words.hpp"

namespace tablerules {

inline constexpr int max_iterations = 1'000'000;
inline constexpr int max_skill = 100;

// The bytes that one search may take. The default is little enough to free within a frame.
inline constexpr std::size_t default_search_memory = std::size_t{4} << 20;
inline constexpr std::size_t min_search_memory = std::size_t{256} << 10;
inline constexpr std::size_t max_search_memory = std::size_t{1} << 30;

namespace detail {
inline constexpr std::array<std::string_view, 5> bot_names{"random", "mcts", "easy", "normal",
                                                           "hard"};

// A name that add_bot has given to a network. None is ever freed, so a Bot stays a plain value, and
// readers need no lock in any thread or forked child.
struct AddedBot {
  const char* name = "";
  const char* hash = "";
  const AddedBot* earlier = nullptr;
};
inline std::atomic<const AddedBot*> newest_added_bot = nullptr;

inline const AddedBot* added_bot(std::string_view name, const AddedBot* from = newest_added_bot) {
  while (from != nullptr && from->name != name) from = from->earlier;
  return from;
}
}  // namespace detail

struct Bot {
  // In a simulation's plan, `own` leaves a seat to a function of the caller's.
  enum class Kind : std::uint8_t { random, mcts, easy, normal, hard, own, network, skill };

  Kind kind = Kind::random;
  int iterations = 0;  // the N of its name. For mcts, 0 means the game's default.
  const detail::AddedBot* added = nullptr;  // for a network, which needs the run-time library

  // "random", "easy", "normal", "hard", "skill:60", "mcts" or "mcts:500", an added network's name
  // with or without iterations, or an identity.
  static Result<Bot> parse(std::string_view text) {
    const std::string whole = detail::tidy(text);
    const std::string_view name = std::string_view(whole).substr(0, whole.find('@'));
    const std::string_view stem = name.substr(0, name.find(':'));
    const auto* const ours = std::find(detail::bot_names.data(),
                                       detail::bot_names.data() + detail::bot_names.size(), name);
    const auto kind = static_cast<std::size_t>(ours - detail::bot_names.data());
    Bot bot{static_cast<Kind>(kind)};
    if (stem == "mcts" || stem == "skill") {
      bot.kind = stem == "mcts" ? Kind::mcts : Kind::skill;
    } else if (kind == detail::bot_names.size()) {
      bot = {Kind::network, 0, detail::added_bot(stem)};
    }
    if (bot.added == nullptr && (bot.kind == Kind::network || name != whole)) {
      return Error{Cause::bad_argument, "there is no bot " + quote(whole) +
                                            "; the bots are random, easy, normal, hard, skill:N, "
                                            "mcts and mcts:N, and those that you add"};
    }
    if (name != whole && whole.substr(name.size() + 1) != bot.added->hash) {
      return Error{Cause::bad_argument, "the bot " + quote(stem) + " is now another network than " +
                                            quote(whole.substr(name.size() + 1))};
    }
    const bool is_skill = bot.kind == Kind::skill;
    if (stem == name && !is_skill) return bot;
    bot.iterations = stem == name ? -1 : parse_number(name.substr(stem.size() + 1)).value_or(-1);
    const int least = is_skill ? 0 : 1;
    const int most = is_skill ? max_skill : max_iterations;
    if (bot.iterations >= least && bot.iterations <= most) return bot;
    return Error{Cause::bad_argument, "in " + quote(name) + ", the " +
                                          (is_skill ? "skill" : "iterations") +
                                          " must be a whole number from " + std::to_string(least) +
                                          " to " + std::to_string(most)};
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
    const std::string number = ':' + std::to_string(iterations);
    if (kind == Kind::skill) return "skill" + number;
    if (kind < Kind::own && kind != Kind::mcts) {
      return std::string(detail::bot_names[static_cast<std::size_t>(kind)]);
    }
    const std::string stem = added != nullptr ? added->name : kind == Kind::own ? "own" : "mcts";
    return iterations != 0 ? stem + number : stem;
  }

  // The name, with a network's hash, so that what is stored never takes one checkpoint for another.
  std::string identity() const { return added != nullptr ? name() + '@' + added->hash : name(); }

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
