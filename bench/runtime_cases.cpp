// The benchmarks of batches and snapshots, through the run-time library.
#include <map>
#include <numeric>
#include <stdexcept>

#include "cases.hpp"
#include "tablerules/runtime/batch.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::bench {
namespace {

Batch new_batch(const AnyGame& game, bool features) {
  return Batch::create(game.start(), {.games = Script::games, .features = features}).value();
}

// What a learner asks of every step.
struct Arrays {
  explicit Arrays(const Batch& batch) {
    const Facts& facts = batch.game().facts();
    const std::optional<Encoding>& encoding = batch.encoding();
    if (encoding) {
      out.features = room(features, encoding->feature_size());
    } else {
      out.observations = room(observations, facts.observation_size);
    }
    out.masks = room(masks, encoding ? encoding->action_count() : facts.player_ids);
    out.to_move = room(to_move, 1);
    out.rewards = room(rewards, facts.players);
    out.terminated = room(terminated, 1);
    out.truncated = room(truncated, 1);
  }

  template <class T>
  std::span<T> room(std::vector<T>& array, int width) {
    array.resize(std::size_t{Script::games} * static_cast<std::size_t>(width));
    bytes += array.size() * sizeof(T);
    return array;
  }

  std::vector<Cell> observations;
  std::vector<float> features, rewards;
  std::vector<std::uint8_t> masks, terminated, truncated;
  std::vector<std::int32_t> to_move;
  BatchArrays out;
  std::size_t bytes = 0;
};

// False if an action is refused.
bool play_script(Batch& batch, const Script& script, const BatchArrays& out) {
  const std::span<const int> actions = batch.encoding() ? script.compact : script.ids;
  for (std::size_t first = 0; first < actions.size(); first += Script::games) {
    if (batch.step(actions.subspan(first, Script::games), out)) return false;
  }
  return true;
}

template <bool features>
void batch_steps(benchmark::State& run, const AnyGame& game) {
  const Script& script = script_for(game.title().name, features);
  const Batch fresh = new_batch(game, features);
  const Arrays arrays(fresh);
  while (run.KeepRunning()) {
    run.PauseTiming();
    Batch batch = fresh;
    run.ResumeTiming();
    if (!play_script(batch, script, arrays.out)) return run.SkipWithError("an action was refused");
  }
  run.SetItemsProcessed(run.iterations() * Script::games * Script::steps);
}

enum class Steering : std::uint8_t { reset, set, copy, resample };

// Every slot of a batch that is under way.
template <Steering how>
void steer(benchmark::State& run, const AnyGame& game) {
  Batch batch = new_batch(game, false);
  play_script(batch, script_for(game.title().name, false), {});
  std::vector<int> slots(Script::games);
  std::iota(slots.begin(), slots.end(), 0);
  const std::vector<int> others(slots.rbegin(), slots.rend());
  std::vector<AnyState> states;
  states.reserve(slots.size());
  for (const int slot : others) states.push_back(batch.state(slot));

  while (run.KeepRunning()) {
    const auto error = how == Steering::reset  ? batch.reset(slots)
                       : how == Steering::set  ? batch.set(slots, states)
                       : how == Steering::copy ? batch.copy_slots(others, slots)
                                               : batch.resample(slots);
    if (error) return run.SkipWithError(error->message.c_str());
  }
  run.SetItemsProcessed(run.iterations() * Script::games);
}

// Up to 500 positions of one random game.
template <bool loading>
void snapshots(benchmark::State& run, const AnyGame& game) {
  std::vector<std::pair<AnyState, std::string>> all;
  Rng rng(1);
  AnyState at = game.start();
  while (all.size() < 500 && at.advance(at.random_action(rng).value_or(-1)))
    all.emplace_back(at, to_json(at));

  while (run.KeepRunning()) {
    for (const auto& [state, text] : all) {
      const bool same = loading ? state_from_json(text).value() == state : to_json(state) == text;
      if (!same) return run.SkipWithError("a snapshot has changed");
    }
  }
  run.SetItemsProcessed(run.iterations() * static_cast<std::int64_t>(all.size()));
}

Script write_script(const AnyGame& game, bool features) {
  Script script;
  script.bytes = Arrays(new_batch(game, features)).bytes;
  const Encoding encoding = Encoding::create(game).value();
  Batch batch = new_batch(game, false);
  Rng rng(1);
  for (int step = 0; step < Script::steps; ++step) {
    for (int slot = 0; slot < Script::games; ++slot) {
      const AnyState& state = batch.state(slot);
      const int id = script.ids.emplace_back(state.random_action(rng).value());
      if (features)
        script.compact.push_back(encoding.compact(state.view(state.to_move()), id).value());
    }
    if (const auto error = batch.step(std::span(script.ids).last(Script::games), {}))
      throw std::logic_error(error->message);
  }
  for (int slot = 0; slot < Script::games; ++slot) script.ends.push_back(batch.state(slot).hash());
  return script;
}

}  // namespace

const Script& script_for(std::string_view game, bool features) {
  static std::map<std::pair<std::string_view, bool>, Script> written;
  Script& script = written[{game, features}];
  if (script.ids.empty()) script = write_script(AnyGame::create(game).value(), features);
  return script;
}

void register_runtime_cases(const std::string& game) {
  const auto add = [&](const char* name, void (*body)(benchmark::State&, const AnyGame&)) {
    benchmark::RegisterBenchmark((game + '/' + name).c_str(), [=](benchmark::State& run) {
      body(run, AnyGame::create(game).value());
    });
  };
  add("batch", batch_steps<false>);
  add("features", batch_steps<true>);
  add("reset", steer<Steering::reset>);
  add("set", steer<Steering::set>);
  add("copy_slots", steer<Steering::copy>);
  add("resample", steer<Steering::resample>);
  add("save", snapshots<false>);
  add("load", snapshots<true>);
}

}  // namespace tablerules::bench
