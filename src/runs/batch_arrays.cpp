// What a batch writes into its caller's arrays.
#include <algorithm>

#include "runs/batch_tasks.hpp"
#include "tablerules/runtime/encoder.hpp"

namespace tablerules {
namespace {

using detail::as_size;

template <class T>
bool wanted(std::span<T> array) {
  return array.data() != nullptr;
}

template <class T>
std::span<T> row_of(std::span<T> array, std::size_t row, int width) {
  return array.subspan(row * as_size(width), as_size(width));
}

}  // namespace

struct Batch::Sight {
  std::span<Cell> observations;
  std::span<float> features;
  std::span<std::int32_t> scores;
  std::span<float> evaluations;
  std::span<std::uint8_t> masks{};
};

std::optional<Error> Batch::check(const BatchArrays& out) const {
  if (!encoding_ && (wanted(out.features) || wanted(out.last_features))) {
    return Error{Cause::bad_argument, "this batch was made without features"};
  }
  std::optional<Error> error;
  const auto require = [&](const char* name, auto array, int width) {
    const std::size_t needed = slots_.size() * as_size(width);
    if (error || !wanted(array) || array.size() >= needed) return;
    error = {Cause::bad_argument, std::string(name) + " holds " + std::to_string(array.size()) +
                                      ", and " + std::to_string(needed) + " are needed"};
  };
  const Facts& facts = game().facts();
  const int features = encoding_ ? encoding_->feature_size() : 0;
  require("observations", out.observations, facts.observation_size);
  require("masks", out.masks, encoding_ ? encoding_->action_count() : facts.player_ids);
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
  return error;
}

std::optional<Error> Batch::observe(const BatchArrays& out) {
  if (auto error = check(out)) return error;
  share_out(slots_.size(), [&](std::size_t row, std::span<int> scratch) {
    write_ending(slots_[row], row, {}, out);
    write_decision(slots_[row], row, scratch, out);
  });
  return std::nullopt;
}

void Batch::write_ending(const Slot& slot, std::size_t row, Ending ending,
                         const BatchArrays& out) const {
  const Ending shown = ending.ended() ? ending : slot.stop;
  if (wanted(out.terminated)) out.terminated[row] = shown.terminated ? 1 : 0;
  if (wanted(out.truncated)) out.truncated[row] = shown.truncated ? 1 : 0;
  if (shown.ended()) {
    write_sight(slot.state, shown.viewer, row, {},
                {out.last_observations, out.last_features, out.last_scores, out.last_evaluations});
  }

  const Returns returns = ending.terminated ? slot.state.returns() : Returns();
  const auto reward = [&](int seat) {
    return returns.empty() ? 0 : static_cast<float>(returns[as_size(seat)]);
  };
  if (wanted(out.actors)) out.actors[row] = to_int(ending.actor);
  if (wanted(out.actor_rewards)) out.actor_rewards[row] = reward(to_int(ending.actor));
  if (!wanted(out.rewards)) return;
  int seat = 0;
  for (float& each : row_of(out.rewards, row, game().players())) each = reward(seat++);
}

void Batch::write_decision(const Slot& slot, std::size_t row, std::span<int> scratch,
                           const BatchArrays& out) const {
  const bool stopped = slot.stop.ended();
  const Player mover = stopped ? Player::over : slot.state.to_move();
  if (wanted(out.to_move)) out.to_move[row] = to_int(mover);
  write_sight(slot.state, stopped ? slot.stop.viewer : mover, row, scratch,
              {out.observations, out.features, out.scores, out.evaluations, out.masks});
  if (stopped && wanted(out.masks)) {
    const int width = encoding_ ? encoding_->action_count() : game().facts().player_ids;
    std::fill_n(row_of(out.masks, row, width).begin(), width, std::uint8_t{0});
  }
}

void Batch::write_sight(const AnyState& state, Player viewer, std::size_t row,
                        std::span<int> scratch, const Sight& out) const {
  const detail::Engine& engine = game().engine();
  const Facts& facts = game().facts();
  detail::Bytes view;
  if (wanted(out.observations) || encoding_) engine.view(state.bytes(), viewer, view);

  if (wanted(out.observations))
    engine.observe(view, row_of(out.observations, row, facts.observation_size), plan_.frame);
  if (wanted(out.features))
    encoding_->write_features(view, row_of(out.features, row, encoding_->feature_size()).data());
  if (wanted(out.scores)) {
    const Scores scores = state.scores();
    std::copy(scores.begin(), scores.end(), row_of(out.scores, row, facts.players).begin());
  }
  if (wanted(out.evaluations))
    engine.encoder().evaluate(state.bytes(), row_of(out.evaluations, row, facts.players));

  if (!wanted(out.masks)) return;
  if (encoding_)
    return encoding_->write_mask(view, viewer,
                                 row_of(out.masks, row, encoding_->action_count()).data());
  const std::span<std::uint8_t> mask = row_of(out.masks, row, facts.player_ids);
  std::fill(mask.begin(), mask.end(), std::uint8_t{0});
  const int legal = state.queries().legal(state.bytes(), viewer, scratch);
  for (const int action : scratch.first(as_size(legal))) mask[as_size(action)] = 1;
}

}  // namespace tablerules
