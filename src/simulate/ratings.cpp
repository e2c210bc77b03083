// Bradley and Terry's model: a seat wins in proportion to its bot's strength. The likeliest
// strengths are found by Newton's method, whose matrix also gives their variances.
#include "tablerules/runtime/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <string>
#include <utility>

#include "tablerules/core/player.hpp"

namespace tablerules {
namespace {

using Matrix = std::vector<std::vector<double>>;

// In place, by Gauss and Jordan. The matrix is positive definite, so it needs no pivoting.
void invert(Matrix& matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double scale = std::exchange(matrix[pivot][pivot], 1);
    for (double& entry : matrix[pivot]) entry /= scale;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double times = std::exchange(matrix[row][pivot], 0);
      for (std::size_t at = 0; at < matrix.size(); ++at)
        matrix[row][at] -= times * matrix[pivot][at];
    }
  }
}

Result<std::size_t> count_bots(const std::vector<Pairing>& pairings) {
  std::set<std::pair<std::size_t, std::size_t>> met;
  std::uint64_t bots = 0;
  for (std::size_t at = 0; at < pairings.size(); ++at) {
    const auto& [a, b, a_seats, b_seats, games, wins, weight] = pairings[at];
    const auto bad = [&](const char* why) {
      return Error{Cause::bad_argument, "match " + std::to_string(at) + ": " + why};
    };
    if (a == b) return bad("a bot cannot meet itself");
    if (a_seats < 1 || b_seats < 1 || a_seats > max_players - b_seats)
      return bad("each bot needs a seat, at a table of up to eight");
    if (!(wins >= 0 && wins <= games && games <= 1e15))
      return bad("the wins must be from 0 to the games, and those at most 10^15");
    if (!(weight > 0)) return bad("the weight must be above 0");
    met.emplace(std::min(a, b), std::max(a, b));
    bots = std::max<std::uint64_t>(bots, std::max(a, b) + 1);
  }
  if (bots > 0 && met.size() == bots * (bots - 1) / 2) return static_cast<std::size_t>(bots);
  return Error{Cause::bad_argument, "ratings need two bots or more, and a match for every pair"};
}

}  // namespace

Result<std::vector<Rating>> elo_ratings(std::vector<Pairing> pairings) {
  const Result<std::size_t> counted = count_bots(pairings);
  if (!counted) return counted.error();
  const std::size_t bots = *counted;

  // One imagined draw in each pairing keeps the rating of a bot that wins every game finite.
  for (Pairing& each : pairings) {
    each.games += 1;
    each.first_wins +=
        static_cast<double>(each.first_seats) / (each.first_seats + each.second_seats);
  }
  const auto count = static_cast<double>(bots);
  std::vector<double> strengths(bots);  // logarithms
  Matrix spread;
  std::vector<double> noise;  // the variance of each pairing's wins
  for (int round = 0; round < 100; ++round) {
    // Only differences are known. Adding a constant to every entry pins the mean at 0.
    spread.assign(bots, std::vector(bots, 1 / count));
    std::vector<double> slope(bots);
    noise.clear();
    for (const auto& [a, b, a_seats, b_seats, games, wins, weight] : pairings) {
      const double odds = std::exp(strengths[a] - strengths[b]) * a_seats / b_seats;
      const double share = odds / (1 + odds);
      const double information = games * share * (1 - share);
      noise.push_back(information / weight);
      slope[a] += wins - games * share;
      slope[b] -= wins - games * share;
      spread[a][a] += information;
      spread[b][b] += information;
      spread[a][b] -= information;
      spread[b][a] -= information;
    }
    invert(spread);
    std::vector<double> steps;
    double longest = 1;  // a longer step could overshoot
    for (const auto& row : spread) {
      steps.push_back(std::inner_product(row.begin(), row.end(), slope.begin(), 0.0));
      longest = std::max(longest, std::abs(steps.back()));
    }
    for (std::size_t bot = 0; bot < bots; ++bot) strengths[bot] += steps[bot] / longest;
  }

  const double elo = 400 / std::log(10.0);
  std::vector<Rating> ratings;
  for (std::size_t bot = 0; bot < bots; ++bot) {
    double variance = 0;
    for (std::size_t at = 0; at < pairings.size(); ++at) {
      const double pull = spread[bot][pairings[at].first] - spread[bot][pairings[at].second];
      variance += pull * pull * noise[at];
    }
    const double reach = 1.96 * std::sqrt(variance);
    ratings.push_back(
        {elo * strengths[bot], elo * (strengths[bot] - reach), elo * (strengths[bot] + reach)});
  }
  return ratings;
}

}  // namespace tablerules
