// The seeded games on which promises are tested, and how a test says that one is broken.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tablerules/runtime/check.hpp"

namespace tablerules::checks {

inline void demand(bool kept, std::string_view why) {
  if (!kept) throw Breach{std::string(why)};
}

template <class T>
T demand(Result<T> result, std::string_view why) {
  if (!result) throw Breach{std::string(why) + ": " + result.error().message};
  return *std::move(result);
}

// Runs `test`. A breach that has no record yet gets the one that `record` gives.
void shown_by(auto record, auto test) {
  try {
    test();
  } catch (Breach& breach) {
    if (!breach.record) breach.record = record();
    throw;
  } catch (const detail::BrokenGame& bug) {
    throw Breach{bug.what(), record()};
  }
}

// A position in one of the games.
struct Moment {
  const Record& game;
  std::size_t step;
  const AnyState& state;

  std::optional<int> next_action() const;
  Record so_far() const;
};

class Trial {
 public:
  // Games start from `game`, from each of its options' extremes, and from the plan's setups.
  explicit Trial(AnyGame game, const CheckPlan& plan = {})
      : game_(std::move(game)), setups_(plan.setups), rng_(plan.seed), effort_(plan.effort) {}

  // Half the games are played evenly over moves, and half evenly over kinds of move, which reaches
  // rules that random play seldom does. A game that is too long is a breach, but only once all are
  // played, so the other promises can still be tested.
  void play();

  bool is_played() const { return is_played_; }
  // If not, they are cut short.
  bool games_end() const { return games_end_; }

  const AnyGame& game() const { return game_; }
  const std::vector<Record>& games() const { return games_; }
  Rng& rng() { return rng_; }

  // Visits about `positions` positions, shared evenly among the games.
  void visit(int positions, const std::function<void(const Moment&)>& test);
  // Visits one game for each set of options or setup.
  void visit_starts(const std::function<void(const Record&)>& test) const;

 private:
  std::vector<AnyState> starts() const;
  void play_out(Record& record, bool by_kind);

  AnyGame game_;
  std::vector<Record> setups_;
  Rng rng_;
  int effort_;
  std::size_t starts_ = 0;
  std::vector<Record> games_;
  std::optional<Breach> too_long_;
  bool is_played_ = false;
  bool games_end_ = true;
};

// The steps that a breach's record may have, and that are kept of a game which does not end.
inline constexpr std::size_t readable_steps = 500;

// A spectator, and every seat.
std::vector<Player> viewers(const AnyGame& game);

// "player 2", or "a spectator".
std::string name_of(Player viewer);

std::string quoted_action(const AnyGame& game, int action);

std::vector<Cell> cells_of(const AnyState& state);

// Up to `count` of the mover's legal actions.
std::vector<int> some_actions(const AnyState& state, std::size_t count, Rng& rng);

}  // namespace tablerules::checks
