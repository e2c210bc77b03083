// A twin of a state is another that some viewer cannot tell from it.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::detail {

// An action of `seat` in `twin` that tells the viewer what `action` does in `state`, where it is
// legal. A mover knows its own action, so for it no other will do.
inline std::optional<int> lookalike(const AnyState& state, Player seat, int action,
                                    const AnyState& twin, Player viewer) {
  const std::vector<Row> seen = state.events(action, viewer, seat).value();
  const auto looks_alike = [&](int other) {
    if ((twin.queries().check)(twin.bytes(), seat, other)) return false;
    return twin.events(other, viewer, seat).value() == seen;
  };
  if (looks_alike(action)) return action;
  if (seat == viewer) return std::nullopt;
  const std::vector<int> others = twin.legal_actions(seat);
  const auto found = std::find_if(others.begin(), others.end(), looks_alike);
  return found == others.end() ? std::nullopt : std::optional(*found);
}

}  // namespace tablerules::detail
