// The suite that `tablerules check` runs: what every game promises, tested on games that it plays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/runtime/record.hpp"

namespace tablerules {

struct CheckPlan {
  std::vector<Record> setups{};  // games are played on from their ends too, to reach rare rules
  std::uint64_t seed = 0;
  int effort = 1;  // multiplies the number of games, and of the positions that are looked at
};

struct Breach {
  std::string why;
  std::optional<Record> record{};  // ends where it shows
};

struct Verdict {
  bool tested = false;  // an earlier breach can make a test unsafe, or endless
  std::optional<Breach> breach{};
};

// Tests one promise at a time, so that a caller can name it first, in case the game crashes.
class GameCheck {
 public:
  struct Promise {
    std::string_view name;
    std::string_view text;
  };

  explicit GameCheck(const AnyGame& game, const CheckPlan& plan = {});
  ~GameCheck();

  std::optional<Promise> next() const;
  Verdict test_next();

  std::size_t games_played() const;

 private:
  struct Work;

  std::unique_ptr<Work> work_;
};

// Its options as they are; all at their least; all at their most; and then each alone at either
// end. Lists stay as they are. The game may refuse some of these.
std::vector<std::vector<Setting>> option_extremes(const AnyGame& game);

}  // namespace tablerules
