// The names that add_bot has given to networks.
#include <algorithm>
#include <memory>

#include "learn/network.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/network.hpp"

namespace tablerules {
namespace {

// The entry stays for ever. Its network goes once the name is added again and nothing holds it.
struct NamedNetwork : detail::AddedBot {
  std::string name_text;
  std::string hash_text;
  std::weak_ptr<const detail::Network> network;
  mutable std::shared_ptr<const detail::Network> owner;  // touched only by its successor

  static const NamedNetwork* of(const AddedBot* bot) {
    return static_cast<const NamedNetwork*>(bot);
  }
};

std::optional<Error> check_bot_name(const std::string& name) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_.";
  if (name.size() > 40 || name.find_first_not_of(allowed) != name.npos || name[0] < 'a') {
    return Error{Cause::bad_argument,
                 "a bot's name must be a letter and then up to 39 letters, digits, dots, hyphens "
                 "or underscores, not " +
                     quote(name)};
  }
  const Result<Bot> known = Bot::parse(name);
  const bool is_bot = known && known->added == nullptr;
  const bool is_sitter = name == "own" || name == "agent" || name == "person";
  if (!is_bot && !is_sitter && name != "skill") return std::nullopt;
  return Error{Cause::bad_argument, "the name " + quote(name) + " is the library's own"};
}

std::optional<Error> check_fit(Bot bot, const detail::Network& network, const AnyGame& game) {
  const auto misfit = [&](const std::string& why) {
    return Error{Cause::bad_argument, "the bot " + quote(bot.name()) + ' ' + why, "other-network"};
  };
  if (const AnyGame& own = network.encoding().game(); own != game) {
    if (own.title().name != game.title().name) {
      return misfit("is a network for " + std::string(own.title().name) + ", not for " +
                    std::string(game.title().name));
    }
    const auto [its, given] =
        std::mismatch(own.options().begin(), own.options().end(), game.options().begin(),
                      [](const Option& a, const Option& b) { return a.value == b.value; });
    return misfit("is a network for other options: " + its->name + '=' +
                  detail::printable(its->value, 120) + ", not " +
                  detail::printable(given->value, 120));
  }
  if (bot.iterations > 0 && network.values() < game.players() &&
      game.facts().payoff_kind == PayoffKind::general) {
    return misfit("needs a value for each seat to search a game with general payoffs");
  }
  return std::nullopt;
}

}  // namespace

std::optional<Error> add_bot(std::string_view name, std::string_view file) {
  auto entry = std::make_unique<NamedNetwork>();
  entry->name_text = detail::tidy(name);
  if (auto error = check_bot_name(entry->name_text)) return error;
  Result<detail::Network> network = detail::Network::read(file);
  if (!network) return network.error();

  // Workers add the same network again for each task, and their bots must stay equal.
  if (const NamedNetwork* known = NamedNetwork::of(detail::added_bot(entry->name_text))) {
    const auto held = known->network.lock();
    if (held && held->hash() == network->hash() &&
        held->encoding().game() == network->encoding().game())
      return std::nullopt;
  }
  entry->hash_text = network->hash();
  entry->name = entry->name_text.c_str();
  entry->hash = entry->hash_text.c_str();
  entry->network = entry->owner = std::make_shared<const detail::Network>(*std::move(network));

  NamedNetwork* const added = entry.release();
  while (!detail::newest_added_bot.compare_exchange_weak(added->earlier, added)) continue;
  if (const NamedNetwork* replaced =
          NamedNetwork::of(detail::added_bot(added->name, added->earlier)))
    replaced->owner.reset();
  return std::nullopt;
}

Result<HeldNetworks> hold_networks(std::span<Bot> bots, const AnyGame& game) {
  HeldNetworks held;
  for (Bot& bot : bots) {
    if (bot.added == nullptr) continue;
    auto& network = held.emplace_back();
    while (!(network = NamedNetwork::of(bot.added)->network.lock()))
      bot.added = detail::added_bot(bot.added->name);
    if (auto error = check_fit(bot, *network, game)) return *error;
  }
  return held;
}

}  // namespace tablerules
