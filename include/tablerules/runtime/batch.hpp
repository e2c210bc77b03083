// Many games stepped in one call, for learners. See docs/learning.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/play/seating.hpp"
#include "tablerules/runtime/any_state.hpp"

namespace tablerules {
namespace detail {
class Workers;
}

namespace limits {
inline constexpr int batch_games = 65536;
}

// Who plays each seat: a bot, or else the caller, who is called the agent.
using Seating = std::vector<std::optional<Bot>>;

// Such as "agent,random,mcts:100".
Result<Seating> parse_seating(std::string_view text);

// Episode k of slot j is game number k * games + j of the seed. It depends on that number, this
// plan and the agent's actions alone.
struct BatchPlan {
  int games = 1;  // from 1 to limits::batch_games
  std::uint64_t seed = 0;
  Seating seats{};      // one for each seat, or none to give the agent all of them
  bool rotate = false;  // in game i, everyone sits i seats further clockwise
  int turn_limit = 0;   // the agent's actions in an episode, or 0 for no limit
  Frame frame = Frame::by_seat;
};

// The caller's arrays, with a row for each slot. One that is left null is not written.
struct BatchArrays {
  // The decision that now waits, which after an ending is the first of the next episode.
  std::span<Cell> observations{};     // rows of observation_size, as the seat to move sees it
  std::span<std::uint8_t> masks{};    // rows of player_ids: 1 where the action is legal
  std::span<std::int32_t> to_move{};  // the seat

  // What the step did.
  std::span<float> rewards{};            // rows of players: the returns at an end, and else 0
  std::span<std::uint8_t> terminated{};  // the game ended
  std::span<std::uint8_t> truncated{};   // it did not, but the turn limit was reached
  // Written only in the rows of those two: the end as the seat that just acted sees it, or the
  // decision that was cut off.
  std::span<Cell> last_observations{};
};

// Each slot holds a game that waits for the agent. Should a game end before the agent's first turn,
// its mover is Player::over and its mask is empty; the next step ignores its action and reports it.
//
// A batch belongs to one thread at a time. The number of its own threads never changes a result.
class Batch {
 public:
  static Result<Batch> create(const AnyState& start, BatchPlan plan, int threads = 1);

  // Lines of JSON that hold everything but the number of threads.
  std::string save() const;
  static Result<Batch> restore(std::string_view text, int threads = 1);

  Batch(const Batch& other);
  Batch(Batch&& other) noexcept;
  Batch& operator=(const Batch& other) { return *this = Batch(other); }
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  const AnyGame& game() const { return start_.game(); }
  const BatchPlan& plan() const { return plan_; }

  // `slot` is from 0 to plan().games - 1.
  const AnyState& state(int slot) const { return slots_[static_cast<std::size_t>(slot)].state; }
  std::uint64_t game_number(int slot) const {
    return slots_[static_cast<std::size_t>(slot)].number;
  }

  // Names the first array that is too short.
  std::optional<Error>(check)(const BatchArrays& out) const;

  // Writes the waiting decisions, with zero rewards and flags.
  std::optional<Error> observe(const BatchArrays& out);

  // Applies one action in each slot, plays chance and the bots up to the agent's next decision, and
  // restarts what has ended. An error changes nothing. Only search bots allocate.
  std::optional<Error> step(std::span<const int> actions, const BatchArrays& out);

 private:
  struct Slot {
    std::uint64_t number = 0;
    int turns = 0;
    detail::Streams streams{};
    AnyState state;
  };
  struct Ending {
    bool terminated = false;
    bool truncated = false;
    Player viewer{};  // of the last observation

    bool ended() const { return terminated || truncated; }
  };

  Batch(const AnyState& start, BatchPlan plan, int threads);
  static Result<Batch> without_slots(const AnyState& start, BatchPlan plan, int threads);
  Result<Slot> read_slot(std::string_view line) const;

  template <class Visit>
  void for_each_slot(Visit visit);

  bool has_search_bots() const;
  const std::optional<Bot>& bot_in(const Slot& slot, Player seat) const;
  void begin(Slot& slot, std::uint64_t number) const;
  void play_to_agent(Slot& slot) const;
  std::optional<Error> check_actions(std::span<const int> actions);
  void step_on_copies(std::span<const int> actions, const BatchArrays& out);
  Ending play_turn(Slot& slot, int action) const;
  void write_ending(const Slot& slot, std::size_t row, Ending ending, const BatchArrays& out) const;
  void write_decision(const Slot& slot, std::size_t row, std::span<int> scratch,
                      const BatchArrays& out) const;

  AnyState start_;
  BatchPlan plan_;
  std::vector<Slot> slots_;
  int threads_;
  std::vector<std::vector<int>> scratch_;  // for each task, room for a list of moves
  std::unique_ptr<detail::Workers> workers_;
};

}  // namespace tablerules
