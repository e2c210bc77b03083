// Information-set Monte Carlo tree search, in whole numbers so that every platform agrees.
// detail/laps.hpp has its root, and detail/tree.hpp the rest.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "tablerules/play/bot.hpp"
#include "tablerules/play/detail/advice.hpp"
#include "tablerules/play/detail/laps.hpp"
#include "tablerules/play/detail/level.hpp"
#include "tablerules/play/detail/time_slice.hpp"

namespace tablerules {
namespace detail {

// A sampler that takes long to agree with a recall has a Finder, which makes it a step at a time.
template <class Sampler>
concept HasFinder = requires {
  typename Sampler::Finder;
};

template <class Sampler>
struct FinderOf : std::type_identity<int> {};

template <HasFinder Sampler>
struct FinderOf<Sampler> : std::type_identity<typename Sampler::Finder> {};

// Whether a bot only reads the game's policy, and so needs no recall, no memory and no iterations.
template <class Rules>
bool is_instant(const Game<Rules>& game, Bot bot) {
  return skill_of(bot) <= normal_skill && Advice<Rules>(game).has_policy();
}

}  // namespace detail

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
    const int skill = detail::skill_of(bot);
    const double share = 1.0 / (std::max)(game.players(), 2);
    if (iterations == 0 || game.legal_moves(view).size() <= 1) {
      chosen_ = game.random_move(view, rng);
    } else if (detail::is_instant(game, bot)) {
      follow(detail::Instinct(advice, view, skill, rng), share);
    } else {
      laps_.emplace(advice, view.viewer(),
                    sampler_for(game, advice.unsealed(view), iterations, recall), iterations, rng,
                    detail::Temper{.skill = skill});
    }
    if (chosen_ && unsearched_.empty()) unsearched_.push_back({*chosen_, 0, share, 1});
  }

  int iterations_left() const { return laps_ ? laps_->iterations_left() : 0; }

  // Before it first thinks: the most that it may take, in place of default_search_memory.
  void limit_memory(std::size_t bytes) {
    if (laps_) laps_->limit_memory(bytes);
  }

  // Likewise: it tries only the moves that are `wanted`, each in the same worlds.
  void confine(const auto& wanted) {
    if (laps_) laps_->confine(wanted);
  }

  // Thinks for up to `slice` more iterations. How the work is sliced never changes the answer.
  void run(int slice = max_iterations) {
    if (!laps_ || slice <= 0) return;
    while (prepare()) continue;
    laps_->run(slice);
  }

  // Thinks for as long as fits in `budget`, and for a moment at least.
  void run_for(Milliseconds budget) {
    detail::repeat_within(budget, [&] { return step() > 0; });
  }

  // The least work that it can do: a step towards its sampler, or else one iteration. It gives the
  // iterations left.
  int step() {
    if (!prepare()) run(1);
    return iterations_left();
  }

  // The move that it would make now, or none if the viewer may not act.
  std::optional<Move> best() const { return laps_ ? laps_->best() : chosen_; }

  // The moves that it has tried or might choose, the likeliest first and then the best.
  std::vector<MoveStats<Move>> stats() const { return laps_ ? laps_->stats() : unsearched_; }

 private:
  using Sampler = typename Game<Rules>::Sampler;

  void follow(const detail::Instinct<detail::Advice<Rules>>& instinct, double share) {
    chosen_ = instinct.move;
    for (std::size_t at = 0; instinct.bidding && at < instinct.odds.size(); ++at) {
      const double probability = instinct.odds[at] / static_cast<double>(instinct.sum);
      const auto place = std::find_if(unsearched_.begin(), unsearched_.end(),
                                      [&](auto& each) { return each.probability < probability; });
      unsearched_.insert(place, {instinct.rated.moves[at], 0, share, probability});
    }
  }

  Sampler sampler_for(const Game<Rules>& game, const typename Game<Rules>::View& view,
                      int iterations, const Recall<Rules>& recall) {
    // Retracing the past is dear, and only a bot that looks ahead has a use for it.
    if (!recall.blank() && recall.viewer() == view.viewer() && iterations > 1) {
      Recall<Rules> latest(recall.viewer());
      for (const auto& event : detail::fresh_in_mind(recall.events(), iterations))
        latest.remember(event);
      if constexpr (detail::HasFinder<Sampler>) {
        finder_ =
            std::make_unique<typename Sampler::Finder>(game.rules(), *view, view.viewer(), latest);
      } else if (auto sampler = game.sampler(view, latest)) {
        return *std::move(sampler);
      }
    }
    return game.sampler(view);
  }

  // Takes a step towards a sampler that agrees with the recall. False if none is left.
  bool prepare() {
    if constexpr (detail::HasFinder<Sampler>) {
      if (!finder_) return false;
      if (finder_->step()) return true;
      if (Sampler found = finder_->take(); found.fits()) laps_->guess_with(std::move(found));
      finder_.reset();
    }
    return false;
  }

  std::unique_ptr<typename detail::FinderOf<Sampler>::type> finder_;  // until it has finished
  std::optional<detail::Laps<detail::Advice<Rules>>> laps_;
  std::optional<Move> chosen_;  // without looking ahead
  std::vector<MoveStats<Move>> unsearched_;
};

// A bot's whole decision, or none if the viewer may not act. `rng` is the bot's own stream.
template <class Rules>
std::optional<typename Rules::Move> choose_move(const Game<Rules>& game,
                                                const typename Game<Rules>::View& view, Bot bot,
                                                Rng& rng, const Recall<Rules>& recall = {}) {
  if (bot.kind == Bot::Kind::random) return game.random_move(view, rng);
  if (detail::is_instant(game, bot)) {
    const Rng own = rng.fork();
    const auto moves = game.legal_moves(view);
    if (moves.size() <= 1) return moves.empty() ? std::nullopt : std::optional(moves[0]);
    return detail::Instinct(detail::Advice<Rules>(game), view, detail::skill_of(bot), own).move;
  }
  Search search(game, view, bot, rng.fork(), recall);
  search.run();
  return search.best();
}

}  // namespace tablerules
