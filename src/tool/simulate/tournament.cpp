// Every pair of bots plays the same numbered games, in alternate seats that rotate.
#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "tablerules/runtime/ratings.hpp"
#include "tool/commands.hpp"
#include "tool/json.hpp"
#include "tool/simulate/workload.hpp"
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

class RoundRobin {
 public:
  RoundRobin(const Tournament& command, const AnyState& start, const std::vector<Bot>& bots)
      : command_(command),
        start_(start),
        bots_(bots),
        progress_(static_cast<double>(command.games) *
                  static_cast<double>(bots.size() * (bots.size() - 1)) / 2) {}

  std::vector<Pairing> play() && {
    // At a table of three or five, each has the spare seat in half of the games.
    const std::uint64_t swapped = players() % 2 == 0 ? 0 : command_.games / 2;
    for (std::size_t a = 0; a < bots_.size(); ++a) {
      for (std::size_t b = a + 1; b < bots_.size(); ++b) {
        meet(a, b, 0, command_.games - swapped);
        if (swapped > 0) meet(b, a, command_.games - swapped, swapped);
      }
    }
    return std::move(pairings_);
  }

 private:
  int players() const { return start_.game().players(); }

  void meet(std::size_t a, std::size_t b, std::uint64_t first, std::uint64_t games) {
    Plan plan{.seed = command_.seed, .rotate = true};
    for (int place = 0; place < players(); ++place)
      plan.bots.push_back(bots_[place % 2 == 0 ? a : b]);
    const Totals totals = play_games({start_, plan, first, games}, command_.threads, progress_, {});
    Pairing pairing{a, b, (players() + 1) / 2, players() / 2, static_cast<double>(totals.games)};
    pairing.first_wins = static_cast<double>(totals.draws) * pairing.first_seats / players();
    for (std::size_t place = 0; place < plan.bots.size(); place += 2) {
      pairing.first_wins += static_cast<double>(totals.bot_wins[place]) / whole_win;
    }
    pairings_.push_back(pairing);
  }

  const Tournament& command_;
  const AnyState& start_;
  const std::vector<Bot>& bots_;
  Progress progress_;
  std::vector<Pairing> pairings_;
};

}  // namespace

void run(const Tournament& command) {
  const std::vector<Bot> bots = entrants(command.bots);
  const AnyState start = load(command.source).end();
  const AnyGame& game = start.game();
  if (game.players() < 2 || game.facts().payoff_kind == PayoffKind::shared) {
    throw BadInput("a tournament needs a game whose seats play against each other");
  }
  const std::vector<Pairing> pairings = RoundRobin(command, start, bots).play();
  const std::vector<Rating> ratings = must(elo_ratings(pairings));
  std::vector<std::size_t> ranking(bots.size());
  std::iota(ranking.begin(), ranking.end(), std::size_t{0});
  std::stable_sort(ranking.begin(), ranking.end(), [&](std::size_t a, std::size_t b) {
    return ratings[a].rating > ratings[b].rating;
  });

  Json json{{"game", game.title().name}, {"seed", std::to_string(command.seed)}};
  std::string text = fmt::format("{}: {} games for each pair\n\n{:<14}rating  95% interval\n",
                                 game.title().display, command.games, "bot");
  for (const std::size_t bot : ranking) {
    const auto [rating, low, high] = ratings[bot];
    json["ratings"][bots[bot].name()] = {{"rating", rating}, {"low", low}, {"high", high}};
    text +=
        fmt::format("{:<14}{:>+6.0f}  {:+.0f} to {:+.0f}\n", bots[bot].name(), rating, low, high);
  }
  for (const Pairing& each : pairings) {
    json["matches"].push_back(
        {{"bots", Json::array({bots[each.first].name(), bots[each.second].name()})},
         {"seats", {each.first_seats, each.second_seats}},
         {"wins", {each.first_wins, each.games - each.first_wins}}});
  }
  print(command.json ? dump(json) + '\n' : text);
}

}  // namespace tablerules::tool
