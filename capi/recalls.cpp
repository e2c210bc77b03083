// Recalls: what one viewer's events have told it.
#include "boundary.hpp"

using namespace tablerules;
using namespace tablerules::capi;

tbr_status tbr_recall_new(const tbr_game* game, int32_t viewer, tbr_recall** recall,
                          tbr_error* error) {
  return give_handle(recall, error, [&] {
    const AnyGame& open = TBR_OPEN(game);
    return AnyRecall(open, viewer_in(open, viewer));
  });
}

tbr_status tbr_record_recall(const tbr_record* record, int32_t viewer, tbr_recall** recall,
                             tbr_error* error) {
  return give_handle(recall, error, [&] {
    const Record& open = TBR_OPEN(record);
    return open.recall(viewer_in(open.start().game(), viewer));
  });
}

void tbr_recall_free(tbr_recall* recall) { delete recall; }

tbr_status tbr_recall_remember(tbr_recall* recall, const int32_t* row, tbr_error* error) {
  return guard(error, [&] {
    AnyRecall& open = TBR_OPEN(recall);
    const Row event = row_in(row, open.game().lexicon().events());
    must(open.remember({&event, 1}));
  });
}

tbr_status tbr_recall_events(const tbr_recall* recall, int32_t* rows, int32_t capacity,
                             int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    const std::span<const Row> events = TBR_OPEN(recall).events();
    const Buffer out(rows, capacity, count, error);
    if (events.size() <= out.span().size()) {
      for (std::size_t at = 0; at < events.size(); ++at)
        row_out(events[at], rows + at * TBR_ROW_SIZE);
    }
    return out.filled(to_int(events.size()));
  });
}
