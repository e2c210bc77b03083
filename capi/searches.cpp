// What works from a view: samplers and searches.
#include "boundary.hpp"
#include "tablerules/runtime/json.hpp"

using namespace tablerules;
using namespace tablerules::capi;

tbr_status tbr_sampler_new(const tbr_view* view, tbr_sampler** sampler, tbr_error* error) {
  return TBR_CALL(view).give_handle(sampler, [&] { return AnySampler::create(view->value); });
}

tbr_status tbr_sampler_with_recall(const tbr_view* view, const tbr_recall* recall,
                                   tbr_sampler** sampler, tbr_error* error) {
  return TBR_CALL(view, recall).give_handle(sampler, [&] {
    const AnyView& open = view->value;
    return AnySampler::create(open, recall->value);
  });
}

void tbr_sampler_free(tbr_sampler* sampler) { delete sampler; }

tbr_status tbr_sampler_draw(const tbr_sampler* sampler, tbr_rng* rng, tbr_state** state,
                            tbr_error* error) {
  return TBR_CALL(sampler, rng).give_handle(state, [&] {
    return std::visit([&](auto& engine) { return sampler->value.draw(engine); }, rng->value);
  });
}

namespace {

Result<AnySearch> search_from(const AnyView& view, const AnyRecall* recall, std::string_view bot,
                              tbr_rng& rng) {
  TBR_LET(kind, Bot::parse(bot));
  const Result<HeldNetworks> held = hold_networks({&kind, 1}, view.game());
  if (!held) return held.error();
  if (view.legal_actions().empty()) return no_action(view);
  auto stream = rng.value;
  AnySearch started =
      std::visit([&](auto& engine) { return start_search(view, kind, engine, recall); }, stream);
  rng.value = stream;
  return started;
}

// A sampler's first step finds out if the last few events lead elsewhere. The search does the rest.
Failure check_recall(const AnyRecall& recall, const AnyView& view) {
  if (Failure failure = detail::check_owner(recall, view)) return failure;
  if (recall.events().empty()) return std::nullopt;
  const auto latest = recall.events().last(std::min<std::size_t>(recall.events().size(), 24));
  const auto begun = view.game().engine().begin_sampler(view.bytes(), latest);
  const Result<bool> step = begun ? (*begun)->prepare() : begun.error();
  return step || step.error().cause == Cause::over_limit ? Failure() : step.error();
}

}  // namespace

tbr_status tbr_search_new(const tbr_view* view, const char* bot, int32_t bot_length, tbr_rng* rng,
                          tbr_search** search, tbr_error* error) {
  return TBR_CALL(view, rng).text(TBR_TEXT(bot)).give_handle(search, [&] {
    return search_from(view->value, nullptr, TBR_TEXT(bot), *rng);
  });
}

tbr_status tbr_search_with_recall(const tbr_view* view, const tbr_recall* recall, const char* bot,
                                  int32_t bot_length, tbr_rng* rng, tbr_search** search,
                                  tbr_error* error) {
  return TBR_CALL(view, recall, rng)
      .text(TBR_TEXT(bot))
      .give_handle(search, [&]() -> Result<AnySearch> {
        if (const Failure failure = check_recall(recall->value, view->value)) return *failure;
        return search_from(view->value, &recall->value, TBR_TEXT(bot), *rng);
      });
}

void tbr_search_free(tbr_search* search) { delete search; }

tbr_status tbr_search_limit_memory(tbr_search* search, int64_t bytes, tbr_error* error) {
  return TBR_CALL(search).run([&] { return search->value.limit_memory(bytes); });
}

tbr_status tbr_search_run(tbr_search* search, int32_t iterations, int32_t* left, tbr_error* error) {
  return TBR_CALL(search).not_negative(iterations, "iterations").give(left, [&] {
    return search->value.run(iterations);
  });
}

tbr_status tbr_search_run_for(tbr_search* search, double milliseconds, int32_t* left,
                              tbr_error* error) {
  return TBR_CALL(search)
      .that(milliseconds >= 0, "milliseconds", "must be 0 or more")
      .give(left, [&] { return search->value.run_for(Milliseconds(milliseconds)); });
}

tbr_status tbr_search_best(const tbr_search* search, int32_t* action, tbr_error* error) {
  return TBR_CALL(search).give(action, [&] { return search->value.best().value_or(-1); });
}

tbr_status tbr_search_stats(const tbr_search* search, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return TBR_CALL(search).give_text(out, capacity, length,
                                    [&] { return to_json(search->value.stats()); });
}
