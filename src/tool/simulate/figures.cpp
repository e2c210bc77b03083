#include "tool/simulate/figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tablerules::tool {
namespace {

constexpr std::array optional_parts{&Figure::low,        &Figure::high,  &Figure::deviation,
                                    &Figure::even,       &Figure::error, &Figure::players,
                                    &Figure::correlation};

// How far the difference of two figures reaches, from how far each does. Runs share their luck, and
// what it does to both cancels out.
double joint_reach(double a, double b, const Figure& ours) {
  return std::sqrt(std::max(a * a + b * b - 2 * ours.correlation.value_or(0) * a * b, 0.0));
}

// Newcombe's interval, which is made from the two of Wilson's.
Figure difference_of_shares(const Figure& ours, const Figure& first) {
  const double gap = ours.value - first.value;
  return {gap, gap - joint_reach(ours.value - *ours.low, *first.high - first.value, ours),
          gap + joint_reach(*ours.high - ours.value, first.value - *first.low, ours)};
}

std::optional<Figure> difference_of_means(const Figure& ours, const Figure& first) {
  if (!ours.error || !first.error) return std::nullopt;
  const double gap = ours.value - first.value;
  const double reach = z_95 * joint_reach(*ours.error, *first.error, ours);
  return Figure{gap, gap - reach, gap + reach};
}

}  // namespace

void FiguresByRun::put(std::size_t run, std::size_t baseline, const Figure& figure) {
  auto& [places, numbers] = *store_;
  places.resize(run + 1);
  places[run] = {static_cast<std::uint32_t>(numbers.size()), 1,
                 static_cast<std::uint16_t>(baseline)};
  numbers.push_back(figure.value);
  for (std::size_t at = 0; at < optional_parts.size(); ++at) {
    if (const std::optional<double>& part = figure.*optional_parts[at]) {
      places[run].parts |= static_cast<std::uint8_t>(2U << at);
      numbers.push_back(*part);
    }
  }
}

std::optional<Figure> FiguresByRun::stored(std::size_t run) const {
  const auto& [places, numbers] = *store_;
  if (run >= places.size() || places[run].parts == 0) return std::nullopt;
  std::size_t next = places[run].first;
  Figure figure{numbers[next++]};
  for (std::size_t at = 0; at < optional_parts.size(); ++at) {
    if ((places[run].parts & 2U << at) != 0) figure.*optional_parts[at] = numbers[next++];
  }
  return figure;
}

std::optional<Figure> FiguresByRun::operator[](std::size_t run) const {
  const std::optional<Figure> ours = stored(run);
  if (shown_ == Shown::figures) return ours;
  if (run == 0 || !ours) return std::nullopt;
  const std::optional<Figure> first = stored(store_->places[run].baseline);
  if (!first) return std::nullopt;
  return shown_ == Shown::share_differences ? difference_of_shares(*ours, *first)
                                            : difference_of_means(*ours, *first);
}

}  // namespace tablerules::tool
