// The bots' search over many decisions at once, with a network for its policy and its values. See
// docs/learning.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "tablerules/play/detail/time_slice.hpp"
#include "tablerules/runtime/any_recall.hpp"
#include "tablerules/runtime/encoding.hpp"

namespace tablerules {

struct GuidedPlan {
  int iterations = 100;      // for each root
  double exploration = 1.4;  // PUCT's constant, for values from 0 to 1
  double noise = 0;          // the scale of the Gumbel noise on a root's log priors
  double temperature = 0;  // above 0, actions are drawn from the policies to the power of 1 / this
  int threads = 1;         // never changes a result
};

// One decision to search. Its result depends on these, the plan and the network alone.
struct GuidedRoot {
  AnyView view;
  std::uint64_t seed = 0;
  const AnyRecall* recall = nullptr;  // the viewer's; read only by `create`
};

// The caller's arrays, with a row for each root. One that is left null is not written. Where the
// viewer may not act, the action is -1 and all else but the features is 0.
struct GuidedResults {
  std::span<float> features{};  // as the network was shown the root: before any sealed bid
  std::span<std::uint8_t> masks{};
  std::span<std::int32_t> visits{};  // rows of action_count
  std::span<float> policies{};       // likewise: the priors as the search has improved them
  std::span<float> values{};         // the return that the viewer can expect
  std::span<std::int32_t> actions{};
};

// Call `think`, `leaves` and `answer` in turn until `think` gives 0, and then `results`. All
// actions are compact. An error changes nothing. It belongs to one thread at a time.
class GuidedSearch {
 public:
  static Result<GuidedSearch> create(const Encoding& encoding, std::span<const GuidedRoot> roots,
                                     const GuidedPlan& plan);

  GuidedSearch(const GuidedSearch& other);
  GuidedSearch& operator=(const GuidedSearch& other) { return *this = GuidedSearch(other); }
  GuidedSearch(GuidedSearch&& other) noexcept;
  GuidedSearch& operator=(GuidedSearch&& other) noexcept;
  ~GuidedSearch();

  // Searches on as far as it can, and gives the number of leaves that then wait for the network.
  // There is at most one for each seat of each root.
  int think();
  // The same, or nothing if the time runs out first. Each call gets further, and no result depends
  // on where they stopped.
  std::optional<int> think_for(Milliseconds budget);

  // Writes a row for each leaf: a decision as its decider sees it.
  std::optional<Error> leaves(std::span<float> features, std::span<std::uint8_t> masks);

  // For each leaf, a row of probabilities, of which only the legal actions' count; and the expected
  // returns, clockwise from its decider. The decider's alone will do, but for general payoffs.
  std::optional<Error> answer(std::span<const float> priors, std::span<const float> values);

  std::optional<Error> results(const GuidedResults& out);

 private:
  struct Work;

  explicit GuidedSearch(std::unique_ptr<Work> work);

  std::unique_ptr<Work> work_;
};

}  // namespace tablerules
