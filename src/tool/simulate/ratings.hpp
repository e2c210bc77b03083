// Elo ratings from matches between pairs of bots.
#pragma once

#include <cstddef>
#include <vector>

namespace tablerules::tool {

// Games in which two bots held all the seats.
struct Pairing {
  std::size_t first = 0;
  std::size_t second = 0;
  int first_seats = 1;
  int second_seats = 1;
  double games = 0;
  double first_wins = 0;  // with its seats' share of each draw
};

struct Rating {
  double rating = 0;  // the mean is 0, and 400 more means ten times the odds, seat for seat
  double low = 0;     // the 95% interval
  double high = 0;
};

// Every bot must have met every other.
std::vector<Rating> rate(std::size_t bots, std::vector<Pairing> pairings);

}  // namespace tablerules::tool
