#pragma once

#include <string>
#include <string_view>

#include <boost/config.hpp>

#include "tablerules/runtime/detail/engine.hpp"

namespace tablerules::detail {

// Ends a call on an outside game, or the program where there are no exceptions.
[[noreturn]] inline void report_bug(std::string_view game, std::string_view why) {
  const std::string message = "the game " + printable(game) + " has a bug: " + printable(why);
#ifdef BOOST_NO_EXCEPTIONS
  give_up(message);
#else
  throw BrokenGame(message);
#endif
}

}  // namespace tablerules::detail
