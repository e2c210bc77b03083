// What a report's intervals support, in sentences.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "tool/simulate/report_table.hpp"

namespace tablerules::tool {
namespace {

struct Candidate {
  double strength;  // in standard errors
  std::string sentence;
};

// How far a figure is from `expected`, going by the side of its interval that faces it.
double strength_of(const Figure& figure, double expected) {
  const double edge = (figure.value > expected ? figure.low : figure.high).value_or(figure.value);
  const double reach = std::abs(figure.value - edge);
  return reach > 0 ? z_95 * std::abs(figure.value - expected) / reach : 0;
}

// Among many figures, some stand out by luck. The bar rises with their number, so that in a fair
// game a family of figures gives a finding once in twenty reports at most.
void add_strongest(std::vector<Candidate> family, std::size_t most, std::vector<std::string>& to) {
  const double bar = std::sqrt(2 * std::log(20.0 * static_cast<double>(family.size() + 1)));
  std::erase_if(family, [&](const Candidate& each) { return each.strength < bar; });
  std::stable_sort(family.begin(), family.end(),
                   [](const Candidate& a, const Candidate& b) { return a.strength > b.strength; });
  for (std::size_t at = 0; at < std::min(most, family.size()); ++at)
    to.push_back(family[at].sentence);
}

// Calls use(line, figure, "With KEY=VALUE: ") for each figure in a section.
void for_each_figure(const ReportTable& reports, const Section& section, auto use) {
  for (const Section::Line& line : section.lines) {
    for (std::size_t run = 0; run < reports.runs.size(); ++run) {
      const std::string& label = reports.runs[run].label;
      if (line.figures[run])
        use(line, *line.figures[run], label.empty() ? "" : "with " + label + ": ");
    }
  }
}

std::string against_even(const Figure& figure) {
  return fmt::format("{}, where {:.1f}% would be even", figure_text(figure, Section::Type::shares),
                     100 * figure.even.value_or(0));
}

}  // namespace

std::vector<std::string> findings_of(const ReportTable& reports) {
  std::vector<Candidate> seats, leaders, differences, choices;
  for (const Section& section : reports.sections) {
    for_each_figure(
        reports, section, [&](const auto& line, const Figure& figure, const std::string& with) {
          const double from_even = strength_of(figure, figure.even.value_or(0));
          if (section.key == "wins" || section.key == "bots") {
            seats.push_back({from_even, with + line.name + " wins " + against_even(figure) + '.'});
          } else if (section.key == "leader") {
            leaders.push_back(
                {from_even, with + "the leader at half way wins " + against_even(figure) + '.'});
          } else if (section.is_difference()) {
            if (section.is_long) return;
            differences.push_back({from_even, with + section.key.substr(0, section.key.find('-')) +
                                                  ", " + line.name + ", differs from " +
                                                  reports.runs.front().label + " by " +
                                                  figure_text(figure, section.type) + '.'});
          } else if (section.key.starts_with("won.action") && line.name.ends_with(early_suffix)) {
            // Late in a game, winning is as likely the cause as the effect.
            const std::string what = line.name.substr(0, line.name.size() - early_suffix.size());
            std::string text = with;
            text.append("whoever chose \"").append(what).append("\" in the first half won ");
            text.append(against_even(figure)).append(". This is no proof of cause.");
            choices.push_back({from_even, text});
          }
        });
  }
  std::vector<std::string> findings;
  add_strongest(std::move(seats), 3, findings);
  add_strongest(std::move(differences), 3, findings);
  add_strongest(std::move(leaders), 1, findings);
  add_strongest(std::move(choices), 4, findings);
  if (findings.empty()) findings.emplace_back("Nothing stands out from luck in this many games.");
  return findings;
}

}  // namespace tablerules::tool
