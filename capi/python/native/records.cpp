// Record: a game's steps, and its text and its journal.
#include <limits>
#include <optional>
#include <span>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>

#include "classes.hpp"

namespace tablerules::python {
namespace {

using Steps = List<nb::typed<nb::tuple, int, int>>;

Record parse_record(std::string_view text, bool recover = false) {
  auto record = own(tbr_record_free, recover ? tbr_record_recover : tbr_record_parse, text.data(),
                    length_of(text));
  return {{adopt(own(tbr_state_free, tbr_record_start, record.get())).game, std::move(record)}};
}

std::string journal_of(const Record& record) { return get_text(tbr_record_journal, record.get()); }

std::vector<std::pair<std::string, std::string>> notes_of(const Record& record) {
  const std::string lines = get_text(tbr_record_notes, record.get());
  std::vector<std::pair<std::string, std::string>> notes;
  for (std::size_t at = 0; at < lines.size();) {
    const std::size_t colon = lines.find(": ", at);
    const std::size_t end = lines.find('\n', colon);
    notes.emplace_back(lines.substr(at, colon - at), lines.substr(colon + 2, end - colon - 2));
    at = end + 1;
  }
  return notes;
}

// A server may well ask after every move, so each step's tuple is made only once.
Steps steps_of(Record& record) {
  const auto keep = [&](const int* cells, std::size_t count) {
    for (std::size_t at = 0; at < count; at += 2) {
      record.steps.push_back(nb::make_tuple(cells[at], cells[at + 1]));
    }
  };
  with_list<int>(keep, tbr_record_steps, record.get(), static_cast<int>(record.steps.size()));
  Steps steps;
  for (const nb::object& step : record.steps) steps.append(step);
  return steps;
}

std::vector<std::vector<Data>> events_of(const Record& record, Viewer viewer, Int<"since"> since) {
  const auto convert = [&](const int* cells, std::size_t count) {
    std::vector<std::vector<Data>> lists;
    for (const int* cell = cells; cell != cells + count;) {
      std::vector<Data>& events = lists.emplace_back();
      for (int left = *cell++; left > 0; --left, cell += TBR_ROW_SIZE) {
        Row row{};
        std::copy_n(cell, TBR_ROW_SIZE, row.begin());
        events.push_back(record.game.row_data(TBR_EVENTS, row));
      }
    }
    return lists;
  };
  return with_list<int>(convert, tbr_record_events, record.get(), viewer, since);
}

void append_step(Record& record, const Action& action, Seat seat,
                 std::optional<Int<"ticket">> ticket, std::string_view note) {
  const int id = record.game.id(action);
  const int shown = ticket ? int{*ticket} : get<int>(tbr_record_ticket, record.get(), seat);
  call(tbr_record_append_with_ticket, record.get(), seat, id, shown, note.data(), length_of(note));
}

void bind_journal(nb::class_<Record>& type) {
  type.def(
          "ticket",
          [](const Record& it, Seat seat) { return get<int>(tbr_record_ticket, it.get(), seat); },
          "seat"_a, "The actions that this seat, or CHANCE, has ever made. Undo does not lower it.")
      .def_prop_ro("steps", steps_of, "Each seat and action, in the order of arrival.")
      .def_prop_ro(
          "step_count", [](const Record& it) { return get<int>(tbr_record_step_count, it.get()); },
          "len(steps), without making the list.")
      .def(
          "step_note",
          [](const Record& it, Int<"step"> step) {
            return get_text(tbr_record_step_note, it.get(), step);
          },
          "step"_a, "The note that steps[step] came with, or ''.")
      .def(
          "journal",
          [](const Record& it, std::optional<Int<"since">> since) {
            return since ? get_text(tbr_record_journal_since, it.get(), *since) : journal_of(it);
          },
          "since"_a = nb::none(),
          "Text that only grows, which parse() reads.\n\n"
          "With `since`, what it has gained since the record last came to have that many steps.\n"
          "JournalFile keeps it in a file.")
      .def(
          "state_at",
          [](const Record& it, Int<"steps"> steps) {
            return state_of(it.game, tbr_record_state_at, it.get(), steps);
          },
          "steps"_a, "The state after that many steps.")
      .def(
          "recall",
          [](const Record& it, Viewer viewer) {
            return Recall{{it.game, own(tbr_recall_free, tbr_record_recall, it.get(), viewer)},
                          viewer};
          },
          "viewer"_a, "What that viewer's events have told it, for a Sampler or a Search.")
      .def("events", events_of, "viewer"_a, "since"_a = 0,
           "For each step after the first `since`, its events as that viewer may see them.")
      .def(
          "fair_undo",
          [](const Record& it, Seat seat) {
            const int steps = get<int>(tbr_record_fair_undo, it.get(), seat);
            return steps < 0 ? std::nullopt : std::optional(steps);
          },
          "seat"_a,
          "The steps to keep so as to take back that seat's last one, for truncate().\n\n"
          "None if chance has acted since, or if that step or a later one has shown anyone a\n"
          "secret. Whether it may also take back other people's steps is for you to say.")
      .def(
          "truncate",
          [](Record& it, Int<"steps"> steps) {
            call(tbr_record_truncate, it.get(), steps);
            it.steps.resize(std::min(it.steps.size(), static_cast<std::size_t>(int{steps})));
          },
          "steps"_a, "Undoes all but the first steps. The journal gains a line.");
}

// A number that is no seat sets the highest bit, which the library refuses.
std::uint32_t bits_of(const std::vector<int>& seats) {
  std::uint32_t bits = 0;
  for (const int seat : seats) bits |= 1U << std::min(static_cast<unsigned>(seat), 31U);
  return bits;
}

// A piece at a time, between which other threads and Ctrl-C have their turn.
int prepare_review(Record& record, const std::vector<int>& seats, Int<"pieces"> pieces,
                   Int<"iterations"> iterations) {
  for (int wanted = pieces;; --wanted) {
    const int left = get<int>(tbr_record_prepare_review, record.get(), bits_of(seats), iterations,
                              std::min(wanted, 1));
    if (left == 0 || wanted <= 1) return left;
    { const GilReleased unlocked; }
    bool raised = false;
    enter_or_sleep([&] { raised = PyErr_CheckSignals() != 0; });
    if (raised) throw nb::python_error();
  }
}

void bind_review(nb::class_<Record>& type) {
  type.def(
          "review",
          [](Record& it, const std::vector<int>& seats, const Names& names,
             Int<"iterations"> iterations) {
            const std::string lines = lines_of(names);
            prepare_review(it, seats, {std::numeric_limits<int>::max()}, iterations);
            return parse_json(get_text(tbr_record_review, it.get(), bits_of(seats), iterations,
                                       lines.data(), length_of(lines)));
          },
          "seats"_a, "names"_a.sig("()") = Names{}, "iterations"_a = 0,
          "Each seat's 'chances' to win after each step, their 'graph' as SVG, and the costliest\n"
          "'mistakes' of these seats. It gives each decision `iterations`, or 200.")
      .def("prepare_review", prepare_review, "seats"_a, "pieces"_a, "iterations"_a = 0,
           "Does so many pieces of review()'s work ahead, and gives the number left.");
}

}  // namespace

void bind_records(nb::module_& module) {
  nb::class_<Record> type(module, "Record", "A game and its steps, every one of them legal.");
  type.def(
          "__init__",
          [](Record* place, const State& start) {
            new (place) Record{{start.game, own(tbr_record_free, tbr_record_new, start.get())}};
          },
          "start"_a)
      .def_static(
          "parse",
          [](const Document& text, bool recover) {
            const std::string_view bytes = bytes_of(text);
            const GilReleased unlocked;
            return parse_record(bytes, recover);
          },
          "text"_a, "recover"_a = false,
          "Takes a record or a journal, as text or as a file's bytes in UTF-8 or UTF-16.\n\n"
          "A journal's torn last line is refused with the code 'torn-line', or dropped to recover.")
      .def(
          "text", [](const Record& it) { return get_text(tbr_record_text, it.get()); },
          "The game as it stands. Fails while a bid is ahead of its turn; the journal never does.")
      .def("append", append_step, "action"_a, "seat"_a.sig("WHOEVER") = int{TBR_WHOEVER},
           "ticket"_a = nb::none(), "note"_a = "",
           "Takes a step by any seat that may act, with a line of your own as its note.\n\n"
           "A ticket other than the seat's current one is refused with the code 'stale-ticket'.")
      .def(
          "add_note",
          [](Record& record, std::string_view key, std::string_view value) {
            call(tbr_record_add_note, record.get(), key.data(), length_of(key), value.data(),
                 length_of(value));
          },
          "key"_a, "value"_a, "A header line of your own. The key begins with 'x-'.")
      .def_prop_ro("notes", notes_of, "Each note's key and value.")
      .def_prop_ro("start",
                   [](const Record& it) { return state_of(it.game, tbr_record_start, it.get()); })
      .def_prop_ro("end",
                   [](const Record& it) { return state_of(it.game, tbr_record_end, it.get()); })
      .def_prop_ro(
          "actions", [](const Record& it) { return get_list<int>(tbr_record_actions, it.get()); },
          "In the order of the seats. A bid joins them once the lower seats' bids are in.");
  bind_journal(type);
  bind_review(type);
  make_picklable(type, journal_of, [](std::string_view text) {
    const GilReleased unlocked;
    return parse_record(text);
  });
}

}  // namespace tablerules::python
