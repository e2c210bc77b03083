// Fits the evaluation: it learns to foretell who wins, by TD(lambda).
#pragma once

#include <vector>

#include "network.hpp"
#include "recipe.hpp"

namespace tablerules::fitting {

using Shares = std::array<float, max_players>;  // by seat

template <class Rules, class Outlook, Recipe recipe>
class Critic {
 public:
  using Position = typename Rules::Position;

  Critic(const auto& weights, Rng& rng) : value_(weights, recipe.noise, rng) {}

  // Notes a position of the game in progress, and gives its number.
  std::size_t note(const Rules& rules, const Position& position) {
    players_ = static_cast<std::size_t>(rules.options.players);
    for (const Player seat : all_seats(rules.options.players)) {
      const auto shown =
          sights_.record([&](auto& see) { Outlook(rules, position, seat).show_standing(see); });
      standings_.push_back({shown, value_.add(value_.start(), sights_[shown])});
    }
    return standings_.size() / players_ - 1;
  }

  // Ends the game. Gives, for each position noted, how much better than foretold the seats fared.
  const std::vector<Shares>& review(Shares target) {
    surprises_.assign(standings_.size() / players_, {});
    for (std::size_t at = surprises_.size(); at-- > 0;) {
      const auto standings = std::span(standings_).subspan(at * players_, players_);
      Shares foretold{};
      for (std::size_t seat = 0; seat < players_; ++seat) {
        foretold[seat] = value_.output(standings[seat].sums);
      }
      softmax(std::span(foretold).first(players_));
      for (std::size_t seat = 0; seat < players_; ++seat) {
        target[seat] += recipe.haste * (1.0F / static_cast<float>(players_) - target[seat]);
        const float surprise = surprises_[at][seat] = target[seat] - foretold[seat];
        const auto slopes = value_.push(standings[seat].sums, surprise);
        value_.credit(sights_[standings[seat].inputs], slopes);
        value_.credit_start(slopes);
        target[seat] -= (1 - recipe.memory) * surprise;
      }
    }
    sights_.clear();
    standings_.clear();
    return surprises_;
  }

  void learn(float rate) { value_.learn(rate); }
  std::string text() const { return value_.text(); }

 private:
  using Value = Network<recipe.value_units, recipe.value_heads>;

  struct Standing {
    Sights::Shown inputs;
    typename Value::Sums sums;
  };

  Value value_;
  std::size_t players_ = 1;
  Sights sights_;
  std::vector<Standing> standings_;
  std::vector<Shares> surprises_;
};

}  // namespace tablerules::fitting
