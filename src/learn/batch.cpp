#include "tablerules/runtime/batch.hpp"

#include <algorithm>
#include <atomic>

#include "learn/batch_tasks.hpp"
#include "tablerules/runtime/any_search.hpp"

namespace tablerules {
namespace {

using detail::as_size;
using detail::Turn;

constexpr int iterations_between_looks = 256;  // at whether the batch is cancelled

bool advance(AnyState& state, std::vector<AnyRecall>& recalls, int action, Player seat) {
  for (AnyRecall& recall : recalls) {
    if (const auto events = state.events(action, recall.viewer(), seat)) recall.remember(*events);
  }
  return state.advance(action, seat);
}

const AnyRecall* recall_of(const std::vector<AnyRecall>& recalls, Player seat) {
  for (const AnyRecall& recall : recalls) {
    if (recall.viewer() == seat) return &recall;
  }
  return nullptr;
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
  if (plan.seats.size() != as_size(start.game().players())) {
    return bad("the game has " + std::to_string(start.game().players()) + " seats, not " +
               std::to_string(plan.seats.size()) + "; name \"agent\" or a bot for each");
  }
  if (start.to_move() == Player::over) return bad("a batch cannot start from a finished game");
  return std::nullopt;
}

}  // namespace

Result<Seating> parse_seating(std::string_view text) {
  Seating seats;
  for (const std::string_view name : split(text, ',')) {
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

const Batch::Ending Batch::not_begun{.truncated = true, .viewer = Player::spectator};

Batch::Batch(const AnyState& start, BatchPlan plan, int threads)
    : start_(start),
      plan_(std::move(plan)),
      threads_(std::min(threads, plan_.games)),
      turns_(as_size(plan_.games)) {
  const int players = game().players();
  for (std::uint64_t number = 0; number < as_size(plan_.rotate ? players : 1); ++number) {
    PlayerSet& seats = random_seats_.emplace_back();
    for (const Player seat : all_seats(players)) {
      const auto& bot = plan_.seats[detail::place_of(seat, players, number, plan_.rotate)];
      seats.insert_if(bot && bot->kind == Bot::Kind::random, seat);
    }
  }
}

Batch::Batch(const Batch& other) : Batch(other.start_, other.plan_, other.threads_) {
  encoding_ = other.encoding_;
  slots_ = other.slots_;
}

Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

Result<Batch> Batch::without_slots(const AnyState& start, BatchPlan plan, int threads) {
  if (plan.seats.empty()) plan.seats.resize(as_size(start.game().players()));
  if (auto error = detail::check_threads(threads)) return *error;
  if (auto error = check_plan(start, plan)) return *error;
  Batch batch(start, std::move(plan), threads);
  batch.workers_ = std::make_unique<detail::Workers>(batch.threads_);
  if (!batch.plan_.features) return batch;
  const Result<Encoding> encoding = Encoding::create(start.game());
  if (!encoding) return encoding.error();
  batch.encoding_ = *encoding;
  return batch;
}

Result<Batch> Batch::create_stopped(const AnyState& start, BatchPlan plan, int threads) {
  Result<Batch> made = without_slots(start, std::move(plan), threads);
  if (!made) return made;
  Batch& batch = *made;
  batch.slots_.reserve(as_size(batch.plan_.games));
  for (std::uint64_t number = 0; number < as_size(batch.plan_.games); ++number) {
    batch.slots_.push_back(
        {.number = number, .next_number = number, .stop = not_begun, .state = start});
    batch.slots_.back().streams.seed(batch.plan_.seed, number, start.game().players());
  }
  return made;
}

Result<Batch> Batch::create(const AnyState& start, BatchPlan plan, int threads) {
  Result<Batch> made = create_stopped(start, std::move(plan), threads);
  if (!made) return made;
  Batch& batch = *made;
  batch.share_out_each(batch.slots_.size(),
                       [&](std::size_t at) { batch.begin_next(batch.slots_[at]); });
  return made;
}

std::optional<Error> Batch::step(std::span<const int> actions, const BatchArrays& out,
                                 std::span<const std::uint8_t> active) {
  if (auto error = check(out)) return error;
  if (auto error = read_actions(actions, active)) return error;

  if (has_search_bots()) return step_on_copies(out);
  share_out(slots_.size(), [&](SlotRange range) {
    game().engine().stepper().play(turns_of(range));
    write_no_endings(range, out);
    for (std::size_t at = range.first; at < range.end(); ++at) {
      const Turn& turn = turns_[at];
      if (turn.next != Player::over && plan_.turn_limit == 0) continue;
      const Ending ending = end_turn(slots_[at], turn);
      if (turn.next != Player::over && !ending.ended()) continue;
      write_ending(slots_[at], at, ending, out);
      close(slots_[at], ending);
      await(at);
    }
    write_decisions(range, out);
  });
  return std::nullopt;
}

// A search can be cancelled or run out of memory, so nothing is kept or written until all are done.
std::optional<Error> Batch::step_on_copies(const BatchArrays& out) {
  std::vector<Slot> played = slots_;
  std::vector<Slot> next = slots_;
  std::vector<Ending> endings(slots_.size());
  share_out_each(slots_.size(), [&](std::size_t at) {
    endings[at] = play_turn(played[at], turns_[at]);
    next[at] = played[at];
    close(next[at], endings[at]);
  });
  if (auto error = check_cancelled()) return error;
  slots_.swap(next);
  share_out(slots_.size(), [&](SlotRange range) {
    for (std::size_t at = range.first; at < range.end(); ++at) {
      write_ending(played[at], at, endings[at], out);
      await(at);
    }
    write_decisions(range, out);
  });
  return std::nullopt;
}

// The id of a compact action, or -1.
int Batch::id_in(const Slot& slot, int action) const {
  const Player seat = slot.state.to_move();
  detail::Bytes view;
  if (encoding_->actions_need_view()) game().engine().view(slot.state.bytes(), seat, view);
  return encoding_->id_of(view, seat, action);
}

// Fills turns_, or says which action is not legal.
std::optional<Error> Batch::read_actions(std::span<const int> actions,
                                         std::span<const std::uint8_t> active) {
  const auto miscounted = [&](std::size_t given, const char* what) {
    return Error{Cause::bad_argument, "there are " + std::to_string(given) + what +
                                          std::to_string(slots_.size()) + " games"};
  };
  const bool all_active = active.data() == nullptr;
  if (actions.size() != slots_.size()) return miscounted(actions.size(), " actions for ");
  if (!all_active && active.size() != slots_.size())
    return miscounted(active.size(), " active flags for ");

  // Gives the first of them whose action is not legal, or their end.
  const auto accept = [&](SlotRange range) {
    for (std::size_t at = range.first; at < range.end(); ++at) {
      Slot& slot = slots_[at];
      const bool plays = !slot.stop.ended() && (all_active || active[at] != 0);
      const int action = !plays      ? Turn::sits_out
                         : encoding_ ? id_in(slot, actions[at])
                                     : std::max(actions[at], -1);
      const std::uint64_t rotation = plan_.rotate ? slot.number % random_seats_.size() : 0;
      turns_[at] = {&slot.state.bytes(), &slot.streams, action,
                    random_seats_[static_cast<std::size_t>(rotation)]};
    }
    return range.first + game().engine().stepper().accept(turns_of(range));
  };
  std::atomic<bool> all = true;
  share_out(slots_.size(), [&](SlotRange range) {
    if (accept(range) != range.end()) all = false;
  });
  if (all) return std::nullopt;

  const std::size_t at = accept({0, slots_.size()});  // the lowest, whichever thread came first
  const AnyState& state = slots_[at].state;
  Error error = encoding_ ? encoding_->expand(state.view(state.to_move()), actions[at]).error()
                          : state.check(actions[at]).value_or(Error{});
  error.message = "game " + std::to_string(at) + " of the batch: " + error.message;
  return error;
}

bool Batch::has_search_bots() const {
  return std::any_of(plan_.seats.begin(), plan_.seats.end(),
                     [](const auto& bot) { return bot && bot->kind != Bot::Kind::random; });
}

const std::optional<Bot>& Batch::bot_in(const Slot& slot, Player seat) const {
  return plan_.seats[detail::place_of(seat, game().players(), slot.number, plan_.rotate)];
}

void Batch::begin(Slot& slot, const AnyState& start, std::uint64_t seed,
                  std::uint64_t number) const {
  slot.number = number;
  slot.next_number = number + as_size(plan_.games);
  slot.turns = 0;
  slot.stop = {};
  slot.state = start;
  slot.streams.seed(seed, number, game().players());
  forget(slot);
  play_to_agent(slot);
}

void Batch::begin_next(Slot& slot) const { begin(slot, start_, plan_.seed, slot.next_number); }

void Batch::forget(Slot& slot) const {
  slot.recalls.clear();
  if (!game().engine().description().has_recall) return;
  for (const Player seat : all_seats(game().players())) {
    const std::optional<Bot>& bot = bot_in(slot, seat);
    if (bot && bot->kind != Bot::Kind::random) slot.recalls.emplace_back(game(), seat);
  }
}

void Batch::play_to_agent(Slot& slot) const {
  AnyState& state = slot.state;
  for (Player seat; (seat = state.to_move()) != Player::over;) {
    if (seat == Player::chance && slot.recalls.empty()) {
      state.advance_to_decision(slot.streams.chance);
      continue;
    }
    const std::optional<Bot> bot = seat == Player::chance ? Bot{} : bot_in(slot, seat);
    if (!bot) return;
    const std::optional<int> action = bots_action(slot, seat, *bot);
    if (!action || !advance(state, slot.recalls, *action, seat)) return;
  }
}

// As choose_action. A game always offers its mover a move, so only cancelling gives none.
std::optional<int> Batch::bots_action(Slot& slot, Player seat, Bot bot) const {
  // A view lists the same moves as its state, so the random bot can do without one.
  if (bot.kind == Bot::Kind::random) return slot.state.random_action(slot.streams[seat], seat);
  if (*cancelled_) return std::nullopt;
  AnySearch search =
      start_search(slot.state.view(seat), bot, slot.streams[seat], recall_of(slot.recalls, seat));
  while (search.run(iterations_between_looks) > 0) {
    if (*cancelled_) return std::nullopt;
  }
  return search.best();
}

std::optional<Error> Batch::check_cancelled() const {
  if (!*cancelled_ || !has_search_bots()) return std::nullopt;
  return Error{Cause::over_limit, "the batch is cancelled", "cancelled"};
}

// As Stepper::play, for any bots.
Batch::Ending Batch::play_turn(Slot& slot, Turn turn) const {
  if (turn.actor != Player::over && advance(slot.state, slot.recalls, turn.action, turn.actor))
    play_to_agent(slot);
  turn.next = slot.state.to_move();
  return end_turn(slot, turn);
}

Batch::Ending Batch::end_turn(Slot& slot, const Turn& turn) const {
  if (turn.action == Turn::sits_out) return {};
  const Player mover = turn.actor;
  const Player next = turn.next;
  const bool at_limit = plan_.turn_limit > 0 && ++slot.turns == plan_.turn_limit;
  const bool over = next == Player::over;

  // A game that was over before the agent's first turn is reported to the agent's lowest seat.
  Player actor = mover == Player::over ? Player{0} : mover;
  while (mover == Player::over && bot_in(slot, actor))
    actor = static_cast<Player>(to_int(actor) + 1);
  return {over, !over && at_limit, over ? mover : next, actor};
}

void Batch::close(Slot& slot, Ending ending) const {
  if (!ending.ended()) return;
  if (plan_.autoreset) return begin_next(slot);
  slot.stop = ending;
}

}  // namespace tablerules
