// All of a game's text, for translation. See text/message.hpp and docs/translating.md.
#pragma once

#include <functional>
#include <string>

#include "tablerules/runtime/any_game.hpp"

namespace tablerules {

// JSON: the messages of its title, summary, lesson, seats, options and components.
std::string messages_json(const AnyGame& game);

// Calls use(place, message) for every message that a host may have to look up under these options,
// some of them many times. A place is like "event buoy-lost".
using UseMessage = std::function<void(const std::string&, const Message&)>;
void for_each_message(const AnyGame& game, const UseMessage& use);

}  // namespace tablerules
