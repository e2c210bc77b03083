// Elo ratings from matches between pairs of bots.
#pragma once

#include <cstddef>
#include <vector>

#include "tablerules/core/result.hpp"

namespace tablerules {

// Games in which two bots held all the seats.
struct Pairing {
  std::size_t first = 0;
  std::size_t second = 0;
  int first_seats = 1;
  int second_seats = 1;
  double games = 0;
  double first_wins = 0;  // with its seats' share of each draw
  double weight = 1;      // how many independent games each is worth, for the intervals
};

struct Rating {
  double rating = 0;  // the mean is 0, and 400 more means ten times the odds, seat for seat
  double low = 0;     // the 95% interval
  double high = 0;
};

// For each bot, as numbered from 0. Every one must have met every other.
Result<std::vector<Rating>> elo_ratings(std::vector<Pairing> pairings);

}  // namespace tablerules
