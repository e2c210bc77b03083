// Information-set Monte Carlo tree search, in whole numbers so that every platform agrees.
//
// The search goes in sweeps. A sweep guesses the secrets, fixes the luck to come, and tries each
// candidate move in that one world, so that luck cancels out when they are compared. Alone, the
// searcher drops the worse half of its candidates from time to time. Against sealed bids it keeps
// them all, and draws its move from the mean of its mixed strategies. detail/tree.hpp does the
// rest.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <optional>
#include <tuple>
#include <vector>

#include "tablerules/play/bot.hpp"
#include "tablerules/play/detail/tree.hpp"

namespace tablerules {

// One decision for the viewer of a view. The game must outlive the search.
template <class Rules>
class Search {
 public:
  using Move = typename Rules::Move;

  // Its guesses agree with the viewer's recall. If game.sampler(view, recall) fails, it goes by the
  // view alone.
  Search(const Game<Rules>& game, const typename Game<Rules>::View& view, Bot bot, Rng rng,
         const Recall<Rules>& recall = {})
      : Search(detail::Advice<Rules>(game), view, bot, rng, recall) {}

  int iterations_left() const { return left_; }

  // Thinks for up to `slice` more iterations. How the work is sliced never changes the answer.
  void run(int slice = max_iterations) {
    for (; slice > 0 && left_ > 0; --slice) iterate();
  }

  // The move that it would make now, or none if the viewer may not act.
  std::optional<Move> best() const {
    if (moves_.empty()) return std::nullopt;
    std::vector<int> odds = chances();
    return moves_[detail::fall_on(odds, sum_of(odds), draw_)].move;
  }

  // The moves that it has tried or might choose, the likeliest first and then the best.
  std::vector<MoveStats<Move>> stats() const {
    const std::vector<int> odds = chances();
    const auto sum = static_cast<double>(sum_of(odds));
    std::vector<MoveStats<Move>> list;
    for (std::size_t at = 0; at < moves_.size(); ++at) {
      const Candidate& each = moves_[at];
      if (each.visits == 0 && odds[at] == 0) continue;
      const double value = is_proven(each) ? each.proof->worth[viewer_]
                           : each.visits > 0
                               ? static_cast<double>(each.total) / each.visits
                               : double{detail::certain} / (std::max)(advice_.game().players(), 2);
      list.push_back({each.move, each.visits, value / detail::certain, odds[at] / sum});
    }
    std::stable_sort(list.begin(), list.end(), [](const auto& a, const auto& b) {
      return std::tie(a.probability, a.visits, a.value) >
             std::tie(b.probability, b.visits, b.value);
    });
    return list;
  }

 private:
  using State = typename Game<Rules>::State;

  static constexpr int absurd =
      14 * 256;  // so far behind that the policy gives it one in a million

  struct Candidate {
    Move move{};
    int appeal = 0;
    int visits = 0;
    std::int64_t total = 0;
    std::int64_t score = 0;   // as of the last whole sweep
    std::int64_t played = 0;  // among bids: its probabilities so far, the later weighing more
    int probability = 0;      // among bids: in this sweep
    std::optional<detail::Proof> proof{};  // with secrets: the same end in every world so far
  };

  Search(const detail::Advice<Rules>& advice, const typename Game<Rules>::View& view, Bot bot,
         Rng rng, const Recall<Rules>& recall)
      : advice_(advice),
        viewer_(view.viewer()),
        sampler_(sampler_for(advice, advice.unsealed(view), bot, recall)),
        world_(advice.game().start()),
        rng_(rng),
        left_(advice.game().legal_moves(view).size() < 2
                  ? 0
                  : detail::iterations_of(bot, advice.tuning().iterations, advice.has_policy())),
        tree_(advice, viewer_, left_) {
    if (left_ > 0) {
      list_candidates(detail::carelessness_of(bot));
    } else if (const auto move = advice.game().random_move(view, rng_)) {
      moves_.push_back({.move = *move});
      in_play_ = 1;
    }
  }

  static typename Game<Rules>::Sampler sampler_for(const detail::Advice<Rules>& advice,
                                                   const typename Game<Rules>::View& view, Bot bot,
                                                   const Recall<Rules>& recall) {
    const Game<Rules>& game = advice.game();
    // Retracing the past is dear, and only a bot that looks ahead has a use for it.
    const int iterations =
        detail::iterations_of(bot, advice.tuning().iterations, advice.has_policy());
    if (!recall.blank() && iterations > 1 && game.legal_moves(view).size() > 1) {
      Recall<Rules> latest(recall.viewer());
      for (const auto& event : detail::fresh_in_mind(recall.events(), iterations))
        latest.remember(event);
      if (auto sampler = game.sampler(view, latest)) return *std::move(sampler);
    }
    return game.sampler(view);
  }

  void list_candidates(int carelessness) {
    draw_ = rng_();
    begin_sweep();
    bidding_ = advice_.game().waiting_for(world_).several();
    const auto rated = advice_.appeals(world_, viewer_, rng_);
    const int highest = *std::max_element(rated.numbers.begin(), rated.numbers.end());
    for (std::size_t at = 0; at < rated.moves.size(); ++at) {
      int appeal = rated.numbers[at];
      if (carelessness > 0) {
        if (highest - appeal > absurd) continue;
        appeal = appeal * 100 / carelessness + (bidding_ ? 0 : detail::whim(rng_));
      }
      // Shuffled in, so that of equal moves none is always preferred.
      moves_.push_back({.move = rated.moves[at], .appeal = appeal});
      const int place = random_below(rng_, static_cast<int>(moves_.size()));
      std::swap(moves_.back(), moves_[static_cast<std::size_t>(place)]);
    }
    in_play_ = moves_.size();
    if (bidding_) return mix_bids();

    const int patience = advice_.tuning().patience;
    const std::int64_t most = patience > 0 ? detail::square_root(left_ / patience) + 1 : left_;
    score_moves();
    narrow_to((std::min)(in_play_, static_cast<std::size_t>(most)));
  }

  void begin_sweep() {
    world_ = advice_.game().resample(sampler_, rng_);
    luck_.chance = rng_.fork();
    for (const Player seat : all_seats(advice_.game().players())) luck_.seats[seat] = rng_.fork();
  }

  void iterate() {
    Candidate& each = moves_[next_];
    const auto weight =
        static_cast<int>(static_cast<std::size_t>(each.probability) * in_play_ >> 8);
    if (HasSecrets<Rules> || !each.proof) {
      const auto [worth, proof] = tree_.try_move(world_, each.move, luck_, weight);
      const bool holds = proof != nullptr && (!HasSecrets<Rules> || each.visits == 0 ||
                                              (each.proof && each.proof->worth[viewer_] == worth));
      each.proof = holds ? std::optional(*proof) : std::nullopt;
      each.total += worth;
    } else {
      each.total += each.proof->worth[viewer_];
    }
    ++each.visits;
    --left_;
    if (++next_ < in_play_) return;

    next_ = 0;
    ++sweeps_;
    if (bidding_) {
      mix_bids();
    } else {
      score_moves();
      // A lost move makes way for one that was dropped.
      const auto end = moves_.begin() + static_cast<std::ptrdiff_t>(in_play_);
      if (std::any_of(moves_.begin(), end, [&](auto& move) { return verdict(move) < 0; })) rank();
      if (sweeps_ >= next_halving_)
        narrow_to((std::max)((in_play_ + 1) / 2, (std::min)(in_play_, std::size_t{2})));
    }
    if (left_ > 0) begin_sweep();
  }

  // Evidence mounts with the sweeps, and so comes to outweigh the policy.
  void score_moves() {
    for (std::size_t at = 0; at < in_play_; ++at) {
      Candidate& each = moves_[at];
      const std::int64_t mean = is_proven(each)   ? each.proof->worth[viewer_]
                                : each.visits > 0 ? each.total / each.visits
                                                  : 0;
      each.score = mean * sweeps_ + std::int64_t{16} * advice_.tuning().trust * each.appeal;
    }
  }

  // What is left is shared evenly among the halvings to come.
  void narrow_to(std::size_t count) {
    rank();
    in_play_ = count;
    const auto halvings = (std::max)(static_cast<int>(std::bit_width(count - 1)), 1);
    next_halving_ = sweeps_ + (std::max)(left_ / (halvings * static_cast<int>(count)), 1);
  }

  // With secrets, it takes a few worlds that agree.
  bool is_proven(const Candidate& each) const {
    return each.proof && (!HasSecrets<Rules> || each.visits >= 4);
  }

  // Above 0 for a sure win and below for a sure loss; the sooner, the further from it.
  int verdict(const Candidate& each) const {
    if (!is_proven(each)) return 0;
    const int worth = each.proof->worth[viewer_];
    const int haste = (1 << 20) - each.proof->distance;
    return worth == detail::certain ? haste : worth == 0 ? -haste : 0;
  }

  // Those in play were scored over the same sweeps; those dropped keep their order behind them.
  auto standing(std::size_t at) const {
    const bool playing = at < in_play_;
    return std::tuple(verdict(moves_[at]), playing,
                      playing ? moves_[at].score : -static_cast<std::int64_t>(at));
  }

  void rank() {
    std::vector<std::size_t> order(moves_.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return standing(a) > standing(b); });
    std::vector<Candidate> ranked;
    ranked.reserve(order.size());
    for (const std::size_t at : order) ranked.push_back(moves_[at]);
    moves_ = std::move(ranked);
  }

  void mix_bids() {
    List<int, Rules::max_moves> odds;
    std::int64_t most = 0;
    for (const Candidate& each : moves_) most = (std::max)(most, each.total);
    for (const Candidate& each : moves_) {
      // Every bid met the same worlds, so their gains can be leant on harder than those in the
      // tree.
      const std::int64_t gain = 4 * (each.total - most);
      odds.push_back(each.appeal + detail::appeal_of_gain(gain, sweeps_, advice_.tuning()));
    }
    const std::int64_t sum = detail::to_odds({odds.data(), odds.size()});
    for (std::size_t at = 0; at < moves_.size(); ++at) {
      moves_[at].probability = static_cast<int>(odds[at] * std::int64_t{detail::certain} / sum);
      moves_[at].played += std::int64_t{moves_[at].probability} * (sweeps_ + 1);
    }
  }

  // The odds of choosing each move.
  std::vector<int> chances() const {
    std::vector<int> odds(moves_.size());
    if (bidding_) {
      const std::int64_t weights = std::int64_t{sweeps_ + 1} * (sweeps_ + 2) / 2;
      for (std::size_t at = 0; at < odds.size(); ++at)
        odds[at] = static_cast<int>(moves_[at].played / weights);
      // What is so rare is left over from the first guesses.
      const int rare = *std::max_element(odds.begin(), odds.end()) / 24;
      std::replace_if(
          odds.begin(), odds.end(), [&](int each) { return each < rare; }, 0);
    } else if (!odds.empty()) {
      std::size_t best = 0;
      for (std::size_t at = 1; at < odds.size(); ++at) {
        if (standing(at) > standing(best)) best = at;
      }
      odds[best] = 1;
    }
    return odds;
  }

  static std::int64_t sum_of(const std::vector<int>& odds) {
    return std::accumulate(odds.begin(), odds.end(), std::int64_t{0});
  }

  detail::Advice<Rules> advice_;
  Player viewer_;
  typename Game<Rules>::Sampler sampler_;
  State world_;           // of this sweep
  detail::Streams luck_;  // likewise
  Rng rng_;
  int left_;
  detail::Tree<Rules> tree_;

  std::vector<Candidate> moves_;
  std::size_t in_play_ = 0;  // the first so many
  std::size_t next_ = 0;     // in this sweep
  int sweeps_ = 0;
  int next_halving_ = 0;
  bool bidding_ = false;
  std::uint32_t draw_ = 0;  // which bid it makes, fixed so that asking changes nothing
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
