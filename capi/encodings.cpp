// The learner's encoding.
#include "boundary.hpp"

using namespace tablerules;
using namespace tablerules::capi;

tbr_status tbr_encoding_new(const tbr_game* game, tbr_encoding** encoding, tbr_error* error) {
  return TBR_CALL(game).give_handle(encoding, [&] { return Encoding::create(game->value); });
}

void tbr_encoding_free(tbr_encoding* encoding) { delete encoding; }

tbr_status tbr_encoding_describe(const tbr_encoding* encoding, char* out, int32_t capacity,
                                 int32_t* length, tbr_error* error) {
  return TBR_CALL(encoding).give_text(out, capacity, length,
                                      [&] { return to_json(encoding->value); });
}

tbr_status tbr_encoding_features(const tbr_encoding* encoding, const tbr_view* view,
                                 float* features, int32_t capacity, int32_t* count,
                                 tbr_error* error) {
  return TBR_CALL(encoding, view)
      .fill(features, capacity, count, [&](std::span<float> out) -> Result<int> {
        const int size = encoding->value.feature_size();
        if (capacity < size) return size;
        if (const Failure failure = encoding->value.features(view->value, out)) return *failure;
        return size;
      });
}

tbr_status tbr_encoding_mask(const tbr_encoding* encoding, const tbr_view* view, uint8_t* mask,
                             int32_t capacity, int32_t* count, tbr_error* error) {
  return TBR_CALL(encoding, view)
      .fill(mask, capacity, count, [&](std::span<uint8_t> out) -> Result<int> {
        const int size = encoding->value.action_count();
        if (capacity < size) return size;
        if (const Failure failure = encoding->value.mask(view->value, out)) return *failure;
        return size;
      });
}

tbr_status tbr_encoding_compact(const tbr_encoding* encoding, const tbr_view* view, int32_t action,
                                int32_t* compact, tbr_error* error) {
  return TBR_CALL(encoding, view).give(compact, [&] {
    return encoding->value.compact(view->value, action);
  });
}

tbr_status tbr_encoding_expand(const tbr_encoding* encoding, const tbr_view* view, int32_t compact,
                               int32_t* action, tbr_error* error) {
  return TBR_CALL(encoding, view).give(action, [&] {
    return encoding->value.expand(view->value, compact);
  });
}
