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

  Actor(const auto& weights, Rng& rng) : policy_(weights, recipe.noise, rng) {
    for (float& each : whims_) each = static_cast<float>(detail::whim(rng)) / detail::unit_weight;
  }

  // Draws a few of the moves, more loosely than the policy would, so that it can change its mind.
  template <class Moves>
  [[gnu::flatten]] Moves shortlist(const Outlook& outlook, const Moves& moves, std::size_t count,
                                   Rng& rng) {
    const auto shown = sights_.record([&](auto& see) { outlook.show_table(see); });
    const Sums table = policy_.add(policy_.start(), sights_[shown]);
    ranked_.assign(count, {-1e9F, 0});
    const std::size_t luck = rng();
    for (std::size_t at = 0; at < moves.size(); ++at) {
      if (detail::is_pointless(outlook, moves[at])) continue;
      const auto show = [&](auto& see) { outlook.show_move(moves[at], see); };
      const float wish = 0.7F * policy_.glance(table, show) + whims_[(luck + at) % whims_.size()];
      if (wish <= ranked_.back().first) continue;
      std::size_t place = count - 1;
      for (; place > 0 && ranked_[place - 1].first < wish; --place) {
        ranked_[place] = ranked_[place - 1];
      }
      ranked_[place] = {wish, at};
    }
    Moves few;
    for (const auto& [wish, at] : ranked_) {
      if (wish > -1e9F) few.push_back(moves[at]);
    }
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

  // The policy's gradient, with a bonus for entropy.
  void reinforce(const Choice& choice, std::size_t chosen, float advantage, float curiosity) {
    lean(choice, [&](std::size_t at, float odds) {
      if (odds < 2e-4F && at != chosen) return 0.0F;
      return advantage * ((at == chosen ? 1.0F : 0.0F) - odds) -
             curiosity * odds * (std::log(odds) + choice.entropy);
    });
  }

  void forget_choices() { sights_.clear(), options_.clear(), odds_.clear(); }
  void learn(float rate) { policy_.learn(rate); }
  // A policy can bear coarse weights, which compress better.
  std::string text() const { return policy_.text(4); }

 private:
  using Policy = Network<recipe.policy_units>;
  using Sums = typename Policy::Sums;

  struct Option {
    Sights::Shown inputs;
    Sums sums;
  };

  Policy policy_;
  std::array<float, 2048> whims_{};
  Sights sights_;
  std::vector<Option> options_;
  std::vector<float> odds_;
  std::vector<std::pair<float, std::size_t>> ranked_;
};

}  // namespace tablerules::fitting
