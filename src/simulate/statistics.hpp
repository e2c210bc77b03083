// What a share of some games can be trusted to show. Shared wins vary less than whole ones, so with
// them both functions err toward doubt.
#pragma once

#include <algorithm>
#include <cmath>

#include "tablerules/runtime/report.hpp"

namespace tablerules::detail {

// With Wilson's interval.
inline Report::Share share_of(double part, double whole) {
  if (whole == 0) return {};
  constexpr double z = 1.959963984540054;
  const double rate = part / whole;
  const double centre = (part + z * z / 2) / (whole + z * z);
  const double reach = z * std::sqrt(part * (1 - rate) + z * z / 4) / (whole + z * z);
  return {part, rate, part == 0 ? 0 : centre - reach, part == whole ? 1 : centre + reach};
}

inline Report::Share share_of_counts(std::uint64_t part, std::uint64_t whole) {
  return share_of(static_cast<double>(part), static_cast<double>(whole));
}

// `units` are as Totals counts wins.
inline Report::Share wins_of(std::uint64_t units, std::uint64_t games) {
  return share_of(static_cast<double>(units) / whole_win, static_cast<double>(games));
}

inline Report::Outcome outcome_of(std::uint64_t players, std::uint64_t units) {
  return {players, wins_of(units, players)};
}

// The chance of a rate this far from the true one, either way. It is the likelihood-ratio test,
// which stays close to the binomial's tail for rare things too.
inline double luck_of(double rate, auto trials, double truth) {
  if (trials == 0 || truth <= 0 || truth >= 1) return 1;
  const auto term = [](double seen, double due) {
    return seen > 0 ? seen * std::log(seen / due) : 0;
  };
  const double divergence = std::max(term(rate, truth) + term(1 - rate, 1 - truth), 0.0);
  return std::erfc(std::sqrt(static_cast<double>(trials) * divergence));
}

}  // namespace tablerules::detail
