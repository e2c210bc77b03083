// Encoder, for any Game. Include the game's encoding.hpp first, if it has one.
#pragma once

#include <algorithm>

#include "engine/adapter/marking.hpp"
#include "tablerules/play/detail/advice.hpp"
#include "tablerules/runtime/detail/encoder.hpp"

namespace tablerules::detail {

// Hooks are found by name alone, so that one with the wrong signature does not compile.
template <class Own>
concept HasOwnActions = requires {
  &Own::action_count;
}
|| requires { &Own::compact; }
|| requires { &Own::expand; };

constexpr Player side_of(Player viewer) { return is_seat(viewer) ? viewer : Player{0}; }

template <class Rules>
void write_own_features([[maybe_unused]] const Rules& rules, [[maybe_unused]] const auto& sight,
                        [[maybe_unused]] Player viewer, FeatureWriter& out) {
  if constexpr (requires { &OwnEncoding<Rules>::features; }) {
    OwnEncoding<Rules>::features(rules, sight, side_of(viewer), out);
  } else {
    out.defaults();
  }
}

// For a game that numbers its moves afresh.
template <class Rules>
void mark_own_actions(const Game<Rules>& game, const auto& sight, Player viewer,
                      std::span<std::uint8_t> zeros) {
  using Own = OwnEncoding<Rules>;
  const auto mark = [&](const auto& part) {
    if constexpr (requires { Own::mark(part, viewer, zeros); }) {
      Own::mark(part, viewer, zeros);  // for one of our games' widest menus
    } else {
      part.for_each([&](typename Rules::Move move, int /*weight*/) {
        const auto action =
            static_cast<std::size_t>(Own::compact(game.rules(), sight, viewer, move));
        if (action < zeros.size()) zeros[action] = 1;
      });
    }
  };
  Unseal::with_menu(game, &sight, viewer, [&](const auto& menu) { for_each_part(menu, mark); });
}

// Out here, where Encoder's `evaluate` does not hide the game's.
template <class Rules>
double expected_return(const Game<Rules>& game, const typename Game<Rules>::State& state,
                       Player seat) {
  [[maybe_unused]] const Facts& facts = game.facts();
  if constexpr (Advice<Rules>::has_standings()) {
    const int worth = Advice<Rules>(game).worth(state, seat);
    return facts.min_payoff + (facts.max_payoff - facts.min_payoff) * worth / certain;
  } else if constexpr (requires { evaluate(game.rules(), *state, seat); }) {
    const int worth = std::clamp(evaluate(game.rules(), *state, seat), 0, whole_win);
    return facts.min_payoff + (facts.max_payoff - facts.min_payoff) * worth / whole_win;
  } else {
    return 0;
  }
}

template <class Rules>
class EncoderOf final : public Encoder {
  using G = Game<Rules>;
  using Own = OwnEncoding<Rules>;
  using View = typename G::View;

 public:
  explicit EncoderOf(const G& game) : game_(game) {}

  FeatureLayout layout() const override {
    DraftLayout layout;
    FeatureWriter out(layout);
    write_own_features(game_.rules(), *game_.view(game_.start(), Player{0}), Player{0}, out);
    return {layout.has_defaults, layout.fields};
  }

  void write_features(const Bytes& bytes, std::span<float> zeros) const override {
    const auto& view = unbox<View>(bytes);
    FeatureWriter out(zeros);
    write_own_features(game_.rules(), *view, view.viewer(), out);
  }

  int relative([[maybe_unused]] Player side, int id) const override {
    if constexpr (requires { &Own::relative; }) {
      return game_.id(Own::relative(game_.rules(), side, game_.move_unchecked(id)));
    } else {
      return id;
    }
  }

  int actions() const override {
    if constexpr (HasOwnActions<Own>) return Own::action_count(game_.rules());
    return 0;
  }

  void write_mask(const Bytes& bytes, std::span<std::uint8_t> zeros) const override {
    if constexpr (HasOwnActions<Own>) {
      const auto& view = unbox<View>(bytes);
      mark_own_actions(game_, *view, view.viewer(), zeros);
    }
  }

  int compact(const Bytes& bytes, int legal_id) const override {
    if constexpr (HasOwnActions<Own>) {
      const auto& view = unbox<View>(bytes);
      return Own::compact(game_.rules(), *view, side_of(view.viewer()),
                          game_.move_unchecked(legal_id));
    }
    return -1;
  }

  int expand(const Bytes& bytes, int action) const override {
    if constexpr (HasOwnActions<Own>) {
      const auto& view = unbox<View>(bytes);
      const auto move = Own::expand(game_.rules(), *view, side_of(view.viewer()), action);
      if (move) return game_.id(*move);
    }
    return -1;
  }

  void evaluate(const Bytes& bytes, std::span<float> by_seat) const override {
    auto next = by_seat.begin();
    const auto& state = unbox<typename G::State>(bytes);
    if (game_.to_move(state) == Player::over) {
      for (const double value : game_.returns(state)) *next++ = static_cast<float>(value);
      return;
    }
    for (const Player seat : all_seats(game_.players())) {
      *next++ = static_cast<float>(expected_return(game_, state, seat));
    }
  }

 private:
  const G& game_;
};

}  // namespace tablerules::detail
