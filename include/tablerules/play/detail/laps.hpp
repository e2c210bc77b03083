// The root of a search: the searcher's own decision.
//
// The search goes in laps. A lap guesses the secrets, fixes the luck to come, and tries each
// candidate move in that one world, so that luck cancels out when they are compared. Alone, the
// searcher drops the worse half of its candidates from time to time. Against sealed bids it keeps
// them all, and draws its move from the mean of its mixed strategies. tree.hpp does the rest.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <optional>
#include <tuple>
#include <vector>

#include "tablerules/play/detail/level.hpp"
#include "tablerules/play/detail/tree.hpp"

namespace tablerules::detail {

// One of appeal weighs as much as this much worth, gained over all of a move's visits.
inline constexpr int worth_of_appeal = 16;

// Guesses take no hint from how the rivals have chosen, and no number of them mends that. So with
// secrets, a mean never weighs more than this many laps would.
inline constexpr int most_laps_believed = 12;

// How far a search departs from its policy at the root.
struct Temper {
  int skill = max_skill;
  int noise = 0;  // of Gumbel noise on each appeal, in percent
};

// The viewer must have a choice, and the advisor must know its decision already.
template <class Advisor>
class Laps {
 public:
  using Move = typename Advisor::Move;

  Laps(const Advisor& advice, Player viewer, typename Advisor::Sampler sampler, int iterations,
       Rng rng, Temper temper)
      : advice_(advice),
        viewer_(viewer),
        sampler_(std::move(sampler)),
        world_(advice.game().start()),
        rng_(rng),
        left_(iterations),
        tree_(advice, viewer, iterations) {
    list_candidates(temper);
  }

  int iterations_left() const { return left_; }
  bool is_bidding() const { return bidding_; }

  void limit_memory(std::size_t bytes) { tree_.limit_memory(bytes); }

  // Before the first iteration.
  void guess_with(typename Advisor::Sampler sampler) {
    sampler_ = std::move(sampler);
    begin_lap();
  }

  // Likewise: keeps only the candidates that are `wanted`, of which there must be one.
  void confine(const auto& wanted) {
    std::erase_if(moves_, [&](const Candidate& each) { return !wanted(each.move); });
    in_play_ = moves_.size();
    bidding_ ? mix_bids() : narrow_to(in_play_);
  }

  // It stops early where it must wait for the advisor, and the next call goes on from there.
  void run(int slice) {
    while (slice > 0 && left_ > 0 && iterate()) --slice;
  }

  Move best() const {
    Numbers odds = chances();
    return moves_[fall_on({odds.data(), odds.size()}, sum_of(odds), draw_)].move;
  }

  std::vector<MoveStats<Move>> stats() const {
    const Numbers odds = chances();
    const auto sum = static_cast<double>(sum_of(odds));
    std::vector<MoveStats<Move>> list;
    list.reserve(moves_.size());
    for (std::size_t at = 0; at < moves_.size(); ++at) {
      const Candidate& each = moves_[at];
      if (each.visits == 0 && odds[at] == 0) continue;
      const double value = is_proven(each) ? each.proof->worth[viewer_]
                           : each.visits > 0
                               ? each.mean
                               : double{certain} / (std::max)(advice_.game().players(), 2);
      list.push_back({each.move, each.visits, value / certain, odds[at] / sum});
    }
    std::stable_sort(list.begin(), list.end(), [](const auto& a, const auto& b) {
      return std::tie(a.probability, a.visits, a.value) >
             std::tie(b.probability, b.visits, b.value);
    });
    return list;
  }

  // Above 0 for a move that is sure to win and below for one that is sure to lose; the sooner, the
  // further from 0.
  int verdict_on(Move move) const {
    const auto found = std::find_if(moves_.begin(), moves_.end(),
                                    [&](const Candidate& each) { return each.move == move; });
    return found == moves_.end() ? 0 : verdict(*found);
  }

 private:
  using State = typename Advisor::State;
  using Numbers = typename Advisor::Numbers;

  struct Candidate {
    Move move{};
    int appeal = 0;
    int visits = 0;
    int mean = 0;
    std::int64_t total = 0;
    std::int64_t score = 0;        // as of the last whole lap
    std::int64_t played = 0;       // among bids: its probabilities so far, the later weighing more
    int probability = 0;           // among bids: in this lap
    std::size_t place = 0;         // before the last ranking
    std::optional<Proof> proof{};  // with secrets: the same end in every world so far
  };

  void list_candidates(Temper temper) {
    draw_ = rng_();
    begin_lap();
    bidding_ = advice_.game().waiting_for(world_).several();
    auto rated = advice_.appeals(world_, viewer_, rng_);
    const int highest = *std::max_element(rated.numbers.begin(), rated.numbers.end());
    if (temper.skill < max_skill && !bidding_) {
      // It starts from a careless choice, and only evidence can change its mind.
      Numbers odds = rated.numbers;
      const std::int64_t sum = to_careless_odds({odds.data(), odds.size()}, temper.skill, false);
      rated.numbers[fall_on({odds.data(), odds.size()}, sum, rng_())] = highest + 1;
    }
    std::int64_t sensible = 0;
    moves_.reserve(rated.moves.size());
    for (std::size_t at = 0; at < rated.moves.size(); ++at) {
      int appeal = rated.numbers[at];
      sensible += is_ruled_out(appeal, highest) ? 0 : 1;
      if (bidding_)
        appeal = static_cast<int>(std::int64_t{appeal} * sharpness(temper.skill, true) / 100);
      if (temper.noise > 0) appeal += whim(rng_) * temper.noise / 100;
      // Shuffled in, so that of equal moves none is always preferred.
      moves_.push_back({.move = rated.moves[at], .appeal = appeal});
      const int place = random_below(rng_, static_cast<int>(moves_.size()));
      std::swap(moves_.back(), moves_[static_cast<std::size_t>(place)]);
    }
    in_play_ = moves_.size();
    if (bidding_) return mix_bids();

    score_moves();
    narrow_to(static_cast<std::size_t>(
        (std::min<std::int64_t>)(sensible, advice_.most_candidates(left_))));
  }

  void begin_lap() {
    world_ = advice_.game().resample(sampler_, rng_);
    luck_.chance = rng_.fork();
    for (const Player seat : all_seats(advice_.game().players())) luck_.seats[seat] = rng_.fork();
  }

  bool iterate() {
    Candidate& each = moves_[next_];
    const auto weight =
        static_cast<int>(static_cast<std::size_t>(each.probability) * in_play_ >> 8);
    if (advice_.has_secrets() || !each.proof) {
      const auto outcome = tree_.try_move(world_, each.move, luck_, weight);
      if (!outcome) return false;
      const auto [worth, proof, sure] = *outcome;
      const bool holds = proof != nullptr && (!advice_.has_secrets() || each.visits == 0 ||
                                              (each.proof && each.proof->worth[viewer_] == worth));
      each.proof = holds ? std::optional(*proof) : std::nullopt;
      note(each, worth, sure);
    } else {
      note(each, each.proof->worth[viewer_], true);
    }
    --left_;
    if (++next_ < in_play_) return true;

    next_ = 0;
    ++laps_;
    if (bidding_) {
      mix_bids();
    } else {
      score_moves();
      // A lost move makes way for one that was dropped.
      const auto end = moves_.begin() + static_cast<std::ptrdiff_t>(in_play_);
      if (std::any_of(moves_.begin(), end, [&](auto& move) { return verdict(move) < 0; })) rank();
      if (laps_ >= next_halving_)
        narrow_to((std::max)((in_play_ + 1) / 2, (std::min)(in_play_, std::size_t{2})));
    }
    if (left_ > 0) begin_lap();
    return true;
  }

  void note(Candidate& each, int worth, bool sure) {
    each.total += worth;
    if (advice_.tuning().foresight == 0) {
      each.mean = static_cast<int>(each.total / ++each.visits);
      return;
    }
    if (each.visits == 0) each.mean = tree_.foretell(world_, viewer_, each.move);
    each.mean = revised(each.mean, ++each.visits, worth, sure);
  }

  // Evidence mounts with the laps, and so comes to outweigh the policy.
  void score_moves() {
    const int laps = advice_.has_secrets() ? (std::min)(laps_, most_laps_believed) : laps_;
    for (std::size_t at = 0; at < in_play_; ++at) {
      Candidate& each = moves_[at];
      const std::int64_t mean = is_proven(each) ? each.proof->worth[viewer_] : each.mean;
      each.score =
          mean * laps + std::int64_t{worth_of_appeal} * advice_.tuning().trust * each.appeal;
    }
  }

  // What is left is shared evenly among the halvings to come.
  void narrow_to(std::size_t count) {
    rank();
    in_play_ = count;
    const auto halvings = (std::max)(static_cast<int>(std::bit_width(count - 1)), 1);
    next_halving_ = laps_ + (std::max)(left_ / (halvings * static_cast<int>(count)), 1);
  }

  // With secrets, it takes a few worlds that agree.
  bool is_proven(const Candidate& each) const {
    return each.proof && (!advice_.has_secrets() || each.visits >= 4);
  }

  int verdict(const Candidate& each) const {
    if (!is_proven(each)) return 0;
    const int worth = each.proof->worth[viewer_];
    const int haste = (1 << 20) - each.proof->distance;
    return worth == certain ? haste : worth == 0 ? -haste : 0;
  }

  // Those in play were scored over the same laps; those dropped keep their order behind them.
  auto standing(const Candidate& each, std::size_t place) const {
    const bool playing = place < in_play_;
    return std::tuple(each.appeal != no_appeal, verdict(each), playing, playing ? each.score : 0,
                      -static_cast<std::int64_t>(place));
  }

  void rank() {
    for (std::size_t at = 0; at < moves_.size(); ++at) moves_[at].place = at;
    std::sort(moves_.begin(), moves_.end(), [&](const Candidate& a, const Candidate& b) {
      return standing(a, a.place) > standing(b, b.place);
    });
  }

  void mix_bids() {
    Numbers odds;
    std::int64_t most = 0;
    for (const Candidate& each : moves_) most = (std::max)(most, each.total);
    for (const Candidate& each : moves_) {
      // Every bid met the same worlds, so their gains can be leant on harder than those in the
      // tree.
      const std::int64_t gain = 4 * (each.total - most);
      odds.push_back(each.appeal + appeal_of_gain(gain, laps_, advice_.tuning()));
    }
    const std::int64_t sum = to_odds({odds.data(), odds.size()});
    for (std::size_t at = 0; at < moves_.size(); ++at) {
      moves_[at].probability = static_cast<int>(odds[at] * std::int64_t{certain} / sum);
      moves_[at].played += std::int64_t{moves_[at].probability} * (laps_ + 1);
    }
  }

  // The odds of choosing each move.
  Numbers chances() const {
    Numbers odds(moves_.size());
    if (bidding_) {
      const std::int64_t weights = std::int64_t{laps_ + 1} * (laps_ + 2) / 2;
      for (std::size_t at = 0; at < odds.size(); ++at)
        odds[at] = static_cast<int>(moves_[at].played / weights);
      // What is so rare is left over from the first guesses.
      const int rare = *std::max_element(odds.begin(), odds.end()) / 24;
      std::replace_if(
          odds.begin(), odds.end(), [&](int each) { return each < rare; }, 0);
    } else {
      std::size_t best = 0;
      for (std::size_t at = 1; at < odds.size(); ++at) {
        if (standing(moves_[at], at) > standing(moves_[best], best)) best = at;
      }
      odds[best] = 1;
    }
    return odds;
  }

  static std::int64_t sum_of(const Numbers& odds) {
    return std::accumulate(odds.begin(), odds.end(), std::int64_t{0});
  }

  Advisor advice_;
  Player viewer_;
  typename Advisor::Sampler sampler_;
  State world_;   // of this lap
  Streams luck_;  // likewise
  Rng rng_;
  int left_;
  Tree<Advisor> tree_;

  std::vector<Candidate> moves_;
  std::size_t in_play_ = 0;  // the first so many
  std::size_t next_ = 0;     // in this lap
  int laps_ = 0;
  int next_halving_ = 0;
  bool bidding_ = false;
  std::uint32_t draw_ = 0;  // which bid it makes, fixed so that asking changes nothing
};

}  // namespace tablerules::detail
