// Many guided searches in step: checking what the caller gives, and sharing out the work.
#include "tablerules/runtime/guided_search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <deque>
#include <functional>
#include <string>

#include "base/workers.hpp"
#include "learn/arrays.hpp"
#include "learn/guided_root.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules {
namespace {

using detail::check_rows;

Error misuse(std::string why) { return {Cause::bad_argument, std::move(why)}; }

std::optional<Error> check_guided_plan(const GuidedPlan& plan, const Encoding& encoding,
                                       std::size_t roots) {
  if (plan.iterations < 1 || plan.iterations > max_iterations) {
    return misuse("iterations must be from 1 to " + std::to_string(max_iterations) + ", not " +
                  std::to_string(plan.iterations));
  }
  const std::uint64_t each =
      detail::RootSearch::bytes_for(detail::CompactGame(encoding), plan.iterations);
  if (const std::uint64_t most = limits::guided_bytes / each; roots > most) {
    return Error{Cause::over_limit, "a search may take at most 4 GiB of memory, which at " +
                                        std::to_string(plan.iterations) +
                                        " iterations is enough for " + std::to_string(most) +
                                        " roots, not " + std::to_string(roots)};
  }
  const auto within = [](double value, double least) { return value >= least && value <= 100; };
  if (!within(plan.exploration, 0.01)) return misuse("exploration must be from 0.01 to 100");
  if (!within(plan.noise, 0)) return misuse("noise must be from 0 to 100");
  if (!within(plan.temperature, 0)) return misuse("temperature must be from 0 to 100");
  return detail::check_threads(plan.threads);
}

std::optional<Error> check_root(const GuidedRoot& root, const AnyGame& game) {
  if (root.view.game() != game) return misuse("the view is of another game or options");
  return root.recall == nullptr ? std::nullopt : detail::check_owner(*root.recall, root.view);
}

}  // namespace

struct GuidedSearch::Work {
  Work(std::shared_ptr<const detail::CompactGame> shared, const GuidedPlan& given,
       std::size_t count)
      : game(std::move(shared)),
        plan(given),
        first_leaf(count + 1),
        workers(static_cast<int>(
            std::clamp<std::size_t>(count, 1, static_cast<std::size_t>(given.threads)))) {}

  std::size_t actions() const { return static_cast<std::size_t>(game->encoding().action_count()); }
  std::size_t waiting() const { return first_leaf.back(); }

  // Calls visit(search, its row), over the threads.
  void for_each_root(auto visit) {
    const auto job = [&](std::size_t row) { visit(roots[row], row); };
    if (plan.threads > 1) return workers.run(roots.size(), std::cref(job));
    for (std::size_t row = 0; row < roots.size(); ++row) job(row);
  }

  std::optional<Error> check_waiting() const {
    if (!has_thought) return misuse("no leaves wait for an answer: ask for the next ones first");
    if (waiting() == 0) return misuse("no leaves wait for an answer: the search is finished");
    return std::nullopt;
  }

  std::optional<Error> check_numbers(std::span<const float> priors, std::span<const float> values) {
    const float* row = priors.data();
    for (detail::RootSearch& root : roots) {
      for (const auto& question : root.opinions().questions()) {
        for (const int move : root.opinions().moves(root.opinions()[question.opinion])) {
          if (row[move] >= 0 && std::isfinite(row[move])) continue;
          const auto leaf = static_cast<std::size_t>(row - priors.data()) / actions();
          return misuse("leaf " + std::to_string(leaf) + ": the prior of action " +
                        std::to_string(move) + " is " + std::to_string(row[move]) +
                        ", and must be a probability");
        }
        row += actions();
      }
    }
    for (std::size_t at = 0; at < values.size(); ++at) {
      if (std::isfinite(values[at])) continue;
      return misuse("leaf " + std::to_string(at / (values.size() / waiting())) + ": a value is " +
                    std::to_string(values[at]));
    }
    return std::nullopt;
  }

  std::shared_ptr<const detail::CompactGame> game;  // with copies
  GuidedPlan plan;
  std::deque<detail::RootSearch> roots;
  std::vector<std::size_t> first_leaf;  // of each root, and then the number of all
  bool has_thought = false;             // since the last answer
  detail::Workers workers;
};

GuidedSearch::GuidedSearch(std::unique_ptr<Work> work) : work_(std::move(work)) {}
GuidedSearch::GuidedSearch(const GuidedSearch& other)
    : work_(
          std::make_unique<Work>(other.work_->game, other.work_->plan, other.work_->roots.size())) {
  for (const detail::RootSearch& root : other.work_->roots) work_->roots.emplace_back(root);
  work_->first_leaf = other.work_->first_leaf;
  work_->has_thought = other.work_->has_thought;
}

GuidedSearch::GuidedSearch(GuidedSearch&& other) noexcept = default;
GuidedSearch& GuidedSearch::operator=(GuidedSearch&& other) noexcept = default;
GuidedSearch::~GuidedSearch() = default;

Result<GuidedSearch> GuidedSearch::create(const Encoding& encoding,
                                          std::span<const GuidedRoot> roots,
                                          const GuidedPlan& plan) {
  if (auto error = check_guided_plan(plan, encoding, roots.size())) return *error;
  auto work = std::make_unique<Work>(std::make_shared<const detail::CompactGame>(encoding), plan,
                                     roots.size());
  for (const GuidedRoot& root : roots) {
    if (auto error = check_root(root, encoding.game())) {
      error->message = "root " + std::to_string(work->roots.size()) + ": " + error->message;
      return *error;
    }
    work->roots.emplace_back(*work->game, work->plan, root.view, Rng(root.seed),
                             root.recall != nullptr ? root.recall->events() : std::span<Row>());
  }
  return GuidedSearch(std::move(work));
}

int GuidedSearch::think() {
  for (;;) {
    if (const std::optional<int> leaves = think_for(std::chrono::hours(1))) return *leaves;
  }
}

std::optional<int> GuidedSearch::think_for(Milliseconds budget) {
  using std::chrono::steady_clock;
  Work& work = *work_;
  if (!work.has_thought) {
    const steady_clock::time_point began = steady_clock::now();
    std::atomic<bool> late = false;
    work.for_each_root([&](detail::RootSearch& root, std::size_t /*row*/) {
      while (root.can_think() && !late) {
        root.think();
        if (steady_clock::now() - began >= budget) late = true;
      }
    });
    if (late && std::any_of(work.roots.begin(), work.roots.end(),
                            std::mem_fn(&detail::RootSearch::can_think)))
      return std::nullopt;
    for (std::size_t row = 0; row < work.roots.size(); ++row) {
      work.first_leaf[row + 1] =
          work.first_leaf[row] + work.roots[row].opinions().questions().size();
    }
    work.has_thought = true;
  }
  return static_cast<int>(work.waiting());
}

std::optional<Error> GuidedSearch::leaves(std::span<float> features,
                                          std::span<std::uint8_t> masks) {
  Work& work = *work_;
  const Encoding& encoding = work.game->encoding();
  const auto width = static_cast<std::size_t>(encoding.feature_size());
  if (auto error = work.check_waiting()) return error;
  if (auto error = check_rows("features", features, work.waiting(), encoding.feature_size()))
    return error;
  if (auto error = check_rows("masks", masks, work.waiting(), encoding.action_count()))
    return error;

  work.for_each_root([&](detail::RootSearch& root, std::size_t row) {
    std::size_t leaf = work.first_leaf[row];
    for (const auto& [opinion, view] : root.opinions().questions()) {
      if (features.data() != nullptr) encoding.write_features(view, features.data() + leaf * width);
      if (masks.data() != nullptr) {
        std::uint8_t* const mask = masks.data() + leaf * work.actions();
        std::fill_n(mask, work.actions(), std::uint8_t{0});
        for (const int move : root.opinions().moves(root.opinions()[opinion])) mask[move] = 1;
      }
      ++leaf;
    }
  });
  return std::nullopt;
}

std::optional<Error> GuidedSearch::answer(std::span<const float> priors,
                                          std::span<const float> values) {
  Work& work = *work_;
  if (auto error = work.check_waiting()) return error;
  const std::size_t waiting = work.waiting();
  const auto miscounted = [&](std::size_t given, const char* what, const std::string& each) {
    return misuse("there are " + std::to_string(given) + what + std::to_string(waiting) +
                  " leaves, which need " + each + " each");
  };
  if (priors.size() != waiting * work.actions())
    return miscounted(priors.size(), " priors for ", std::to_string(work.actions()));
  const Facts& facts = work.game->facts();
  const bool one_will_do = facts.payoff_kind != PayoffKind::general;
  const int in_row = one_will_do && values.size() == waiting ? 1 : facts.players;
  if (values.size() != waiting * static_cast<std::size_t>(in_row)) {
    return miscounted(values.size(), " values for ",
                      (one_will_do ? "1 or " : "") + std::to_string(facts.players));
  }
  if (auto error = work.check_numbers(priors, values)) return error;

  work.for_each_root([&](detail::RootSearch& root, std::size_t row) {
    const std::size_t leaf = work.first_leaf[row];
    root.hear(priors.data() + leaf * work.actions(),
              values.data() + leaf * static_cast<std::size_t>(in_row), in_row);
  });
  work.has_thought = false;
  return std::nullopt;
}

std::optional<Error> GuidedSearch::results(const GuidedResults& out) {
  Work& work = *work_;
  if (!work.has_thought || work.waiting() > 0)
    return misuse("the search is not finished: answer its leaves until there are none");
  const Encoding& encoding = work.game->encoding();
  const std::size_t rows = work.roots.size();
  for (const auto& error :
       {check_rows("features", out.features, rows, encoding.feature_size()),
        check_rows("masks", out.masks, rows, encoding.action_count()),
        check_rows("visits", out.visits, rows, encoding.action_count()),
        check_rows("policies", out.policies, rows, encoding.action_count()),
        check_rows("values", out.values, rows, 1), check_rows("actions", out.actions, rows, 1)}) {
    if (error) return error;
  }
  work.for_each_root([&](detail::RootSearch& root, std::size_t row) { root.write(row, out); });
  return std::nullopt;
}

}  // namespace tablerules
