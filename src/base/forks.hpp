// A forked child has all of its parent's memory, but only the thread that forked.
#pragma once

#if (defined(__unix__) || defined(__APPLE__)) && !defined(__EMSCRIPTEN__) && \
    !defined(TABLERULES_LEAN)
#include <pthread.h>
#define TABLERULES_HAS_FORK
#endif

namespace tablerules::detail {

using ForkHandler = void (*)();

// Has every later fork call these. Any may be null.
inline void on_fork([[maybe_unused]] ForkHandler before, [[maybe_unused]] ForkHandler in_parent,
                    [[maybe_unused]] ForkHandler in_child) {
#ifdef TABLERULES_HAS_FORK
  pthread_atfork(before, in_parent, in_child);
#endif
}

}  // namespace tablerules::detail
