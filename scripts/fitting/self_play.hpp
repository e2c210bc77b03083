// Plays the games that the actor and the critic learn from.
#pragma once

#include <cstdio>
#include <vector>

#include "actor.hpp"
#include "critic.hpp"
#include "tablerules/play/playout.hpp"

namespace tablerules::fitting {

template <class Rules, class Outlook, Recipe recipe>
class SelfPlay {
 public:
  using State = typename Game<Rules>::State;
  using Move = typename Rules::Move;

  struct Setting {
    typename Rules::Options (*vary)(Rng&);
    // The log odds with which a seat is taken to have won. A near miss teaches more than a rout.
    float (*judge)(const Game<Rules>&, const State&, Player);
  };

  SelfPlay(Setting setting, const auto& policy, const auto& value)
      : setting_(setting), actor_(policy, rng_), critic_(value, rng_) {}

  void run(double share) {
    const double wanted = 1e6 * recipe.decisions * share;
    for (double report = 0; done_ < wanted;) {
      const auto game = Game<Rules>::create(setting_.vary(rng_)).value();
      left_ = static_cast<float>(1 - done_ / wanted);
      for (int update = 0; update < 4; ++update) {
        for (const double until = done_ + 1200; done_ < until; ++done_) play(game);
        actor_.learn(0.002F * left_);
        critic_.learn(0.002F * left_);
      }
      if (done_ < report) continue;
      report += wanted / 10;
      std::fprintf(stderr, "%3.0f%%: %.0f decisions a game, entropy %.2f, surprise %.3f\n",
                   100 * done_ / wanted, double{length_}, double{entropy_},
                   double{std::sqrt(variance_)});
    }
  }

  std::string policy_text() const { return actor_.text(); }
  std::string value_text() const { return critic_.text(); }

 private:
  struct Decision {
    typename Actor<Outlook, recipe>::Choice choice;
    std::size_t chosen = 0;
    std::size_t position = 0;  // as the critic numbers them
    Player seat{};
  };

  void play(const Game<Rules>& game) {
    const double before = done_;
    State state = game.start();
    for (Player seat; (seat = game.to_move(state)) != Player::over;) {
      if (seat == Player::chance) {
        advance_to_decision(game, state, rng_);
      } else if (const auto moves = game.legal_moves(state); moves.size() == 1) {
        game.advance_unchecked(state, seat, moves[0]);
      } else {
        ++done_;
        game.advance_unchecked(state, seat, venture(game, state, seat, moves));
      }
    }
    length_ += (static_cast<float>(done_ - before) - length_) / 256;
    review(game, state);
  }

  // Plays by the policy, which learns later how that went.
  Move venture(const Game<Rules>& game, const State& state, Player seat, auto moves) {
    const Outlook outlook(game.rules(), *state, seat);
    const auto pointless = [&](Move move) { return detail::is_pointless(outlook, move); };
    if (!std::all_of(moves.begin(), moves.end(), pointless)) {
      moves.erase(std::remove_if(moves.begin(), moves.end(), pointless), moves.end());
    }
    const auto choice = actor_.weigh(outlook, moves);
    const std::size_t chosen = draw(actor_.odds(choice), rng_);
    decisions_.push_back({choice, chosen, critic_.note(game.rules(), *state), seat});
    return moves[chosen];
  }

  void review(const Game<Rules>& game, const State& end) {
    Shares outcome{};
    for (const Player seat : all_seats(game.players())) {
      outcome[static_cast<std::size_t>(seat)] = setting_.judge(game, end, seat);
    }
    softmax(std::span(outcome).first(static_cast<std::size_t>(game.players())));

    const auto& surprises = critic_.review(outcome);
    for (const Shares& each : surprises) variance_ += (each[0] * each[0] - variance_) / 20000;
    for (const Decision& each : decisions_) {
      const float surprise = surprises[each.position][static_cast<std::size_t>(each.seat)];
      entropy_ += (each.choice.entropy - entropy_) / 20000;
      actor_.reinforce(each.choice, each.chosen, surprise / std::sqrt(variance_ + 1e-5F),
                       recipe.curiosity * (1 + 2 * left_));
    }
    decisions_.clear();
    actor_.forget_choices();
  }

  Setting setting_;
  Rng rng_{1};
  Actor<Outlook, recipe> actor_;
  Critic<Rules, Outlook, recipe> critic_;
  std::vector<Decision> decisions_;  // of the game in progress

  double done_ = 0;  // decisions
  float left_ = 1;   // of the run
  float variance_ = 0.02F;
  float entropy_ = 0;
  float length_ = 0;
};

}  // namespace tablerules::fitting
