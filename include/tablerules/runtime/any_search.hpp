// Working from a run-time view: guessing the rest, and choosing a move.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "tablerules/core/recall.hpp"
#include "tablerules/play/detail/time_slice.hpp"
#include "tablerules/runtime/any_recall.hpp"

namespace tablerules {
namespace detail {

class Network;

inline std::optional<Error> check_owner(const AnyRecall& recall, const AnyView& view) {
  if (recall.game() == view.game() && recall.viewer() == view.viewer()) return std::nullopt;
  return Error{Cause::bad_argument, "the recall is another game's or another viewer's",
               "other-recall"};
}

}  // namespace detail

// Draws states whose view is the given one. Threads may share it.
class AnySampler {
 public:
  // It fails if the sampler has to search, and gives up.
  static Result<AnySampler> create(const AnyView& view) { return make(view, {}); }

  // Its states also agree with the viewer's recall, which must be this view's.
  static Result<AnySampler> create(const AnyView& view, const AnyRecall& recall) {
    if (auto error = detail::check_owner(recall, view)) return *error;
    return make(view, recall.events());
  }

  explicit AnySampler(const AnyView& view) : AnySampler(create(view).value()) {}

  AnyState draw(Rng& rng) const { return draw_from(rng); }
  AnyState draw(SecureRng& rng) const { return draw_from(rng); }

 private:
  explicit AnySampler(const AnyGame& game) : game_(game) {}

  static Result<AnySampler> make(const AnyView& view, std::span<const Row> recall) {
    AnySampler made(view.game());
    if (view.open_state() != nullptr) {
      made.known_ = *view.open_state();
      return made;
    }
    auto sampler = view.game().engine().sampler(view.bytes(), recall);
    if (!sampler) return sampler.error();
    made.sampler_ = *std::move(sampler);
    return made;
  }

  AnyState draw_from(auto& rng) const {
    if (known_) return *known_;
    AnyState state(detail::Blank{}, game_);
    sampler_->draw(rng, state.bytes());
    return state;
  }

  AnyGame game_;
  std::unique_ptr<const detail::SamplerEngine> sampler_;
  std::optional<AnyState> known_;  // to a referee
};

// Refuses a network of another game or options. While the result lives, the bots stay what they
// are, even if their names are added again. One whose network is gone becomes its name's newest.
using HeldNetworks = std::vector<std::shared_ptr<const detail::Network>>;
Result<HeldNetworks> hold_networks(std::span<Bot> bots, const AnyGame& game);

namespace detail {

std::unique_ptr<SearchEngine> search_with(const Network& network, const AnyView& view,
                                          int iterations, Rng rng, std::span<const Row> recall);

// A bot goes by the view alone where a recall is not its viewer's.
inline std::vector<Row> recalled(const AnyView& view, const AnyRecall* recall) {
  if (recall == nullptr || recall->game() != view.game() || recall->viewer() != view.viewer())
    return {};
  const std::span<const Row> latest = fresh_in_mind(recall->events(), longest_memory);
  return {latest.begin(), latest.end()};
}

}  // namespace detail

// A bot thinking about one decision. See Search in play/search.hpp. A network must be one that
// hold_networks accepts for the view's game.
class AnySearch {
 public:
  AnySearch(const AnyView& view, Bot bot, Rng rng, const AnyRecall* recall = nullptr)
      : view_(view),
        recall_(detail::recalled(view, recall)),
        bot_(bot),
        networks_(bot.added != nullptr ? hold_networks({&bot_, 1}, view.game()).value()
                                       : HeldNetworks()),
        rng_(rng),
        search_(begin()),
        iterations_(search_->run(0)),
        left_(iterations_),
        best_(search_->best()) {}

  // Before it first thinks: the most that it may take, in place of default_search_memory.
  std::optional<Error> limit_memory(std::int64_t bytes) {
    if (std::cmp_less(bytes, min_search_memory) || std::cmp_greater(bytes, max_search_memory)) {
      return Error{
          std::cmp_less(bytes, min_search_memory) ? Cause::bad_argument : Cause::over_limit,
          "a search's memory must be from 256 KiB to 1 GiB, not " + std::to_string(bytes) +
              " bytes"};
    }
    if (left_ < iterations_)
      return Error{Cause::bad_argument, "the search has begun, so its memory is set"};
    memory_ = static_cast<std::size_t>(bytes);
    if (search_) search_->limit_memory(memory_);
    return std::nullopt;
  }

  // Thinks for up to `slice` more iterations, and gives the number left.
  int run(int slice = max_iterations) {
    return think([&](detail::SearchEngine& search) { return search.run(slice); });
  }

  // The same, for as long as fits in `budget`, and for a moment at least.
  int run_for(Milliseconds budget) {
    return think([&](detail::SearchEngine& search) {
      int left = 0;
      detail::repeat_within(budget, [&] { return (left = search.step()) > 0; });
      return left;
    });
  }

  const AnyView& view() const { return view_; }
  std::optional<int> best() const { return best_; }

  // The moves that it has tried or might choose, the likeliest first.
  const std::vector<MoveStats<int>>& stats() const {
    if (!stats_are_fresh_) stats_ = search_ ? search_->stats() : regrown()->stats();
    stats_are_fresh_ = true;
    return stats_;
  }

 private:
  std::unique_ptr<detail::SearchEngine> begin() const {
    if (!networks_.empty())
      return detail::search_with(*networks_.front(), view_, bot_.iterations, rng_, recall_);
    return view_.game().engine().search(view_.bytes(), bot_, rng_, recall_);
  }

  std::unique_ptr<detail::SearchEngine> regrown() const {
    std::unique_ptr<detail::SearchEngine> search = begin();
    search->limit_memory(memory_);
    search->run(iterations_ - left_);
    return search;
  }

  // If the system's memory runs out, the half-grown tree is dropped, and grown again when needed.
  int think(const auto& work) {
    std::unique_ptr<detail::SearchEngine> search = search_ ? std::move(search_) : regrown();
    const int left = work(*search);
    best_ = search->best();
    stats_are_fresh_ = false;
    search_ = std::move(search);
    return left_ = left;
  }

  AnyView view_;
  std::vector<Row> recall_;
  Bot bot_;
  HeldNetworks networks_;
  Rng rng_;
  std::size_t memory_ = default_search_memory;
  std::unique_ptr<detail::SearchEngine> search_;
  int iterations_;
  int left_;
  std::optional<int> best_;
  mutable std::vector<MoveStats<int>> stats_;  // made only when they are asked for
  mutable bool stats_are_fresh_ = false;
};

// Takes one draw from the bot's own stream, and then decides as `simulate` does.
inline AnySearch start_search(const AnyView& view, Bot bot, Rng& rng,
                              const AnyRecall* recall = nullptr) {
  if (bot.kind != Bot::Kind::random) return {view, bot, rng.fork(), recall};
  AnySearch search(view, bot, rng);
  view.queries().random_action(view.bytes(), view.viewer(), rng);  // the draw that it just made
  return search;
}

inline AnySearch start_search(const AnyView& view, Bot bot, SecureRng& rng,
                              const AnyRecall* recall = nullptr) {
  return {view, bot, rng.fork(), recall};
}

// A bot's whole decision, as `simulate` makes it, or none if the viewer may not act.
inline std::optional<int> choose_action(const AnyView& view, Bot bot, Rng& rng,
                                        const AnyRecall* recall = nullptr) {
  if (bot.kind == Bot::Kind::random) {
    return view.queries().random_action(view.bytes(), view.viewer(), rng);
  }
  AnySearch search = start_search(view, bot, rng, recall);
  search.run();
  return search.best();
}

inline std::optional<int> choose_action(const AnyView& view, Bot bot, SecureRng& rng,
                                        const AnyRecall* recall = nullptr) {
  Rng fresh = rng.fork();
  return choose_action(view, bot, fresh, recall);
}

}  // namespace tablerules
