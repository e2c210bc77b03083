// TABLERULES_ASSERT(condition, "what went wrong") states what the code relies on.
//
// In a module, a false condition ends the call with an error that says so. Elsewhere it compiles to
// nothing, unless TABLERULES_ASSERTIONS is defined, as the CMake option of that name does: then it
// prints the sentence and aborts, as it does in a module that has no exceptions. That option also
// runs a game's `fault` after every step.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

#if defined(TABLERULES_MODULE) || defined(TABLERULES_ASSERTIONS)
#define TABLERULES_CHECKED
#define TABLERULES_ASSERT(condition, why) \
  ((condition) ? void() : ::tablerules::detail::assertion_failed(why, __FILE__, __LINE__))
#else
#define TABLERULES_ASSERT(condition, why) static_cast<void>(sizeof((condition) ? 1 : 0))
#endif

namespace tablerules::detail {

// Whether TABLERULES_ASSERT is compiled.
#ifdef TABLERULES_CHECKED
inline constexpr bool is_checked = true;
#else
inline constexpr bool is_checked = false;
#endif

// Whether the slow checks of every step are too.
#ifdef TABLERULES_ASSERTIONS
inline constexpr bool assertions = true;
#else
inline constexpr bool assertions = false;
#endif

struct FailedAssertion : std::logic_error {
  using logic_error::logic_error;
};

[[noreturn]] inline void give_up(const std::string& why) {
#if defined(TABLERULES_MODULE) && defined(__cpp_exceptions)
  throw FailedAssertion(why);
#else
  std::fprintf(stderr, "%s\n", why.c_str());
  std::abort();
#endif
}

// Out of line, or a flattened function would build the sentence at every assertion.
[[noreturn, gnu::cold, gnu::noinline]] inline void assertion_failed(std::string_view why,
                                                                    const char* path, int line) {
  std::string_view file = path;
  file.remove_prefix(file.find_last_of("/\\") + 1);
  give_up(std::string(why) + " (" + std::string(file) + ':' + std::to_string(line) + ')');
}

[[noreturn, gnu::cold, gnu::noinline]] inline void past_capacity(const char* holder,
                                                                 std::size_t capacity) {
  give_up(std::string(holder) + " is past its capacity of " + std::to_string(capacity));
}

constexpr void assert_room(const char* holder, std::size_t size, std::size_t capacity) {
  if (is_checked && size > capacity) past_capacity(holder, capacity);
}

}  // namespace tablerules::detail
