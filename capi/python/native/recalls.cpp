// Recalls, and the samplers that take them.
#include <algorithm>

#include "classes.hpp"

namespace tablerules::python {
namespace {

using Events = nb::typed<nb::iterable, Data>;

// All are read before any is kept, so that a bad one changes nothing.
void remember(Recall& recall, const Events& events) {
  std::vector<Row> rows;
  for (const nb::handle event : events) {
    const auto json = nb::cast<std::string>(call_python("json", "dumps", event));
    call(tbr_row_from_json, recall.game.get(), TBR_EVENTS, json.data(), length_of(json),
         rows.emplace_back().data());
  }
  for (const Row& row : rows) call(tbr_recall_remember, recall.get(), row.data());
}

std::vector<int> cells_of(const Recall& recall) {
  int count = 0;
  tbr_recall_events(recall.get(), nullptr, 0, &count, nullptr);
  std::vector<int> cells(static_cast<std::size_t>(count) * TBR_ROW_SIZE);
  call(tbr_recall_events, recall.get(), cells.data(), count, &count);
  return cells;
}

std::vector<Data> remembered(const Recall& recall) {
  const std::vector<int> cells = cells_of(recall);
  std::vector<Data> events;
  for (auto first = cells.begin(); first != cells.end(); first += TBR_ROW_SIZE) {
    Row row{};
    std::copy_n(first, TBR_ROW_SIZE, row.begin());
    events.push_back(recall.game.row_data(TBR_EVENTS, row));
  }
  return events;
}

Recall blank_recall(const Game& game, int viewer) {
  return {{game, own(tbr_recall_free, tbr_recall_new, game.get(), viewer)}, viewer};
}

Recall copy_of(const Recall& recall) {
  Recall copy = blank_recall(recall.game, recall.viewer);
  const std::vector<int> cells = cells_of(recall);
  for (std::size_t at = 0; at < cells.size(); at += TBR_ROW_SIZE)
    call(tbr_recall_remember, copy.get(), &cells[at]);
  return copy;
}

struct Sampler : InGame<tbr_sampler> {
  nb::tuple made_from;  // to pickle it as
};

// It may take a second, so it lets other threads run. None of them must have the recall.
Owned<tbr_sampler> retrace(const tbr_view* view, const Recall& recall) {
  const GilReleased unlocked;
  return own(tbr_sampler_free, tbr_sampler_with_recall, view, recall.get());
}

void bind_sampler(nb::module_& module) {
  nb::class_<Sampler>(
      module, "Sampler",
      "Draws whole states whose view is the given one, and which agree with the viewer's recall.")
      .def(
          "__init__",
          [](Sampler* place, nb::pointer_and_handle<View> view, const Recall* recall) {
            const tbr_view* seen = view.p->get();
            if (recall == nullptr) {
              new (place) Sampler{{view.p->game, own(tbr_sampler_free, tbr_sampler_new, seen)},
                                  nb::make_tuple(view.h)};
              return;
            }
            Recall kept = copy_of(*recall);
            auto sampler = retrace(seen, kept);
            new (place) Sampler{{view.p->game, std::move(sampler)},
                                nb::make_tuple(view.h, std::move(kept))};
          },
          "view"_a, "recall"_a.none() = nb::none())
      .def("__reduce__",
           [](const Sampler& it) -> nb::typed<nb::tuple, nb::any, nb::ellipsis> {
             return nb::make_tuple(nb::type<Sampler>(), it.made_from);
           })
      .def(
          "draw",
          [](const Sampler& sampler, Rng& rng) {
            return state_of(sampler.game, tbr_sampler_draw, sampler.get(), rng.get());
          },
          "rng"_a, "One such state.");
}

}  // namespace

void bind_recalls(nb::module_& module) {
  nb::class_<Recall>(
      module, "Recall",
      "What one viewer's events have told it, for a Sampler or a Search.\n\n"
      "It may begin at any step, and must then be told every event, in order. In a game whose\n"
      "views forget nothing that matters, it stays blank.")
      .def(
          "__init__",
          [](Recall* place, const Game& game, Viewer viewer, const Events& events) {
            Recall recall = blank_recall(game, viewer);
            remember(recall, events);
            new (place) Recall(std::move(recall));
          },
          "game"_a, "viewer"_a, "events"_a = nb::tuple())
      .def("remember", remember, "events"_a,
           "Events as the viewer was told them, such as one step's.")
      .def_prop_ro("events", remembered,
                   "Those that it has kept, which are all that it takes to make it again.")
      .def("__copy__", copy_of)
      .def_ro("viewer", &Recall::viewer)
      .def_prop_ro("game", [](const Recall& it) { return it.game.object(); })
      .def(
          "__eq__",
          [](const Recall& a, const Recall& b) {
            return a.game.object().equal(b.game.object()) && a.viewer == b.viewer &&
                   cells_of(a) == cells_of(b);
          },
          nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__reduce__",
           [](const Recall& it) -> nb::typed<nb::tuple, nb::any, nb::ellipsis> {
             return nb::make_tuple(nb::type<Recall>(),
                                   nb::make_tuple(it.game.object(), it.viewer, remembered(it)));
           })
      .attr("__hash__") = nb::none();
  bind_sampler(module);
}

}  // namespace tablerules::python
