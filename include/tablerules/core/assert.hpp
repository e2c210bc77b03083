// TABLERULES_ASSERT(condition, "what went wrong") states what the code relies on.
//
// It compiles to nothing unless TABLERULES_ASSERTIONS is defined, as the CMake option of that name
// does for a whole program. Then a false condition prints the sentence and aborts, and a game's
// `fault` is run after every step.
#pragma once

#include <string_view>

#ifdef TABLERULES_ASSERTIONS

#include <cstdio>
#include <cstdlib>

namespace tablerules::detail {

inline constexpr bool assertions = true;

[[noreturn]] inline void assertion_failed(std::string_view why, const char* file, int line) {
  std::fprintf(stderr, "%s:%d: %.*s\n", file, line, static_cast<int>(why.size()), why.data());
  std::abort();
}

}  // namespace tablerules::detail

#define TABLERULES_ASSERT(condition, why) \
  ((condition) ? void() : ::tablerules::detail::assertion_failed(why, __FILE__, __LINE__))

#else

namespace tablerules::detail {
inline constexpr bool assertions = false;
}  // namespace tablerules::detail

#define TABLERULES_ASSERT(condition, why) static_cast<void>(sizeof((condition) ? 1 : 0))

#endif
