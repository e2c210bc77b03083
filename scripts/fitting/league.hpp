// Fits the networks of a game for two without secrets, whose position names the `player` on turn.
//
// The champion judges where a few of its policy's moves lead, and the policy learns their order.
// The evaluation learns what the best of them, or chance on average, leads to. That target does not
// depend on who really moves, so anyone can supply the positions. In some games an exploiter does:
// a policy that is trained only to beat the champion, and so steers for what it misjudges. A new
// one joins the league from time to time, and the old ones play on as they were left.
#pragma once

#include <cmath>
#include <cstdio>
#include <vector>

#include "actor.hpp"
#include "tablerules/play/playout.hpp"

namespace tablerules::fitting {

template <class Rules, class Outlook, Recipe recipe>
class League {
 public:
  using State = typename Game<Rules>::State;
  using Move = typename Rules::Move;

  struct Setting {
    typename Rules::Options (*vary)(Rng&);
    void (*scatter)(const Rules&, typename Rules::Position&, Rng&);
  };

  League(Setting setting, const auto& policy, const auto& value)
      : setting_(setting), champion_(policy, rng_), value_(value, recipe.noise, rng_) {
    for (int count = 0; count < 1000; ++count) {
      games_.push_back(Game<Rules>::create(setting.vary(rng_)).value());
    }
  }

  void run(double share) {
    const double wanted = 1e6 * recipe.decisions * share;
    for (int season = 1; season <= seasons; ++season)
      play_season(wanted * season / seasons, wanted);
  }

  std::string policy_text() const { return champion_.text(); }
  std::string value_text() const { return value_.text(); }

 private:
  using Policy = Actor<Outlook, recipe>;

  static constexpr int seasons = 20;
  static constexpr std::size_t shortlisted = 8;
  static constexpr std::size_t longest_game = 360;
  static constexpr std::size_t remembered = 1 << 16;
  static constexpr int batch = 512;

  // A lead is player 0's, from -1 for a sure loss to 1 for a sure win.
  struct Step {
    List<Input, most_inputs> inputs;
    float side = 0;      // 1 on player 0's turn, or else -1
    float foretold = 0;  // the lead here
    float best = 0;      // after the best move, or after chance on average
    float reached = 0;   // the same, but after the move that was made
    bool exploits = false;
    typename Policy::Choice choice{};  // the exploiter's
    std::size_t chosen = 0;
  };

  struct Lesson {
    List<Input, most_inputs> inputs;
    float lead = 0;  // of the player on turn
  };

  void play_season(double until, double wanted) {
    exploiters_.push_back(champion_);
    while (done_ < until) {
      left_ = static_cast<float>(1 - done_ / wanted);
      for (const double next = done_ + 2 * batch; done_ < next;) play(any_of(games_));
      champion_.learn(0.003F * left_);
      exploiters_.back().learn(0.002F);
      for (int update = 0; update < 3; ++update) study();
    }
    std::fprintf(stderr, "%3.0f%%: %.0f steps a game, surprise %.3f, the exploiter wins %.0f%%\n",
                 100 * done_ / wanted, double{length_}, double{std::sqrt(variance_)},
                 100 * double{exploited_});
  }

  auto& any_of(auto& list) {
    return list[static_cast<std::size_t>(random_below(rng_, static_cast<int>(list.size())))];
  }

  static float side_of(const State& state) { return state->player == Player{0} ? 1 : -1; }

  float lead(const Game<Rules>& game, const State& state) const {
    if (game.to_move(state) == Player::over) return 2 * static_cast<float>(game.returns(state)[0]);
    const Outlook outlook(game.rules(), *state, state->player);
    const float odds =
        value_.glance(value_.start(), [&](auto& see) { outlook.show_standing(see); });
    return side_of(state) * lead_at(odds);
  }
  static float lead_at(float log_odds) { return 2 / (1 + std::exp(-log_odds)) - 1; }

  static float kept(const State& from, const State& to) {
    return from->player == to->player ? 1 : 1 - 1.0F / detail::lead_lifetime;
  }

  void play(const Game<Rules>& game) {
    State state = game.start();
    if (random_below(rng_, 100) < 20 + static_cast<int>(70 * std::pow(left_, 16.0F))) {
      setting_.scatter(game.rules(), detail::Unseal::contents(state), rng_);
    }
    Policy* const rival = one_in(rng_, 7)    ? &exploiters_.back()
                          : one_in(rng_, 12) ? &any_of(exploiters_)
                                             : nullptr;
    const auto rivals_seat = static_cast<Player>(random_below(rng_, 2));

    float foretold = lead(game, state);
    steps_.clear();
    for (Player seat;
         (seat = game.to_move(state)) != Player::over && steps_.size() < longest_game;) {
      Step& step = steps_.emplace_back();
      step.side = side_of(state);
      step.foretold = foretold;
      const Outlook outlook(game.rules(), *state, state->player);
      auto see = [&](int input, int amount = 1) {
        step.inputs.push_back(
            {static_cast<std::int16_t>(input), static_cast<std::int16_t>(amount)});
      };
      outlook.show_standing(see);
      foretold = seat == Player::chance
                     ? leave_to_chance(game, state, step)
                     : decide(game, state, outlook, seat == rivals_seat ? rival : nullptr, step);
    }
    if (rival == &exploiters_.back()) {
      exploited_ +=
          ((1 + (rivals_seat == Player{0} ? foretold : -foretold)) / 2 - exploited_) / 2000;
      train(*rival);
    }
    if (rival != nullptr) rival->forget_choices();
    champion_.forget_choices();
    remember();
  }

  // This and `decide` move the state on, and give the lead there.
  float leave_to_chance(const Game<Rules>& game, State& state, Step& step) {
    constexpr int samples = 8;
    const State before = state;
    float next = 0;
    for (int sample = 0; sample < samples; ++sample) {
      advance_to_decision(game, state = before, rng_);
      next = lead(game, state);
      step.reached = step.best += next * kept(before, state) / samples;
    }
    return next;
  }

  float decide(const Game<Rules>& game, State& state, const Outlook& outlook, Policy* rival,
               Step& step) {
    ++done_;
    const auto moves = game.legal_moves(state);
    const auto few = champion_.shortlist(outlook, moves, shortlisted, rng_);
    List<float, shortlisted> wishes;
    List<float, shortlisted> leads;
    for (const Move move : few) {
      const State next = game.apply_unchecked(state, move);
      leads.push_back(lead(game, next));
      wishes.push_back(step.side * leads.back() * kept(state, next));
    }
    float best = *std::max_element(wishes.begin(), wishes.end());
    const float heat =
        (0.012F + 0.012F * left_) * (1.03F - best * best) / 2;  // for e times the odds
    for (float& wish : wishes) wish /= heat;
    softmax({wishes.data(), wishes.size()});
    champion_.lean(champion_.weigh(outlook, few),
                   [&](std::size_t at, float odds) { return wishes[at] - odds; });

    const std::size_t liked = draw({wishes.data(), wishes.size()}, rng_);
    Move move = one_in(rng_, 200) ? any_of(moves) : one_in(rng_, 50) ? any_of(few) : few[liked];
    if (rival != nullptr) {
      const auto own = rival->shortlist(outlook, moves, shortlisted, rng_);
      step.exploits = true;
      step.choice = rival->weigh(outlook, own);
      move = own[step.chosen = draw(rival->odds(step.choice), rng_)];
    }
    const State before = state;
    game.advance_unchecked(state, move);
    const float next = move == few[liked] ? leads[liked] : lead(game, state);
    step.reached = next * kept(before, state);
    step.best = step.side * std::max(best, step.side * step.reached);
    return next;
  }

  // An exploiter is paid by how the game really went on, but for chance's luck.
  void train(Policy& exploiter) {
    float gain = 0;
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
      gain = step->reached - step->foretold + 0.9F * gain;
      if (!step->exploits) continue;
      const float advantage = step->side * gain - usual_gain_;
      usual_gain_ += advantage / 5000;
      exploiter.reinforce(step->choice, step->chosen, 15 * advantage, recipe.curiosity);
    }
  }

  // Later surprises count too, so far as they followed from a good move.
  void remember() {
    length_ += (static_cast<float>(steps_.size()) - length_) / 2000;
    float surprise = 0;
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
      const float regret = std::abs(step->best - step->reached);
      const float target = step->best + recipe.memory * surprise / (1 + 400 * regret * regret);
      surprise = target - step->foretold;
      variance_ += (surprise * surprise - variance_) / 200000;
      if (lessons_.size() < remembered) lessons_.emplace_back();
      lessons_[taught_++ % remembered] = {step->inputs, step->side * target};
    }
  }

  void study() {
    for (int count = 0; count < batch; ++count) {
      const Lesson& lesson = any_of(lessons_);
      const std::span inputs(lesson.inputs.data(), lesson.inputs.size());
      const auto sums = value_.add(value_.start(), inputs);
      const auto wanted = value_.push(sums, 4 * (lesson.lead - lead_at(value_.output(sums))));
      value_.credit(inputs, wanted);
      value_.credit_start(wanted);
    }
    value_.learn(0.0008F * left_);
  }

  Setting setting_;
  Rng rng_{1};
  std::vector<Game<Rules>> games_;
  Policy champion_;
  std::vector<Policy> exploiters_;
  Network<recipe.value_units, recipe.value_heads> value_;
  std::vector<Step> steps_;  // of the game in progress
  std::vector<Lesson> lessons_;
  std::size_t taught_ = 0;

  double done_ = 0;  // decisions
  float left_ = 1;   // of the run
  float usual_gain_ = 0;
  float exploited_ = 0;
  float variance_ = 0;
  float length_ = 0;
};

}  // namespace tablerules::fitting
