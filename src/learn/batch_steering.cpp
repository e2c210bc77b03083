// Changing a batch's slots other than by playing.
#include <algorithm>

#include "learn/batch_tasks.hpp"

namespace tablerules {
namespace {

using detail::as_size;

std::optional<Error> check_pairs(std::size_t given, const char* what, std::size_t slots) {
  if (given == slots) return std::nullopt;
  return Error{Cause::bad_argument, "there are " + std::to_string(given) + ' ' + what + " for " +
                                        std::to_string(slots) + " slots"};
}

}  // namespace

std::optional<Error> Batch::check_slots(std::span<const int> chosen) const {
  for (const int slot : chosen) {
    if (slot >= 0 && slot < plan_.games) continue;
    return Error{Cause::bad_argument, "slot must be from 0 to " + std::to_string(plan_.games - 1) +
                                          ", not " + std::to_string(slot)};
  }
  return std::nullopt;
}

// Calls change(slot, place in the list) on copies, which are kept only once all are done. So every
// change reads the batch as it was, and cancelling or running out of memory loses nothing.
template <class Change>
std::optional<Error> Batch::change_slots(std::span<const int> chosen, Change change) {
  if (auto error = check_slots(chosen)) return error;
  std::vector<Slot> changed;
  changed.reserve(chosen.size());
  for (const int slot : chosen) changed.push_back(slots_[as_size(slot)]);
  share_out(changed.size(), [&](SlotRange some) {
    Change own = change;  // which may keep something from one slot to the next
    for (std::size_t place = some.first; place < some.end(); ++place) own(changed[place], place);
  });
  if (auto error = check_cancelled()) return error;
  for (std::size_t place = 0; place < chosen.size(); ++place)
    slots_[as_size(chosen[place])] = std::move(changed[place]);
  return std::nullopt;
}

// The same for a change that begins an episode, and reads no other slot. Unless search bots may
// fail, or a slot may be named twice, that needs no copies.
template <class Change>
std::optional<Error> Batch::restart_slots(std::span<const int> chosen, Change change) {
  if (!detail::is_rising(chosen) || has_slow_bots_) return change_slots(chosen, change);
  if (auto error = check_slots(chosen)) return error;
  share_out_each(chosen.size(),
                 [&](std::size_t place) { change(slots_[as_size(chosen[place])], place); });
  return std::nullopt;
}

std::optional<Error> Batch::reset(std::span<const int> chosen) {
  return restart_slots(chosen, [&](Slot& slot, auto) { begin_next(slot); });
}

std::optional<Error> Batch::reset_to(std::span<const int> chosen,
                                     std::span<const std::uint64_t> seeds,
                                     std::span<const std::uint64_t> numbers,
                                     const AnyState* start) {
  if (auto error = check_pairs(seeds.size(), "seeds", chosen.size())) return error;
  if (auto error = check_pairs(numbers.size(), "numbers", chosen.size())) return error;
  const AnyState& first = start != nullptr ? *start : start_;
  if (first.game() != game())
    return Error{Cause::bad_argument, "the starting state is of another game or options"};
  if (first.to_move() == Player::over)
    return Error{Cause::bad_argument, "an episode cannot start from a finished game"};
  return restart_slots(chosen, [&](Slot& slot, std::size_t place) {
    begin(slot, first, seeds[place], numbers[place]);
  });
}

std::optional<Error> Batch::set(std::span<const int> chosen, std::span<const AnyState> states) {
  if (auto error = check_pairs(states.size(), "states", chosen.size())) return error;
  for (std::size_t place = 0; place < states.size(); ++place) {
    if (states[place].game() == game()) continue;
    return Error{Cause::bad_argument, "the state for slot " + std::to_string(chosen[place]) +
                                          " is of another game or options than the batch"};
  }
  return restart_slots(chosen, [&](Slot& slot, std::size_t place) {
    slot.state = states[place];
    slot.turns = 0;
    slot.stop = {};
    slot.actor = Player::over;
    forget(slot);
    play_to_caller(slot);
  });
}

std::optional<Error> Batch::copy_slots(std::span<const int> from, std::span<const int> to) {
  if (auto error = check_pairs(from.size(), "sources", to.size())) return error;
  if (auto error = check_slots(from)) return error;
  if (auto error = check_slots(to)) return error;
  // A run of copies of one slot is likely to be resampled, so its recalls are worked out just once.
  std::vector<int> repeated;
  for (std::size_t place = 1; keeps_past_ && place < from.size(); ++place) {
    if (from[place] == from[place - 1]) repeated.push_back(from[place]);
  }
  std::sort(repeated.begin(), repeated.end());
  repeated.erase(std::unique(repeated.begin(), repeated.end()), repeated.end());
  std::vector<Slot> recalled;  // apart from the batch, which must not change until all is done
  recalled.reserve(repeated.size());
  for (const int slot : repeated) recalled.push_back(slots_[as_size(slot)]);
  share_out_each(recalled.size(), [&](std::size_t place) { catch_up(recalled[place]); });
  const auto source = [&](int slot) -> const Slot& {
    const auto found = std::lower_bound(repeated.begin(), repeated.end(), slot);
    if (found == repeated.end() || *found != slot) return slots_[as_size(slot)];
    return recalled[static_cast<std::size_t>(found - repeated.begin())];
  };

  return change_slots(to, [&](Slot& slot, std::size_t place) {
    const detail::Streams streams = slot.streams;
    const std::uint64_t next_number = slot.next_number;
    slot = source(from[place]);  // with its number, which says who sits where
    change_luck(slot, streams);
    slot.next_number = next_number;
  });
}

std::optional<Error> Batch::resample(std::span<const int> chosen) {
  if (!game().facts().has_secrets) return check_slots(chosen);
  return change_slots(chosen, [this, last = std::optional<Guesser>()](Slot& slot, auto) mutable {
    draw_secrets(slot, last);
  });
}

Result<AnyRecall> Batch::recall(int slot) {
  std::optional<AnyRecall> found;
  const auto error = change_slots({&slot, 1}, [&](Slot& chosen, auto) {
    const Player mover = chosen.state.to_move();
    const AnyRecall* const kept = detail::recall_of(catch_up(chosen), mover);
    found = kept != nullptr ? *kept : AnyRecall(game(), mover);
  });
  if (error) return *error;
  return *std::move(found);
}

Rng Batch::fork_rng(int slot) {
  const Player mover = state(slot).to_move();
  Slot& chosen = slots_[as_size(slot)];
  return chosen.streams[is_seat(mover) ? mover : Player::chance].fork();
}

}  // namespace tablerules
