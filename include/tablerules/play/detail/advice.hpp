// The hooks of core/tuning.hpp, with what stands in for each where a game has none.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>

#include "tablerules/play/detail/odds.hpp"
#include "tablerules/play/detail/seating.hpp"
#include "tablerules/play/playout.hpp"

namespace tablerules::detail {

// What follows from a game's tuning alone.
class Tuned {
 public:
  const SearchTuning& tuning() const { return tuning_; }

  static int buckets_for(int iterations) { return iterations / 2 + 1; }
  std::int64_t most_candidates(int iterations) const {
    return tuning_.patience > 0 ? square_root(iterations / tuning_.patience) + 1 : iterations;
  }

 protected:
  SearchTuning tuning_;
};

template <class Rules>
class Advice : public Tuned {
 public:
  using State = typename Game<Rules>::State;
  using View = typename Game<Rules>::View;
  using Move = typename Rules::Move;
  using Sampler = typename Game<Rules>::Sampler;
  using Numbers = List<int, Rules::max_moves>;

  // A seat's legal moves, each with a number.
  struct Rated {
    typename Game<Rules>::MoveList moves;
    Numbers numbers{};

    std::span<int> span() { return {numbers.data(), numbers.size()}; }
  };

  explicit Advice(const Game<Rules>& game) : game_(&game) {
    if constexpr (requires { search_tuning(rules()); }) tuning_ = search_tuning(rules());
    if (has_secrets() || game.players() != 2) tuning_.foresight = 0;
    tuning_.exploration = (std::max)(tuning_.exploration, 1);
    // A game whose positions repeat need never end.
    const int longest = 4 * std::clamp(game.facts().max_player_steps, 250, 25'000);
    tuning_.rollout_steps = (std::min)(tuning_.rollout_steps, longest);
  }

  static constexpr bool has_policy() { return has_appeal; }
  static constexpr bool has_standings() { return has_seat_appeal; }
  static constexpr bool has_secrets() { return HasSecrets<Rules>; }
  static constexpr bool knows(const State& /*state*/, PlayerSet /*deciders*/) { return true; }

  const Game<Rules>& game() const { return *game_; }

  bool allows(const State& state, Player seat, Move move) const {
    return Unseal::allows(*game_, state, seat, move);
  }

  // A sealed move tells nothing, so a decision starts from before any was made.
  View unsealed(const View& view) const {
    if constexpr (requires { before_bids(rules(), *view); }) {
      if (game_->waiting_for(view).contains(view.viewer())) {
        return Unseal::view(*game_, before_bids(rules(), *view), view.viewer());
      }
    } else if (const PlayerSet seats = game_->waiting_for(view);
               HasSecrets<Rules> && seats.several() && seats.contains(view.viewer())) {
      // Without the hook none can be taken back, so it starts from after all were made instead.
      Rng rng;
      const View last = after_rivals(view, rng);
      bool is_sealed = true;
      for (int trial = 0; trial < 4 && is_sealed; ++trial)
        is_sealed = after_rivals(view, rng) == last;
      if (is_sealed && game_->legal_moves(last) == game_->legal_moves(view)) return last;
    }
    return view;
  }

  // A state that is good enough to ask the policy about.
  State imagine(const View& view, Rng rng) const {
    if constexpr (requires { known_position(rules(), *view, view.viewer()); }) {
      return Unseal::state(*game_, known_position(rules(), *unsealed(view), view.viewer()));
    } else {
      return game_->resample(game_->sampler(unsealed(view)), rng);
    }
  }

  std::uint64_t key(const State& state, Player seat) const {
    if constexpr (requires { search_key(rules(), *state, seat); }) {
      return mix(search_key(rules(), *state, seat), static_cast<std::uint64_t>(seat));
    } else {
      return game_->view(state, seat).hash();
    }
  }

  Rated appeals(const State& state, Player seat, Rng& rng) const {
    Rated rated{game_->legal_moves(state, seat)};
    if constexpr (has_appeal) {
      const auto appeal = move_appeal(rules(), *state, seat);
      rated.numbers.resize(rated.moves.size(), boost::container::default_init);
      std::transform(rated.moves.data(), rated.moves.data() + rated.moves.size(),
                     rated.numbers.data(), std::cref(appeal));
    } else if constexpr (has_rollout) {
      // How often the policy proposes each move, and a quarter of a vote for every one.
      std::array<Move, 8> votes{};
      for (Move& vote : votes) vote = rollout_move(rules(), *state, seat, rng);
      for (const Move move : rated.moves) {
        const auto count = std::count(votes.begin(), votes.end(), move);
        rated.numbers.push_back(logarithm(static_cast<std::uint32_t>(1 + 4 * count)));
      }
    } else {
      rated.numbers.resize(rated.moves.size());
    }
    return rated;
  }

  Move policy_move(const State& state, Player seat, Rng& rng) const {
    if constexpr (has_rollout) {
      return rollout_move(rules(), *state, seat, rng);
    } else if constexpr (has_appeal) {
      Rated rated = appeals(state, seat, rng);
      const std::int64_t sum = to_odds(rated.span());
      return rated.moves[fall_on(rated.span(), sum, rng())];
    } else {
      return game_->random_move(state, seat, rng).value_or(Move{});
    }
  }

  // Plays on by the policy, and stops only where a seat is to decide or the game is over.
  void roll_out(State& state, Streams& luck) const {
    for (int left = tuning_.rollout_steps;; --left) {
      left -= advance_to_decision(*game_, state, luck.chance);
      const Player seat = game_->to_move(state);
      if (seat == Player::over || left <= 0) return;
      game_->advance_unchecked(state, seat, policy_move(state, seat, luck.seats[seat]));
    }
  }

  // From 0, the worst ending, to `certain`. Only an ending reaches either.
  int worth(const State& state, Player seat) const {
    if (game_->to_move(state) == Player::over) return final_worth(state, seat);
    if constexpr (has_seat_appeal) {
      return worths(state)[seat];
    } else if constexpr (requires { evaluate(rules(), *state, seat); }) {
      const int judged = std::clamp(evaluate(rules(), *state, seat), 0, whole_win);
      return (judged + 1) * certain / (whole_win + 2);
    } else {
      return HasPayoffs<Rules> ? certain / 2 : certain / (std::max)(game_->players(), 2);
    }
  }

  // The same for every seat, where that costs no more: they share the win by their odds.
  PerPlayer<int> worths(const State& state) const requires(has_standings()) {
    const PlayerSet seats = all_seats(game_->players());
    PerPlayer<int> all;
    if (game_->to_move(state) == Player::over) {
      for (const Player seat : seats) all[seat] = final_worth(state, seat);
      return all;
    }
    for (const Player seat : seats) all[seat] = seat_appeal(rules(), *state, seat);
    const std::int64_t sum = to_odds({&all[Player{0}], static_cast<std::size_t>(seats.size())});
    for (const Player seat : seats) {
      all[seat] = 1 + static_cast<int>(all[seat] * std::int64_t{certain - 2} / sum);
    }
    return all;
  }

 private:
  // The view once the other waiting seats have moved at random.
  View after_rivals(const View& view, Rng& rng) const {
    State state = game_->resample(game_->sampler(view), rng);
    for (int steps = 0; steps < 64; ++steps) {
      const PlayerSet seats = game_->waiting_for(state);
      if (!seats.several() || !seats.contains(view.viewer())) break;
      const Player rival = (seats - PlayerSet{view.viewer()}).lowest();
      game_->advance_unchecked(state, rival,
                               game_->random_move(state, rival, rng).value_or(Move{}));
    }
    return game_->view(state, view.viewer());
  }

  using Position = typename Rules::Position;
  static constexpr bool has_appeal = requires(const Rules& rules, const Position& position) {
    move_appeal(rules, position, Player{});
  };
  static constexpr bool has_seat_appeal = requires(const Rules& rules, const Position& position) {
    seat_appeal(rules, position, Player{});
  };
  static constexpr bool has_rollout =
      requires(const Rules& rules, const Position& position, Rng& rng) {
    rollout_move(rules, position, Player{}, rng);
  };

  const Rules& rules() const { return game_->rules(); }

  int final_worth(const State& end, Player seat) const {
    if constexpr (HasPayoffs<Rules>) {
      const Range range = payoff_scale(rules()).range;
      const std::int64_t above = std::clamp(payoff_of(rules(), *end, seat), range.min, range.max);
      return static_cast<int>((above - range.min) * certain / (std::max)(range.size() - 1, 1));
    } else {
      const PlayerSet winners = game_->winners(end);
      if (winners.empty()) return certain / (std::max)(game_->players(), 2);
      return winners.contains(seat) ? certain / winners.size() : 0;
    }
  }

  const Game<Rules>* game_;
};

}  // namespace tablerules::detail
