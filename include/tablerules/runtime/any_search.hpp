// Working from a run-time view: guessing the rest, and choosing a move.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules {

// Draws states whose view is the given one. Threads may share it.
class AnySampler {
 public:
  explicit AnySampler(const AnyView& view)
      : game_(view.game()), sampler_(game_.engine().sampler(view.bytes())) {
    if (view.open_state() != nullptr) known_ = *view.open_state();
  }

  AnyState draw(Rng& rng) const { return draw_from(rng); }
  AnyState draw(SecureRng& rng) const { return draw_from(rng); }

 private:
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

// A bot thinking about one decision. See Search in play/search.hpp.
class AnySearch {
 public:
  AnySearch(const AnyView& view, Bot bot, Rng rng)
      : view_(view), bot_(bot), rng_(rng), search_(begin()) {
    run(0);
  }

  // Thinks for up to `slice` more iterations, and gives the number left. If memory runs out, the
  // half-grown tree is dropped, and the next call grows it again as far as it had got.
  int run(int slice = max_iterations) {
    std::unique_ptr<detail::SearchEngine> search = std::move(search_);
    if (!search) {
      search = begin();
      search->run(search->run(0) - left_);
    }
    left_ = search->run(slice);
    stats_ = search->stats();
    best_ = search->best();
    search_ = std::move(search);
    return left_;
  }
  std::optional<int> best() const { return best_; }

  // The moves that it has tried or might choose, the likeliest first.
  const std::vector<MoveStats<int>>& stats() const { return stats_; }

 private:
  std::unique_ptr<detail::SearchEngine> begin() const {
    return view_.game().engine().search(view_.bytes(), bot_, rng_);
  }

  AnyView view_;
  Bot bot_;
  Rng rng_;
  std::unique_ptr<detail::SearchEngine> search_;
  int left_ = 0;
  std::optional<int> best_;
  std::vector<MoveStats<int>> stats_;
};

// Takes one draw from the bot's own stream, and then decides as `simulate` does.
inline AnySearch start_search(const AnyView& view, Bot bot, Rng& rng) {
  if (bot.kind != Bot::Kind::random) return {view, bot, rng.fork()};
  AnySearch search(view, bot, rng);
  view.queries().random_action(view.bytes(), view.viewer(), rng);  // the draw that it just made
  return search;
}

inline AnySearch start_search(const AnyView& view, Bot bot, SecureRng& rng) {
  return {view, bot, rng.fork()};
}

// A bot's whole decision, as `simulate` makes it, or none if the viewer may not act.
inline std::optional<int> choose_action(const AnyView& view, Bot bot, Rng& rng) {
  if (bot.kind == Bot::Kind::random) {
    return view.queries().random_action(view.bytes(), view.viewer(), rng);
  }
  AnySearch search = start_search(view, bot, rng);
  search.run();
  return search.best();
}

inline std::optional<int> choose_action(const AnyView& view, Bot bot, SecureRng& rng) {
  Rng fresh = rng.fork();
  return choose_action(view, bot, fresh);
}

}  // namespace tablerules
