// The lean build has no exceptions.
#pragma once

#include <exception>
#include <new>

namespace tablerules::detail {

[[noreturn]] inline void out_of_memory() {
#ifdef __cpp_exceptions
  throw std::bad_alloc();
#else
  std::terminate();
#endif
}

// What `body` gives or, if it throws, what `handler` does with that exception in flight.
auto catching(const auto& body, [[maybe_unused]] const auto& handler) {
#ifdef __cpp_exceptions
  try {
    return body();
  } catch (...) {
    return handler();
  }
#else
  return body();
#endif
}

}  // namespace tablerules::detail
