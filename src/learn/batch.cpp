#include "tablerules/runtime/batch.hpp"

#include <algorithm>
#include <atomic>

#include "learn/batch_tasks.hpp"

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
  for (const std::string_view word : split(text, ',')) {
    const std::string name = detail::tidy(word);
    if (name == "agent") {
      seats.emplace_back();
    } else if (const auto bot = detail::parse_line_up(name); bot && !bot->empty()) {
      seats.emplace_back(bot->front());
    } else {
      return Error{Cause::bad_argument,
                   Bot::parse(name).error().message + "; the caller's seats are \"agent\""};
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
    for (const Player seat : all_seats(players)) {
      const auto& bot = plan_.seats[detail::place_of(seat, players, number, plan_.rotate)];
      rotations_.push_back(bot.value_or(Bot{Bot::Kind::own}));
    }
  }
  for (const std::optional<Bot>& bot : plan_.seats) {
    if (!bot || bot->kind == Bot::Kind::random) continue;
    if (bot->kind == Bot::Kind::own) {
      has_own_bots_ = true;
    } else if (bot->kind == Bot::Kind::network || !game().engine().stepper().is_quick(*bot)) {
      has_slow_bots_ = true;
      if (bot->kind != Bot::Kind::network || bot->iterations > 0) keeps_past_ = false;
    }
  }
}

Batch::Batch(const Batch& other) : Batch(other.start_, other.plan_, other.threads_) {
  encoding_ = other.encoding_;
  networks_ = other.networks_;
  slots_ = other.slots_;
}

Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

Result<Batch> Batch::without_slots(const AnyState& start, BatchPlan plan, int threads) {
  if (plan.seats.empty()) plan.seats.resize(as_size(start.game().players()));
  if (auto error = detail::check_threads(threads)) return *error;
  if (auto error = check_plan(start, plan)) return *error;
  HeldNetworks networks;
  for (std::optional<Bot>& bot : plan.seats) {
    if (!bot) continue;
    const Result<HeldNetworks> held = hold_networks({&*bot, 1}, start.game());
    if (!held) return held.error();
    networks.insert(networks.end(), held->begin(), held->end());
  }
  Batch batch(start, std::move(plan), threads);
  batch.networks_ = std::move(networks);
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
    batch.forget(batch.slots_.back());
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

  if (has_slow_bots_) return step_on_copies({}, out);
  share_out(slots_.size(), [&](SlotRange range) { step_in_place(range, out); });
  return std::nullopt;
}

std::optional<Error> Batch::answer(std::span<const int> chosen, std::span<const int> actions,
                                   const BatchArrays& out) {
  if (auto error = check(out)) return error;
  if (auto error = check_slots(chosen)) return error;
  if (actions.size() != chosen.size() || !detail::is_rising(chosen))
    return Error{Cause::bad_argument, "the slots must be in rising order, with an action for each"};
  for (std::size_t place = 0; place < chosen.size(); ++place) {
    const std::size_t at = as_size(chosen[place]);
    if (!waits_for_own_bot(slots_[at])) {
      return Error{Cause::bad_argument,
                   "game " + std::to_string(at) + " of the batch does not wait for an own bot"};
    }
    turns_[at] = turn_in(slots_[at], id_in(slots_[at], actions[place]));
    if (game().engine().stepper().accept(turns_of({at, 1})) == 0)
      return refusal(at, actions[place]);
  }
  return chosen.empty() ? std::nullopt : step_on_copies(chosen, out);
}

void Batch::step_in_place(SlotRange range, const BatchArrays& out) {
  game().engine().stepper().play(turns_of(range));
  write_no_endings(range, out);
  const bool counts_turns = plan_.turn_limit > 0 || has_own_bots_;
  for (std::size_t at = range.first; at < range.end(); ++at) {
    const Turn& turn = turns_[at];
    if (keeps_past_ && turn.actor != Player::over) slots_[at].past.actions.push_back(turn.action);
    if (turn.next != Player::over && !counts_turns) continue;
    const Ending ending = end_turn(slots_[at], turn);
    if (turn.next != Player::over && !ending.ended()) continue;
    write_ending(slots_[at], at, ending, out);
    close(slots_[at], ending);
    await(at);
  }
  write_decisions(range, out);
}

// A search can be cancelled or run out of memory, so nothing is kept or written until all are done.
// `chosen` are the slots that are answered, or none in a step of them all.
std::optional<Error> Batch::step_on_copies(std::span<const int> chosen, const BatchArrays& out) {
  struct Played {
    std::size_t at = 0;
    std::optional<Slot> now, ended;
    Ending ending;
  };
  std::vector<Played> all(chosen.empty() ? slots_.size() : chosen.size());
  share_out_each(all.size(), [&](std::size_t place) {
    Played& played = all[place];
    played.at = chosen.empty() ? place : as_size(chosen[place]);
    Slot& slot = played.now.emplace(slots_[played.at]);
    Turn turn = turns_[played.at];
    if (turn.actor != Player::over) {
      if (keeps_past_) slot.past.actions.push_back(turn.action);
      play_action(slot, turn.action);
    }
    turn.next = slot.state.to_move();
    played.ending = end_turn(slot, turn);
    if (played.ending.ended()) played.ended = slot;
    close(slot, played.ending);
  });
  if (auto error = check_cancelled()) return error;
  share_out_each(all.size(), [&](std::size_t place) {
    auto& [at, now, ended, ending] = all[place];
    Slot& slot = slots_[at] = *std::move(now);
    if (ended || chosen.empty()) write_ending(ended ? *ended : slot, at, ending, out);
    await(at);
    write_decisions({at, 1}, out);
  });
  return std::nullopt;
}

// The id of the caller's action, which may be a compact one; or -1.
int Batch::id_in(const Slot& slot, int action) const {
  if (!encoding_) return std::max(action, -1);
  const Player seat = slot.state.to_move();
  detail::Bytes view;
  if (encoding_->actions_need_view()) game().engine().view(slot.state.bytes(), seat, view);
  return encoding_->id_of(view, seat, action);
}

Turn Batch::turn_in(Slot& slot, int id) const {
  const std::size_t players = plan_.seats.size();
  const auto rotation = static_cast<std::size_t>(plan_.rotate ? slot.number % players : 0);
  return {&slot.state.bytes(), &slot.streams, &rotations_[rotation * players], id};
}

Error Batch::refusal(std::size_t at, int action) const {
  const AnyState& state = slots_[at].state;
  Error error = encoding_ ? encoding_->expand(state.view(state.to_move()), action).error()
                          : state.check(action).value_or(Error{});
  error.message = "game " + std::to_string(at) + " of the batch: " + error.message;
  return error;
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

  const bool are_ids = !encoding_ || encoding_->actions_are_ids();
  // Gives the first of them whose action is not legal, or their end.
  const auto accept = [&](SlotRange range) {
    for (std::size_t at = range.first; at < range.end(); ++at) {
      Slot& slot = slots_[at];
      const bool plays = !slot.stop.ended() && (all_active || active[at] != 0);
      const int action = std::max(actions[at], -1);
      turns_[at] = turn_in(slot, !plays ? Turn::sits_out : are_ids ? action : id_in(slot, action));
      // Now, while a lack of memory still changes nothing.
      if (std::vector<int>& past = slot.past.actions; keeps_past_ && past.size() == past.capacity())
        past.reserve(2 * past.size() + 1);
    }
    return range.first + game().engine().stepper().accept(turns_of(range));
  };
  std::atomic<bool> all = true;
  share_out(slots_.size(), [&](SlotRange range) {
    if (accept(range) != range.end()) all = false;
  });
  if (all) return std::nullopt;

  const std::size_t at = accept({0, slots_.size()});  // the lowest, whichever thread came first
  return refusal(at, actions[at]);
}

const std::optional<Bot>& Batch::bot_in(const Slot& slot, Player seat) const {
  return plan_.seats[detail::place_of(seat, game().players(), slot.number, plan_.rotate)];
}

bool Batch::waits_for_own_bot(const Slot& slot) const {
  if (!has_own_bots_ || slot.stop.ended()) return false;
  const Player mover = slot.state.to_move();
  return is_seat(mover) && bot_in(slot, mover).value_or(Bot{}).kind == Bot::Kind::own;
}

void Batch::begin(Slot& slot, const AnyState& start, std::uint64_t seed,
                  std::uint64_t number) const {
  slot.number = number;
  slot.next_number = number + as_size(plan_.games);
  slot.turns = 0;
  slot.stop = {};
  slot.actor = Player::over;
  slot.state = start;
  slot.streams.seed(seed, number, game().players());
  forget(slot);
  play_to_caller(slot);
}

void Batch::begin_next(Slot& slot) const { begin(slot, start_, plan_.seed, slot.next_number); }

void Batch::play_to_caller(Slot& slot) const {
  AnyState& state = slot.state;
  for (Player seat; (seat = state.to_move()) != Player::over;) {
    if (seat == Player::chance && slot.recalls.empty()) {
      state.advance_to_decision(slot.streams.chance);
      continue;
    }
    const std::optional<Bot> bot = seat == Player::chance ? Bot{} : bot_in(slot, seat);
    if (!bot || bot->kind == Bot::Kind::own) return;
    const std::optional<int> action = bots_action(slot, seat, *bot);
    if (!action || !advance(state, slot.recalls, *action, seat)) return;
  }
}

// As Stepper::play, for any bots.
void Batch::play_action(Slot& slot, int action) const {
  if (advance(slot.state, slot.recalls, action, slot.state.to_move())) play_to_caller(slot);
}

// As choose_action. A game always offers its mover a move, so only cancelling gives none.
std::optional<int> Batch::bots_action(Slot& slot, Player seat, Bot bot) const {
  // A view lists the same moves as its state, so the random bot can do without one.
  if (bot.kind == Bot::Kind::random) return slot.state.random_action(slot.streams[seat], seat);
  const detail::Stepper& stepper = game().engine().stepper();
  if (bot.kind != Bot::Kind::network && (!has_slow_bots_ || stepper.is_quick(bot)))
    return stepper.quick_action(slot.state.bytes(), seat, bot, slot.streams[seat]);
  if (*cancelled_) return std::nullopt;
  AnySearch search = start_search(slot.state.view(seat), bot, slot.streams[seat],
                                  detail::recall_of(slot.recalls, seat));
  while (search.run(iterations_between_looks) > 0) {
    if (*cancelled_) return std::nullopt;
  }
  return search.best();
}

std::optional<Error> Batch::check_cancelled() const {
  if (!*cancelled_ || !(has_slow_bots_ || has_recall_)) return std::nullopt;
  return Error{Cause::over_limit, "the batch is cancelled", "cancelled"};
}

// Own bots take no turn of the agent's, so an ending after their moves is told to the agent.
Batch::Ending Batch::end_turn(Slot& slot, const Turn& turn) const {
  if (turn.action == Turn::sits_out) return {};
  if (turn.actor == Player::over || !bot_in(slot, turn.actor)) {
    slot.actor = turn.actor;
    if (plan_.turn_limit > 0) ++slot.turns;
  } else if (slot.actor == Player::over) {
    return {};
  }
  const bool over = turn.next == Player::over;
  const bool at_limit =
      plan_.turn_limit > 0 && slot.turns == plan_.turn_limit && !over && !bot_in(slot, turn.next);

  // A game that was over before the agent's first turn is reported to the agent's lowest seat.
  Player actor = slot.actor == Player::over ? Player{0} : slot.actor;
  while (bot_in(slot, actor)) actor = static_cast<Player>(to_int(actor) + 1);
  return {over, at_limit, over ? slot.actor : turn.next, actor};
}

void Batch::close(Slot& slot, Ending ending) const {
  if (!ending.ended()) return;
  if (plan_.autoreset) return begin_next(slot);
  slot.stop = ending;
}

}  // namespace tablerules
