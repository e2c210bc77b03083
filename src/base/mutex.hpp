#pragma once

#include <atomic>
#include <mutex>

namespace tablerules::detail {

#ifdef TABLERULES_LEAN
// The lean build starts no threads and links no library of them, but its host's may share a game.
class Mutex {
 public:
  void lock() {
    while (held_.test_and_set(std::memory_order_acquire)) {
    }
  }
  void unlock() { held_.clear(std::memory_order_release); }

 private:
  std::atomic_flag held_;
};
#else
using Mutex = std::mutex;
#endif

}  // namespace tablerules::detail
