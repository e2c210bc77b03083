// The search that a network guides.
#include <vector>

#include "boundary.hpp"
#include "tablerules/runtime/guided_search.hpp"

using namespace tablerules;
using namespace tablerules::capi;

struct tbr_guided {
  GuidedSearch value;
};

namespace {

Failure with_status(Failure failure) {
  if (failure && failure->code == "short-array")
    return Error{Cause{TBR_SHORT_BUFFER}, failure->message};
  return failure;
}

}  // namespace

tbr_status tbr_guided_new(const tbr_encoding* encoding, const tbr_view* const* views,
                          const tbr_recall* const* recalls, const uint64_t* seeds, int32_t count,
                          const tbr_guided_plan* plan, tbr_guided** search, tbr_error* error) {
  return TBR_CALL(encoding)
      .sized(plan, "plan")
      .array(views, count, "views")
      .array(seeds, count, "seeds")
      .give_handle(search, [&]() -> Result<GuidedSearch> {
        std::vector<GuidedRoot> roots;
        for (const tbr_view* view : span_of(views, count)) {
          if (view == nullptr) return bad_argument("view", "is NULL");
          const tbr_recall* recall = recalls != nullptr ? recalls[roots.size()] : nullptr;
          roots.push_back(
              {view->value, seeds[roots.size()], recall != nullptr ? &recall->value : nullptr});
        }
        return GuidedSearch::create(
            encoding->value, roots,
            {plan->iterations,
             plan->exploration == 0 ? GuidedPlan{}.exploration : plan->exploration, plan->noise,
             plan->temperature, plan->threads == 0 ? 1 : plan->threads});
      });
}

tbr_status tbr_guided_clone(const tbr_guided* search, tbr_guided** clone, tbr_error* error) {
  return TBR_CALL(search).give_handle(clone, [&] { return search->value; });
}

void tbr_guided_free(tbr_guided* search) { delete search; }

tbr_status tbr_guided_think(tbr_guided* search, int32_t* leaves, tbr_error* error) {
  return TBR_CALL(search).give(leaves, [&] { return search->value.think(); });
}

tbr_status tbr_guided_think_for(tbr_guided* search, double milliseconds, int32_t* leaves,
                                tbr_error* error) {
  return TBR_CALL(search)
      .that(milliseconds >= 0, "milliseconds", "must be 0 or more")
      .give(leaves,
            [&] { return search->value.think_for(Milliseconds(milliseconds)).value_or(-1); });
}

tbr_status tbr_guided_leaves(tbr_guided* search, const tbr_guided_arrays* arrays,
                             tbr_error* error) {
  return TBR_CALL(search).sized(arrays, "arrays").run([&]() -> Failure {
    ArrayReader read;
    const std::span features = read(TBR_FIELD(*arrays, features));
    const std::span masks = read(TBR_FIELD(*arrays, masks));
    return read.failure ? read.failure : with_status(search->value.leaves(features, masks));
  });
}

tbr_status tbr_guided_answer(tbr_guided* search, const float* priors, int32_t priors_count,
                             const float* values, int32_t values_count, tbr_error* error) {
  return TBR_CALL(search)
      .array(priors, priors_count, "priors")
      .array(values, values_count, "values")
      .run([&] {
        return search->value.answer(span_of(priors, priors_count), span_of(values, values_count));
      });
}

tbr_status tbr_guided_results(tbr_guided* search, const tbr_guided_arrays* arrays,
                              tbr_error* error) {
  return TBR_CALL(search).sized(arrays, "arrays").run([&]() -> Failure {
    ArrayReader read;
    const GuidedResults out{TBR_ARRAY(*arrays, features), TBR_ARRAY(*arrays, masks),
                            TBR_ARRAY(*arrays, visits),   TBR_ARRAY(*arrays, policies),
                            TBR_ARRAY(*arrays, values),   TBR_ARRAY(*arrays, actions)};
    return read.failure ? read.failure : with_status(search->value.results(out));
  });
}
