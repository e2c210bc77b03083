// Records and journals.
#include "boundary.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

std::size_t steps_in(int steps, const char* name) {
  if (steps < 0) fail_argument(name, "is negative");
  return static_cast<std::size_t>(steps);
}

}  // namespace

tbr_status tbr_record_new(const tbr_state* start, tbr_record** record, tbr_error* error) {
  return give_handle(record, error, [&] { return Record(TBR_OPEN(start)); });
}

tbr_status tbr_record_parse(const char* text, int32_t text_length, tbr_record** record,
                            tbr_error* error) {
  return give_handle(record, error,
                     [&] { return must(Record::parse(file_in(text, text_length, "text"))); });
}

tbr_status tbr_record_recover(const char* text, int32_t text_length, tbr_record** record,
                              tbr_error* error) {
  return give_handle(record, error,
                     [&] { return must(Record::recover(file_in(text, text_length, "text"))); });
}

void tbr_record_free(tbr_record* record) { delete record; }

tbr_status tbr_record_append(tbr_record* record, int32_t seat, int32_t action, tbr_error* error) {
  return guard(error, [&] {
    Record& open = TBR_OPEN(record);
    must(open.append(action, seat_in(open.start().game(), seat)));
  });
}

tbr_status tbr_record_text(const tbr_record* record, char* out, int32_t capacity, int32_t* length,
                           tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return must(TBR_OPEN(record).text()); });
}

tbr_status tbr_record_start(const tbr_record* record, tbr_state** state, tbr_error* error) {
  return give_handle(state, error, [&] { return TBR_OPEN(record).start(); });
}

tbr_status tbr_record_end(const tbr_record* record, tbr_state** state, tbr_error* error) {
  return give_handle(state, error, [&] { return TBR_OPEN(record).end(); });
}

tbr_status tbr_record_actions(const tbr_record* record, int32_t* actions, int32_t capacity,
                              int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    return Buffer(actions, capacity, count, error).put(TBR_OPEN(record).actions());
  });
}

tbr_status tbr_record_add_note(tbr_record* record, const char* key, int32_t key_length,
                               const char* value, int32_t value_length, tbr_error* error) {
  return guard(error, [&] {
    must(TBR_OPEN(record).add_note({std::string(text_in(key, key_length, "key")),
                                    std::string(text_in(value, value_length, "value"))}));
  });
}

tbr_status tbr_record_notes(const tbr_record* record, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return give_text(out, capacity, length, error, [&] {
    std::string lines;
    for (const Note& note : TBR_OPEN(record).notes()) lines += note.key + ": " + note.value + '\n';
    return lines;
  });
}

tbr_status tbr_record_ticket(const tbr_record* record, int32_t seat, int32_t* ticket,
                             tbr_error* error) {
  return give(ticket, error, [&] {
    const Record& open = TBR_OPEN(record);
    return open.ticket(seat_in(open.start().game(), seat));
  });
}

tbr_status tbr_record_append_with_ticket(tbr_record* record, int32_t seat, int32_t action,
                                         int32_t ticket, const char* note, int32_t note_length,
                                         tbr_error* error) {
  return guard(error, [&] {
    Record& open = TBR_OPEN(record);
    must(open.append(action, seat_in(open.start().game(), seat), ticket,
                     text_in(note, note_length, "note")));
  });
}

tbr_status tbr_record_truncate(tbr_record* record, int32_t steps, tbr_error* error) {
  return guard(error, [&] { must(TBR_OPEN(record).truncate(steps_in(steps, "steps"))); });
}

tbr_status tbr_record_fair_undo(const tbr_record* record, int32_t seat, int32_t* steps,
                                tbr_error* error) {
  return give(steps, error, [&] {
    const Record& open = TBR_OPEN(record);
    const auto kept = open.fair_undo(seat_in(open.start().game(), seat));
    return kept ? to_int(*kept) : -1;
  });
}

tbr_status tbr_record_journal(const tbr_record* record, char* out, int32_t capacity,
                              int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return TBR_OPEN(record).journal(); });
}

tbr_status tbr_record_journal_since(const tbr_record* record, int32_t since, char* out,
                                    int32_t capacity, int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error,
                   [&] { return must(TBR_OPEN(record).journal(steps_in(since, "since"))); });
}

tbr_status tbr_record_step_count(const tbr_record* record, int32_t* steps, tbr_error* error) {
  return give(steps, error, [&] { return TBR_OPEN(record).steps().size(); });
}

tbr_status tbr_record_steps(const tbr_record* record, int32_t since, int32_t* cells,
                            int32_t capacity, int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    const std::span steps(TBR_OPEN(record).steps());
    if (steps_in(since, "since") > steps.size()) fail_argument("since", "is past the last step");
    std::vector<int> list;
    for (const Record::Step& step : steps.subspan(steps_in(since, "since"))) {
      list.insert(list.end(), {to_int(step.seat), step.action});
    }
    return Buffer(cells, capacity, count, error).put(list);
  });
}

tbr_status tbr_record_step_note(const tbr_record* record, int32_t step, char* out, int32_t capacity,
                                int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] {
    const std::vector<Record::Step>& steps = TBR_OPEN(record).steps();
    if (steps_in(step, "step") >= steps.size()) fail_argument("step", "is past the last");
    return steps[steps_in(step, "step")].note;
  });
}

tbr_status tbr_record_state_at(const tbr_record* record, int32_t steps, tbr_state** state,
                               tbr_error* error) {
  return give_handle(state, error,
                     [&] { return must(TBR_OPEN(record).state_at(steps_in(steps, "steps"))); });
}

tbr_status tbr_record_events(const tbr_record* record, int32_t viewer, int32_t since,
                             int32_t* cells, int32_t capacity, int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    const Record& open = TBR_OPEN(record);
    const Player eyes =
        viewer == TBR_REFEREE ? Player::referee : viewer_in(open.start().game(), viewer);
    std::vector<int> list;
    for (const std::vector<Row>& events : must(open.events(eyes, steps_in(since, "since")))) {
      list.push_back(to_int(events.size()));
      for (const Row& event : events) {
        list.resize(list.size() + TBR_ROW_SIZE);
        row_out(event, &list[list.size() - TBR_ROW_SIZE]);
      }
    }
    return Buffer(cells, capacity, count, error).put(list);
  });
}
