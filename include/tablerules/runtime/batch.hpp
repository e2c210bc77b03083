// Many games stepped in one call, for learners. See docs/learning.md.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/play/detail/seating.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/encoding.hpp"

namespace tablerules {
namespace detail {
class Workers;
struct Turn;
}  // namespace detail

namespace limits {
inline constexpr int batch_games = 65536;
}

// Who plays each seat: a bot, or else the caller, who is called the agent. The caller also answers
// for its own bots, of Bot::Kind::own.
using Seating = std::vector<std::optional<Bot>>;

// Such as "agent,random,mcts:100,own:1".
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
  bool features = false;  // the game's Encoding gives the features, and numbers masks and actions
  bool autoreset = true;  // or else a slot stops at the end of its episode
};

// One line of JSON, which is the first of a saved batch.
std::string to_json(const BatchPlan& plan);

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

  // More about the decision that now waits, and below it the same in the rows that have ended.
  std::span<float> features{};       // rows of the encoding's feature_size
  std::span<std::int32_t> scores{};  // rows of players, secret ones too
  std::span<float> evaluations{};    // rows of players: the game's guess at the returns, or 0
  std::span<float> last_features{};
  std::span<std::int32_t> last_scores{};
  std::span<float> last_evaluations{};

  std::span<std::int32_t> actors{};  // the seat that acted, or Player::over if the slot sat out
  std::span<float> actor_rewards{};  // that seat's reward

  std::span<std::uint8_t> last_masks{};  // of the last observations, and so empty at a game's end
};

// Each slot holds a game that waits for the agent. Should a game end before the agent's first turn,
// its mover is Player::over and its mask is empty; the next step ignores its action and reports it.
//
// A slot that has stopped has the same mover and mask. It keeps its flag and its last observation,
// and gives its rewards only once.
//
// A batch belongs to one thread at a time. The number of its own threads never changes a result.
class Batch {
 public:
  static Result<Batch> create(const AnyState& start, BatchPlan plan, int threads = 1);
  // The same with nothing played yet: each slot is stopped, as if truncated, until it is reset.
  static Result<Batch> create_stopped(const AnyState& start, BatchPlan plan, int threads = 1);

  // Lines of JSON that hold everything but the number of threads.
  std::string save() const;
  static Result<Batch> restore(std::string_view text, int threads = 1);

  // A copy starts its threads when it first needs them.
  Batch(const Batch& other);
  Batch(Batch&& other) noexcept;
  Batch& operator=(const Batch& other) { return *this = Batch(other); }
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  const AnyGame& game() const { return start_.game(); }
  const BatchPlan& plan() const { return plan_; }
  const std::optional<Encoding>& encoding() const { return encoding_; }  // if the plan has features

  // `slot` is from 0 to plan().games - 1.
  const AnyState& state(int slot) const { return slots_[static_cast<std::size_t>(slot)].state; }
  std::uint64_t game_number(int slot) const {
    return slots_[static_cast<std::size_t>(slot)].number;
  }

  // For its own bots: what a slot's mover has been told in this episode, and new luck from its
  // seat's stream. A slot without a mover has the spectator's blank recall, and chance's luck.
  Result<AnyRecall> recall(int slot);
  Rng fork_rng(int slot);

  // Names the first array that is too short.
  std::optional<Error>(check)(const BatchArrays& out) const;

  // Writes the waiting decisions, with zero rewards and flags.
  std::optional<Error> observe(const BatchArrays& out);

  // Applies one action in each slot, plays chance and the bots up to the agent's next decision, and
  // restarts what has ended. An error changes nothing. Only search bots allocate, and a long
  // episode in a game with a recall. If `active` is not null, a slot with 0 there sits the step
  // out.
  std::optional<Error> step(std::span<const int> actions, const BatchArrays& out,
                            std::span<const std::uint8_t> active = {});

  // Any call that plays also stops where one of the caller's own bots is to move. This gives their
  // actions, for slots in rising order, and plays on. It writes only the new decisions and endings,
  // so once no such bot is left to move, `out` is as if the library had played them.
  std::optional<Error> answer(std::span<const int> chosen, std::span<const int> actions,
                              const BatchArrays& out);

  // Steering. Each takes a list of slots, and writes no array. An error changes nothing.

  // Begins their next episodes.
  std::optional<Error> reset(std::span<const int> chosen);
  // Each begins the game of that number and seed, at `start` or else at the batch's own.
  std::optional<Error> reset_to(std::span<const int> chosen, std::span<const std::uint64_t> seeds,
                                std::span<const std::uint64_t> numbers,
                                const AnyState* start = nullptr);
  // Their episodes begin anew at these states, and play on to the agent's first decision.
  std::optional<Error> set(std::span<const int> chosen, std::span<const AnyState> states);
  // Each of `to` takes over the episode that the same place of `from` was in, with luck of its own.
  std::optional<Error> copy_slots(std::span<const int> from, std::span<const int> to);
  // Draws afresh whatever their movers cannot see, in keeping with what those have seen before.
  std::optional<Error> resample(std::span<const int> chosen);

  // Whether its bots may think for long, and do not just draw from the game's policy or at random.
  bool has_slow_bots() const { return has_slow_bots_; }
  // Any thread may call this. From then on, a call that plays slow bots or retraces a recall
  // gives up at once, with the code "cancelled", and changes nothing. A copy of the batch is not
  // cancelled.
  void cancel() { *cancelled_ = true; }

 private:
  struct Ending {
    bool terminated = false;
    bool truncated = false;
    Player viewer{};  // of the last observation
    Player actor = Player::over;

    bool ended() const { return terminated || truncated; }
  };
  static const Ending not_begun;
  using Recalls = std::vector<AnyRecall>;  // for each seat but the random bots'
  struct Moment {
    AnyState state;
    Recalls recalls;
  };
  // Recalls are dear to keep up. So unless a bot needs them, a slot notes only how to play its
  // episode again.
  struct Past {
    struct Branch {  // where it was copied, and went on with other luck
      std::size_t actions = 0;
      detail::Streams streams{};
    };
    std::shared_ptr<const Moment> from{};  // null for the batch's start
    detail::Streams streams{};
    std::vector<int> actions{};  // the caller's
    std::vector<Branch> branches{};
  };
  struct Slot {
    std::uint64_t number = 0;
    std::uint64_t next_number = 0;
    int turns = 0;
    Ending stop{};
    Player actor = Player::over;  // the agent's seat that acted last, where it has own bots
    detail::Streams streams{};
    AnyState state;
    Recalls recalls{};  // where the game has them; or else
    Past past{};
  };
  // A sampler, and what it was made for.
  struct Guesser {
    AnyView view;
    std::vector<Row> told;
    std::size_t heeded = 0;  // the last so many of those events
    std::shared_ptr<const detail::SamplerEngine> sampler{};
  };
  // Neighbouring slots, few enough that their states and views stay in the nearest cache.
  struct SlotRange;
  // Where positions go in the caller's arrays.
  struct Sight;

  Batch(const AnyState& start, BatchPlan plan, int threads);
  static Result<Batch> without_slots(const AnyState& start, BatchPlan plan, int threads);
  Result<Slot> read_slot(std::string_view line) const;

  template <class Visit>
  void share_out(std::size_t count, Visit visit);
  template <class Visit>
  void share_out_each(std::size_t count, Visit visit);
  std::span<detail::Turn> turns_of(SlotRange range);

  // batch.cpp
  const std::optional<Bot>& bot_in(const Slot& slot, Player seat) const;
  bool waits_for_own_bot(const Slot& slot) const;
  void begin(Slot& slot, const AnyState& start, std::uint64_t seed, std::uint64_t number) const;
  void begin_next(Slot& slot) const;
  void play_to_caller(Slot& slot) const;
  void play_action(Slot& slot, int action) const;
  std::optional<int> bots_action(Slot& slot, Player seat, Bot bot) const;
  std::optional<Error> check_cancelled() const;
  int id_in(const Slot& slot, int action) const;
  detail::Turn turn_in(Slot& slot, int id) const;
  Error refusal(std::size_t at, int action) const;
  std::optional<Error> read_actions(std::span<const int> actions,
                                    std::span<const std::uint8_t> active);
  void step_in_place(SlotRange range, const BatchArrays& out);
  std::optional<Error> step_on_copies(std::span<const int> chosen, const BatchArrays& out);
  Ending end_turn(Slot& slot, const detail::Turn& turn) const;
  void close(Slot& slot, Ending ending) const;

  // batch_recalls.cpp
  Recalls blank_recalls(const Slot& slot) const;
  void set_recalls(Slot& slot, Recalls recalls) const;
  void forget(Slot& slot) const;
  void change_luck(Slot& slot, const detail::Streams& streams) const;
  const Recalls& catch_up(Slot& slot) const;
  void draw_secrets(Slot& slot, std::optional<Guesser>& last) const;

  // batch_arrays.cpp
  void write_no_endings(SlotRange range, const BatchArrays& out);
  void write_ending(Slot& slot, std::size_t at, Ending ending, const BatchArrays& out) const;
  void await(std::size_t at);
  void write_decisions(SlotRange range, const BatchArrays& out);
  void write_sights(std::span<const detail::Turn> turns, SlotRange range, const Sight& out) const;

  // batch_steering.cpp
  std::optional<Error> check_slots(std::span<const int> chosen) const;
  template <class Change>
  std::optional<Error> change_slots(std::span<const int> chosen, Change change);
  template <class Change>
  std::optional<Error> restart_slots(std::span<const int> chosen, Change change);

  AnyState start_;
  BatchPlan plan_;
  std::optional<Encoding> encoding_;
  HeldNetworks networks_;
  std::vector<Slot> slots_;
  int threads_;
  std::vector<detail::Turn> turns_;  // for each slot, its part in the step under way
  std::vector<Bot> rotations_;       // for each, the bots by seat, as a Turn has them
  bool has_slow_bots_ = false;       // which the game's stepper does not play
  bool has_own_bots_ = false;
  bool has_recall_ = game().engine().description().has_recall;
  bool keeps_past_ = has_recall_;
  std::unique_ptr<detail::Workers> workers_;
  std::unique_ptr<std::atomic<bool>> cancelled_ = std::make_unique<std::atomic<bool>>(false);
};

}  // namespace tablerules
