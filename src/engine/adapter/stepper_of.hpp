// Stepper, for any Game.
#pragma once

#include <algorithm>
#include <new>

#include "engine/adapter/feature_rows.hpp"
#include "engine/adapter/stepping.hpp"

namespace tablerules::detail {

template <class Rules>
class StepperOf final : public Stepping<Game<Rules>> {
  using G = Game<Rules>;
  using State = typename G::State;
  using View = typename G::View;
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
      mark_places(game_, *view, view.viewer(), mask, places);
      mask += game_.facts().player_ids;
    }
  }

#ifndef __EMSCRIPTEN__  // a page would rather have the smaller download
  bool encode(std::span<const Turn> turns, std::span<const Scale> scales, std::span<float> features,
              std::span<const int> places, std::span<std::uint8_t> masks) const override {
    return with_vectors([&]<class Vectors>(Vectors) {
      write_rows<Vectors>(game_, turns, scales, features, places, masks);
    });
  }
#endif
};

}  // namespace tablerules::detail
