// Perft over threads, with or without a table.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "base/exceptions.hpp"
#include "base/workers.hpp"
#include "tablerules/runtime/limits.hpp"
#include "tablerules/runtime/parallel.hpp"

namespace tablerules {
namespace {

// A sum stops here, and so stays there.
constexpr std::uint64_t too_many_nodes = ~std::uint64_t{0};

std::uint64_t add_nodes(std::uint64_t a, std::uint64_t b) {
  return a + std::min(b, too_many_nodes - a);
}

// The sum of count(position, depth left) over enough positions that the threads finish together.
Result<std::uint64_t> split_perft(const AnyState& state, int depth, int threads, auto count) {
  if (auto error = detail::check_threads(threads)) return *error;
  if (depth < 0 || depth > limits::perft_depth) {
    return Error{depth < 0 ? Cause::bad_argument : Cause::over_limit,
                 "depth must be from 0 to " + std::to_string(limits::perft_depth) + ", not " +
                     std::to_string(depth)};
  }
  std::vector<AnyState> roots{state.without_limits()};
  for (; threads > 1 && depth > 2 && std::ssize(roots) < std::min(64 * threads, 512); --depth) {
    for (const AnyState& parent : std::exchange(roots, {})) {
      for (const int action : parent.legal_actions()) roots.push_back(*parent.apply(action));
    }
  }
  std::vector<std::uint64_t> counts(roots.size());
  detail::Workers(threads).run(roots.size(),
                               [&](std::size_t task) { counts[task] = count(roots[task], depth); });
  std::uint64_t nodes = 0;
  for (const std::uint64_t part : counts) nodes = add_nodes(nodes, part);
  if (nodes == too_many_nodes) return Error{Cause::over_limit, "the count does not fit in 64 bits"};
  return nodes;
}

}  // namespace

Result<std::uint64_t> perft(const AnyState& state, int depth, int threads) {
  return split_perft(state, depth, threads, [](const AnyState& root, int left) {
    return root.game().engine().perft(root.bytes(), left);
  });
}

class PerftTable::Entries {
 public:
  // calloc's pages cost nothing until they are used.
  Entries(const AnyGame& game, std::size_t megabytes)
      : game_(game),
        state_size_(game.engine().description().state_size),
        size_(std::clamp<std::size_t>(megabytes, 1, SIZE_MAX >> 20) *
              ((std::size_t{1} << 20) / (sizeof(Entry) + state_size_))),
        memory_(static_cast<std::byte*>(std::calloc(size_, sizeof(Entry) + state_size_))) {
    if (!memory_) detail::out_of_memory();
  }

  const AnyGame& game() const { return game_; }

  std::uint64_t count(const AnyState& state, int depth) {  // NOLINT(misc-no-recursion)
    // The game's own loop counts the last steps in less time than a look in the table takes.
    constexpr int least_depth = 3;
    if (depth < least_depth) return game_.engine().perft(state.bytes(), depth);

    const auto slot = static_cast<std::size_t>(
        detail::mix(state.hash(), static_cast<std::uint64_t>(depth)) % size_);
    std::byte* const place = memory_.get() + slot * (sizeof(Entry) + state_size_);
    detail::Mutex& mutex = locks_[slot % locks_.size()];
    Entry entry{};
    {
      const std::lock_guard lock(mutex);
      std::memcpy(&entry, place, sizeof entry);
      if (entry.depth == depth &&
          std::memcmp(place + sizeof entry, &state.bytes(), state_size_) == 0)
        return entry.nodes;
    }
    entry = {0, depth};
    if (depth == least_depth) {
      entry.nodes = game_.engine().perft(state.bytes(), depth);
    } else {
      for (const int action : state.legal_actions()) {
        entry.nodes = add_nodes(entry.nodes, count(*state.apply(action), depth - 1));
        if (entry.nodes == too_many_nodes) break;
      }
    }
    const std::lock_guard lock(mutex);
    std::memcpy(place, &entry, sizeof entry);
    std::memcpy(place + sizeof entry, &state.bytes(), state_size_);
    return entry.nodes;
  }

 private:
  struct Entry {  // and then the state's bytes
    std::uint64_t nodes;
    std::int64_t depth;  // 0 in an empty one
  };
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  AnyGame game_;
  std::size_t state_size_;
  std::size_t size_;
  std::unique_ptr<std::byte, Free> memory_;
  std::array<detail::Mutex, 256> locks_;
};

PerftTable::PerftTable(const AnyGame& game, std::size_t megabytes)
    : entries_(std::make_shared<Entries>(game, megabytes)) {}

Result<std::uint64_t> PerftTable::perft(const AnyState& state, int depth, int threads) {
  if (state.game() != entries_->game()) {
    return Error{Cause::bad_argument, "the table is for another game, or other options"};
  }
  return split_perft(state, depth, threads, [this](const AnyState& root, int left) {
    return entries_->count(root, left);
  });
}

}  // namespace tablerules
