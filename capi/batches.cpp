#include <cstddef>
#include <cstring>

#include "boundary.hpp"
#include "tablerules/runtime/batch.hpp"

using namespace tablerules;
using namespace tablerules::capi;

static_assert(limits::batch_games == TBR_MAX_BATCH_GAMES);

struct tbr_batch {
  Batch value;
};

namespace {

Result<BatchArrays> arrays_in(const Batch& batch, const tbr_batch_arrays& first,
                              const tbr_batch_extras* extras) {
  tbr_batch_extras more{};
  if (extras != nullptr) {
    const std::size_t size = std::min<std::size_t>(extras->size, sizeof more);
    // The caller's struct may end before last_masks.
    if (size != sizeof more && size != offsetof(tbr_batch_extras, last_masks)) {
      return bad_argument("extras", "needs its size field set to its sizeof");
    }
    std::memcpy(&more, extras, size);
  }
  ArrayReader read;
  const BatchArrays out{TBR_ARRAY(first, observations),
                        TBR_ARRAY(first, masks),
                        TBR_ARRAY(first, to_move),
                        TBR_ARRAY(first, rewards),
                        TBR_ARRAY(first, terminated),
                        TBR_ARRAY(first, truncated),
                        TBR_ARRAY(first, last_observations),
                        TBR_ARRAY(more, features),
                        TBR_ARRAY(more, scores),
                        TBR_ARRAY(more, evaluations),
                        TBR_ARRAY(more, last_features),
                        TBR_ARRAY(more, last_scores),
                        TBR_ARRAY(more, last_evaluations),
                        TBR_ARRAY(more, actors),
                        TBR_ARRAY(more, actor_rewards),
                        TBR_ARRAY(more, last_masks)};
  if (read.failure) return *read.failure;
  if (!batch.encoding() && (more.features != nullptr || more.last_features != nullptr)) {
    return bad_argument("features", "need a batch that was made with TBR_BATCH_FEATURES");
  }
  if (const Failure failure = batch.check(out))
    return Error{Cause{TBR_SHORT_BUFFER}, failure->message};
  return out;
}

Failure no_slot(const Batch& batch, int slot) {
  if (slot >= 0 && slot < batch.plan().games) return std::nullopt;
  return bad_argument("slot", "must be from 0 to " + std::to_string(batch.plan().games - 1) +
                                  ", not " + std::to_string(slot));
}

int threads_in(int threads) { return threads == 0 ? 1 : threads; }

}  // namespace

tbr_status tbr_batch_new(const tbr_state* start, const char* seats, int32_t seats_length,
                         const tbr_batch_plan* plan, tbr_batch** batch, tbr_error* error) {
  return tbr_batch_new_with(start, seats, seats_length, plan, 0, batch, error);
}

tbr_status tbr_batch_new_with(const tbr_state* start, const char* seats, int32_t seats_length,
                              const tbr_batch_plan* plan, int32_t flags, tbr_batch** batch,
                              tbr_error* error) {
  constexpr int every_flag = TBR_BATCH_FEATURES | TBR_BATCH_NO_AUTORESET | TBR_BATCH_STOPPED;
  return TBR_CALL(start)
      .text(TBR_TEXT(seats))
      .sized(plan, "plan")
      .that((flags & ~every_flag) == 0, "flags", "must be a sum of the TBR_BATCH_ constants")
      .frame(plan != nullptr && plan->size >= sizeof *plan ? plan->frame : 0)
      .give_handle(batch, [&]() -> Result<Batch> {
        TBR_LET(seating, parse_seating(TBR_TEXT(seats)));
        const auto create =
            (flags & TBR_BATCH_STOPPED) != 0 ? Batch::create_stopped : Batch::create;
        return create(start->value,
                      {.games = plan->games,
                       .seed = plan->seed,
                       .seats = seating,
                       .rotate = plan->rotate != 0,
                       .turn_limit = plan->turn_limit,
                       .frame = frame_of(plan->frame),
                       .features = (flags & TBR_BATCH_FEATURES) != 0,
                       .autoreset = (flags & TBR_BATCH_NO_AUTORESET) == 0},
                      threads_in(plan->threads));
      });
}

tbr_status tbr_batch_clone(const tbr_batch* batch, tbr_batch** clone, tbr_error* error) {
  return TBR_CALL(batch).give_handle(clone, [&] { return batch->value; });
}

void tbr_batch_free(tbr_batch* batch) { delete batch; }

tbr_status tbr_batch_save(const tbr_batch* batch, char* out, int32_t capacity, int32_t* length,
                          tbr_error* error) {
  return TBR_CALL(batch).give_text(out, capacity, length, [&] { return batch->value.save(); });
}

tbr_status tbr_batch_restore(const char* text, int32_t text_length, int32_t threads,
                             tbr_batch** batch, tbr_error* error) {
  return Call(error).file(TBR_TEXT(text)).give_handle(batch, [&] {
    return Batch::restore(TBR_TEXT(text), threads_in(threads));
  });
}

tbr_status tbr_batch_describe(const tbr_batch* batch, char* out, int32_t capacity, int32_t* length,
                              tbr_error* error) {
  return TBR_CALL(batch).give_text(out, capacity, length,
                                   [&] { return to_json(batch->value.plan()); });
}

tbr_status tbr_batch_games(const tbr_batch* batch, int32_t* games, tbr_error* error) {
  return TBR_CALL(batch).give(games, [&] { return batch->value.plan().games; });
}

tbr_status tbr_batch_state(const tbr_batch* batch, int32_t slot, tbr_state** state,
                           tbr_error* error) {
  return TBR_CALL(batch).give_handle(state, [&]() -> Result<AnyState> {
    if (const Failure failure = no_slot(batch->value, slot)) return *failure;
    return batch->value.state(slot);
  });
}

tbr_status tbr_batch_game_number(const tbr_batch* batch, int32_t slot, uint64_t* number,
                                 tbr_error* error) {
  return TBR_CALL(batch).give(number, [&]() -> Result<uint64_t> {
    if (const Failure failure = no_slot(batch->value, slot)) return *failure;
    return batch->value.game_number(slot);
  });
}

tbr_status tbr_batch_flags(const tbr_batch* batch, int32_t* flags, tbr_error* error) {
  return TBR_CALL(batch).give(flags, [&] {
    const BatchPlan& plan = batch->value.plan();
    return (plan.features ? TBR_BATCH_FEATURES : 0) | (plan.autoreset ? 0 : TBR_BATCH_NO_AUTORESET);
  });
}

tbr_status tbr_batch_observe(tbr_batch* batch, const tbr_batch_arrays* arrays, tbr_error* error) {
  return tbr_batch_observe_with(batch, arrays, nullptr, error);
}

tbr_status tbr_batch_observe_with(tbr_batch* batch, const tbr_batch_arrays* arrays,
                                  const tbr_batch_extras* extras, tbr_error* error) {
  return TBR_CALL(batch).sized(arrays, "arrays").run([&]() -> Failure {
    TBR_LET(out, arrays_in(batch->value, *arrays, extras));
    return batch->value.observe(out);
  });
}

tbr_status tbr_batch_step(tbr_batch* batch, const int32_t* actions, int32_t count,
                          const tbr_batch_arrays* arrays, tbr_error* error) {
  return tbr_batch_step_with(batch, actions, count, nullptr, arrays, nullptr, error);
}

tbr_status tbr_batch_step_with(tbr_batch* batch, const int32_t* actions, int32_t count,
                               const uint8_t* active, const tbr_batch_arrays* arrays,
                               const tbr_batch_extras* extras, tbr_error* error) {
  return TBR_CALL(batch)
      .array(actions, count, "actions")
      .sized(arrays, "arrays")
      .run([&]() -> Failure {
        TBR_LET(out, arrays_in(batch->value, *arrays, extras));
        return batch->value.step(span_of(actions, count), out,
                                 span_of(active, active != nullptr ? count : 0));
      });
}

tbr_status tbr_batch_answer(tbr_batch* batch, const int32_t* chosen, const int32_t* actions,
                            int32_t count, const tbr_batch_arrays* arrays,
                            const tbr_batch_extras* extras, tbr_error* error) {
  return TBR_CALL(batch)
      .array(chosen, count, "chosen")
      .array(actions, count, "actions")
      .sized(arrays, "arrays")
      .run([&]() -> Failure {
        TBR_LET(out, arrays_in(batch->value, *arrays, extras));
        return batch->value.answer(span_of(chosen, count), span_of(actions, count), out);
      });
}

tbr_status tbr_batch_recall(tbr_batch* batch, int32_t slot, tbr_recall** recall, tbr_error* error) {
  return TBR_CALL(batch).give_handle(recall, [&] { return batch->value.recall(slot); });
}

tbr_status tbr_batch_fork_rng(tbr_batch* batch, int32_t slot, tbr_rng** rng, tbr_error* error) {
  return TBR_CALL(batch).give_handle(rng, [&]() -> Result<Rng> {
    if (const Failure failure = no_slot(batch->value, slot)) return *failure;
    return batch->value.fork_rng(slot);
  });
}

tbr_status tbr_batch_reset(tbr_batch* batch, const int32_t* chosen, int32_t count,
                           tbr_error* error) {
  return TBR_CALL(batch).array(chosen, count, "chosen").run([&] {
    return batch->value.reset(span_of(chosen, count));
  });
}

tbr_status tbr_batch_reset_to(tbr_batch* batch, const int32_t* chosen, const uint64_t* seeds,
                              const uint64_t* numbers, int32_t count, const tbr_state* start,
                              tbr_error* error) {
  return TBR_CALL(batch)
      .array(chosen, count, "chosen")
      .array(seeds, count, "seeds")
      .array(numbers, count, "numbers")
      .run([&] {
        return batch->value.reset_to(span_of(chosen, count), span_of(seeds, count),
                                     span_of(numbers, count),
                                     start != nullptr ? &start->value : nullptr);
      });
}

tbr_status tbr_batch_set(tbr_batch* batch, const int32_t* chosen, const tbr_state* const* states,
                         int32_t count, tbr_error* error) {
  return TBR_CALL(batch)
      .array(chosen, count, "chosen")
      .array(states, count, "states")
      .run([&]() -> Failure {
        std::vector<AnyState> given;
        given.reserve(static_cast<std::size_t>(count));
        for (const tbr_state* state : span_of(states, count)) {
          if (state == nullptr) return bad_argument("state", "is NULL");
          given.push_back(state->value);
        }
        return batch->value.set(span_of(chosen, count), given);
      });
}

tbr_status tbr_batch_copy_slots(tbr_batch* batch, const int32_t* sources, const int32_t* chosen,
                                int32_t count, tbr_error* error) {
  return TBR_CALL(batch).array(sources, count, "sources").array(chosen, count, "chosen").run([&] {
    return batch->value.copy_slots(span_of(sources, count), span_of(chosen, count));
  });
}

tbr_status tbr_batch_resample(tbr_batch* batch, const int32_t* chosen, int32_t count,
                              tbr_error* error) {
  return TBR_CALL(batch).array(chosen, count, "chosen").run([&] {
    return batch->value.resample(span_of(chosen, count));
  });
}

tbr_status tbr_batch_has_slow_bots(const tbr_batch* batch, int32_t* slow, tbr_error* error) {
  return TBR_CALL(batch).give(slow, [&] { return batch->value.has_slow_bots() ? 1 : 0; });
}

tbr_status tbr_batch_cancel(tbr_batch* batch, tbr_error* error) {
  return TBR_CALL(batch).run([&] { batch->value.cancel(); });
}
