#include "tablerules/runtime/batch.hpp"

#include <algorithm>
#include <functional>

#include "runs/workers.hpp"
#include "tablerules/runtime/any_search.hpp"

namespace tablerules {
namespace {

constexpr std::size_t count(int number) { return static_cast<std::size_t>(number); }

template <class T>
bool wanted(std::span<T> array) {
  return array.data() != nullptr;
}

template <class T>
std::span<T> row_of(std::span<T> array, std::size_t row, int width) {
  return array.subspan(row * count(width), count(width));
}

std::optional<Error> check_plan(const AnyState& start, const BatchPlan& plan) {
  const auto bad = [](std::string why) { return Error{Cause::bad_argument, std::move(why)}; };
  if (plan.games < 1 || plan.games > limits::batch_games) {
    return Error{plan.games < 1 ? Cause::bad_argument : Cause::over_limit,
                 "a batch holds from 1 to " + std::to_string(limits::batch_games) + " games, not " +
                     std::to_string(plan.games)};
  }
  if (plan.turn_limit < 0) return bad("the turn limit is negative; 0 means none");
  if (std::count(plan.seats.begin(), plan.seats.end(), std::nullopt) == 0) {
    return bad("the bots have every seat; give at least one to \"agent\"");
  }
  if (plan.seats.size() != count(start.game().players())) {
    return bad("the game has " + std::to_string(start.game().players()) + " seats, not " +
               std::to_string(plan.seats.size()) + "; name \"agent\" or a bot for each");
  }
  if (start.to_move() == Player::over) return bad("a batch cannot start from a finished game");
  return std::nullopt;
}

}  // namespace

Result<Seating> parse_seating(std::string_view text) {
  Seating seats;
  for (const std::string_view name : detail::split(text, ',')) {
    if (detail::tidy(name) == "agent") {
      seats.emplace_back();
    } else if (const Result<Bot> bot = Bot::parse(name)) {
      seats.emplace_back(*bot);
    } else {
      return Error{Cause::bad_argument, bot.error().message + "; the caller's seats are \"agent\""};
    }
  }
  return seats;
}

Batch::Batch(const AnyState& start, BatchPlan plan, int threads)
    : start_(start),
      plan_(std::move(plan)),
      threads_(std::min(threads, plan_.games)),
      workers_(std::make_unique<detail::Workers>(threads_)) {
  // Several tasks a thread, so that one on a busy core, or in a long search, can be helped out.
  const int tasks = std::min(threads_ == 1 ? 1 : 16 * threads_, plan_.games);
  // The spare room keeps two threads' lists off one cache line.
  scratch_.assign(count(tasks), std::vector<int>(count(game().facts().max_moves) + 32));
}

Batch::Batch(const Batch& other) : Batch(other.start_, other.plan_, other.threads_) {
  slots_ = other.slots_;
}

Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

// Calls visit(row, scratch) for every slot, over the threads.
template <class Visit>
void Batch::for_each_slot(Visit visit) {
  const std::size_t tasks = scratch_.size();
  const auto job = [&](std::size_t task) {
    const std::size_t end = slots_.size() * (task + 1) / tasks;
    for (std::size_t row = slots_.size() * task / tasks; row < end; ++row) {
      visit(row, std::span(scratch_[task]));
    }
  };
  workers_->run(tasks, std::cref(job));  // a std::function holds a reference without allocating
}

Result<Batch> Batch::without_slots(const AnyState& start, BatchPlan plan, int threads) {
  if (plan.seats.empty()) plan.seats.resize(count(start.game().players()));
  if (auto error = detail::check_threads(threads)) return *error;
  if (auto error = check_plan(start, plan)) return *error;
  return Batch(start, std::move(plan), threads);
}

Result<Batch> Batch::create(const AnyState& start, BatchPlan plan, int threads) {
  Result<Batch> made = without_slots(start, std::move(plan), threads);
  if (!made) return made;
  Batch& batch = *made;
  batch.slots_.assign(count(batch.plan_.games), Slot{.state = start});
  batch.for_each_slot([&](std::size_t row, auto) { batch.begin(batch.slots_[row], row); });
  return made;
}

std::optional<Error> Batch::check(const BatchArrays& out) const {
  std::optional<Error> error;
  const auto require = [&](const char* name, auto array, int width) {
    const std::size_t needed = slots_.size() * count(width);
    if (error || !wanted(array) || array.size() >= needed) return;
    error = {Cause::bad_argument, std::string(name) + " holds " + std::to_string(array.size()) +
                                      ", and " + std::to_string(needed) + " are needed"};
  };
  const Facts& facts = game().facts();
  require("observations", out.observations, facts.observation_size);
  require("masks", out.masks, facts.player_ids);
  require("to_move", out.to_move, 1);
  require("rewards", out.rewards, facts.players);
  require("terminated", out.terminated, 1);
  require("truncated", out.truncated, 1);
  require("last_observations", out.last_observations, facts.observation_size);
  return error;
}

std::optional<Error> Batch::observe(const BatchArrays& out) {
  if (auto error = check(out)) return error;
  for_each_slot([&](std::size_t row, std::span<int> scratch) {
    write_ending(slots_[row], row, {}, out);
    write_decision(slots_[row], row, scratch, out);
  });
  return std::nullopt;
}

std::optional<Error> Batch::step(std::span<const int> actions, const BatchArrays& out) {
  if (auto error = check(out)) return error;
  if (auto error = check_actions(actions)) return error;

  if (has_search_bots()) {
    step_on_copies(actions, out);
    return std::nullopt;
  }
  for_each_slot([&](std::size_t row, std::span<int> scratch) {
    Slot& slot = slots_[row];
    const Ending ending = play_turn(slot, actions[row]);
    write_ending(slot, row, ending, out);
    if (ending.ended()) begin(slot, slot.number + slots_.size());
    write_decision(slot, row, scratch, out);
  });
  return std::nullopt;
}

// A search can run out of memory half way, so nothing is kept or written until all are done.
void Batch::step_on_copies(std::span<const int> actions, const BatchArrays& out) {
  std::vector<Slot> played = slots_;
  std::vector<Slot> next = slots_;
  std::vector<Ending> endings(slots_.size());
  for_each_slot([&](std::size_t row, auto) {
    endings[row] = play_turn(played[row], actions[row]);
    next[row] = played[row];
    if (endings[row].ended()) begin(next[row], next[row].number + slots_.size());
  });
  slots_.swap(next);
  for_each_slot([&](std::size_t row, std::span<int> scratch) {
    write_ending(played[row], row, endings[row], out);
    write_decision(slots_[row], row, scratch, out);
  });
}

std::optional<Error> Batch::check_actions(std::span<const int> actions) {
  if (actions.size() != slots_.size()) {
    return Error{Cause::bad_argument, "there are " + std::to_string(actions.size()) +
                                          " actions for " + std::to_string(slots_.size()) +
                                          " games"};
  }
  const auto refused = [&](std::size_t row) {
    const AnyState& state = slots_[row].state;
    return state.queries().check(state.bytes(), whoever, actions[row]) &&
           state.to_move() != Player::over;
  };
  std::atomic<bool> any = false;
  for_each_slot([&](std::size_t row, auto) {
    if (refused(row)) any = true;
  });
  if (!any) return std::nullopt;

  std::size_t row = 0;  // the lowest, whichever thread came first
  while (!refused(row)) ++row;
  Error error = slots_[row].state.check(actions[row]).value_or(Error{});
  error.message = "game " + std::to_string(row) + " of the batch: " + error.message;
  return error;
}

bool Batch::has_search_bots() const {
  return std::any_of(plan_.seats.begin(), plan_.seats.end(),
                     [](const auto& bot) { return bot && bot->kind != Bot::Kind::random; });
}

const std::optional<Bot>& Batch::bot_in(const Slot& slot, Player seat) const {
  return plan_.seats[detail::place_of(seat, game().players(), slot.number, plan_.rotate)];
}

void Batch::begin(Slot& slot, std::uint64_t number) const {
  slot.number = number;
  slot.turns = 0;
  slot.state = start_;
  slot.streams.seed(plan_.seed, number, game().players());
  play_to_agent(slot);
}

void Batch::play_to_agent(Slot& slot) const {
  AnyState& state = slot.state;
  for (Player seat; (seat = state.to_move()) != Player::over;) {
    if (seat == Player::chance) {
      state.advance_to_decision(slot.streams.chance);
      continue;
    }
    const std::optional<Bot>& bot = bot_in(slot, seat);
    if (!bot) return;
    // A view lists the same moves as its state, so the random bot can do without one.
    const std::optional<int> action =
        bot->kind == Bot::Kind::random ? state.random_action(slot.streams[seat], seat)
                                       : choose_action(state.view(seat), *bot, slot.streams[seat]);
    if (!action || !state.advance(*action, seat)) return;  // a game always offers its mover a move
  }
}

Batch::Ending Batch::play_turn(Slot& slot, int action) const {
  const Player actor = slot.state.to_move();
  if (slot.state.advance(action, actor)) play_to_agent(slot);
  const Player next = slot.state.to_move();
  const bool at_limit = plan_.turn_limit > 0 && ++slot.turns == plan_.turn_limit;
  const bool over = next == Player::over;
  return {over, !over && at_limit, over ? actor : next};
}

void Batch::write_ending(const Slot& slot, std::size_t row, Ending ending,
                         const BatchArrays& out) const {
  if (wanted(out.terminated)) out.terminated[row] = ending.terminated ? 1 : 0;
  if (wanted(out.truncated)) out.truncated[row] = ending.truncated ? 1 : 0;
  if (wanted(out.last_observations) && ending.ended()) {
    slot.state.observe(ending.viewer,
                       row_of(out.last_observations, row, game().facts().observation_size),
                       plan_.frame);
  }
  if (!wanted(out.rewards)) return;
  const std::span<float> rewards = row_of(out.rewards, row, game().players());
  if (ending.terminated) {
    const Returns returns = slot.state.returns();
    std::transform(returns.begin(), returns.end(), rewards.begin(),
                   [](double value) { return static_cast<float>(value); });
  } else {
    std::fill(rewards.begin(), rewards.end(), 0.0F);
  }
}

void Batch::write_decision(const Slot& slot, std::size_t row, std::span<int> scratch,
                           const BatchArrays& out) const {
  const AnyState& state = slot.state;
  const Facts& facts = game().facts();
  const Player seat = state.to_move();
  if (wanted(out.to_move)) out.to_move[row] = to_int(seat);
  if (wanted(out.observations)) {
    state.observe(seat, row_of(out.observations, row, facts.observation_size), plan_.frame);
  }
  if (wanted(out.masks)) {
    const std::span<std::uint8_t> mask = row_of(out.masks, row, facts.player_ids);
    std::fill(mask.begin(), mask.end(), std::uint8_t{0});
    const int legal = state.queries().legal(state.bytes(), seat, scratch);
    for (const int action : scratch.first(count(legal))) mask[count(action)] = 1;
  }
}

}  // namespace tablerules
