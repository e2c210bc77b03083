#include "tool/measure/perft_table.hpp"

#include <cstring>
#include <new>
#include <numeric>
#include <utility>

#include "base/workers.hpp"
#include "tool/system/failure.hpp"

namespace tablerules::tool {

std::uint64_t add_nodes(std::uint64_t a, std::uint64_t b) {
  if (a + b < a) throw BadInput("the count does not fit in 64 bits");
  return a + b;
}

// calloc's pages cost nothing until they are used.
PerftTable::PerftTable(const AnyGame& game, std::size_t megabytes)
    : state_size_(game.engine().description().state_size),
      entries_(megabytes * ((std::size_t{1} << 20) / (sizeof(Entry) + state_size_))),
      memory_(static_cast<std::byte*>(std::calloc(entries_, sizeof(Entry) + state_size_))) {
  if (!memory_) throw std::bad_alloc();
}

std::uint64_t PerftTable::perft(const AnyState& state, int depth, int threads) {
  std::vector<AnyState> roots{state};
  for (; threads > 1 && depth > 2 && std::ssize(roots) < 8 * std::ptrdiff_t{threads}; --depth) {
    for (const AnyState& parent : std::exchange(roots, {})) {
      for (const int action : parent.legal_actions()) roots.push_back(*parent.apply(action));
    }
  }
  std::vector<std::uint64_t> counts(roots.size());
  detail::Workers(threads).run(roots.size(),
                               [&](std::size_t task) { counts[task] = count(roots[task], depth); });
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}, add_nodes);
}

std::uint64_t PerftTable::count(const AnyState& state, int depth) {  // NOLINT(misc-no-recursion)
  // The game's own loop counts the last steps in less time than a look in the table takes.
  constexpr int least_depth = 3;
  const detail::Engine& engine = state.game().engine();
  if (depth < least_depth) return engine.perft(state.bytes(), depth);

  const auto slot = static_cast<std::size_t>(
      detail::mix(state.hash(), static_cast<std::uint64_t>(depth)) % entries_);
  std::byte* const place = memory_.get() + slot * (sizeof(Entry) + state_size_);
  std::mutex& mutex = locks_[slot % locks_.size()];
  Entry entry{};
  {
    const std::lock_guard lock(mutex);
    std::memcpy(&entry, place, sizeof entry);
    if (entry.depth == depth && std::memcmp(place + sizeof entry, &state.bytes(), state_size_) == 0)
      return entry.nodes;
  }
  entry = {0, depth};
  if (depth == least_depth) {
    entry.nodes = engine.perft(state.bytes(), depth);
  } else {
    for (const int action : state.legal_actions())
      entry.nodes = add_nodes(entry.nodes, count(*state.apply(action), depth - 1));
  }
  const std::lock_guard lock(mutex);
  std::memcpy(place, &entry, sizeof entry);
  std::memcpy(place + sizeof entry, &state.bytes(), state_size_);
  return entry.nodes;
}

}  // namespace tablerules::tool
