// Perft that remembers the counts of positions.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::tool {

// Throws where the sum would pass 64 bits, which a table brings within reach.
std::uint64_t add_nodes(std::uint64_t a, std::uint64_t b);

// An entry's key is the whole state, so two positions are never taken for one.
class PerftTable {
 public:
  PerftTable(const AnyGame& game, std::size_t megabytes);

  std::uint64_t perft(const AnyState& state, int depth, int threads);

 private:
  struct Entry {  // and then the state's bytes
    std::uint64_t nodes;
    std::int64_t depth;  // 0 in an empty one
  };
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::uint64_t count(const AnyState& state, int depth);

  std::size_t state_size_;
  std::size_t entries_;
  std::unique_ptr<std::byte, Free> memory_;
  std::array<std::mutex, 256> locks_;
};

}  // namespace tablerules::tool
