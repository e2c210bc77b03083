// Plays the games that the actor and the critic learn from.
#pragma once

#include <cstdio>
#include <functional>
#include <map>
#include <vector>

#include "actor.hpp"
#include "critic.hpp"
#include "tablerules/play/playout.hpp"

namespace tablerules::fitting {

// A sparring partner. Those of one style are about as strong.
template <class Rules>
struct Script {
  int style = 0;
  std::function<typename Rules::Move(const Game<Rules>&, const typename Game<Rules>::State&, Rng&)>
      choose;
};

template <class Rules, class Outlook, Recipe recipe>
class SelfPlay {
 public:
  using State = typename Game<Rules>::State;
  using Move = typename Rules::Move;

  struct Setting {
    typename Rules::Options (*vary)(Rng&);
    // The log odds with which a seat is taken to have won. A near miss teaches more than a rout.
    float (*judge)(const Game<Rules>&, const State&, Player);
    Script<Rules> (*partner)(Rng&) = nullptr;
  };

  SelfPlay(Setting setting, int policy_inputs, int value_inputs)
      : setting_(setting), actor_(policy_inputs, rng_), critic_(value_inputs, rng_) {}

  void run(double share) {
    const double wanted = 1e6 * recipe.decisions * share;
    for (double report = 0; done_ < wanted;) {
      const auto game = Game<Rules>::create(setting_.vary(rng_)).value();
      left_ = static_cast<float>(1 - done_ / wanted);
      for (int update = 0; update < 4; ++update) {
        for (const double until = done_ + 1200; done_ < until; ++done_) play(game);
        actor_.learn(0.004F * left_);
        critic_.learn(0.004F * left_);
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
    const bool spars = random_below(rng_, 100) < recipe.sparring;
    const Script<Rules> script = spars ? setting_.partner(rng_) : Script<Rules>{};
    const Player scripted =
        spars ? static_cast<Player>(random_below(rng_, game.players())) : Player::over;

    State state = game.start();
    for (Player seat; (seat = game.to_move(state)) != Player::over;) {
      if (seat == Player::chance) {
        if (recipe.foresight > 0) critic_.note(game.rules(), *state);  // a move can lead here
        advance_to_decision(game, state, rng_);
      } else if (const auto moves = game.legal_moves(state); moves.size() == 1) {
        game.advance_unchecked(state, seat, moves[0]);
      } else {
        ++done_;
        const std::size_t position = critic_.note(game.rules(), *state);
        game.advance_unchecked(state, seat,
                               seat == scripted ? script.choose(game, state, rng_)
                               : recipe.foresight > 0
                                   ? foresee(game, state, seat, moves)
                                   : venture(game, state, seat, moves, position));
      }
    }
    length_ += (static_cast<float>(done_ - before) - length_) / 256;
    review(game, state, scripted, handicaps_[script.style]);
  }

  // Plays by the policy, which learns later how that went.
  Move venture(const Game<Rules>& game, const State& state, Player seat, const auto& moves,
               std::size_t position) {
    const auto choice = actor_.weigh(Outlook(game.rules(), *state, seat), moves);
    const std::size_t chosen = draw(actor_.odds(choice));
    decisions_.push_back({choice, chosen, position, seat});
    return moves[chosen];
  }

  // Plays by the evaluation of where a few moves lead, and the policy learns to do likewise.
  Move foresee(const Game<Rules>& game, const State& state, Player seat, const auto& moves) {
    const Outlook outlook(game.rules(), *state, seat);
    const auto few = actor_.shortlist(outlook, moves, rng_);
    const float heat = 0.012F + 0.018F * left_;  // a lead that makes a move e times as likely
    List<float, Rules::max_moves> wishes;
    for (const Move move : few) {
      State next = state;
      game.advance_unchecked(next, seat, move);
      wishes.push_back(lead(game, next, seat) / heat);
    }
    entropy_ += (softmax({wishes.data(), wishes.size()}) - entropy_) / 20000;
    actor_.lean(actor_.weigh(outlook, few),
                [&](std::size_t at, float odds) { return wishes[at] - odds; });
    return few[draw({wishes.data(), wishes.size()})];
  }

  // Over the best of the other seats, in log odds.
  float lead(const Game<Rules>& game, const State& state, Player seat) const {
    const auto appeal = [&](Player each) {
      return game.to_move(state) == Player::over ? setting_.judge(game, state, each)
                                                 : critic_.appeal(game.rules(), *state, each);
    };
    float best = -1e6;
    for (const Player rival : all_seats(game.players()) - PlayerSet{seat}) {
      best = std::max(best, appeal(rival));
    }
    return appeal(seat) - best;
  }

  std::size_t draw(std::span<const float> odds) {
    float luck = static_cast<float>(rng_() >> 8) / (1 << 24);
    std::size_t at = 0;
    while (at + 1 < odds.size() && (luck -= odds[at]) >= 0) ++at;
    return at;
  }

  // The critic is told that a script is weak. Otherwise it would find that out from the way each
  // side stands, and the bot would waste moves on looking unlike a script.
  void review(const Game<Rules>& game, const State& end, Player scripted, float& handicap) {
    Shares outcome{};
    Shares handicaps{};
    for (const Player seat : all_seats(game.players())) {
      outcome[static_cast<std::size_t>(seat)] = setting_.judge(game, end, seat);
      handicaps[static_cast<std::size_t>(seat)] = seat == scripted ? handicap : 0;
    }
    softmax(std::span(outcome).first(static_cast<std::size_t>(game.players())));

    const auto& surprises = critic_.review(outcome, handicaps);
    for (const Shares& each : surprises) {
      variance_ += (each[0] * each[0] - variance_) / 20000;
      if (scripted != Player::over) handicap += 0.002F * each[static_cast<std::size_t>(scripted)];
    }
    for (const Decision& each : decisions_) {
      reinforce(each, surprises[each.position][static_cast<std::size_t>(each.seat)]);
    }
    decisions_.clear();
    actor_.forget_choices();
  }

  void reinforce(const Decision& decision, float surprise) {
    const float advantage = surprise / std::sqrt(variance_ + 1e-5F);
    const float curiosity = recipe.curiosity * (1 + 2 * left_);
    entropy_ += (decision.choice.entropy - entropy_) / 20000;
    actor_.lean(decision.choice, [&](std::size_t at, float odds) {
      const bool chosen = at == decision.chosen;
      if (odds < 2e-4F && !chosen) return 0.0F;
      return advantage * ((chosen ? 1.0F : 0.0F) - odds) -
             curiosity * odds * (std::log(odds) + decision.choice.entropy);
    });
  }

  Setting setting_;
  Rng rng_{1};
  Actor<Outlook, recipe> actor_;
  Critic<Rules, Outlook, recipe> critic_;
  std::map<int, float> handicaps_;   // by style
  std::vector<Decision> decisions_;  // of the game in progress

  double done_ = 0;  // decisions
  float left_ = 1;   // of the run
  float variance_ = 0.02F;
  float entropy_ = 0;
  float length_ = 0;
};

}  // namespace tablerules::fitting
