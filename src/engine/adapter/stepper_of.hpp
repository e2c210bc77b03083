// Stepper, for any Game.
#pragma once

#include <algorithm>
#include <new>

#include <boost/config.hpp>

#include "engine/adapter/marking.hpp"
#include "engine/adapter/run_writer.hpp"
#include "tablerules/play/playout.hpp"
#include "tablerules/runtime/detail/stepper.hpp"

namespace tablerules::detail {

// Asked in place of Game::move on the hot paths, where g++ builds that optional in memory, and
// reading it back stalls for longer than the step takes.
template <class G>
bool is_id(const G& game, int id) {
  return id >= 0 && id < game.facts().player_ids + game.facts().chance_ids;
}

// Gives what `change` gives. If an outside game throws halfway through it, `state` is put back.
template <class State>
auto all_or_nothing([[maybe_unused]] State& state, auto change) {
#if defined(TABLERULES_MODULE) && !defined(BOOST_NO_EXCEPTIONS)
  const State before = state;
  try {
    return change();
  } catch (...) {
    state = before;
    throw;
  }
#else
  return change();
#endif
}

// What is seldom needed is asked of the engine, so that it is compiled only once.
template <class Rules>
class StepperOf final : public Stepper {
  using G = Game<Rules>;
  using State = typename G::State;
  using View = typename G::View;

 public:
  StepperOf(const G& game, const Engine& engine) : game_(game), engine_(engine) {}

  std::size_t accept(std::span<Turn> turns) const override {
    for (Turn& turn : turns) {
      const State& state = unbox<State>(*turn.state);
      turn.actor = turn.action == Turn::sits_out ? Player::over : game_.to_move(state);
      if (turn.actor == Player::over) continue;
      if (!is_id(game_, turn.action) ||
          !Unseal::allows(game_, state, turn.actor, game_.move_unchecked(turn.action))) {
        return static_cast<std::size_t>(&turn - turns.data());
      }
    }
    return turns.size();
  }

  void play(std::span<Turn> turns) const override {
    for (Turn& turn : turns) {
      turn.next = turn.viewer =
          turn.actor == Player::over
              ? Player::over
              : all_or_nothing(unbox<State>(*turn.state), [&] { return play(turn); });
    }
  }

  void look(std::span<const Turn> turns, std::span<Bytes> views) const override {
    Bytes* view = views.data();
    for (const Turn& turn : turns) {
      new (view++->data.data()) View(game_.view(unbox<State>(*turn.state), turn.viewer));
    }
  }

  void observe(std::span<const Bytes> views, std::span<Cell> out, Frame frame) const override {
    const auto size = static_cast<std::size_t>(game_.facts().observation_size);
    const std::size_t with_room = (std::max(out.size(), spare_cells) - spare_cells) / size;
    std::size_t row = std::min(views.size(), with_room);
    const bool written = with_vectors([&, quick = views.first(row)]<class Vectors>(Vectors) {
      Cell* cells = out.data();
      for (const Bytes& bytes : quick) {
        const View& view = unbox<View>(bytes);
        const int seat = std::max(to_int(view.viewer()), -1);
        const int origin = frame == Frame::relative ? std::max(seat, 0) : 0;
        *cells = static_cast<Cell>(seat);
        RunWriter<Rules, Vectors>(game_.rules(), cells + 1, origin).write(*view);
        cells += size;
      }
    });
    for (row = written ? row : 0; row < views.size(); ++row)
      engine_.observe(views[row], out.subspan(row * size), frame);
  }

  void mark_legal(std::span<const Bytes> views, std::span<std::uint8_t> zeros,
                  std::span<const int> places) const override {
    const int width = game_.facts().player_ids;
    std::uint8_t* mask = zeros.data();
    for (const Bytes& bytes : views) {
      const View& view = unbox<View>(bytes);
      Unseal::with_menu(game_, view, view.viewer(), [&, mask](const auto& menu) {
        if (places.empty()) return mark_ids(game_, menu, mask);
        const int* const place = places.data() + std::ptrdiff_t{width} * to_int(view.viewer());
        menu.for_each(
            [&](auto move, int /*weight*/) { mask[place[game_.id_unchecked(move)]] = 1; });
      });
      mask += width;
    }
  }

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
      if (seat == Player::over || !turn.at_random.contains(seat)) return seat;
      const auto drawn = engine_.states().random_action(*turn.state, seat, (*turn.luck)[seat]);
      if (!drawn) return seat;  // a game always offers its mover a move
      id = *drawn;
    }
  }

  const G& game_;
  const Engine& engine_;
};

}  // namespace tablerules::detail
