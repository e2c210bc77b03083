// Stepper, for any Game.
#pragma once

#include <algorithm>
#include <new>

#include "engine/adapter/marking.hpp"
#include "engine/adapter/run_writer.hpp"
#include "engine/adapter/stepping.hpp"
#include "tablerules/play/playout.hpp"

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
};

}  // namespace tablerules::detail
