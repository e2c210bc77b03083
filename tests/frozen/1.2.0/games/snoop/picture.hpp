// The drawing follows from the declared fields.
#pragma once

#include "game.hpp"
#include "tablerules/text/client.hpp"

namespace tablerules::snoop {

inline Message lesson_text(const Rules& rules) {
  return say("You have {turns} turn{turns:s} in all.", {{"turns", rules.options.turns}});
}
inline Message chance_name(const Rules& /*rules*/) { return say("the butler"); }
inline Message notice_text(const Rules& /*rules*/) { return say("These cards are our own."); }

}  // namespace tablerules::snoop
