// Hints and reviews.
#include "boundary.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

// The record's review, which goes on from where it was unless something has changed.
Result<Review*> review_in(tbr_record& record, std::uint32_t bits, int iterations) {
  if (bits >> max_players != 0) return bad_argument("seats", "has a bit that is no seat's");
  const PlayerSet seats = PlayerSet::from_bits(bits);
  if (!record.review || !record.review->is_of(record.value, seats, iterations)) {
    TBR_LET(begun, Review::create(record.value, seats, iterations));
    record.review = std::make_unique<Review>(std::move(begun));
  }
  return record.review.get();
}

}  // namespace

tbr_status tbr_record_prepare_review(tbr_record* record, uint32_t seats, int32_t iterations,
                                     int32_t pieces, int32_t* left, tbr_error* error) {
  return TBR_CALL(record).not_negative(pieces, "pieces").give(left, [&]() -> Result<int> {
    TBR_LET(review, review_in(*record, seats, iterations));
    return review->run(pieces);
  });
}

tbr_status tbr_record_review(tbr_record* record, uint32_t seats, int32_t iterations,
                             const char* names, int32_t names_length, char* out, int32_t capacity,
                             int32_t* length, tbr_error* error) {
  return TBR_CALL(record)
      .text(TBR_TEXT(names))
      .give_text(out, capacity, length, [&]() -> Result<std::string> {
        TBR_LET(named, names_in(game_of(record), TBR_TEXT(names)));
        TBR_LET(review, review_in(*record, seats, iterations));
        review->run();
        return to_json(*review, named);
      });
}

tbr_status tbr_search_hint(const tbr_search* search, const char* names, int32_t names_length,
                           char* out, int32_t capacity, int32_t* length, tbr_error* error) {
  return TBR_CALL(search)
      .text(TBR_TEXT(names))
      .give_text(out, capacity, length, [&]() -> Result<std::string> {
        const AnySearch& open = search->value;
        TBR_LET(named, names_in(open.view().game(), TBR_TEXT(names)));
        return to_json(hint(open, named));
      });
}
