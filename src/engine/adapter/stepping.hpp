// Taking steps by their ids, in a Game or in what stands for a draft's.
#pragma once

#include <optional>

#include "tablerules/core/game.hpp"
#include "tablerules/play/search.hpp"
#include "tablerules/runtime/detail/stepper.hpp"

namespace tablerules::detail {

template <class G>
std::optional<int> id_of(const G& game, std::optional<typename G::Move> move) {
  return move ? std::optional(game.id_unchecked(*move)) : std::nullopt;
}

// Asked in place of Game::move on the hot paths, where g++ builds that optional in memory, and
// reading it back stalls for longer than the step takes.
template <class G>
bool is_id(const G& game, int id) {
  return id >= 0 && id < game.facts().player_ids + game.facts().chance_ids;
}

#ifdef TABLERULES_MODULE
template <class G>
inline constexpr bool may_throw = true;
#else
template <class G>
inline constexpr bool may_throw = false;
#endif

// Gives what `change` gives. If an outside game throws halfway through it, `state` is put back.
template <class G>
auto all_or_nothing([[maybe_unused]] typename G::State& state, auto change) {
  if constexpr (may_throw<G>) {
    struct Undo {
      typename G::State* state;
      typename G::State before = *state;

      ~Undo() {
        if (state != nullptr) *state = before;
      }
    } undo{&state};
    const auto result = change();
    undo.state = nullptr;
    return result;
  } else {
    return change();
  }
}

template <class Rules>
bool allows(const Game<Rules>& game, const typename Game<Rules>::State& state, Player seat,
            typename Rules::Move move) {
  return Unseal::allows(game, state, seat, move);
}

// The half of a Stepper that moves. What is seldom needed is asked of the engine, so that it is
// compiled only once.
template <class G>
class Stepping : public Stepper {
  using State = typename G::State;

 public:
  Stepping(const G& game, const Engine& engine) : game_(game), engine_(engine) {}

  std::size_t accept(std::span<Turn> turns) const final {
    for (Turn& turn : turns) {
      const State& state = unbox<State>(*turn.state);
      turn.actor = turn.action == Turn::sits_out ? Player::over : game_.to_move(state);
      if (turn.actor == Player::over) continue;
      if (!is_id(game_, turn.action) ||
          !allows(game_, state, turn.actor, game_.move_unchecked(turn.action))) {
        return static_cast<std::size_t>(&turn - turns.data());
      }
    }
    return turns.size();
  }

  void play(std::span<Turn> turns) const final {
    for (Turn& turn : turns) {
      turn.next = turn.viewer =
          turn.actor == Player::over
              ? Player::over
              : all_or_nothing<G>(unbox<State>(*turn.state), [&] { return play(turn); });
    }
  }

  bool is_quick(Bot bot) const final { return is_instant(game_, bot); }

  int quick_action(const Bytes& state, Player seat, Bot bot, Rng& rng) const final {
    const auto move = choose_move(game_, game_.view(unbox<State>(state), seat), bot, rng);
    return id_of(game_, move).value_or(-1);
  }

 protected:
  const G& game_;
  const Engine& engine_;

 private:
  // Gives the seat that must then decide.
  Player play(const Turn& turn) const {
    State& state = unbox<State>(*turn.state);
    Player seat = turn.actor;
    for (int id = turn.action;;) {
      game_.advance_unchecked(state, seat, game_.move_unchecked(id));
      if ((seat = game_.to_move(state)) == Player::chance) {
        engine_.advance_to_decision(*turn.state, turn.luck->chance);
        seat = game_.to_move(state);
      }
      if (seat == Player::over) return seat;
      const Bot& bot = turn.bots[to_int(seat)];
      if (bot.kind == Bot::Kind::own) return seat;
      Rng& rng = (*turn.luck)[seat];
      id = bot.kind == Bot::Kind::random
               ? engine_.states().random_action(*turn.state, seat, rng).value_or(-1)
               : quick_action(*turn.state, seat, bot, rng);
      if (id < 0) return seat;  // a game always offers its mover a move
    }
  }
};

}  // namespace tablerules::detail
