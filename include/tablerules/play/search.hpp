// Information-set Monte Carlo tree search, in whole numbers so that every platform agrees.
// detail/laps.hpp has its root, and detail/tree.hpp the rest.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "tablerules/play/bot.hpp"
#include "tablerules/play/detail/advice.hpp"
#include "tablerules/play/detail/laps.hpp"
#include "tablerules/play/detail/time_slice.hpp"

namespace tablerules {

// One decision for the viewer of a view. The game must outlive the search.
template <class Rules>
class Search {
 public:
  using Move = typename Rules::Move;

  // Its guesses agree with the viewer's recall. If game.sampler(view, recall) fails, it goes by the
  // view alone.
  Search(const Game<Rules>& game, const typename Game<Rules>::View& view, Bot bot, Rng rng,
         const Recall<Rules>& recall = {}) {
    const detail::Advice<Rules> advice(game);
    const int iterations =
        detail::iterations_of(bot, advice.tuning().iterations, advice.has_policy());
    if (iterations > 0 && game.legal_moves(view).size() > 1) {
      laps_.emplace(advice, view.viewer(),
                    sampler_for(game, advice.unsealed(view), iterations, recall), iterations, rng,
                    detail::Temper{.carelessness = detail::carelessness_of(bot)});
    } else if (const auto move = game.random_move(view, rng)) {
      unsearched_.push_back({*move, 0, 1.0 / (std::max)(game.players(), 2), 1});
    }
  }

  int iterations_left() const { return laps_ ? laps_->iterations_left() : 0; }

  // Before it first thinks: the most that it may take, in place of default_search_memory.
  void limit_memory(std::size_t bytes) {
    if (laps_) laps_->limit_memory(bytes);
  }

  // Thinks for up to `slice` more iterations. How the work is sliced never changes the answer.
  void run(int slice = max_iterations) {
    if (laps_) laps_->run(slice);
  }

  // Thinks for as many iterations as fit in `budget`, and for one at least.
  void run_for(Milliseconds budget) {
    detail::repeat_within(budget, [&] { return run(1), iterations_left() > 0; });
  }

  // The move that it would make now, or none if the viewer may not act.
  std::optional<Move> best() const {
    if (laps_) return laps_->best();
    return unsearched_.empty() ? std::nullopt : std::optional(unsearched_.front().action);
  }

  // The moves that it has tried or might choose, the likeliest first and then the best.
  std::vector<MoveStats<Move>> stats() const { return laps_ ? laps_->stats() : unsearched_; }

 private:
  static typename Game<Rules>::Sampler sampler_for(const Game<Rules>& game,
                                                   const typename Game<Rules>::View& view,
                                                   int iterations, const Recall<Rules>& recall) {
    // Retracing the past is dear, and only a bot that looks ahead has a use for it.
    if (!recall.blank() && iterations > 1) {
      Recall<Rules> latest(recall.viewer());
      for (const auto& event : detail::fresh_in_mind(recall.events(), iterations))
        latest.remember(event);
      if (auto sampler = game.sampler(view, latest)) return *std::move(sampler);
    }
    return game.sampler(view);
  }

  std::optional<detail::Laps<detail::Advice<Rules>>> laps_;
  std::vector<MoveStats<Move>> unsearched_;  // a forced move, or the random bot's
};

// A bot's whole decision, or none if the viewer may not act. `rng` is the bot's own stream.
template <class Rules>
std::optional<typename Rules::Move> choose_move(const Game<Rules>& game,
                                                const typename Game<Rules>::View& view, Bot bot,
                                                Rng& rng, const Recall<Rules>& recall = {}) {
  if (bot.kind == Bot::Kind::random) return game.random_move(view, rng);
  Search search(game, view, bot, rng.fork(), recall);
  search.run();
  return search.best();
}

}  // namespace tablerules
