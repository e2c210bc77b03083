// Fits the policy: it leans toward the moves that turned out well, or that it is told are good.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "network.hpp"
#include "recipe.hpp"

namespace tablerules::fitting {

template <class Outlook, Recipe recipe>
class Actor {
 public:
  struct Choice {
    Sights::Shown table;
    std::size_t first = 0;  // in options_ and odds_
    std::size_t count = 0;
    float entropy = 0;
  };

  Actor(int inputs, Rng& rng) : policy_(inputs, recipe.noise, rng) {}

  // Draws a few of the moves, more loosely than the policy would, so that it can change its mind.
  template <class Moves>
  Moves shortlist(const Outlook& outlook, const Moves& moves, Rng& rng) {
    const auto shown = sights_.record([&](auto& see) { outlook.show_table(see); });
    const Sums table = policy_.add(policy_.start(), sights_[shown]);
    ranked_.clear();
    for (const auto move : moves) {
      const float appeal = policy_.glance(table, [&](auto& see) { outlook.show_move(move, see); });
      const float whim = static_cast<float>(detail::whim(rng)) / detail::unit_weight;
      ranked_.emplace_back(-0.7F * appeal - whim, ranked_.size());
    }
    const auto best = std::span(ranked_).first(std::min(recipe.foresight, ranked_.size()));
    std::partial_sort(ranked_.begin(), ranked_.begin() + std::ssize(best), ranked_.end());
    Moves few;
    for (const auto& each : best) few.push_back(moves[each.second]);
    return few;
  }

  Choice weigh(const Outlook& outlook, const auto& moves) {
    Choice choice{sights_.record([&](auto& see) { outlook.show_table(see); }), options_.size(),
                  moves.size()};
    const Sums table = policy_.add(policy_.start(), sights_[choice.table]);
    for (const auto move : moves) {
      const auto shown = sights_.record([&](auto& see) { outlook.show_move(move, see); });
      options_.push_back({shown, policy_.add(table, sights_[shown])});
      odds_.push_back(policy_.output(options_.back().sums));
    }
    choice.entropy = softmax(std::span(odds_).last(moves.size()));
    return choice;
  }

  std::span<const float> odds(const Choice& choice) const {
    return std::span(odds_).subspan(choice.first, choice.count);
  }

  // `rise(index, odds)` says how much more each move should appeal.
  void lean(const Choice& choice, auto rise) {
    Sums together{};
    for (std::size_t at = 0; at < choice.count; ++at) {
      const float wanted = rise(at, odds_[choice.first + at]);
      if (wanted == 0) continue;
      const Option& option = options_[choice.first + at];
      const Sums slopes = policy_.push(option.sums, wanted);
      policy_.credit(sights_[option.inputs], slopes);
      together.add(slopes, 1);
    }
    policy_.credit(sights_[choice.table], together);
    policy_.credit_start(together);
  }

  void forget_choices() { sights_.clear(), options_.clear(), odds_.clear(); }
  void learn(float rate) { policy_.learn(rate); }
  std::string text() const { return policy_.text(); }

 private:
  using Policy = Network<policy_units>;
  using Sums = typename Policy::Sums;

  struct Option {
    Sights::Shown inputs;
    Sums sums;
  };

  Policy policy_;
  Sights sights_;
  std::vector<Option> options_;
  std::vector<float> odds_;
  std::vector<std::pair<float, std::size_t>> ranked_;
};

}  // namespace tablerules::fitting
