// A finished game shows each player's score and number of experiments, but not which they are.
// This finds experiments that fit.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <tuple>

#include "tablerules/core/random.hpp"
#include "tablerules/games/jelly_monster_lab/deck.hpp"
#include "tablerules/games/jelly_monster_lab/state.hpp"

namespace tablerules::jelly_monster_lab::detail {

// So many cards, worth so many points together.
struct Tally {
  int cards = 0;
  int points = 0;

  friend Tally operator+(Tally a, Tally b) { return {a.cards + b.cards, a.points + b.points}; }
  friend Tally operator-(Tally a, Tally b) { return {a.cards - b.cards, a.points - b.points}; }
};

using Tallies = List<Tally, max_seats>;
using AchievedPiles = std::array<ExperimentSet, max_seats + 1>;  // by tally, and then the rest

// The tallies that can be made from the first n of a row of cards, for every n.
class SubsetSums {
 public:
  SubsetSums() { clear(); }

  void clear() {
    for (auto& row : surplus_) row.fill(0);
    surplus_[0][0] = never;
    size_ = 0;
  }

  // Each tally that could be made before can now be made with this card on top.
  void add(int points) {
    const Tally before = totals_[size_];
    totals_[++size_] = before + Tally{1, points};
    const auto mark = static_cast<std::uint8_t>(never - size_);
    for (std::size_t cards = (std::min)(size_, half); cards > 0; --cards) {
      const int most = (std::min)(before.points, to_int(cards - 1) * max_points);
      const std::uint8_t* without = surplus_[cards - 1].data();
      std::uint8_t* with = surplus_[cards].data() + points;
      for (int sum = 0; sum <= most; ++sum) {
        with[sum] = (std::max)(with[sum], (std::min)(without[sum], mark));
      }
    }
  }

  bool can_make(Tally tally, std::size_t n) const {
    if (2 * tally.cards > to_int(n)) tally = totals_[n] - tally;  // the cards left out will do
    if (tally.cards < 0 || tally.points < 0 || tally.points > tally.cards * max_points) {
      return false;
    }
    const auto& row = surplus_[static_cast<std::size_t>(tally.cards)];
    return row[static_cast<std::size_t>(tally.points)] >= never - n;
  }

 private:
  static constexpr std::size_t half = max_experiments / 2;
  static constexpr std::size_t never = max_experiments + 1;

  // By cards and points: `never` less the lowest n that makes the tally, so 0 where none does.
  std::array<std::array<std::uint8_t, half * max_points + 1>, half + 1> surplus_{};
  std::array<Tally, max_experiments + 1> totals_{};
  std::size_t size_ = 0;
};

// Gives out the cards one by one, and backs up as soon as any group of piles needs a tally that the
// cards left cannot make. That shows soonest when those are alike, and so make few tallies. The
// problem is NP-hard, and one bad early choice can cost a long search, so it starts afresh now and
// then, with another idea of what is alike, and its work is capped.
class ScoreSearch {
 public:
  // Efforts, in cards placed. A thorough search that fails takes a fraction of a second.
  static constexpr int brief = 1 << 12;
  static constexpr int thorough = 1 << 21;

  ScoreSearch(const Deck& deck, ExperimentSet pool, Rng rng)
      : deck_(deck), rng_(rng), pool_(pool) {}

  // Whether the last search stopped before it had tried every way.
  bool gave_up() const { return gave_up_; }

  // Nothing if no piles fit, or if none are found within `effort` placements of a card.
  std::optional<AchievedPiles> find(const Tallies& tallies, int effort) {
    needs_.assign(tallies.begin(), tallies.end());
    piles_ = {};
    gave_up_ = false;
    Tally rest{pool_.size(), deck_.points(pool_)};
    for (const Tally tally : tallies) rest = rest - tally;
    needs_.push_back(rest);

    for (int attempt = 1; effort > 0; ++attempt) {
      // Mostly short attempts, with one twice as long half as often, and so on.
      steps_left_ = (std::min)(effort, shortest_attempt * (attempt & -attempt));
      effort -= steps_left_;
      if (attempt == 1 || pool_.empty()) {
        line_up(0, 1);
      } else {
        const int typical = any_points();
        const int apart = std::abs(any_points() - typical);
        line_up(typical,
                attempt % 3 == 0 ? 1 : (std::max)(std::gcd(apart, any_points() - typical), 1));
      }
      if (place(cards_.size(), 0)) return piles_;
      if (steps_left_ > 0) return std::nullopt;  // every way was tried
    }
    gave_up_ = true;
    return std::nullopt;
  }

 private:
  static constexpr int shortest_attempt = 256;

  int any_points() { return deck_[random_element(rng_, pool_)].points; }

  // First come the cards that are whole strides from `typical`, and the nearest of those. They are
  // placed last. Cards of equal points stay together, in random order.
  void line_up(int typical, int stride) {
    const auto oddness = [&](Experiment card) {
      const int apart = deck_[card].points - typical;
      return std::tuple(apart % stride != 0, std::abs(apart), apart);
    };
    cards_.clear();
    for (const Experiment card : pool_) {
      const auto [first, last] =
          std::equal_range(cards_.begin(), cards_.end(), card,
                           [&](Experiment a, Experiment b) { return oddness(a) < oddness(b); });
      cards_.insert(first + random_below(rng_, to_int(last - first) + 1), card);
    }
    sums_.clear();
    for (const Experiment card : cards_) sums_.add(deck_[card].points);
  }

  // A group with the last pile is the complement of one without, so it needs no test.
  bool promising(std::size_t n) const {
    std::array<Tally, 1U << max_seats> groups{};
    std::size_t count = 1;
    for (std::size_t pile = 0; pile + 1 < needs_.size(); ++pile, count *= 2) {
      for (std::size_t group = 0; group < count; ++group) {
        groups[count + group] = groups[group] + needs_[pile];
        if (!sums_.can_make(groups[count + group], n)) return false;
      }
    }
    return true;
  }

  // Places the first n cards. A run of equal cards goes to piles in rising order, from `lowest`.
  bool place(std::size_t n, std::size_t lowest) {
    if (!promising(n)) return false;
    if (n == 0) return true;
    const Experiment card = cards_[n - 1];
    const Tally one{1, deck_[card].points};
    const bool run_goes_on = n > 1 && deck_[cards_[n - 2]].points == one.points;

    auto untried = Set<int, std::uint8_t>::of({to_int(lowest), to_int(needs_.size()) - 1});
    while (!untried.empty() && steps_left_ > 0) {
      const auto pile = static_cast<std::size_t>(random_element(rng_, untried));
      untried.erase(to_int(pile));
      if (needs_[pile].cards == 0) continue;
      --steps_left_;
      needs_[pile] = needs_[pile] - one;
      if (place(n - 1, run_goes_on ? pile : 0)) {
        piles_[pile].insert(card);
        return true;
      }
      needs_[pile] = needs_[pile] + one;
    }
    return false;
  }

  const Deck& deck_;
  Rng rng_;
  ExperimentSet pool_;
  List<Experiment, max_experiments> cards_;
  SubsetSums sums_;
  List<Tally, max_seats + 1> needs_;
  AchievedPiles piles_{};
  int steps_left_ = 0;
  bool gave_up_ = false;
};

}  // namespace tablerules::jelly_monster_lab::detail
