// The games that modules add to the list.
#include "engine/catalog.hpp"

#include <algorithm>
#include <atomic>
#include <string>

#include "base/shared_library.hpp"
#include "base/text.hpp"
#include "engine/module/remote.hpp"
#include "tablerules/runtime/module.hpp"

namespace tablerules {
namespace {

// Each module makes a new list, and none is ever freed. So readers need no lock, in any thread, in
// a forked child, or while the process exits.
struct GameList {
  const void* module;
  detail::wire::Remote<detail::CatalogEntry> added;
  const GameList* earlier = nullptr;
  std::vector<const detail::CatalogEntry*> games{};
};

std::atomic<const GameList*> newest_list = nullptr;

std::span<const detail::CatalogEntry* const> games_of(const GameList* list) {
  return list != nullptr ? std::span(list->games) : detail::built_in_games();
}

std::optional<Error> other_release(const detail::wire::Exports& module) {
  const std::string_view full = TABLERULES_VERSION;
  const std::string ours(full.substr(0, full.rfind('.')));
  if (module.release == ours && module.edition == detail::wire::edition) return {};
  const std::string theirs = detail::printable(module.release, 20);
  return Error{Cause::bad_argument, "the module was built for " +
                                        (theirs == ours ? "another version of " : std::string()) +
                                        "tablerules " + theirs +
                                        "; build it again against this one, " + std::string(full)};
}

std::optional<Error> unusable_name(std::string_view name, const GameList* list) {
  if (name.empty() || detail::printable(name) != name || name.find_first_of(" #:") != name.npos) {
    return Error{Cause::bad_argument, "a game's name must be one word, not " + quote(name)};
  }
  for (const detail::CatalogEntry* game : games_of(list)) {
    if (detail::as_name(game->title.name) != detail::as_name(name)) continue;
    return Error{Cause::bad_argument, "there is already a game named " + quote(game->title.name)};
  }
  return std::nullopt;
}

}  // namespace

const detail::CatalogEntry* detail::entry_of_module(const void* module) {
  const auto* exports = static_cast<const wire::Exports*>(module);
  return new wire::Remote<CatalogEntry>({exports, exports->game});
}

std::span<const detail::CatalogEntry* const> detail::catalog() { return games_of(newest_list); }

Result<std::vector<Title>> register_module(const void* module) {
  using Entry = detail::wire::Remote<detail::CatalogEntry>;
  if (module == nullptr) return Error{Cause::bad_argument, "module is NULL"};
  const auto* exports = static_cast<const detail::wire::Exports*>(module);
  if (auto error = other_release(*exports)) return *error;

  // NOLINTNEXTLINE(modernize-make-unique): an entry cannot be moved
  std::unique_ptr<GameList> list(
      new GameList{module, Entry({exports, exports->game}), newest_list});
  std::vector<Title> titles{list->added.title};
  do {
    for (const GameList* known = list->earlier; known != nullptr; known = known->earlier) {
      if (known->module == module) return titles;
    }
    if (auto error = unusable_name(list->added.title.name, list->earlier)) return *error;
    const auto games = games_of(list->earlier);
    list->games.assign(games.begin(), games.end());
    list->games.push_back(&list->added);
  } while (!newest_list.compare_exchange_strong(list->earlier, list.get()));
  static_cast<void>(list.release());  // NOLINT(bugprone-unused-return-value): newest_list has it
  return titles;
}

Result<std::vector<Title>> load_module(std::string_view path) {
  const auto about_file = [&](Error error) {
    error.message = detail::printable(path, 300) + ": " + error.message;
    return error;
  };
  const Result<const void*> opened = detail::open_module(path);
  if (!opened) return about_file(opened.error());
  Result<std::vector<Title>> titles = register_module(*opened);
  return titles ? titles : about_file(titles.error());
}

}  // namespace tablerules
