// Positions from outside. They arrive as cells within their bounds, and leave as states or views
// only if the rules could have reached them.
#pragma once

#include <vector>

#include "tablerules/core/detail/misfit.hpp"
#include "tablerules/core/game.hpp"

namespace tablerules::detail {

template <class Rules, class Fields>
Result<Fields, Fault> read_cells(const Rules& rules, const Cell* cells) {
  Fields fields{};
  CellReader reader(rules, cells);
  reader.read(fields);
  if (reader.overfull()) return Fault{"it has more copies of something than the game has"};
  if constexpr (requires { complete(rules, fields); }) complete(rules, fields);
  return fields;
}

template <class Rules>
Result<typename Game<Rules>::State, Fault> load_state(const Game<Rules>& game, const Cell* cells) {
  const Rules& rules = game.rules();
  const auto position = read_cells<Rules, typename Rules::Position>(rules, cells);
  if (!position) return position.error();
  if (const Fault found = find_fault(rules, *position); !found.empty()) return found;
  return Unseal::state(game, *position);
}

// A view is sound if it is the view of some sound state, so no game checks views by itself.
template <class Rules>
Result<typename Game<Rules>::View, Fault> load_view(const Game<Rules>& game, const Cell* cells,
                                                    Player viewer, const Shape& state_shape) {
  const Rules& rules = game.rules();
  using Sight = typename Knowledge<Rules>::Sight;
  const auto seen = read_cells<Rules, Sight>(rules, cells);
  if (!seen) return seen.error();
  const auto view = Unseal::view(game, *seen, viewer);
  const auto sampler = game.sampler(view);
  if (gave_up(sampler)) return gave_up_fault;
  if (!sampler.fits()) return Fault{"no arrangement of the hidden cards fits it"};

  // Loading the witness as a snapshot also checks the fields that snapshots leave out.
  Rng rng;
  std::vector<Cell> witness(static_cast<std::size_t>(state_shape.cells));
  CellWriter(rules, witness.data()).write(*game.resample(sampler, rng));
  if (!within_bounds(state_shape, witness.data())) return Fault{"it implies a number out of range"};
  const auto state = load_state(game, witness.data());
  if (!state) return state.error();
  if (game.view(*state, viewer) != view) return Fault{"it is not what this viewer would see"};
  return view;
}

}  // namespace tablerules::detail
