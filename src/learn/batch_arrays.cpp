// What a batch writes into its caller's arrays.
#include <algorithm>
#include <array>

#include "learn/batch_tasks.hpp"
#include "tablerules/runtime/detail/encoder.hpp"

namespace tablerules {

using detail::row_of;
using detail::Turn;
using detail::wanted;
using detail::zero;

struct Batch::Sight {
  std::span<Cell> observations;
  std::span<float> features;
  std::span<std::int32_t> scores;
  std::span<float> evaluations;
  std::span<std::uint8_t> masks;
};

std::optional<Error> Batch::check(const BatchArrays& out) const {
  if (!encoding_ && (wanted(out.features) || wanted(out.last_features))) {
    return Error{Cause::bad_argument, "this batch was made without features"};
  }
  std::optional<Error> error;
  const auto require = [&](const char* name, auto array, int width) {
    if (!error) error = detail::check_rows(name, array, slots_.size(), width);
  };
  const Facts& facts = game().facts();
  const int features = encoding_ ? encoding_->feature_size() : 0;
  const int actions = encoding_ ? encoding_->action_count() : facts.player_ids;
  require("observations", out.observations, facts.observation_size);
  require("masks", out.masks, actions);
  require("to_move", out.to_move, 1);
  require("rewards", out.rewards, facts.players);
  require("terminated", out.terminated, 1);
  require("truncated", out.truncated, 1);
  require("last_observations", out.last_observations, facts.observation_size);
  require("features", out.features, features);
  require("scores", out.scores, facts.players);
  require("evaluations", out.evaluations, facts.players);
  require("last_features", out.last_features, features);
  require("last_scores", out.last_scores, facts.players);
  require("last_evaluations", out.last_evaluations, facts.players);
  require("actors", out.actors, 1);
  require("actor_rewards", out.actor_rewards, 1);
  require("last_masks", out.last_masks, actions);
  return error;
}

std::optional<Error> Batch::observe(const BatchArrays& out) {
  if (auto error = check(out)) return error;
  share_out(slots_.size(), [&](SlotRange range) {
    for (std::size_t at = range.first; at < range.end(); ++at) {
      write_ending(slots_[at], at, {}, out);
      await(at);
    }
    write_decisions(range, out);
  });
  return std::nullopt;
}

// What write_ending would, where a turn was taken and the game goes on.
void Batch::write_no_endings(SlotRange range, const BatchArrays& out) {
  const auto clear = [&](auto array, int width) {
    if (wanted(array)) zero(range.of(array, width));
  };
  clear(out.terminated, 1);
  clear(out.truncated, 1);
  clear(out.actor_rewards, 1);
  clear(out.rewards, game().players());
  if (!wanted(out.actors)) return;
  for (std::size_t at = range.first; at < range.end(); ++at)
    out.actors[at] = to_int(turns_[at].actor);
}

void Batch::write_ending(Slot& slot, std::size_t at, Ending ending, const BatchArrays& out) const {
  const Ending shown = ending.ended() ? ending : slot.stop;
  if (wanted(out.terminated)) out.terminated[at] = shown.terminated ? 1 : 0;
  if (wanted(out.truncated)) out.truncated[at] = shown.truncated ? 1 : 0;
  if (shown.ended()) {
    const Turn last{.state = &slot.state.bytes(), .viewer = shown.viewer};
    write_sights({&last, 1}, {at, 1},
                 {out.last_observations, out.last_features, out.last_scores, out.last_evaluations,
                  out.last_masks});
  }

  const Returns returns = ending.terminated ? slot.state.returns() : Returns();
  const auto reward = [&](int seat) {
    return returns.empty() ? 0 : static_cast<float>(returns[as_size(seat)]);
  };
  if (wanted(out.actors)) out.actors[at] = to_int(ending.actor);
  if (wanted(out.actor_rewards)) out.actor_rewards[at] = reward(to_int(ending.actor));
  if (!wanted(out.rewards)) return;
  int seat = 0;
  for (float& each : row_of(out.rewards, at, game().players())) each = reward(seat++);
}

// Points a slot's turn at the decision that waits in it.
void Batch::await(std::size_t at) {
  Slot& slot = slots_[at];
  Turn& turn = turns_[at];
  turn.state = &slot.state.bytes();
  turn.next = slot.stop.ended() ? Player::over : slot.state.to_move();
  turn.viewer = slot.stop.ended() ? slot.stop.viewer : turn.next;
}

void Batch::write_decisions(SlotRange range, const BatchArrays& out) {
  write_sights(turns_of(range), range,
               {out.observations, out.features, out.scores, out.evaluations, out.masks});
  const int width = encoding_ ? encoding_->action_count() : game().facts().player_ids;
  for (std::size_t at = range.first; at < range.end(); ++at) {
    const Player mover = turns_[at].next;
    if (wanted(out.to_move)) out.to_move[at] = to_int(mover);
    // The viewer of a slot that has stopped may have moves.
    if (mover == Player::over && wanted(out.masks)) zero(row_of(out.masks, at, width));
  }
}

void Batch::write_sights(std::span<const Turn> turns, SlotRange range, const Sight& out) const {
  const detail::Engine& engine = game().engine();
  const detail::Stepper& stepper = engine.stepper();
  const Facts& facts = game().facts();
  if (encoding_ && (wanted(out.features) || wanted(out.masks))) {
    encoding_->write_rows(
        turns, range.of(out.features, wanted(out.features) ? encoding_->feature_size() : 0),
        range.of(out.masks, wanted(out.masks) ? encoding_->action_count() : 0));
  }

  std::array<detail::Bytes, SlotRange::most> room;
  const std::span views(room.data(), range.count);
  const bool masks_ids = !encoding_ && wanted(out.masks);
  if (wanted(out.observations) || masks_ids) stepper.look(turns, views);
  if (wanted(out.observations))
    stepper.observe(views, range.of(out.observations, facts.observation_size), plan_.frame);
  if (masks_ids) {
    zero(range.of(out.masks, facts.player_ids));
    stepper.mark_legal(views, range.of(out.masks, facts.player_ids), {});
  }

  if (!wanted(out.scores) && !wanted(out.evaluations)) return;
  std::size_t at = range.first;
  for (const Turn& turn : turns) {
    if (wanted(out.scores)) {
      const Scores scores = engine.scores(*turn.state);
      std::copy(scores.begin(), scores.end(), row_of(out.scores, at, facts.players).begin());
    }
    if (wanted(out.evaluations))
      engine.encoder().evaluate(*turn.state, row_of(out.evaluations, at, facts.players));
    ++at;
  }
}

}  // namespace tablerules
