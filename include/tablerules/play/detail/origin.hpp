// Which games some totals hold. It follows from the parts of a sum, whatever their order.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "tablerules/core/result.hpp"
#include "tablerules/core/words.hpp"

namespace tablerules::detail {

// All that decides a simulated game but its seed and its number.
struct Conditions {
  std::string game{};
  int rules = 0;
  std::vector<std::string> options{};  // KEY=VALUE, for those that a file would state
  std::uint64_t start = 0;             // 0 for the opening, or else a hash of the position's cells
  std::string bots{};                  // by seat, with commas between
  bool rotate = false;

  auto key() const { return std::tie(game, rules, options, start, bots, rotate); }
  friend bool operator<(const Conditions& a, const Conditions& b) { return a.key() < b.key(); }
  friend bool operator==(const Conditions&, const Conditions&) = default;
};

// "their bots: ... and ...", or nothing.
inline std::optional<std::string> difference(const Conditions& a, const Conditions& b) {
  const auto both = [](const std::string& what, const std::string& x, const std::string& y) {
    return "their " + what + ": " + printable(x, 120) + " and " + printable(y, 120);
  };
  if (a.game != b.game) return both("game", a.game, b.game);
  if (a.rules != b.rules) {
    return both("revision of the rules", std::to_string(a.rules), std::to_string(b.rules));
  }
  if (a.options != b.options) {
    const auto peculiar = [](const Conditions& one, const Conditions& other) {
      for (const std::string& option : one.options) {
        if (std::count(other.options.begin(), other.options.end(), option) == 0) return option;
      }
      return std::string("the default");
    };
    return both("options", peculiar(a, b), peculiar(b, a));
  }
  if (a.start != b.start) return "their starting position";
  if (a.bots != b.bots) return both("bots", '"' + a.bots + '"', '"' + b.bots + '"');
  if (a.rotate != b.rotate) return "whether the bots rotate";
  return std::nullopt;
}

// Games `first` to `last` of a seed.
struct GameRange {
  std::uint64_t seed = 0;
  std::uint64_t first = 0;
  std::uint64_t last = 0;

  friend bool operator<(const GameRange& a, const GameRange& b) {
    return std::tie(a.seed, a.first) < std::tie(b.seed, b.first);
  }
};

// Empty for no games, and for totals from a file that does not say.
struct Origin {
  std::vector<Conditions> conditions{};  // one; or, of an unlike sum, the lowest two
  std::vector<GameRange> ranges{};       // rising, with gaps between
  std::optional<GameRange> repeated{};   // the lowest game that is counted twice

  Origin& operator+=(const Origin& other) {
    if (conditions != other.conditions) {
      std::vector<Conditions> both;
      std::set_union(conditions.begin(), conditions.end(), other.conditions.begin(),
                     other.conditions.end(), std::back_inserter(both));
      if (both.size() > 2) both.resize(2);
      conditions = std::move(both);
    }
    if (other.repeated) repeat(*other.repeated);
    if (other.ranges.empty()) return *this;

    // Parts mostly come in order, so only the end of the list is made again.
    auto from = std::lower_bound(ranges.begin(), ranges.end(), other.ranges.front());
    std::vector<GameRange> rest;
    std::merge(from, ranges.end(), other.ranges.begin(), other.ranges.end(),
               std::back_inserter(rest));
    ranges.erase(from, ranges.end());
    for (const GameRange& range : rest) append(range);
    return *this;
  }

  // `range` is no lower than any that it has.
  void append(const GameRange& range) {
    if (!ranges.empty() && ranges.back().seed == range.seed) {
      std::uint64_t& last = ranges.back().last;
      if (range.first <= last) repeat({range.seed, range.first, range.first});
      if (range.first <= last || range.first == last + 1) {
        last = (std::max)(last, range.last);
        return;
      }
    }
    ranges.push_back(range);
  }

  void repeat(const GameRange& game) {
    if (!repeated || game < *repeated) repeated = game;
  }

  std::optional<Error> conflict() const {
    if (const auto what =
            conditions.size() > 1 ? difference(conditions[0], conditions[1]) : std::nullopt) {
      return Error{Cause::bad_argument,
                   "the totals cannot be added, since they differ in " + *what};
    }
    if (!repeated) return std::nullopt;
    return Error{Cause::bad_argument, "the totals overlap: game " +
                                          std::to_string(repeated->first) + " of seed " +
                                          std::to_string(repeated->seed) + " is counted twice"};
  }
};

}  // namespace tablerules::detail
