// The handles under tablerules.Batch and Encoding, which check the arrays' shapes and keep threads
// apart.
#include <nanobind/stl/optional.h>

#include "lists.hpp"

namespace tablerules::python {
namespace {

using Batch = InGame<tbr_batch>;
using Array = std::optional<nb::ndarray<nb::c_contig, nb::device::cpu>>;
using Integers = Flat<const std::int32_t>;

// Keeps the caller's arrays alive while the library holds their addresses.
class Arrays {
 public:
  // The fields of BatchArrays and then of BatchExtras, with None for any that is not wanted.
  Arrays(const nb::tuple& arrays, bool features) {
    c_.size = sizeof(c_);
    extras_.size = sizeof(extras_);
#define TBR_LEND(to, name) lend(arrays, (to).name, (to).name##_capacity)
    features ? TBR_LEND(extras_, features) : TBR_LEND(c_, observations);
    TBR_LEND(c_, masks);
    TBR_LEND(c_, to_move);
    TBR_LEND(c_, rewards);
    TBR_LEND(c_, terminated);
    TBR_LEND(c_, truncated);
    features ? TBR_LEND(extras_, last_features) : TBR_LEND(c_, last_observations);
    TBR_LEND(extras_, actors);
    TBR_LEND(extras_, actor_rewards);
    TBR_LEND(extras_, scores);
    TBR_LEND(extras_, evaluations);
    TBR_LEND(extras_, last_scores);
    TBR_LEND(extras_, last_evaluations);
#undef TBR_LEND
  }

  const tbr_batch_arrays* get() const { return &c_; }
  const tbr_batch_extras* extras() const { return &extras_; }

 private:
  template <class T>
  void lend(const nb::tuple& arrays, T*& data, int& capacity) {
    const nb::object next = arrays[held_.size()];
    const Array& array = held_.emplace_back(nb::cast<Array>(next, /*convert=*/false));
    if (!array) return;
    data = static_cast<T*>(array->data());
    capacity = capacity_of(array->nbytes() / sizeof(T));
  }

  tbr_batch_arrays c_{};
  tbr_batch_extras extras_{};
  std::vector<Array> held_;
};

void create_batch(Batch* place, const State& start, std::string_view seats, Int<"games"> games,
                  Uint64<"seed"> seed, Int<"threads"> threads, bool rotate,
                  Int<"turn_limit"> turn_limit, bool relative, bool features, bool autoreset) {
  const tbr_batch_plan plan{sizeof(tbr_batch_plan),
                            games,
                            seed,
                            threads,
                            rotate ? 1 : 0,
                            turn_limit,
                            relative ? TBR_RELATIVE : TBR_BY_SEAT};
  const int flags = (features ? TBR_BATCH_FEATURES : 0) | (autoreset ? 0 : TBR_BATCH_NO_AUTORESET);
  const GilReleased unlocked;
  new (place) Batch{start.game, own(tbr_batch_free, tbr_batch_new_with, start.get(), seats.data(),
                                    length_of(seats), &plan, flags)};
}

Batch restore_batch(std::string_view text, Int<"threads"> threads) {
  auto batch = own(tbr_batch_free, tbr_batch_restore, text.data(), length_of(text), threads);
  return {adopt(own(tbr_state_free, tbr_batch_state, batch.get(), 0)).game, std::move(batch)};
}

void step(Batch& batch, const Integers& actions,
          const std::optional<Flat<const std::uint8_t>>& active, const Arrays& out) {
  const int count = common_length(actions.size(), active ? active->size() : actions.size());
  const GilReleased unlocked;
  call(tbr_batch_step_with, batch.get(), actions.data(), count, active ? active->data() : nullptr,
       out.get(), out.extras());
}

void set_slots(Batch& batch, const Integers& chosen, const Tuple<State>& states) {
  const auto handles = handles_of<State>(states, "State");
  const int count = common_length(chosen.size(), handles.size());
  const GilReleased unlocked;
  call(tbr_batch_set, batch.get(), chosen.data(), handles.data(), count);
}

void copy_slots(Batch& batch, const Integers& sources, const Integers& chosen) {
  call(tbr_batch_copy_slots, batch.get(), sources.data(), chosen.data(),
       common_length(sources.size(), chosen.size()));
}

auto on_slots(auto function) {
  return [function](Batch& batch, const Integers& chosen) {
    const GilReleased unlocked;
    call(function, batch.get(), chosen.data(), capacity_of(chosen.size()));
  };
}

template <class T>
auto into_array(auto function) {
  return [function](const Encoding& it, const View& view, const Flat<T>& out) {
    get<int>(function, it.get(), view.get(), out.data(), capacity_of(out.size()));
  };
}

void bind_encoding(nb::module_& module) {
  nb::class_<Encoding>(module, "Encoding")
      .def("__init__",
           [](Encoding* place, const Game& game) {
             new (place) Encoding{game, own(tbr_encoding_free, tbr_encoding_new, game.get())};
           })
      .def("describe",
           [](const Encoding& it) { return parse_json(get_text(tbr_encoding_describe, it.get())); })
      .def("features", into_array<float>(tbr_encoding_features))
      .def("mask", into_array<std::uint8_t>(tbr_encoding_mask))
      .def("compact",
           [](const Encoding& it, const View& view, const Action& action) {
             return get<int>(tbr_encoding_compact, it.get(), view.get(), it.game.id(action));
           })
      .def("expand", [](const Encoding& it, const View& view, Int<"compact"> compact) {
        return get<int>(tbr_encoding_expand, it.get(), view.get(), compact);
      });
}

}  // namespace

void bind_batches(nb::module_& module) {
  bind_encoding(module);
  nb::class_<Arrays>(module, "Arrays")
      .def(nb::init<const nb::tuple&, bool>(),
           nb::sig("def __init__(self, arrays: tuple[object, ...], features: bool, /) -> None"));

  nb::class_<Batch>(module, "Batch")
      .def("__init__", create_batch, "start"_a, "seats"_a, "games"_a, "seed"_a, "threads"_a,
           "rotate"_a, "turn_limit"_a, "relative"_a, "features"_a, "autoreset"_a)
      .def_static("restore", restore_batch, "text"_a, "threads"_a, WithoutGil())
      .def(
          "save", [](const Batch& it) { return get_text(tbr_batch_save, it.get()); }, WithoutGil())
      .def("clone",
           [](const Batch& it) {
             return Batch{it.game, own(tbr_batch_free, tbr_batch_clone, it.get())};
           })
      .def_prop_ro("game", [](const Batch& it) { return it.game.object(); })
      .def_prop_ro("games", [](const Batch& it) { return get<int>(tbr_batch_games, it.get()); })
      .def("state",
           [](const Batch& it, Int<"slot"> slot) {
             return state_of(it.game, tbr_batch_state, it.get(), slot);
           })
      .def("game_number",
           [](const Batch& it, Int<"slot"> slot) {
             return get<std::uint64_t>(tbr_batch_game_number, it.get(), slot);
           })
      .def(
          "observe",
          [](Batch& it, const Arrays& out) {
            call(tbr_batch_observe_with, it.get(), out.get(), out.extras());
          },
          WithoutGil())
      .def_prop_ro("has_features",
                   [](const Batch& it) {
                     return (get<int>(tbr_batch_flags, it.get()) & TBR_BATCH_FEATURES) != 0;
                   })
      .def("step", step, "actions"_a, "active"_a.none(), "out"_a)
      .def("reset", on_slots(tbr_batch_reset))
      .def("set", set_slots)
      .def("copy_slots", copy_slots)
      .def("resample", on_slots(tbr_batch_resample));
}

}  // namespace tablerules::python
