// Views.
#include "boundary.hpp"
#include "tablerules/runtime/json.hpp"

using namespace tablerules;
using namespace tablerules::capi;

tbr_status tbr_view_new(const tbr_state* state, int32_t viewer, tbr_view** view, tbr_error* error) {
  return TBR_CALL(state).viewer_or_referee(state, viewer).give_handle(view, [&] {
    return viewer == TBR_REFEREE ? state->value.referee_view() : state->value.view(player(viewer));
  });
}

tbr_status tbr_view_from_json(const char* text, int32_t text_length, tbr_view** view,
                              tbr_error* error) {
  return Call(error).file(TBR_TEXT(text)).give_handle(view, [&] {
    return view_from_json(TBR_TEXT(text));
  });
}

tbr_status tbr_view_to_json(const tbr_view* view, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return TBR_CALL(view).give_text(out, capacity, length, [&] { return to_json(view->value); });
}

void tbr_view_free(tbr_view* view) { delete view; }

tbr_status tbr_view_game(const tbr_view* view, tbr_game** game, tbr_error* error) {
  return TBR_CALL(view).give_handle(game, [&] { return view->value.game(); });
}

tbr_status tbr_view_equal(const tbr_view* view, const tbr_view* other, int32_t* equal,
                          tbr_error* error) {
  return TBR_CALL(view, other).give(equal, [&] { return view->value == other->value; });
}

tbr_status tbr_view_hash(const tbr_view* view, uint64_t* hash, tbr_error* error) {
  return TBR_CALL(view).give(hash, [&] { return view->value.hash(); });
}

tbr_status tbr_view_to_move(const tbr_view* view, int32_t* mover, tbr_error* error) {
  return TBR_CALL(view).give(mover, [&] { return view->value.to_move(); });
}

tbr_status tbr_view_waiting_for(const tbr_view* view, uint32_t* seats, tbr_error* error) {
  return TBR_CALL(view).give(seats, [&] { return view->value.waiting_for().bits(); });
}

tbr_status tbr_view_prompt(const tbr_view* view, int32_t* row, tbr_error* error) {
  return TBR_CALL(view).give_row(row, [&] { return view->value.prompt(); });
}

tbr_status tbr_view_picture(const tbr_view* view, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return TBR_CALL(view).give_text(out, capacity, length, [&] { return view->value.picture(); });
}

tbr_status tbr_view_svg(const tbr_view* view, char* out, int32_t capacity, int32_t* length,
                        tbr_error* error) {
  return TBR_CALL(view).give_text(out, capacity, length, [&] { return view->value.svg(); });
}

tbr_status tbr_view_viewer(const tbr_view* view, int32_t* viewer, tbr_error* error) {
  return TBR_CALL(view).give(viewer, [&] { return view->value.viewer(); });
}

tbr_status tbr_view_legal(const tbr_view* view, int32_t* actions, int32_t capacity, int32_t* count,
                          tbr_error* error) {
  return TBR_CALL(view).fill(actions, capacity, count, [&](std::span<int> out) {
    const AnyView& open = view->value;
    return open.queries().legal(open.bytes(), open.viewer(), out);
  });
}

tbr_status tbr_view_check(const tbr_view* view, int32_t action, int32_t* refusal,
                          tbr_error* error) {
  return TBR_CALL(view).run([&] { return check(view->value, whoever, action, refusal, error); });
}

tbr_status tbr_view_observe(const tbr_view* view, int32_t frame, int16_t* cells, int32_t capacity,
                            int32_t* count, tbr_error* error) {
  return TBR_CALL(view).frame(frame).fill(cells, capacity, count, [&](std::span<Cell> out) {
    view->value.observe(out, frame_of(frame));
    return view->value.game().facts().observation_size;
  });
}

tbr_status tbr_view_scores(const tbr_view* view, int32_t* scores, int32_t capacity, int32_t* count,
                           tbr_error* error) {
  return TBR_CALL(view).give_list(scores, capacity, count, [&] {
    Scores numbers;
    for (const auto score : view->value.scores()) numbers.push_back(score.value_or(TBR_HIDDEN));
    return numbers;
  });
}

tbr_status tbr_view_winners(const tbr_view* view, uint32_t* seats, tbr_error* error) {
  return TBR_CALL(view).give(seats, [&] { return view->value.winners().bits(); });
}

tbr_status tbr_view_derived(const tbr_view* view, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return TBR_CALL(view).give_text(out, capacity, length,
                                  [&] { return to_json(view->value.derived()); });
}

tbr_status tbr_view_preview(const tbr_view* view, int32_t action, int32_t* rows, int32_t capacity,
                            int32_t* count, int32_t* cost, int32_t* complete, tbr_error* error) {
  return TBR_CALL(view, cost, complete)
      .give_rows(rows, capacity, count, [&]() -> Result<std::vector<Row>> {
        TBR_LET(seen, view->value.preview(action));
        if (std::ssize(seen.events) <= capacity) {
          *cost = seen.cost;
          *complete = to_int(seen.complete);
        }
        return std::move(seen.events);
      });
}
