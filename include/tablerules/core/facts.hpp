// The values that are the same for every game: its facts and its results.
#pragma once

#include <algorithm>
#include <cstdint>

#include "tablerules/core/player.hpp"
#include "tablerules/core/values.hpp"

namespace tablerules {

// How the seats' payoffs at the end are related: they sum to 0, anyhow, or are all the same.
enum class PayoffKind : std::uint8_t { zero_sum, general, shared };

struct Facts {
  int players = 0;
  int player_ids = 0;  // action ids from 0 are the players', and
  int chance_ids = 0;  // these many after them are chance's
  int max_moves = 0;   // in one list
  int max_events = 0;  // from one step
  int min_score = 0;
  int max_score = 0;
  int max_player_steps = 0;
  int max_chance_steps = 0;  // or `unbounded`
  int observation_size = 0;
  bool has_secrets = false;
  PayoffKind payoff_kind = PayoffKind::zero_sum;
  double min_payoff = 0;  // the bounds of `returns`
  double max_payoff = 0;
};

using Scores = List<int, max_players>;
using Returns = List<double, max_players>;

// How an observation numbers the seats: as at the table, or clockwise with the viewer as 0.
enum class Frame : std::uint8_t { by_seat, relative };

namespace detail {

inline PlayerSet highest_scorers(const Scores& scores) {
  const int best = *std::max_element(scores.begin(), scores.end());
  PlayerSet seats;
  for (std::size_t seat = 0; seat < scores.size(); ++seat) {
    seats.insert_if(scores[seat] == best, static_cast<Player>(seat));
  }
  return seats;
}

// Each seat's share of the win, less the mean share.
inline Returns shares_of_win(PlayerSet winners, int players) {
  Returns result;
  for (const Player seat : all_seats(players)) {
    const double share = winners.contains(seat) ? 1.0 / winners.size() : 0.0;
    result.push_back(winners.empty() ? 0.0 : share - 1.0 / players);
  }
  return result;
}

}  // namespace detail
}  // namespace tablerules
