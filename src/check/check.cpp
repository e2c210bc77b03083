#include "check/check.hpp"

#include <array>

#include "check/promises.hpp"

namespace tablerules::checks {

std::span<const Promise> promises() {
  static constexpr std::array all{
      Promise{"play", "games end, within their bounds", [](Trial& trial) { trial.play(); }, true},
      Promise{"moves", "offer and refuse agree, on states and on views", test_moves, true},
      Promise{"chance", "random moves follow the weights", test_chance},
      Promise{"positions", "every position is sound, and its snapshot is whole", test_positions,
              true},
      Promise{"results", "scores, winners and payoffs keep to what is declared", test_results},
      Promise{"text", "records, snapshots, views and events read back", test_text},
      Promise{"loading", "whatever loads is safe to play", test_loading},
      Promise{"order", "seats that act at once may act in any order", test_order},
      Promise{"events", "events tell a viewer nothing that its view does not keep", test_events},
      Promise{"views", "a view holds nothing that its events hid", test_views},
      Promise{"samples", "samples fit their view, and can be the truth", test_samples},
      Promise{"secrets", "no answer to a viewer depends on a secret", test_secrets},
      Promise{"observations", "observations fit their layout", test_observations},
      Promise{"guide", "labels, components and derived figures are whole", test_guide},
      Promise{"bots", "neither slices nor rivals' sealed moves change a bot's choice", test_bots},
      Promise{"simulation", "a seed gives the same games, however they are split", test_simulation},
  };
  return all;
}

std::optional<Breach> find_breach(const Promise& promise, Trial& trial) {
  try {
    promise.test(trial);
  } catch (const Breach& breach) {
    return breach;
  }
  return std::nullopt;
}

}  // namespace tablerules::checks
