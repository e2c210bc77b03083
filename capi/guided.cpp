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

void must_fit(const std::optional<Error>& error) {
  if (error && error->code == "short-array") fail({Cause{TBR_SHORT_BUFFER}, error->message});
  must(error);
}

}  // namespace

tbr_status tbr_guided_new(const tbr_encoding* encoding, const tbr_view* const* views,
                          const tbr_recall* const* recalls, const uint64_t* seeds, int32_t count,
                          const tbr_guided_plan* plan, tbr_guided** search, tbr_error* error) {
  return give_handle(search, error, [&] {
    const tbr_guided_plan& given = sized(TBR_NEED(plan), "plan");
    const std::span<const uint64_t> luck = array_in(seeds, count, "seeds");
    std::vector<GuidedRoot> roots;
    roots.reserve(luck.size());
    for (const tbr_view* view : array_in(views, count, "views")) {
      const tbr_recall* recall = recalls != nullptr ? recalls[roots.size()] : nullptr;
      roots.push_back(
          {TBR_OPEN(view), luck[roots.size()], recall != nullptr ? &recall->value : nullptr});
    }
    return must(GuidedSearch::create(
        TBR_OPEN(encoding), roots,
        {given.iterations, given.exploration == 0 ? GuidedPlan{}.exploration : given.exploration,
         given.noise, given.temperature, given.threads == 0 ? 1 : given.threads}));
  });
}

tbr_status tbr_guided_clone(const tbr_guided* search, tbr_guided** clone, tbr_error* error) {
  return give_handle(clone, error, [&] { return TBR_OPEN(search); });
}

void tbr_guided_free(tbr_guided* search) { delete search; }

tbr_status tbr_guided_think(tbr_guided* search, int32_t* leaves, tbr_error* error) {
  return give(leaves, error, [&] { return TBR_OPEN(search).think(); });
}

tbr_status tbr_guided_think_for(tbr_guided* search, int32_t milliseconds, int32_t* leaves,
                                tbr_error* error) {
  return give(leaves, error, [&] {
    if (milliseconds < 0) fail_argument("milliseconds", "is negative");
    return TBR_OPEN(search).think_for(std::chrono::milliseconds(milliseconds)).value_or(-1);
  });
}

tbr_status tbr_guided_leaves(tbr_guided* search, const tbr_guided_arrays* arrays,
                             tbr_error* error) {
  return guard(error, [&] {
    const tbr_guided_arrays& out = sized(TBR_NEED(arrays), "arrays");
    must_fit(TBR_OPEN(search).leaves(array_in(out.features, out.features_capacity, "features"),
                                     array_in(out.masks, out.masks_capacity, "masks")));
  });
}

tbr_status tbr_guided_answer(tbr_guided* search, const float* priors, int32_t priors_count,
                             const float* values, int32_t values_count, tbr_error* error) {
  return guard(error, [&] {
    must(TBR_OPEN(search).answer(array_in(priors, priors_count, "priors"),
                                 array_in(values, values_count, "values")));
  });
}

tbr_status tbr_guided_results(tbr_guided* search, const tbr_guided_arrays* arrays,
                              tbr_error* error) {
  return guard(error, [&] {
    const tbr_guided_arrays& out = sized(TBR_NEED(arrays), "arrays");
    must_fit(TBR_OPEN(search).results({TBR_ARRAY(out, features), TBR_ARRAY(out, masks),
                                       TBR_ARRAY(out, visits), TBR_ARRAY(out, policies),
                                       TBR_ARRAY(out, values), TBR_ARRAY(out, actions)}));
  });
}
