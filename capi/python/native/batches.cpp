// The handles under tablerules.Batch and Encoding, which check the arrays' shapes and keep threads
// apart.
#include <nanobind/stl/optional.h>

#include "lists.hpp"

namespace tablerules::python {
namespace {

struct Batch : InGame<tbr_batch> {
  bool is_slow;  // its bots may think for long
};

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
    TBR_LEND(extras_, last_masks);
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

Data describe(const tbr_batch* batch) { return parse_json(get_text(tbr_batch_describe, batch)); }

// Handing a call to another thread costs more than a few of `easy`'s moves.
Batch batch_of(const Game& game, Owned<tbr_batch> handle) {
  const Data plan = describe(handle.get());
  const bool is_small = nb::cast<int>(plan["games"]) <= 64;
  bool is_slow = false;
  for (const nb::handle seat : plan["seats"].attr("split")(",")) {
    const auto name = nb::cast<std::string>(seat);
    is_slow = is_slow || !(name == "agent" || name == "random" || (name == "easy" && is_small));
  }
  return {{game, std::move(handle)}, is_slow};
}

// A call in which bots may play. If Ctrl-C ends it, the batch stays cancelled.
void play(Batch& batch, auto function, auto... arguments) {
  const auto work = [&] { call(function, batch.get(), arguments...); };
  if (batch.is_slow) return interruptibly(work, [&] { tbr_batch_cancel(batch.get(), nullptr); });
  const GilReleased unlocked;
  work();
}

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
  const int flags = TBR_BATCH_STOPPED | (features ? TBR_BATCH_FEATURES : 0) |
                    (autoreset ? 0 : TBR_BATCH_NO_AUTORESET);
  new (place) Batch(batch_of(start.game, own(tbr_batch_free, tbr_batch_new_with, start.get(),
                                             seats.data(), length_of(seats), &plan, flags)));
}

Batch restore_batch(std::string_view text, Int<"threads"> threads) {
  auto batch = [&] {
    const GilReleased unlocked;
    return own(tbr_batch_free, tbr_batch_restore, text.data(), length_of(text), threads);
  }();
  const State first = adopt(own(tbr_state_free, tbr_batch_state, batch.get(), 0));
  return batch_of(first.game, std::move(batch));
}

void step(Batch& batch, const Integers& actions,
          const std::optional<Flat<const std::uint8_t>>& active, const Arrays& out) {
  const int count = common_length(actions.size(), active ? active->size() : actions.size());
  play(batch, tbr_batch_step_with, actions.data(), count, active ? active->data() : nullptr,
       out.get(), out.extras());
}

void reset_to(Batch& batch, const Integers& chosen, const Flat<const std::uint64_t>& seeds,
              const Flat<const std::uint64_t>& numbers, const State* start) {
  common_length(chosen.size(), seeds.size());
  play(batch, tbr_batch_reset_to, chosen.data(), seeds.data(), numbers.data(),
       common_length(chosen.size(), numbers.size()), start != nullptr ? start->get() : nullptr);
}

void set_slots(Batch& batch, const Integers& chosen, const Tuple<State>& states) {
  const auto handles = handles_of<State>(states, "State");
  const int count = common_length(chosen.size(), handles.size());
  play(batch, tbr_batch_set, chosen.data(), handles.data(), count);
}

void copy_slots(Batch& batch, const Integers& sources, const Integers& chosen) {
  call(tbr_batch_copy_slots, batch.get(), sources.data(), chosen.data(),
       common_length(sources.size(), chosen.size()));
}

auto on_slots(auto function) {
  return [function](Batch& batch, const Integers& chosen) {
    play(batch, function, chosen.data(), capacity_of(chosen.size()));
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
      .def_static("restore", restore_batch, "text"_a, "threads"_a)
      .def(
          "save", [](const Batch& it) { return get_text(tbr_batch_save, it.get()); }, WithoutGil())
      .def("clone",
           [](const Batch& it) {
             return Batch{{it.game, own(tbr_batch_free, tbr_batch_clone, it.get())}, it.is_slow};
           })
      .def("describe", [](const Batch& it) { return describe(it.get()); })
      .def_ro("is_slow", &Batch::is_slow)
      .def_prop_ro("game", [](const Batch& it) { return it.game.object(); })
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
      .def("step", step, "actions"_a, "active"_a.none(), "out"_a)
      .def("reset", on_slots(tbr_batch_reset))
      .def("reset_to", reset_to, "slots"_a, "seeds"_a, "numbers"_a, "start"_a.none())
      .def("set", set_slots)
      .def("copy_slots", copy_slots)
      .def("resample", on_slots(tbr_batch_resample));
}

}  // namespace tablerules::python
