// The learner's encoding.
#include "boundary.hpp"

using namespace tablerules;
using namespace tablerules::capi;

tbr_status tbr_encoding_new(const tbr_game* game, tbr_encoding** encoding, tbr_error* error) {
  return give_handle(encoding, error, [&] { return must(Encoding::create(TBR_OPEN(game))); });
}

void tbr_encoding_free(tbr_encoding* encoding) { delete encoding; }

tbr_status tbr_encoding_describe(const tbr_encoding* encoding, char* out, int32_t capacity,
                                 int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return to_json(TBR_OPEN(encoding)); });
}

tbr_status tbr_encoding_features(const tbr_encoding* encoding, const tbr_view* view,
                                 float* features, int32_t capacity, int32_t* count,
                                 tbr_error* error) {
  return guard(error, [&] {
    const Encoding& open = TBR_OPEN(encoding);
    const AnyView& seen = TBR_OPEN(view);
    const Buffer out(features, capacity, count, error);
    if (capacity >= open.feature_size()) must(open.features(seen, out.span()));
    return out.filled(open.feature_size());
  });
}

tbr_status tbr_encoding_mask(const tbr_encoding* encoding, const tbr_view* view, uint8_t* mask,
                             int32_t capacity, int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    const Encoding& open = TBR_OPEN(encoding);
    const AnyView& seen = TBR_OPEN(view);
    const Buffer out(mask, capacity, count, error);
    if (capacity >= open.action_count()) must(open.mask(seen, out.span()));
    return out.filled(open.action_count());
  });
}

tbr_status tbr_encoding_compact(const tbr_encoding* encoding, const tbr_view* view, int32_t action,
                                int32_t* compact, tbr_error* error) {
  return give(compact, error,
              [&] { return must(TBR_OPEN(encoding).compact(TBR_OPEN(view), action)); });
}

tbr_status tbr_encoding_expand(const tbr_encoding* encoding, const tbr_view* view, int32_t compact,
                               int32_t* action, tbr_error* error) {
  return give(action, error,
              [&] { return must(TBR_OPEN(encoding).expand(TBR_OPEN(view), compact)); });
}
