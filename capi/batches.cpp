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

// The caller's struct may end before last_masks.
tbr_batch_extras extras_in(const tbr_batch_extras* given) {
  constexpr std::size_t shortest = offsetof(tbr_batch_extras, last_masks);
  tbr_batch_extras extras{};
  if (given == nullptr) return extras;
  if (given->size != shortest) return sized(*given, "extras");
  std::memcpy(&extras, given, shortest);
  return extras;
}

BatchArrays arrays_in(const Batch& batch, const tbr_batch_arrays* arrays,
                      const tbr_batch_extras* extras) {
  const tbr_batch_arrays& first = sized(TBR_NEED(arrays), "arrays");
  const tbr_batch_extras more = extras_in(extras);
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
  if (!batch.encoding() && (more.features != nullptr || more.last_features != nullptr)) {
    fail_argument("features", "need a batch that was made with TBR_BATCH_FEATURES");
  }
  if (const auto error = batch.check(out)) fail({Cause{TBR_SHORT_BUFFER}, error->message});
  return out;
}

int slot_in(const Batch& batch, int slot) {
  if (slot < 0 || slot >= batch.plan().games) {
    fail({Cause::bad_argument, "slot must be from 0 to " + std::to_string(batch.plan().games - 1) +
                                   ", not " + std::to_string(slot)});
  }
  return slot;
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
  return give_handle(batch, error, [&] {
    const tbr_batch_plan& given = sized(TBR_NEED(plan), "plan");
    if ((flags & ~(TBR_BATCH_FEATURES | TBR_BATCH_NO_AUTORESET | TBR_BATCH_STOPPED)) != 0) {
      fail_argument("flags", "must be a sum of the TBR_BATCH_ constants");
    }
    const auto create = (flags & TBR_BATCH_STOPPED) != 0 ? Batch::create_stopped : Batch::create;
    return must(create(TBR_OPEN(start),
                       {.games = given.games,
                        .seed = given.seed,
                        .seats = must(parse_seating(text_in(seats, seats_length, "seats"))),
                        .rotate = given.rotate != 0,
                        .turn_limit = given.turn_limit,
                        .frame = frame_in(given.frame),
                        .features = (flags & TBR_BATCH_FEATURES) != 0,
                        .autoreset = (flags & TBR_BATCH_NO_AUTORESET) == 0},
                       threads_in(given.threads)));
  });
}

tbr_status tbr_batch_clone(const tbr_batch* batch, tbr_batch** clone, tbr_error* error) {
  return give_handle(clone, error, [&] { return TBR_OPEN(batch); });
}

void tbr_batch_free(tbr_batch* batch) { delete batch; }

tbr_status tbr_batch_save(const tbr_batch* batch, char* out, int32_t capacity, int32_t* length,
                          tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return TBR_OPEN(batch).save(); });
}

tbr_status tbr_batch_restore(const char* text, int32_t text_length, int32_t threads,
                             tbr_batch** batch, tbr_error* error) {
  return give_handle(batch, error, [&] {
    return must(Batch::restore(file_in(text, text_length, "text"), threads_in(threads)));
  });
}

tbr_status tbr_batch_describe(const tbr_batch* batch, char* out, int32_t capacity, int32_t* length,
                              tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return to_json(TBR_OPEN(batch).plan()); });
}

tbr_status tbr_batch_games(const tbr_batch* batch, int32_t* games, tbr_error* error) {
  return give(games, error, [&] { return TBR_OPEN(batch).plan().games; });
}

tbr_status tbr_batch_state(const tbr_batch* batch, int32_t slot, tbr_state** state,
                           tbr_error* error) {
  return give_handle(state, error, [&] {
    const Batch& open = TBR_OPEN(batch);
    return open.state(slot_in(open, slot));
  });
}

tbr_status tbr_batch_game_number(const tbr_batch* batch, int32_t slot, uint64_t* number,
                                 tbr_error* error) {
  return give(number, error, [&] {
    const Batch& open = TBR_OPEN(batch);
    return open.game_number(slot_in(open, slot));
  });
}

tbr_status tbr_batch_flags(const tbr_batch* batch, int32_t* flags, tbr_error* error) {
  return give(flags, error, [&] {
    const BatchPlan& plan = TBR_OPEN(batch).plan();
    return (plan.features ? TBR_BATCH_FEATURES : 0) | (plan.autoreset ? 0 : TBR_BATCH_NO_AUTORESET);
  });
}

tbr_status tbr_batch_observe(tbr_batch* batch, const tbr_batch_arrays* arrays, tbr_error* error) {
  return tbr_batch_observe_with(batch, arrays, nullptr, error);
}

tbr_status tbr_batch_observe_with(tbr_batch* batch, const tbr_batch_arrays* arrays,
                                  const tbr_batch_extras* extras, tbr_error* error) {
  return guard(error, [&] {
    Batch& open = TBR_OPEN(batch);
    must(open.observe(arrays_in(open, arrays, extras)));
  });
}

tbr_status tbr_batch_step(tbr_batch* batch, const int32_t* actions, int32_t count,
                          const tbr_batch_arrays* arrays, tbr_error* error) {
  return tbr_batch_step_with(batch, actions, count, nullptr, arrays, nullptr, error);
}

tbr_status tbr_batch_step_with(tbr_batch* batch, const int32_t* actions, int32_t count,
                               const uint8_t* active, const tbr_batch_arrays* arrays,
                               const tbr_batch_extras* extras, tbr_error* error) {
  return guard(error, [&] {
    Batch& open = TBR_OPEN(batch);
    const std::span<const int> given = array_in(actions, count, "actions");
    must(open.step(given, arrays_in(open, arrays, extras),
                   {active, active != nullptr ? given.size() : 0}));
  });
}

tbr_status tbr_batch_reset(tbr_batch* batch, const int32_t* chosen, int32_t count,
                           tbr_error* error) {
  return guard(error, [&] { must(TBR_OPEN(batch).reset(array_in(chosen, count, "chosen"))); });
}

tbr_status tbr_batch_reset_to(tbr_batch* batch, const int32_t* chosen, const uint64_t* seeds,
                              const uint64_t* numbers, int32_t count, const tbr_state* start,
                              tbr_error* error) {
  return guard(error, [&] {
    must(TBR_OPEN(batch).reset_to(
        array_in(chosen, count, "chosen"), array_in(seeds, count, "seeds"),
        array_in(numbers, count, "numbers"), start != nullptr ? &start->value : nullptr));
  });
}

tbr_status tbr_batch_set(tbr_batch* batch, const int32_t* chosen, const tbr_state* const* states,
                         int32_t count, tbr_error* error) {
  return guard(error, [&] {
    Batch& open = TBR_OPEN(batch);
    const std::span<const tbr_state* const> handles = array_in(states, count, "states");
    std::vector<AnyState> given;
    given.reserve(handles.size());
    for (const tbr_state* state : handles) given.push_back(TBR_OPEN(state));
    must(open.set(array_in(chosen, count, "chosen"), given));
  });
}

tbr_status tbr_batch_copy_slots(tbr_batch* batch, const int32_t* sources, const int32_t* chosen,
                                int32_t count, tbr_error* error) {
  return guard(error, [&] {
    must(TBR_OPEN(batch).copy_slots(array_in(sources, count, "sources"),
                                    array_in(chosen, count, "chosen")));
  });
}

tbr_status tbr_batch_resample(tbr_batch* batch, const int32_t* chosen, int32_t count,
                              tbr_error* error) {
  return guard(error, [&] { must(TBR_OPEN(batch).resample(array_in(chosen, count, "chosen"))); });
}

tbr_status tbr_batch_cancel(tbr_batch* batch, tbr_error* error) {
  return guard(error, [&] { TBR_OPEN(batch).cancel(); });
}
