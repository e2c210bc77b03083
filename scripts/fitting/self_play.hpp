// Actor and critic: the policy plays itself, the evaluation learns to foretell who wins, and the
// policy leans toward the moves that turned out better than was foretold.
#pragma once

#include <cstdio>
#include <functional>
#include <vector>

#include "network.hpp"
#include "tablerules/play/playout.hpp"

namespace tablerules::fitting {

struct Recipe {
  double decisions = 0;  // to play, in millions
  float memory = 0.9F;   // the lambda of TD(lambda), for each decision
  float haste = 0;       // how much of an advantage each decision forgoes
  float curiosity =
      0.03F;  // the weight of the policy's entropy at the end; at first it is thrice that
};

template <class Rules, class Outlook>
class SelfPlay {
 public:
  // The log odds with which a seat is taken to have won. A near miss teaches more than a plain
  // loss.
  using Judge = float (*)(const Game<Rules>&, const typename Game<Rules>::State&, Player);

  SelfPlay(const Recipe& recipe, Judge judge, int policy_inputs, int value_inputs)
      : recipe_(recipe), judge_(judge), policy_(policy_inputs, rng_), value_(value_inputs, rng_) {}

  // `vary` gives the options of the next few games, knowing what share of the run is done.
  void run(const std::function<typename Rules::Options(Rng&, double)>& vary) {
    const double wanted = 1e6 * recipe_.decisions;
    for (double done = 0, report = 0; done < wanted;) {
      const auto game = Game<Rules>::create(vary(rng_, done / wanted)).value();
      const auto left = static_cast<float>(1 - done / wanted);
      for (int update = 0; update < 4; ++update) {
        for (std::size_t batch = 0; batch < 1200; batch += decisions_.size() + 1) {
          play(game);
          learn(game, recipe_.curiosity * (1 + 2 * left));
          done += static_cast<double>(decisions_.size());
        }
        policy_.learn(0.004F * left);
        value_.learn(0.004F * left);
      }
      if (done < report) continue;
      report += wanted / 10;
      std::fprintf(stderr, "%3.0f%%: %.0f decisions a game, entropy %.2f, surprise %.3f\n",
                   100 * done / wanted, double{length_}, double{entropy_},
                   double{std::sqrt(variance_)});
    }
  }

  std::string policy_text() const { return policy_.text(); }
  std::string value_text() const { return value_.text(); }

 private:
  using Policy = Network<detail::policy_units>;
  using Value = Network<detail::value_units>;
  using Shares = std::array<float, max_players>;

  struct Shown {  // a run of inputs_
    std::size_t first = 0;
    std::size_t count = 0;
  };
  struct Option {
    Shown inputs;
    Policy::Sums sums;
  };
  struct Standing {
    Shown inputs;
    Value::Sums sums;
  };
  struct Decision {
    Player seat{};
    Shown table{};
    std::size_t first = 0;  // in options_ and odds_
    std::size_t count = 0;
    std::size_t chosen = 0;
    float entropy = 0;
    Shares foretold{};
  };

  Shown record(auto show) {
    const std::size_t first = inputs_.size();
    auto see = [&](int input, int amount = 1) {
      inputs_.push_back({static_cast<std::int16_t>(input), static_cast<std::int16_t>(amount)});
    };
    show(see);
    return {first, inputs_.size() - first};
  }
  std::span<const Input> inputs(Shown shown) const {
    return std::span(inputs_).subspan(shown.first, shown.count);
  }

  void play(const Game<Rules>& game) {
    inputs_.clear(), options_.clear(), odds_.clear(), standings_.clear(), decisions_.clear();
    auto state = game.start();
    for (Player seat;
         advance_to_decision(game, state, rng_), (seat = game.to_move(state)) != Player::over;) {
      const auto moves = game.legal_moves(state);
      game.advance_unchecked(state, seat,
                             moves[moves.size() > 1 ? decide(game, *state, seat, moves) : 0]);
    }
    for (const Player seat : all_seats(game.players())) {
      outcome_[static_cast<std::size_t>(seat)] = judge_(game, state, seat);
    }
    softmax(std::span(outcome_).first(static_cast<std::size_t>(game.players())));
    length_ += (static_cast<float>(decisions_.size()) - length_) / 256;
  }

  std::size_t decide(const Game<Rules>& game, const typename Rules::Position& position, Player seat,
                     const auto& moves) {
    Decision decision{.seat = seat, .first = options_.size(), .count = moves.size()};
    for (const Player each : all_seats(game.players())) {
      const Shown shown =
          record([&](auto& see) { Outlook(game.rules(), position, each).show_standing(see); });
      standings_.push_back({shown, value_.add(value_.start(), inputs(shown))});
      decision.foretold[static_cast<std::size_t>(each)] = value_.output(standings_.back().sums);
    }
    softmax(std::span(decision.foretold).first(static_cast<std::size_t>(game.players())));

    const Outlook outlook(game.rules(), position, seat);
    decision.table = record([&](auto& see) { outlook.show_table(see); });
    const Policy::Sums table = policy_.add(policy_.start(), inputs(decision.table));
    for (const auto move : moves) {
      const Shown shown = record([&](auto& see) { outlook.show_move(move, see); });
      options_.push_back({shown, policy_.add(table, inputs(shown))});
      odds_.push_back(policy_.output(options_.back().sums));
    }
    const std::span<float> odds = std::span(odds_).last(moves.size());
    decision.entropy = softmax(odds);
    float luck = static_cast<float>(rng_() >> 8) / (1 << 24);
    while (decision.chosen + 1 < odds.size() && (luck -= odds[decision.chosen]) >= 0)
      ++decision.chosen;
    return decisions_.emplace_back(decision).chosen;
  }

  void learn(const Game<Rules>& game, float curiosity) {
    const auto players = static_cast<std::size_t>(game.players());
    Shares target = outcome_;
    for (std::size_t at = decisions_.size(); at-- > 0;) {
      const Decision& decision = decisions_[at];
      const auto mover = static_cast<std::size_t>(decision.seat);
      for (std::size_t seat = 0; seat < players; ++seat) {
        target[seat] += recipe_.haste * (1.0F / static_cast<float>(players) - target[seat]);
        const Standing& standing = standings_[at * players + seat];
        const auto slopes = value_.push(standing.sums, target[seat] - decision.foretold[seat]);
        value_.credit(inputs(standing.inputs), slopes);
        value_.credit_start(slopes);
      }
      const float surprise = target[mover] - decision.foretold[mover];
      variance_ += (surprise * surprise - variance_) / 20000;
      entropy_ += (decision.entropy - entropy_) / 20000;
      lean(decision, surprise / std::sqrt(variance_ + 1e-5F), curiosity);
      for (std::size_t seat = 0; seat < players; ++seat) {
        target[seat] += (1 - recipe_.memory) * (decision.foretold[seat] - target[seat]);
      }
    }
  }

  void lean(const Decision& decision, float advantage, float curiosity) {
    Policy::Sums together{};
    for (std::size_t at = 0; at < decision.count; ++at) {
      const float odds = odds_[decision.first + at];
      const bool chosen = at == decision.chosen;
      if (odds < 2e-4F && !chosen) continue;
      const float rise = advantage * ((chosen ? 1.0F : 0.0F) - odds) -
                         curiosity * odds * (std::log(odds) + decision.entropy);
      const Option& option = options_[decision.first + at];
      const Policy::Sums slopes = policy_.push(option.sums, rise);
      policy_.credit(inputs(option.inputs), slopes);
      together.add(slopes, 1);
    }
    policy_.credit(inputs(decision.table), together);
    policy_.credit_start(together);
  }

  Recipe recipe_;
  Judge judge_;
  Rng rng_{1};
  Policy policy_;
  Value value_;
  float variance_ = 0.02F;
  float entropy_ = 0;
  float length_ = 0;

  // The last game.
  std::vector<Input> inputs_;
  std::vector<Option> options_;
  std::vector<float> odds_;
  std::vector<Standing> standings_;
  std::vector<Decision> decisions_;
  Shares outcome_{};
};

}  // namespace tablerules::fitting
