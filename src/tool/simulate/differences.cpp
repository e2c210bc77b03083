// How each run of a sweep differs from the first.
#include <algorithm>
#include <cmath>

#include "tool/simulate/report_table.hpp"

namespace tablerules::tool {
namespace {

// Newcombe's interval, which is made from the two of Wilson's.
Figure difference_of_shares(const Figure& ours, const Figure& first) {
  const double gap = ours.value - first.value;
  return {gap, gap - std::hypot(ours.value - *ours.low, *first.high - first.value),
          gap + std::hypot(*ours.high - ours.value, first.value - *first.low)};
}

std::optional<Figure> difference_of_means(const Figure& ours, const Figure& first) {
  if (!ours.error || !first.error) return std::nullopt;
  const double gap = ours.value - first.value;
  const double reach = z_95 * std::hypot(*ours.error, *first.error);
  return Figure{gap, gap - reach, gap + reach};
}

}  // namespace

std::optional<Section> differences_in(const Section& section, const std::string& first_run) {
  const bool of_shares =
      section.type == Section::Type::shares || section.type == Section::Type::outcomes;
  Section result{
      section.key + "-difference",
      section.title.substr(0, std::min(section.title.find(':'), section.title.find(", with"))) +
          ": difference from " + first_run + (of_shares ? ", in points" : ""),
      of_shares ? Section::Type::share_differences : Section::Type::mean_differences};
  result.is_long = section.is_long;
  result.in_text = section.in_text && section.type != Section::Type::breakdown;
  for (const Section::Line& line : section.lines) {
    const std::optional<Figure>& first = line.figures.front();
    Section::Line gaps{line.name, std::vector<std::optional<Figure>>(line.figures.size())};
    for (std::size_t run = 1; first && run < line.figures.size(); ++run) {
      const std::optional<Figure>& ours = line.figures[run];
      if (!ours) continue;
      gaps.figures[run] =
          of_shares ? difference_of_shares(*ours, *first) : difference_of_means(*ours, *first);
    }
    if (std::any_of(gaps.figures.begin(), gaps.figures.end(),
                    [](auto& gap) { return gap.has_value(); })) {
      result.lines.push_back(std::move(gaps));
    }
  }
  return result.lines.empty() ? std::nullopt : std::optional(std::move(result));
}

}  // namespace tablerules::tool
