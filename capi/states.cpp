// States and cursors.
#include "boundary.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/parallel.hpp"

using namespace tablerules;
using namespace tablerules::capi;

tbr_status tbr_state_new(const tbr_game* game, tbr_state** state, tbr_error* error) {
  return TBR_CALL(game).give_handle(state, [&] { return game->value.start(); });
}

tbr_status tbr_state_from_json(const char* text, int32_t text_length, tbr_state** state,
                               tbr_error* error) {
  return Call(error).file(TBR_TEXT(text)).give_handle(state, [&] {
    return state_from_json(TBR_TEXT(text));
  });
}

tbr_status tbr_state_to_json(const tbr_state* state, char* out, int32_t capacity, int32_t* length,
                             tbr_error* error) {
  return TBR_CALL(state).give_text(out, capacity, length, [&] { return to_json(state->value); });
}

tbr_status tbr_state_from_position(const tbr_game* game, const char* text, int32_t text_length,
                                   tbr_state** state, tbr_error* error) {
  return TBR_CALL(game).text(TBR_TEXT(text)).give_handle(state, [&] {
    return game->value.parse_position(TBR_TEXT(text));
  });
}

tbr_status tbr_state_position_text(const tbr_state* state, char* out, int32_t capacity,
                                   int32_t* length, tbr_error* error) {
  return TBR_CALL(state).give_text(out, capacity, length,
                                   [&] { return state->value.position_text(); });
}

void tbr_state_free(tbr_state* state) { delete state; }

tbr_status tbr_state_game(const tbr_state* state, tbr_game** game, tbr_error* error) {
  return TBR_CALL(state).give_handle(game, [&] { return state->value.game(); });
}

tbr_status tbr_state_equal(const tbr_state* state, const tbr_state* other, int32_t* equal,
                           tbr_error* error) {
  return TBR_CALL(state, other).give(equal, [&] { return state->value == other->value; });
}

tbr_status tbr_state_hash(const tbr_state* state, uint64_t* hash, tbr_error* error) {
  return TBR_CALL(state).give(hash, [&] { return state->value.hash(); });
}

tbr_status tbr_state_to_move(const tbr_state* state, int32_t* mover, tbr_error* error) {
  return TBR_CALL(state).give(mover, [&] { return state->value.to_move(); });
}

tbr_status tbr_state_waiting_for(const tbr_state* state, uint32_t* seats, tbr_error* error) {
  return TBR_CALL(state).give(seats, [&] { return state->value.waiting_for().bits(); });
}

tbr_status tbr_state_prompt(const tbr_state* state, int32_t* row, tbr_error* error) {
  return TBR_CALL(state).give_row(row, [&] { return state->value.prompt(); });
}

tbr_status tbr_state_picture(const tbr_state* state, char* out, int32_t capacity, int32_t* length,
                             tbr_error* error) {
  return TBR_CALL(state).give_text(out, capacity, length, [&] { return state->value.picture(); });
}

tbr_status tbr_state_svg(const tbr_state* state, char* out, int32_t capacity, int32_t* length,
                         tbr_error* error) {
  return TBR_CALL(state).give_text(out, capacity, length, [&] { return state->value.svg(); });
}

tbr_status tbr_state_legal(const tbr_state* state, int32_t seat, int32_t* actions, int32_t capacity,
                           int32_t* count, tbr_error* error) {
  return TBR_CALL(state).seat(state, seat).fill(actions, capacity, count, [&](std::span<int> out) {
    return state->value.queries().legal(state->value.bytes(), player(seat), out);
  });
}

tbr_status tbr_state_weights(const tbr_state* state, int32_t seat, int32_t* weights,
                             int32_t capacity, int32_t* count, tbr_error* error) {
  return TBR_CALL(state).seat(state, seat).give_list(weights, capacity, count, [&] {
    return state->value.weights(player(seat));
  });
}

tbr_status tbr_state_count(const tbr_state* state, int32_t seat, int32_t* count, tbr_error* error) {
  return TBR_CALL(state).seat(state, seat).give(count, [&] {
    return state->value.queries().legal(state->value.bytes(), player(seat), {});
  });
}

tbr_status tbr_state_nth(const tbr_state* state, int32_t seat, int32_t n, int32_t* action,
                         tbr_error* error) {
  return TBR_CALL(state).seat(state, seat).give(action, [&]() -> Result<int> {
    const AnyState& open = state->value;
    if (const auto id = open.game().engine().nth(open.bytes(), player(seat), n)) return *id;
    return bad_argument("n", "must be from 0, and below the number of legal actions");
  });
}

tbr_status tbr_state_random_action(const tbr_state* state, int32_t seat, tbr_rng* rng,
                                   int32_t* action, tbr_error* error) {
  return TBR_CALL(state, rng).seat(state, seat).give(action, [&]() -> Result<int> {
    const auto draw = [&](auto& engine) {
      return state->value.random_action(engine, player(seat));
    };
    if (const auto id = std::visit(draw, rng->value)) return *id;
    return no_action(state->value);
  });
}

tbr_status tbr_state_check(const tbr_state* state, int32_t seat, int32_t action, int32_t* refusal,
                           tbr_error* error) {
  return TBR_CALL(state).seat(state, seat).run([&] {
    return check(state->value, player(seat), action, refusal, error);
  });
}

tbr_status tbr_state_apply(const tbr_state* state, int32_t seat, int32_t action, tbr_state** next,
                           tbr_error* error) {
  return TBR_CALL(state, next).seat(state, seat).run([&]() -> tbr_status {
    std::unique_ptr<tbr_state> copy = std::make_unique<tbr_state>(*state);
    if (!copy->value.advance(action, player(seat))) {
      return check(state->value, player(seat), action, nullptr, error);
    }
    *next = copy.release();
    return TBR_OK;
  });
}

tbr_status tbr_state_events(const tbr_state* state, int32_t seat, int32_t action, int32_t viewer,
                            int32_t* rows, int32_t capacity, int32_t* count, tbr_error* error) {
  return TBR_CALL(state)
      .seat(state, seat)
      .viewer_or_referee(state, viewer)
      .give_rows(rows, capacity, count,
                 [&] { return state->value.events(action, player(viewer), player(seat)); });
}

tbr_status tbr_state_scores(const tbr_state* state, int32_t* scores, int32_t capacity,
                            int32_t* count, tbr_error* error) {
  return TBR_CALL(state).give_list(scores, capacity, count, [&] { return state->value.scores(); });
}

tbr_status tbr_state_winners(const tbr_state* state, uint32_t* seats, tbr_error* error) {
  return TBR_CALL(state).give(seats, [&] { return state->value.winners().bits(); });
}

tbr_status tbr_state_returns(const tbr_state* state, double* returns, int32_t capacity,
                             int32_t* count, tbr_error* error) {
  return TBR_CALL(state).give_list(returns, capacity, count,
                                   [&] { return state->value.returns(); });
}

tbr_status tbr_state_observe(const tbr_state* state, int32_t viewer, int32_t frame, int16_t* cells,
                             int32_t capacity, int32_t* count, tbr_error* error) {
  return TBR_CALL(state)
      .viewer(state, viewer)
      .frame(frame)
      .fill(cells, capacity, count, [&](std::span<Cell> out) {
        state->value.observe(player(viewer), out, frame_of(frame));
        return game_of(state).facts().observation_size;
      });
}

tbr_status tbr_state_perft(const tbr_state* state, int32_t depth, int32_t threads, uint64_t* nodes,
                           tbr_error* error) {
  return TBR_CALL(state).give(nodes, [&] { return perft(state->value, depth, threads); });
}

tbr_status tbr_cursor_new(const tbr_state* state, tbr_cursor** cursor, tbr_error* error) {
  return TBR_CALL(state).give_handle(cursor, [&] { return *state; });
}

void tbr_cursor_free(tbr_cursor* cursor) { delete cursor; }

tbr_status tbr_cursor_set(tbr_cursor* cursor, const tbr_state* state, tbr_error* error) {
  return TBR_CALL(cursor, state).run([&] { cursor->value = *state; });
}

tbr_status tbr_cursor_to_state(const tbr_cursor* cursor, tbr_state** state, tbr_error* error) {
  return TBR_CALL(cursor).give_handle(state, [&] { return cursor->value.value; });
}

const tbr_state* tbr_cursor_peek(const tbr_cursor* cursor) {
  return cursor == nullptr ? nullptr : &cursor->value;
}

tbr_status tbr_cursor_legal(const tbr_cursor* cursor, int32_t seat, int32_t* actions,
                            int32_t capacity, int32_t* count, tbr_error* error) {
  return TBR_CALL(cursor)
      .seat(cursor, seat)
      .fill(actions, capacity, count, [&](std::span<int> out) {
        const AnyState& state = cursor->value.value;
        return state.queries().legal(state.bytes(), player(seat), out);
      });
}

tbr_status tbr_cursor_advance(tbr_cursor* cursor, int32_t seat, int32_t action, tbr_error* error) {
  return TBR_CALL(cursor).seat(cursor, seat).run([&] {
    AnyState& state = cursor->value.value;
    if (state.advance(action, player(seat))) return tbr_status{TBR_OK};
    return check(state, player(seat), action, nullptr, error);
  });
}

tbr_status tbr_cursor_advance_to_decision(tbr_cursor* cursor, tbr_rng* rng, int32_t* steps,
                                          tbr_error* error) {
  return TBR_CALL(cursor, rng).run([&] {
    AnyState& state = cursor->value.value;
    const int taken =
        std::visit([&](auto& engine) { return state.advance_to_decision(engine); }, rng->value);
    if (steps != nullptr) *steps = taken;
  });
}

tbr_status tbr_cursor_advance_to_end(tbr_cursor* cursor, tbr_rng* rng, int32_t* steps,
                                     tbr_error* error) {
  return TBR_CALL(cursor, rng).run([&] {
    AnyState& state = cursor->value.value;
    const int taken =
        std::visit([&](auto& engine) { return state.advance_to_end(engine); }, rng->value);
    if (steps != nullptr) *steps = taken;
  });
}
