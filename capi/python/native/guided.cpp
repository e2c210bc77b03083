// The handle under tablerules.GuidedSearch, which checks the arrays' shapes.
#include "lists.hpp"

namespace tablerules::python {
namespace {

struct Guided {
  Owned<tbr_guided> handle;

  tbr_guided* get() const { return handle.get(); }
};

void create_guided(Guided* place, const Encoding& encoding, const Tuple<View>& views,
                   const Tuple<Recall>& recalls, const std::vector<std::uint64_t>& seeds,
                   Int<"iterations"> iterations, double exploration, double noise,
                   double temperature, Int<"threads"> threads) {
  const tbr_guided_plan plan{
      sizeof(tbr_guided_plan), iterations, threads, 0, exploration, noise, temperature};
  const auto roots = handles_of<View>(views, "View");
  auto recalled = handles_of<Recall>(recalls, "Recall");
  if (recalled.empty()) recalled.resize(roots.size());
  common_length(roots.size(), recalled.size());
  const int count = common_length(roots.size(), seeds.size());
  // The recalls may change, so this keeps the GIL.
  new (place) Guided{own(tbr_guided_free, tbr_guided_new, encoding.get(), roots.data(),
                         recalled.data(), seeds.data(), count, &plan)};
}

#define TBR_LEND(name) \
  arrays.name = (name).data(), arrays.name##_capacity = capacity_of((name).size())

tbr_guided_arrays leaf_arrays(const Flat<float>& features, const Flat<std::uint8_t>& masks) {
  tbr_guided_arrays arrays{};
  arrays.size = sizeof(arrays);
  TBR_LEND(features);
  TBR_LEND(masks);
  return arrays;
}

void write_leaves(Guided& it, const Flat<float>& features, const Flat<std::uint8_t>& masks) {
  const tbr_guided_arrays arrays = leaf_arrays(features, masks);
  const GilReleased unlocked;
  call(tbr_guided_leaves, it.get(), &arrays);
}

void write_results(Guided& it, const Flat<float>& features, const Flat<std::uint8_t>& masks,
                   const Flat<std::int32_t>& visits, const Flat<float>& policies,
                   const Flat<float>& values, const Flat<std::int32_t>& actions) {
  tbr_guided_arrays arrays = leaf_arrays(features, masks);
  TBR_LEND(visits);
  TBR_LEND(policies);
  TBR_LEND(values);
  TBR_LEND(actions);
  const GilReleased unlocked;
  call(tbr_guided_results, it.get(), &arrays);
}

#undef TBR_LEND

// It keeps the GIL, so that no other thread changes a number once it has been checked.
void answer(Guided& it, const Flat<const float>& priors, const Flat<const float>& values) {
  call(tbr_guided_answer, it.get(), priors.data(), capacity_of(priors.size()), values.data(),
       capacity_of(values.size()));
}

}  // namespace

void bind_guided(nb::module_& module) {
  nb::class_<Guided>(module, "Guided")
      .def("__init__", create_guided)
      .def(
          "think_for",
          [](Guided& it, double milliseconds) {
            return get<int>(tbr_guided_think_for, it.get(), milliseconds);
          },
          "milliseconds"_a, WithoutGil())
      .def(
          "clone",
          [](const Guided& it) { return Guided{own(tbr_guided_free, tbr_guided_clone, it.get())}; },
          WithoutGil())
      .def("leaves", write_leaves)
      .def("answer", answer)
      .def("results", write_results);
}

}  // namespace tablerules::python
