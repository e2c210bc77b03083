// States and cursors.
#include "boundary.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/parallel.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

tbr_status list_legal(const AnyState& state, int seat, const Buffer<int>& actions) {
  return actions.filled(
      state.queries().legal(state.bytes(), seat_in(state.game(), seat), actions.span()));
}

}  // namespace

tbr_status tbr_state_new(const tbr_game* game, tbr_state** state, tbr_error* error) {
  return give_handle(state, error, [&] { return TBR_OPEN(game).start(); });
}

tbr_status tbr_state_from_json(const char* text, int32_t text_length, tbr_state** state,
                               tbr_error* error) {
  return give_handle(state, error,
                     [&] { return must(state_from_json(file_in(text, text_length, "text"))); });
}

tbr_status tbr_state_to_json(const tbr_state* state, char* out, int32_t capacity, int32_t* length,
                             tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return to_json(TBR_OPEN(state)); });
}

void tbr_state_free(tbr_state* state) { delete state; }

tbr_status tbr_state_game(const tbr_state* state, tbr_game** game, tbr_error* error) {
  return give_handle(game, error, [&] { return TBR_OPEN(state).game(); });
}

tbr_status tbr_state_equal(const tbr_state* state, const tbr_state* other, int32_t* equal,
                           tbr_error* error) {
  return give(equal, error, [&] { return TBR_OPEN(state) == TBR_OPEN(other); });
}

tbr_status tbr_state_hash(const tbr_state* state, uint64_t* hash, tbr_error* error) {
  return give(hash, error, [&] { return TBR_OPEN(state).hash(); });
}

tbr_status tbr_state_to_move(const tbr_state* state, int32_t* mover, tbr_error* error) {
  return give(mover, error, [&] { return TBR_OPEN(state).to_move(); });
}

tbr_status tbr_state_waiting_for(const tbr_state* state, uint32_t* seats, tbr_error* error) {
  return give(seats, error, [&] { return TBR_OPEN(state).waiting_for().bits(); });
}

tbr_status tbr_state_prompt(const tbr_state* state, int32_t* row, tbr_error* error) {
  return guard(error, [&] { row_out(TBR_OPEN(state).prompt(), row); });
}

tbr_status tbr_state_picture(const tbr_state* state, char* out, int32_t capacity, int32_t* length,
                             tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return TBR_OPEN(state).picture(); });
}

tbr_status tbr_state_svg(const tbr_state* state, char* out, int32_t capacity, int32_t* length,
                         tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return TBR_OPEN(state).svg(); });
}

tbr_status tbr_state_legal(const tbr_state* state, int32_t seat, int32_t* actions, int32_t capacity,
                           int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    return list_legal(TBR_OPEN(state), seat, {actions, capacity, count, error});
  });
}

tbr_status tbr_state_weights(const tbr_state* state, int32_t seat, int32_t* weights,
                             int32_t capacity, int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    const AnyState& open = TBR_OPEN(state);
    return Buffer(weights, capacity, count, error).put(open.weights(seat_in(open.game(), seat)));
  });
}

tbr_status tbr_state_count(const tbr_state* state, int32_t seat, int32_t* count, tbr_error* error) {
  return give(count, error, [&] {
    const AnyState& open = TBR_OPEN(state);
    return open.queries().legal(open.bytes(), seat_in(open.game(), seat), {});
  });
}

tbr_status tbr_state_nth(const tbr_state* state, int32_t seat, int32_t n, int32_t* action,
                         tbr_error* error) {
  return give(action, error, [&] {
    const AnyState& open = TBR_OPEN(state);
    const auto id = open.game().engine().nth(open.bytes(), seat_in(open.game(), seat), n);
    if (!id) fail_argument("n", "must be from 0, and below the number of legal actions");
    return *id;
  });
}

tbr_status tbr_state_random_action(const tbr_state* state, int32_t seat, tbr_rng* rng,
                                   int32_t* action, tbr_error* error) {
  return give(action, error, [&] {
    const AnyState& open = TBR_OPEN(state);
    const Player mover = seat_in(open.game(), seat);
    const auto id =
        std::visit([&](auto& engine) { return open.random_action(engine, mover); }, TBR_OPEN(rng));
    if (!id) fail(no_action(open));
    return *id;
  });
}

tbr_status tbr_state_check(const tbr_state* state, int32_t seat, int32_t action, int32_t* refusal,
                           tbr_error* error) {
  return guard(error, [&] {
    const AnyState& open = TBR_OPEN(state);
    return check(open, seat_in(open.game(), seat), action, refusal, error);
  });
}

tbr_status tbr_state_apply(const tbr_state* state, int32_t seat, int32_t action, tbr_state** next,
                           tbr_error* error) {
  return guard(error, [&]() -> tbr_status {
    const AnyState& open = TBR_OPEN(state);
    tbr_state*& slot = TBR_NEED(next);
    const Player mover = seat_in(open.game(), seat);
    std::unique_ptr<tbr_state> copy = std::make_unique<tbr_state>(*state);
    if (!copy->value.advance(action, mover)) return check(open, mover, action, nullptr, error);
    slot = copy.release();
    return TBR_OK;
  });
}

tbr_status tbr_state_events(const tbr_state* state, int32_t seat, int32_t action, int32_t viewer,
                            int32_t* rows, int32_t capacity, int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    const AnyState& open = TBR_OPEN(state);
    const Buffer out(rows, capacity, count, error);
    const Player eyes = viewer == TBR_REFEREE ? Player::referee : viewer_in(open.game(), viewer);
    const std::vector<Row> events = must(open.events(action, eyes, seat_in(open.game(), seat)));
    if (events.size() <= out.span().size()) {
      for (std::size_t at = 0; at < events.size(); ++at)
        row_out(events[at], rows + at * TBR_ROW_SIZE);
    }
    return out.filled(static_cast<int>(events.size()));
  });
}

tbr_status tbr_state_scores(const tbr_state* state, int32_t* scores, int32_t capacity,
                            int32_t* count, tbr_error* error) {
  return guard(
      error, [&] { return Buffer(scores, capacity, count, error).put(TBR_OPEN(state).scores()); });
}

tbr_status tbr_state_winners(const tbr_state* state, uint32_t* seats, tbr_error* error) {
  return give(seats, error, [&] { return TBR_OPEN(state).winners().bits(); });
}

tbr_status tbr_state_returns(const tbr_state* state, double* returns, int32_t capacity,
                             int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    return Buffer(returns, capacity, count, error).put(TBR_OPEN(state).returns());
  });
}

tbr_status tbr_state_observe(const tbr_state* state, int32_t viewer, int32_t frame, int16_t* cells,
                             int32_t capacity, int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    const AnyState& open = TBR_OPEN(state);
    const Buffer out(cells, capacity, count, error);
    open.observe(viewer_in(open.game(), viewer), out.span(), frame_in(frame));
    return out.filled(open.game().facts().observation_size);
  });
}

tbr_status tbr_state_perft(const tbr_state* state, int32_t depth, int32_t threads, uint64_t* nodes,
                           tbr_error* error) {
  return give(nodes, error, [&] { return must(perft(TBR_OPEN(state), depth, threads)); });
}

tbr_status tbr_cursor_new(const tbr_state* state, tbr_cursor** cursor, tbr_error* error) {
  return give_handle(cursor, error, [&] { return TBR_NEED(state); });
}

void tbr_cursor_free(tbr_cursor* cursor) { delete cursor; }

tbr_status tbr_cursor_set(tbr_cursor* cursor, const tbr_state* state, tbr_error* error) {
  return guard(error, [&] { TBR_OPEN(cursor) = TBR_NEED(state); });
}

tbr_status tbr_cursor_to_state(const tbr_cursor* cursor, tbr_state** state, tbr_error* error) {
  return give_handle(state, error, [&] { return TBR_OPEN(cursor).value; });
}

const tbr_state* tbr_cursor_peek(const tbr_cursor* cursor) {
  return cursor == nullptr ? nullptr : &cursor->value;
}

tbr_status tbr_cursor_legal(const tbr_cursor* cursor, int32_t seat, int32_t* actions,
                            int32_t capacity, int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    return list_legal(TBR_OPEN(cursor).value, seat, {actions, capacity, count, error});
  });
}

tbr_status tbr_cursor_advance(tbr_cursor* cursor, int32_t seat, int32_t action, tbr_error* error) {
  return guard(error, [&] {
    AnyState& state = TBR_OPEN(cursor).value;
    const Player mover = seat_in(state.game(), seat);
    return state.advance(action, mover) ? TBR_OK : check(state, mover, action, nullptr, error);
  });
}

tbr_status tbr_cursor_advance_to_decision(tbr_cursor* cursor, tbr_rng* rng, int32_t* steps,
                                          tbr_error* error) {
  return guard(error, [&] {
    AnyState& state = TBR_OPEN(cursor).value;
    const int taken =
        std::visit([&](auto& engine) { return state.advance_to_decision(engine); }, TBR_OPEN(rng));
    if (steps != nullptr) *steps = taken;
  });
}

tbr_status tbr_cursor_advance_to_end(tbr_cursor* cursor, tbr_rng* rng, int32_t* steps,
                                     tbr_error* error) {
  return guard(error, [&] {
    AnyState& state = TBR_OPEN(cursor).value;
    const int taken =
        std::visit([&](auto& engine) { return state.advance_to_end(engine); }, TBR_OPEN(rng));
    if (steps != nullptr) *steps = taken;
  });
}
