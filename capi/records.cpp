// Records and journals.
#include "boundary.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

std::size_t size_of(int steps) { return static_cast<std::size_t>(steps); }

}  // namespace

tbr_status tbr_record_new(const tbr_state* start, tbr_record** record, tbr_error* error) {
  return TBR_CALL(start).give_handle(record, [&] { return Record(start->value); });
}

tbr_status tbr_record_parse(const char* text, int32_t text_length, tbr_record** record,
                            tbr_error* error) {
  return Call(error).file(TBR_TEXT(text)).give_handle(record, [&] {
    return Record::parse(TBR_TEXT(text));
  });
}

tbr_status tbr_record_recover(const char* text, int32_t text_length, tbr_record** record,
                              tbr_error* error) {
  return Call(error).file(TBR_TEXT(text)).give_handle(record, [&] {
    return Record::recover(TBR_TEXT(text));
  });
}

void tbr_record_free(tbr_record* record) { delete record; }

tbr_status tbr_record_append(tbr_record* record, int32_t seat, int32_t action, tbr_error* error) {
  return TBR_CALL(record).seat(record, seat).run([&] {
    return record->value.append(action, player(seat));
  });
}

tbr_status tbr_record_text(const tbr_record* record, char* out, int32_t capacity, int32_t* length,
                           tbr_error* error) {
  return TBR_CALL(record).give_text(out, capacity, length, [&] { return record->value.text(); });
}

tbr_status tbr_record_start(const tbr_record* record, tbr_state** state, tbr_error* error) {
  return TBR_CALL(record).give_handle(state, [&] { return record->value.start(); });
}

tbr_status tbr_record_end(const tbr_record* record, tbr_state** state, tbr_error* error) {
  return TBR_CALL(record).give_handle(state, [&] { return record->value.end(); });
}

tbr_status tbr_record_actions(const tbr_record* record, int32_t* actions, int32_t capacity,
                              int32_t* count, tbr_error* error) {
  return TBR_CALL(record).give_list(actions, capacity, count,
                                    [&] { return record->value.actions(); });
}

tbr_status tbr_record_add_note(tbr_record* record, const char* key, int32_t key_length,
                               const char* value, int32_t value_length, tbr_error* error) {
  return TBR_CALL(record).text(TBR_TEXT(key)).text(TBR_TEXT(value)).run([&] {
    return record->value.add_note({std::string(TBR_TEXT(key)), std::string(TBR_TEXT(value))});
  });
}

tbr_status tbr_record_notes(const tbr_record* record, char* out, int32_t capacity, int32_t* length,
                            tbr_error* error) {
  return TBR_CALL(record).give_text(out, capacity, length, [&] {
    std::string lines;
    for (const Note& note : record->value.notes()) lines += note.key + ": " + note.value + '\n';
    return lines;
  });
}

tbr_status tbr_record_ticket(const tbr_record* record, int32_t seat, int32_t* ticket,
                             tbr_error* error) {
  return TBR_CALL(record).seat(record, seat).give(ticket, [&] {
    return record->value.ticket(player(seat));
  });
}

tbr_status tbr_record_append_with_ticket(tbr_record* record, int32_t seat, int32_t action,
                                         int32_t ticket, const char* note, int32_t note_length,
                                         tbr_error* error) {
  return TBR_CALL(record).seat(record, seat).text(TBR_TEXT(note)).run([&] {
    return record->value.append(action, player(seat), ticket, TBR_TEXT(note));
  });
}

tbr_status tbr_record_truncate(tbr_record* record, int32_t steps, tbr_error* error) {
  return TBR_CALL(record).not_negative(steps, "steps").run([&] {
    return record->value.truncate(size_of(steps));
  });
}

tbr_status tbr_record_fair_undo(const tbr_record* record, int32_t seat, int32_t* steps,
                                tbr_error* error) {
  return TBR_CALL(record).seat(record, seat).give(steps, [&] {
    const auto kept = record->value.fair_undo(player(seat));
    return kept ? to_int(*kept) : -1;
  });
}

tbr_status tbr_record_journal(const tbr_record* record, char* out, int32_t capacity,
                              int32_t* length, tbr_error* error) {
  return TBR_CALL(record).give_text(out, capacity, length, [&] { return record->value.journal(); });
}

tbr_status tbr_record_journal_since(const tbr_record* record, int32_t since, char* out,
                                    int32_t capacity, int32_t* length, tbr_error* error) {
  return TBR_CALL(record).not_negative(since, "since").give_text(out, capacity, length, [&] {
    return record->value.journal(size_of(since));
  });
}

tbr_status tbr_record_step_count(const tbr_record* record, int32_t* steps, tbr_error* error) {
  return TBR_CALL(record).give(steps, [&] { return record->value.steps().size(); });
}

tbr_status tbr_record_steps(const tbr_record* record, int32_t since, int32_t* cells,
                            int32_t capacity, int32_t* count, tbr_error* error) {
  return TBR_CALL(record)
      .not_negative(since, "since")
      .give_list(cells, capacity, count, [&]() -> Result<std::vector<int>> {
        const std::span steps(record->value.steps());
        if (size_of(since) > steps.size()) return bad_argument("since", "is past the last step");
        std::vector<int> list;
        for (const Record::Step& step : steps.subspan(size_of(since))) {
          list.insert(list.end(), {to_int(step.seat), step.action});
        }
        return list;
      });
}

tbr_status tbr_record_step_note(const tbr_record* record, int32_t step, char* out, int32_t capacity,
                                int32_t* length, tbr_error* error) {
  return TBR_CALL(record)
      .not_negative(step, "step")
      .give_text(out, capacity, length, [&]() -> Result<std::string> {
        const std::vector<Record::Step>& steps = record->value.steps();
        if (size_of(step) >= steps.size()) return bad_argument("step", "is past the last");
        return steps[size_of(step)].note;
      });
}

tbr_status tbr_record_state_at(const tbr_record* record, int32_t steps, tbr_state** state,
                               tbr_error* error) {
  return TBR_CALL(record).not_negative(steps, "steps").give_handle(state, [&] {
    return record->value.state_at(size_of(steps));
  });
}

tbr_status tbr_record_events(const tbr_record* record, int32_t viewer, int32_t since,
                             int32_t* cells, int32_t capacity, int32_t* count, tbr_error* error) {
  return TBR_CALL(record)
      .viewer_or_referee(record, viewer)
      .not_negative(since, "since")
      .give_list(cells, capacity, count, [&]() -> Result<std::vector<int>> {
        TBR_LET(steps, record->value.events(player(viewer), size_of(since)));
        std::vector<int> list;
        for (const std::vector<Row>& events : steps) {
          list.push_back(to_int(events.size()));
          for (const Row& event : events) {
            list.resize(list.size() + TBR_ROW_SIZE);
            write_row(event, &list[list.size() - TBR_ROW_SIZE]);
          }
        }
        return list;
      });
}
