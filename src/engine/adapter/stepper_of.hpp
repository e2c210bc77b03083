// Stepper, for any Game.
#pragma once

#include <algorithm>
#include <new>

#include "engine/adapter/encoder_of.hpp"
#include "engine/adapter/marking.hpp"
#include "engine/adapter/run_writer.hpp"
#include "engine/adapter/stepping.hpp"
#include "tablerules/core/detail/speed.hpp"
#include "tablerules/play/search.hpp"

namespace tablerules::detail {

template <class Rules>
class StepperOf final : public Stepping<Game<Rules>> {
  using G = Game<Rules>;
  using State = typename G::State;
  using View = typename G::View;
  using Sight = typename Knowledge<Rules>::Sight;
  using Stepping<G>::game_;
  using Stepping<G>::engine_;

 public:
  using Stepping<G>::Stepping;

  void look(std::span<const Turn> turns, std::span<Bytes> views) const override {
    Bytes* view = views.data();
    for (const Turn& turn : turns) {
      new (view++->data.data()) View(game_.view(unbox<State>(*turn.state), turn.viewer));
    }
  }

  void observe(std::span<const Bytes> views, std::span<Cell> out, Frame frame) const override {
    const auto size = static_cast<std::size_t>(game_.facts().observation_size);
    constexpr std::size_t spare = Stepper::spare_cells;
    const std::size_t with_room = (std::max(out.size(), spare) - spare) / size;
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
    std::uint8_t* mask = zeros.data();
    for (const Bytes& bytes : views) {
      const View& view = unbox<View>(bytes);
      mark(*view, view.viewer(), mask, places);
      mask += game_.facts().player_ids;
    }
  }

#ifndef __EMSCRIPTEN__  // a page would rather have the smaller download
  bool encode(std::span<const Turn> turns, std::span<const Scale> scales, std::span<float> features,
              std::span<const int> places, std::span<std::uint8_t> masks) const override {
    const std::size_t width = features.size() / turns.size();
    const std::size_t actions = masks.size() / turns.size();
    // Both arrays in one pass, so that the rules list the moves while memory takes the features.
    return with_vectors([&]<class Vectors>(Vectors) {
      for (std::size_t row = 0; row < turns.size(); ++row) {
        const Player viewer = is_seat(turns[row].viewer) ? turns[row].viewer : Player::spectator;
        const Sight& seen = seen_by(viewer, unbox<State>(*turns[row].state));
        if (width > 0)
          write_features<Vectors>(seen, viewer, scales, features.subspan(row * width, width));
        if (actions > 0) write_mask(seen, viewer, places, masks.subspan(row * actions, actions));
      }
    });
  }
#endif

 private:
  // Without secrets that is the position itself, and no copy.
  decltype(auto) seen_by([[maybe_unused]] Player viewer, const State& state) const {
    if constexpr (HasSecrets<Rules>) {
      return sight(game_.rules(), *state, viewer);
    } else {
      return *state;
    }
  }

  template <class Vectors>
  void write_features(const Sight& seen, Player viewer, std::span<const Scale> scales,
                      std::span<float> row) const {
    RunWriter<Rules, Vectors, float> fields(game_.rules(), row.data(), to_int(side_of(viewer)),
                                            scales.data());
    if (!scales.empty()) fields("", seen);
    if constexpr (requires { &OwnEncoding<Rules>::features; }) {
      const std::span<float> rest(fields.end(), row.data() + row.size());
      clear_features<Vectors>(rest);
      FeatureWriter own(rest);
      write_own_features(game_.rules(), seen, viewer, own);
    }
  }

  void write_mask(const Sight& seen, Player viewer, [[maybe_unused]] std::span<const int> places,
                  std::span<std::uint8_t> row) const {
    std::fill(row.begin(), row.end(), std::uint8_t{0});
    if constexpr (HasOwnActions<OwnEncoding<Rules>>) {
      mark_own_actions(game_, seen, viewer, row);
    } else {
      mark(seen, viewer, row.data(), places);
    }
  }

  // Out of line, so that the menus are compiled once for both its callers.
  TABLERULES_FLATTEN [[gnu::noinline]] void mark(const Sight& seen, Player viewer,
                                                 std::uint8_t* zeros,
                                                 std::span<const int> places) const {
    Unseal::with_menu(game_, &seen, viewer, [&](const auto& menu) {
      if (places.empty()) return mark_ids(game_, menu, zeros);
      const int* const place =
          places.data() + std::ptrdiff_t{game_.facts().player_ids} * to_int(viewer);
      menu.for_each([&](auto move, int /*weight*/) { zeros[place[game_.id_unchecked(move)]] = 1; });
    });
  }
};

}  // namespace tablerules::detail
