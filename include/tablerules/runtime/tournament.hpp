// A match between every two of some bots, and their ratings. The caller plays the games, so a bot
// may be anything. See docs/reports.md.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tablerules/runtime/any_state.hpp"
#include "tablerules/runtime/ratings.hpp"
#include "tablerules/runtime/report.hpp"

namespace tablerules {

inline constexpr std::size_t max_tournament_bots = 256;
inline constexpr std::uint64_t max_match_games = 10'000'000;

// How a game of a match went, from the end of its opening.
struct MatchGame {
  std::uint64_t hash = 0;  // any hash of its actions
  int decisions = 0;
  PlayerSet winners{};
};

// Pairs of games that a match needs. Both games of a pair begin with its opening, and go on as the
// game of its number in a run with the tournament's seed. The bots take alternate seats: first from
// bots[0], and then from bots[1].
struct MatchRound {
  std::array<std::size_t, 2> bots{};
  std::uint64_t first = 0;                   // the number of the first pair
  std::vector<std::vector<int>> openings{};  // action ids, for each pair
};

struct Standings {
  struct Match {
    std::array<std::size_t, 2> bots{};
    std::uint64_t games = 0;
    std::uint64_t distinct = 0;  // games that differ in a step, or in who sat where
    int opening = 0;             // the most decisions that were made at random
    Report::Share wins{};        // the first bot's, with its seats' share of each draw
  };

  // Until this is empty, there are no ratings or matches.
  std::vector<MatchRound> to_play{};
  std::vector<Rating> ratings{};  // by bot
  std::vector<Match> matches{};
};

// Begin with nothing played. Then play each round of `to_play` in order, add its games to `played`,
// and ask again. `games` is for each match, and is rounded up to whole pairs.
Result<Standings> tournament_standings(const AnyState& start, std::size_t bots, std::uint64_t games,
                                       std::uint64_t seed, std::span<const MatchGame> played);

// As `tablerules tournament --json` prints it; or {"to_play": [...]}. There is a name for each bot.
std::string to_json(const Standings& standings, const AnyGame& game, std::uint64_t seed,
                    std::span<const std::string> names);

}  // namespace tablerules
