// A game explained at the terminal, from its own lesson, components and labels.
#pragma once

#include <string>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::tool {

// The lesson, the actions, and what else can be asked about.
std::string teach(const AnyGame& game);

// A table of components, one component, a kind of action, or a word of the lesson. An error
// suggests what was meant.
Result<std::string> explain(const AnyGame& game, const std::string& thing);

// What one of the viewer's legal actions would do.
std::string foretell(const AnyView& view, int action);

}  // namespace tablerules::tool
