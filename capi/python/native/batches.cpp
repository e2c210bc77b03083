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

bool is_slow(const Batch& batch) { return get<int>(tbr_batch_has_slow_bots, batch.get()) != 0; }

// If Ctrl-C ends the call, the batch stays cancelled.
void play_slowly(Batch& batch, auto function, auto... arguments) {
  interruptibly([&] { call(function, batch.get(), arguments...); },
                [&] { tbr_batch_cancel(batch.get(), nullptr); });
}

// A call in which bots may play.
void play(Batch& batch, auto function, auto... arguments) {
  if (is_slow(batch)) return play_slowly(batch, function, arguments...);
  const GilReleased unlocked;
  call(function, batch.get(), arguments...);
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
  new (place) Batch{start.game, own(tbr_batch_free, tbr_batch_new_with, start.get(), seats.data(),
                                    length_of(seats), &plan, flags)};
}

Batch restore_batch(std::string_view text, Int<"threads"> threads) {
  auto batch = [&] {
    const GilReleased unlocked;
    return own(tbr_batch_free, tbr_batch_restore, text.data(), length_of(text), threads);
  }();
  const State first = adopt(own(tbr_state_free, tbr_batch_state, batch.get(), 0));
  return {first.game, std::move(batch)};
}

void step(Batch& batch, const Integers& actions,
          const std::optional<Flat<const std::uint8_t>>& active, const Arrays& out) {
  const int count = common_length(actions.size(), active ? active->size() : actions.size());
  play(batch, tbr_batch_step_with, actions.data(), count, active ? active->data() : nullptr,
       out.get(), out.extras());
}

void answer_slots(Batch& batch, const Integers& chosen, const Integers& actions,
                  const Arrays& out) {
  play(batch, tbr_batch_answer, chosen.data(), actions.data(),
       common_length(chosen.size(), actions.size()), out.get(), out.extras());
}

// Retracing a recall may take long, whoever the bots are.
void resample(Batch& batch, const Integers& chosen) {
  play_slowly(batch, tbr_batch_resample, chosen.data(), capacity_of(chosen.size()));
}

Recall recall_in(Batch& batch, Int<"slot"> slot) {
  const State state = state_of(batch.game, tbr_batch_state, batch.get(), slot);
  const int mover = get<int>(tbr_state_to_move, state.get());
  return {{batch.game, own(tbr_recall_free, tbr_batch_recall, batch.get(), slot)},
          mover >= 0 ? mover : TBR_SPECTATOR};
}

void game_numbers(const Batch& batch, const Flat<std::uint64_t>& out) {
  for (int slot = 0; slot < capacity_of(out.size()); ++slot)
    call(tbr_batch_game_number, batch.get(), slot, out.data() + slot);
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
  play(batch, tbr_batch_copy_slots, sources.data(), chosen.data(),
       common_length(sources.size(), chosen.size()));
}

void reset(Batch& batch, const Integers& chosen) {
  play(batch, tbr_batch_reset, chosen.data(), capacity_of(chosen.size()));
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
             return Batch{it.game, own(tbr_batch_free, tbr_batch_clone, it.get())};
           })
      .def("describe",
           [](const Batch& it) { return parse_json(get_text(tbr_batch_describe, it.get())); })
      .def_prop_ro("is_slow", is_slow)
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
      .def("answer", answer_slots)
      .def("recall", recall_in)
      .def("fork_rng",
           [](Batch& it, Int<"slot"> slot) {
             return Rng{own(tbr_rng_free, tbr_batch_fork_rng, it.get(), slot)};
           })
      .def("game_numbers", game_numbers)
      .def("reset", reset)
      .def("reset_to", reset_to, "slots"_a, "seeds"_a, "numbers"_a, "start"_a.none())
      .def("set", set_slots)
      .def("copy_slots", copy_slots)
      .def("resample", resample);
}

}  // namespace tablerules::python
