#include "engine/shared_games.hpp"

#include <array>
#include <map>
#include <mutex>
#include <string>
#include <utility>

#include "base/forks.hpp"
#include "base/mutex.hpp"

namespace tablerules::detail {
namespace {

using SharedEngine = std::shared_ptr<const Engine>;

class EnginesInUse {
 public:
  using Key = std::vector<std::string>;  // the game's name, and each option's value

  SharedEngine find(const Key& key) {
    const auto found = engines_.find(key);
    return found == engines_.end() ? nullptr : found->second.lock();
  }

  // Gives the engine to use, which is another if that came first.
  SharedEngine add(const Key& key, SharedEngine engine) {
    if (SharedEngine earlier = find(key)) return earlier;
    if (engines_.size() >= prune_at_) {
      std::erase_if(engines_, [](const auto& entry) { return entry.second.expired(); });
      prune_at_ = 2 * engines_.size() + 8;
    }
    engines_[key] = engine;
    newest_[added_++ % newest_.size()] = engine;
    return engine;
  }

 private:
  std::map<Key, std::weak_ptr<const Engine>> engines_;
  std::size_t prune_at_ = 0;
  // Kept although unused, so that a loop which loads a state and drops it builds no game.
  std::array<SharedEngine, 8> newest_;
  std::size_t added_ = 0;
};

// Never destroyed, since other threads may still load games while the process exits.
template <class T>
union Everlasting {
  T value;

  constexpr Everlasting() : value() {}
  ~Everlasting() {}  // NOLINT(modernize-use-equals-default): that would be deleted
};

Everlasting<Mutex> engines_mutex;

void lock_engines() { engines_mutex.value.lock(); }
void unlock_engines() { engines_mutex.value.unlock(); }

// Else a child could inherit the lock from a thread that it does not have.
[[maybe_unused]] const bool locked_over_forks =
    (on_fork(lock_engines, unlock_engines, unlock_engines), true);

// Only under the lock.
EnginesInUse& engines_in_use() {
  static Everlasting<EnginesInUse> engines;
  return engines.value;
}

SharedEngine find_engine(const EnginesInUse::Key& key) {
  const std::lock_guard lock(engines_mutex.value);
  return engines_in_use().find(key);
}

EnginesInUse::Key key_of(const CatalogEntry& game, const std::vector<Option>& options) {
  EnginesInUse::Key key{std::string(game.title.name)};
  for (const Option& option : options) key.push_back(tidy(option.value));
  return key;
}

}  // namespace

Result<SharedEngine> shared_engine(const CatalogEntry& game, const std::vector<Option>& options) {
  if (SharedEngine known = find_engine(key_of(game, options))) return known;

  const Result<SharedEngine> built = game.create(options);
  if (!built) return built.error();
  // A game may respell its options, so it is filed under its own spelling.
  const EnginesInUse::Key own = key_of(game, (*built)->description().options);
  const std::lock_guard lock(engines_mutex.value);
  return engines_in_use().add(own, *built);
}

}  // namespace tablerules::detail
