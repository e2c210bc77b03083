// Views, and what works from them: samplers and searches.
#include "boundary.hpp"
#include "tablerules/core/recall.hpp"
#include "tablerules/runtime/json.hpp"

using namespace tablerules;
using namespace tablerules::capi;

tbr_status tbr_view_new(const tbr_state* state, int32_t viewer, tbr_view** view, tbr_error* error) {
  return give_handle(view, error, [&] {
    const AnyState& open = TBR_OPEN(state);
    if (viewer == TBR_REFEREE) return open.referee_view();
    return open.view(viewer_in(open.game(), viewer));
  });
}

tbr_status tbr_view_from_json(const char* text, int32_t text_length, tbr_view** view,
                              tbr_error* error) {
  return give_handle(view, error,
                     [&] { return must(view_from_json(file_in(text, text_length, "text"))); });
}

tbr_status tbr_view_to_json(const tbr_view* view, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return to_json(TBR_OPEN(view)); });
}

void tbr_view_free(tbr_view* view) { delete view; }

tbr_status tbr_view_game(const tbr_view* view, tbr_game** game, tbr_error* error) {
  return give_handle(game, error, [&] { return TBR_OPEN(view).game(); });
}

tbr_status tbr_view_equal(const tbr_view* view, const tbr_view* other, int32_t* equal,
                          tbr_error* error) {
  return give(equal, error, [&] { return TBR_OPEN(view) == TBR_OPEN(other); });
}

tbr_status tbr_view_hash(const tbr_view* view, uint64_t* hash, tbr_error* error) {
  return give(hash, error, [&] { return TBR_OPEN(view).hash(); });
}

tbr_status tbr_view_to_move(const tbr_view* view, int32_t* mover, tbr_error* error) {
  return give(mover, error, [&] { return TBR_OPEN(view).to_move(); });
}

tbr_status tbr_view_waiting_for(const tbr_view* view, uint32_t* seats, tbr_error* error) {
  return give(seats, error, [&] { return TBR_OPEN(view).waiting_for().bits(); });
}

tbr_status tbr_view_prompt(const tbr_view* view, int32_t* row, tbr_error* error) {
  return guard(error, [&] { row_out(TBR_OPEN(view).prompt(), row); });
}

tbr_status tbr_view_picture(const tbr_view* view, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return TBR_OPEN(view).picture(); });
}

tbr_status tbr_view_svg(const tbr_view* view, char* out, int32_t capacity, int32_t* length,
                        tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return TBR_OPEN(view).svg(); });
}

tbr_status tbr_view_viewer(const tbr_view* view, int32_t* viewer, tbr_error* error) {
  return give(viewer, error, [&] { return TBR_OPEN(view).viewer(); });
}

tbr_status tbr_view_legal(const tbr_view* view, int32_t* actions, int32_t capacity, int32_t* count,
                          tbr_error* error) {
  return guard(error, [&] {
    const AnyView& open = TBR_OPEN(view);
    const Buffer out(actions, capacity, count, error);
    return out.filled(open.queries().legal(open.bytes(), open.viewer(), out.span()));
  });
}

tbr_status tbr_view_check(const tbr_view* view, int32_t action, int32_t* refusal,
                          tbr_error* error) {
  return guard(error, [&] { return check(TBR_OPEN(view), whoever, action, refusal, error); });
}

tbr_status tbr_view_observe(const tbr_view* view, int32_t frame, int16_t* cells, int32_t capacity,
                            int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    const AnyView& open = TBR_OPEN(view);
    const Buffer out(cells, capacity, count, error);
    open.observe(out.span(), frame_in(frame));
    return out.filled(open.game().facts().observation_size);
  });
}

tbr_status tbr_view_scores(const tbr_view* view, int32_t* scores, int32_t capacity, int32_t* count,
                           tbr_error* error) {
  return guard(error, [&] {
    Scores numbers;
    for (const auto score : TBR_OPEN(view).scores()) numbers.push_back(score.value_or(TBR_HIDDEN));
    return Buffer(scores, capacity, count, error).put(numbers);
  });
}

tbr_status tbr_view_winners(const tbr_view* view, uint32_t* seats, tbr_error* error) {
  return give(seats, error, [&] { return TBR_OPEN(view).winners().bits(); });
}

tbr_status tbr_view_derived(const tbr_view* view, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return to_json(TBR_OPEN(view).derived()); });
}

tbr_status tbr_view_preview(const tbr_view* view, int32_t action, int32_t* rows, int32_t capacity,
                            int32_t* count, int32_t* cost, int32_t* complete, tbr_error* error) {
  return guard(error, [&] {
    const AnyView& open = TBR_OPEN(view);
    const Buffer out(rows, capacity, count, error);
    int32_t& cost_out = TBR_NEED(cost);
    int32_t& complete_out = TBR_NEED(complete);
    const Preview<Row> seen = must(open.preview(action));
    if (seen.events.size() <= out.span().size()) {
      for (std::size_t at = 0; at < seen.events.size(); ++at) {
        row_out(seen.events[at], rows + at * TBR_ROW_SIZE);
      }
      cost_out = seen.cost;
      complete_out = to_int(seen.complete);
    }
    return out.filled(to_int(seen.events.size()));
  });
}

tbr_status tbr_sampler_new(const tbr_view* view, tbr_sampler** sampler, tbr_error* error) {
  return give_handle(sampler, error, [&] { return must(AnySampler::create(TBR_OPEN(view))); });
}

tbr_status tbr_sampler_with_recall(const tbr_view* view, const tbr_recall* recall,
                                   tbr_sampler** sampler, tbr_error* error) {
  return give_handle(sampler, error, [&] {
    const AnyView& open = TBR_OPEN(view);
    return must(AnySampler::create(open, TBR_OPEN(recall)));
  });
}

void tbr_sampler_free(tbr_sampler* sampler) { delete sampler; }

tbr_status tbr_sampler_draw(const tbr_sampler* sampler, tbr_rng* rng, tbr_state** state,
                            tbr_error* error) {
  return give_handle(state, error, [&] {
    return std::visit([&](auto& engine) { return TBR_OPEN(sampler).draw(engine); }, TBR_OPEN(rng));
  });
}

namespace {

AnySearch search_from(const AnyView& view, const AnyRecall* recall, std::string_view bot,
                      tbr_rng* rng) {
  const Bot kind = must(Bot::parse(bot));
  if (view.legal_actions().empty()) fail(no_action(view));
  auto stream = TBR_OPEN(rng);
  AnySearch started =
      std::visit([&](auto& engine) { return start_search(view, kind, engine, recall); }, stream);
  rng->value = stream;
  return started;
}

}  // namespace

tbr_status tbr_search_new(const tbr_view* view, const char* bot, int32_t bot_length, tbr_rng* rng,
                          tbr_search** search, tbr_error* error) {
  return give_handle(search, error, [&] {
    const AnyView& open = TBR_OPEN(view);
    return search_from(open, nullptr, text_in(bot, bot_length, "bot"), rng);
  });
}

tbr_status tbr_search_with_recall(const tbr_view* view, const tbr_recall* recall, const char* bot,
                                  int32_t bot_length, tbr_rng* rng, tbr_search** search,
                                  tbr_error* error) {
  return give_handle(search, error, [&] {
    const AnyView& open = TBR_OPEN(view);
    const AnyRecall& whole = TBR_OPEN(recall);
    const auto in_mind = [&](int iterations) {
      AnyRecall latest(whole.game(), whole.viewer());
      must(latest.remember(detail::fresh_in_mind(whole.events(), iterations)));
      return latest;
    };
    // The last few events are enough to tell another view's recall.
    const Result<AnySampler> tried = AnySampler::create(open, in_mind(0));
    if (!tried && tried.error().cause != Cause::over_limit) fail(tried.error());
    const AnyRecall latest = in_mind(detail::longest_memory);
    return search_from(open, tried ? &latest : nullptr, text_in(bot, bot_length, "bot"), rng);
  });
}

void tbr_search_free(tbr_search* search) { delete search; }

tbr_status tbr_search_run(tbr_search* search, int32_t iterations, int32_t* left, tbr_error* error) {
  return give(left, error, [&] {
    if (iterations < 0) fail_argument("iterations", "is negative");
    return TBR_OPEN(search).run(iterations);
  });
}

tbr_status tbr_search_best(const tbr_search* search, int32_t* action, tbr_error* error) {
  return give(action, error, [&] { return TBR_OPEN(search).best().value_or(-1); });
}

tbr_status tbr_search_stats(const tbr_search* search, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return to_json(TBR_OPEN(search).stats()); });
}
