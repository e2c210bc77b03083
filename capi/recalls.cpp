// Recalls: what one viewer's events have told it.
#include "boundary.hpp"

using namespace tablerules;
using namespace tablerules::capi;

tbr_status tbr_recall_new(const tbr_game* game, int32_t viewer, tbr_recall** recall,
                          tbr_error* error) {
  return TBR_CALL(game).viewer(game, viewer).give_handle(recall, [&] {
    return AnyRecall(game->value, player(viewer));
  });
}

tbr_status tbr_record_recall(const tbr_record* record, int32_t viewer, tbr_recall** recall,
                             tbr_error* error) {
  return TBR_CALL(record).viewer(record, viewer).give_handle(recall, [&] {
    return record->value.recall(player(viewer));
  });
}

void tbr_recall_free(tbr_recall* recall) { delete recall; }

tbr_status tbr_recall_remember(tbr_recall* recall, const int32_t* row, tbr_error* error) {
  return TBR_CALL(recall, row).run([&]() -> Failure {
    TBR_LET(event, row_in(row, recall->value.game().lexicon().events()));
    return recall->value.remember({&event, 1});
  });
}

tbr_status tbr_recall_events(const tbr_recall* recall, int32_t* rows, int32_t capacity,
                             int32_t* count, tbr_error* error) {
  return TBR_CALL(recall).give_rows(rows, capacity, count, [&] { return recall->value.events(); });
}
