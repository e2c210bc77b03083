// The handle under tablerules.Batch, which checks the arrays' shapes and keeps threads apart.
#include <algorithm>
#include <limits>

#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>

#include "classes.hpp"

namespace tablerules::python {
namespace {

using Batch = InGame<tbr_batch>;
using Array = std::optional<nb::ndarray<nb::c_contig, nb::device::cpu>>;
using Actions = nb::ndarray<const std::int32_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

int capacity_of(std::size_t elements) {
  return static_cast<int>(std::min<std::size_t>(elements, std::numeric_limits<int>::max()));
}

// Keeps the caller's arrays alive while the library holds their addresses.
class Arrays {
 public:
  explicit Arrays(const nb::tuple& arrays) {
    c_.size = sizeof(c_);
    lend(arrays, c_.observations, c_.observations_capacity);
    lend(arrays, c_.masks, c_.masks_capacity);
    lend(arrays, c_.to_move, c_.to_move_capacity);
    lend(arrays, c_.rewards, c_.rewards_capacity);
    lend(arrays, c_.terminated, c_.terminated_capacity);
    lend(arrays, c_.truncated, c_.truncated_capacity);
    lend(arrays, c_.last_observations, c_.last_observations_capacity);
  }

  const tbr_batch_arrays* get() const { return &c_; }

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
  std::vector<Array> held_;
};

void create_batch(Batch* place, const State& start, std::string_view seats, Int<"games"> games,
                  Uint64<"seed"> seed, Int<"threads"> threads, bool rotate,
                  Int<"turn_limit"> turn_limit, bool relative) {
  const tbr_batch_plan plan{sizeof(tbr_batch_plan),
                            games,
                            seed,
                            threads,
                            rotate ? 1 : 0,
                            turn_limit,
                            relative ? TBR_RELATIVE : TBR_BY_SEAT};
  const GilReleased unlocked;
  new (place) Batch{start.game, own(tbr_batch_free, tbr_batch_new, start.get(), seats.data(),
                                    length_of(seats), &plan)};
}

Batch restore_batch(std::string_view text, Int<"threads"> threads) {
  auto batch = own(tbr_batch_free, tbr_batch_restore, text.data(), length_of(text), threads);
  return {adopt(own(tbr_state_free, tbr_batch_state, batch.get(), 0)).game, std::move(batch)};
}

}  // namespace

void bind_batches(nb::module_& module) {
  nb::class_<Arrays>(module, "Arrays")
      .def(nb::init<const nb::tuple&>(),
           nb::sig("def __init__(self, arrays: tuple[object, ...], /) -> None"));

  nb::class_<Batch>(module, "Batch")
      .def("__init__", create_batch, "start"_a, "seats"_a, "games"_a, "seed"_a, "threads"_a,
           "rotate"_a, "turn_limit"_a, "relative"_a)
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
          [](Batch& it, const Arrays& out) { call(tbr_batch_observe, it.get(), out.get()); },
          WithoutGil())
      .def("step", [](Batch& it, const Actions& actions, const Arrays& out) {
        const GilReleased unlocked;
        call(tbr_batch_step, it.get(), actions.data(), capacity_of(actions.size()), out.get());
      });
}

}  // namespace tablerules::python
