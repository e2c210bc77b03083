// Plays the games that the library's tournament asks for, and prints its standings.
#include "tablerules/runtime/tournament.hpp"

#include <algorithm>
#include <functional>
#include <mutex>
#include <numeric>

#include <fmt/format.h>

#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tool/commands.hpp"
#include "tool/simulate/progress.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

// By name, so that the order in which they were given changes nothing.
std::vector<Bot> entrants(const std::string& names) {
  std::vector<Bot> bots = must(Bot::parse_list(names));
  std::sort(bots.begin(), bots.end(), [](Bot a, Bot b) { return a.name() < b.name(); });
  if (const auto twice = std::adjacent_find(bots.begin(), bots.end()); twice != bots.end()) {
    throw BadCommandLine("--bots names " + twice->name() + " twice");
  }
  if (bots.size() < 2) throw BadCommandLine("--bots must name two bots or more");
  return bots;
}

// Game `index` of a round.
MatchGame play_match_game(AnyState state, const std::vector<Bot>& bots, std::uint64_t seed,
                          const MatchRound& round, std::size_t index) {
  for (const int action : round.openings[index / 2]) state = must(state.apply(action));
  Plan plan{.seed = seed};
  for (const Player seat : all_seats(state.game().players()))
    plan.bots.push_back(bots[round.bots[(index + static_cast<std::size_t>(seat)) % 2]]);
  MatchGame result;
  const auto listener = [&](const PlayedGame& game) {
    result = {0, game.decisions, game.winners};
    for (const int action : game.actions)
      result.hash = detail::mix(result.hash, static_cast<std::uint64_t>(action) + 1);
  };
  must(simulate_and_watch(state, plan, round.first + index / 2, 1,
                          {.listener = listener, .components = false}));
  return result;
}

Standings play_matches(const Tournament& command, const AnyState& start,
                       const std::vector<Bot>& bots) {
  Progress progress(static_cast<double>(command.games) *
                    static_cast<double>(bots.size() * (bots.size() - 1)) / 2);
  std::mutex mutex;
  std::vector<MatchGame> played;
  for (;;) {
    Standings standings =
        must(tournament_standings(start, bots.size(), command.games, command.seed, played));
    if (standings.to_play.empty()) return standings;
    for (const MatchRound& round : standings.to_play) {
      const std::size_t before = played.size();
      played.resize(before + 2 * round.openings.size());
      must(run_in_parallel(played.size() - before, command.threads, [&](std::size_t index) {
        played[before + index] = play_match_game(start, bots, command.seed, round, index);
        const std::lock_guard lock(mutex);
        progress.add(1);
      }));
    }
  }
}

}  // namespace

void run(const Tournament& command) {
  std::vector<Bot> bots = entrants(command.bots);
  const AnyState start = load(command.source).end();
  const HeldNetworks networks = must(hold_networks(bots, start.game()));
  const Standings standings = play_matches(command, start, bots);
  std::vector<std::string> names(bots.size());
  std::transform(bots.begin(), bots.end(), names.begin(), std::mem_fn(&Bot::name));
  if (command.json) return print(to_json(standings, start.game(), command.seed, names) + '\n');

  std::vector<std::size_t> ranking(bots.size());
  std::iota(ranking.begin(), ranking.end(), std::size_t{0});
  std::stable_sort(ranking.begin(), ranking.end(), [&](std::size_t a, std::size_t b) {
    return standings.ratings[a].rating > standings.ratings[b].rating;
  });
  std::string text =
      fmt::format("{}: {} games in each match\n\n{:<14}rating  95% interval\n",
                  start.game().title().display, standings.matches.front().games, "bot");
  for (const std::size_t bot : ranking) {
    const auto [rating, low, high] = standings.ratings[bot];
    text += fmt::format("{:<14}{:>+6.0f}  {:+.0f} to {:+.0f}\n", names[bot], rating, low, high);
  }
  text += '\n';
  for (const auto& [sides, games, distinct, opening, wins] : standings.matches) {
    text += fmt::format(
        "{} wins {:.1f}% ({:.1f} to {:.1f}) against {}; {} distinct games{}\n", names[sides[0]],
        100 * wins.rate, 100 * wins.low, 100 * wins.high, names[sides[1]], distinct,
        opening == 0 ? "" : fmt::format(", with {} random decisions first", opening));
  }
  print(text);
}

}  // namespace tablerules::tool
