// What a client asks of a Game and of a View: components, labels, results and previews.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "classes.hpp"

namespace tablerules::python {
namespace {

[[noreturn]] void refuse(std::string_view why) {
  Failure failure{{sizeof(tbr_error), TBR_BAD_ARGUMENT, 0, "", ""}};
  why.copy(failure.error.message, sizeof(failure.error.message) - 1);
  throw failure;
}

int vocabulary_named(std::string_view name) {
  if (name == "actions") return TBR_ACTIONS;
  if (name == "events") return TBR_EVENTS;
  if (name == "refusals") return TBR_REFUSALS;
  if (name == "prompts") return TBR_PROMPTS;
  refuse("the vocabulary must be 'actions', 'events', 'refusals' or 'prompts'");
}

// tbr_row_label or tbr_row_message.
using Wording = decltype(&tbr_row_label);

std::string words_of(Wording wording, const Game& game, int vocabulary, const Row& row,
                     const Names& names) {
  const std::string lines = lines_of(names);
  return get_text(wording, game.get(), vocabulary, row.data(), lines.data(), length_of(lines));
}

std::string action_words(Wording wording, const Game& game, const Action& action,
                         const Names& names) {
  Row row{};
  call(tbr_action_row, game.get(), game.id(action), row.data());
  return words_of(wording, game, TBR_ACTIONS, row, names);
}

std::string row_words(Wording wording, const Game& game, std::string_view vocabulary,
                      const Data& data, const Names& names) {
  const int words = vocabulary_named(vocabulary);
  const auto json = nb::cast<std::string>(call_python("json", "dumps", data));
  Row row{};
  call(tbr_row_from_json, game.get(), words, json.data(), length_of(json), row.data());
  return words_of(wording, game, words, row, names);
}

// A string, a list or a dict.
nb::any parse_message(const std::string& json) {
  return nb::borrow<nb::any>(call_python("json", "loads", json));
}

std::vector<std::optional<int>> seen_scores(const View& view) {
  const auto convert = [](const int* scores, std::size_t count) {
    std::vector<std::optional<int>> seen(count);
    for (std::size_t seat = 0; seat < count; ++seat) {
      if (scores[seat] != TBR_HIDDEN) seen[seat] = scores[seat];
    }
    return seen;
  };
  return with_list<int>(convert, tbr_view_scores, view.get());
}

Data preview(const View& view, const Action& action) {
  const Game& game = view.game;
  const int id = game.id(action);
  std::vector<Row> rows(static_cast<std::size_t>(game.facts().max_events) + 1);
  ErrorSlot error;
  if (tbr_view_check(view.get(), id, rows[0].data(), &error) == TBR_ILLEGAL_MOVE) {
    const nb::object refused = exception_of(error, game.row_data(TBR_REFUSALS, rows[0]));
    PyErr_SetObject(refused.type().ptr(), refused.ptr());
    throw nb::python_error();
  }
  int count = 0;
  int cost = 0;
  const int complete = get<int>(tbr_view_preview, view.get(), id, rows[0].data(),
                                game.facts().max_events, &count, &cost);
  rows.resize(static_cast<std::size_t>(count));
  nb::list events;
  for (const Row& row : rows) events.append(game.row_data(TBR_EVENTS, row));
  Data result;
  result["events"] = events;
  result["cost"] = cost;
  result["complete"] = complete != 0;
  return result;
}

}  // namespace

std::string lines_of(const Names& names) {
  std::string lines;
  for (const std::string& name : names) {
    if (name.find('\n') != std::string::npos) refuse("names must have no control characters");
    lines += (&name == &names.front() ? "" : "\n") + name;
  }
  return lines;
}

void bind_clients() {
  const auto names = "names"_a.sig("()") = Names{};
  nb::borrow<nb::class_<Game>>(nb::type<Game>())
      .def_prop_ro(
          "lesson",
          [](const Game& game) { return nb::cast<std::string>(game.describe()["lesson"]); },
          "How to play, in a few paragraphs.")
      .def_prop_ro(
          "components",
          [](const Game& game) { return nb::borrow<Data>(game.describe()["components"]); },
          "A list of rows for each type of value, each with its name, value, label, help and\n"
          "figures. It is built afresh each time, so keep it.")
      .def(
          "action_label",
          [](const Game& game, const Action& action, const Names& seats) {
            return action_words(tbr_row_label, game, action, seats);
          },
          "action"_a, names,
          "What to put on an action's button. `names` has one for each seat, or none.")
      .def(
          "row_label",
          [](const Game& game, std::string_view vocabulary, const Data& row, const Names& seats) {
            return row_words(tbr_row_label, game, vocabulary, row, seats);
          },
          "vocabulary"_a, "row"_a, names,
          "For people, one of the 'actions', 'events', 'refusals' or 'prompts' given as data.\n\n"
          "Components go by their labels, and seats by their `names`.")
      .def_prop_ro(
          "messages",
          [](const Game& game) { return parse_json(get_text(tbr_game_messages, game.get())); },
          "The title, lesson, seats, options and components as messages for your own gettext.")
      .def(
          "action_message",
          [](const Game& game, const Action& action, const Names& seats) {
            return parse_message(action_words(tbr_row_message, game, action, seats));
          },
          "action"_a, names, "What `action_label` gives, as a message for your own gettext.")
      .def(
          "row_message",
          [](const Game& game, std::string_view vocabulary, const Data& row, const Names& seats) {
            return parse_message(row_words(tbr_row_message, game, vocabulary, row, seats));
          },
          "vocabulary"_a, "row"_a, names,
          "What `row_label` gives, as a message for your own gettext.");

  nb::borrow<nb::class_<View>>(nb::type<View>())
      .def_prop_ro("scores", seen_scores, "By seat, with None where the viewer may not know it.")
      .def_prop_ro(
          "winners",
          [](const View& at) { return seats_in(get<std::uint32_t>(tbr_view_winners, at.get())); },
          "Nobody before the end, or after a draw.")
      .def_prop_ro(
          "derived",
          [](const View& at) { return parse_json(get_text(tbr_view_derived, at.get())); },
          "The figures that follow from the view by a rule, such as the round and the pool.")
      .def("preview", preview, "action"_a,
           "What the viewer's action would do. It tells no secret. Raises IllegalMoveError.\n\n"
           "'events' are the step's, up to the first thing that chance or a secret decides.\n"
           "'cost' is what the viewer pays in them. 'complete' says that they are all, and that\n"
           "neither chance nor a secret has a say next.");
}

}  // namespace tablerules::python
