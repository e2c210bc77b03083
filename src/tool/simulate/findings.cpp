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
class Family {
 public:
  explicit Family(std::size_t most) : most_(most) {}

  void add(Candidate candidate) {
    ++size_;
    const auto weaker =
        std::find_if(strongest_.begin(), strongest_.end(),
                     [&](const Candidate& each) { return each.strength < candidate.strength; });
    strongest_.insert(weaker, std::move(candidate));
    if (strongest_.size() > most_) strongest_.pop_back();
  }

  void tell(std::vector<std::string>& findings) const {
    const double bar = std::sqrt(2 * std::log(20.0 * static_cast<double>(size_ + 1)));
    for (const auto& [strength, sentence] : strongest_) {
      if (strength >= bar) findings.push_back(sentence);
    }
  }

 private:
  std::size_t most_;
  std::size_t size_ = 0;
  std::vector<Candidate> strongest_;
};

// Calls use(line, figure, "With KEY=VALUE: ") for each figure in a section.
void for_each_figure(const ReportTable& reports, const Section& section, auto use) {
  for (const Section::Line& line : section.lines) {
    for (std::size_t run = 0; run < reports.runs.size(); ++run) {
      const std::string& label = reports.runs[run].label;
      if (const auto figure = line.figures[run])
        use(line, *figure, label.empty() ? "" : "with " + label + ": ");
    }
  }
}

std::string against_even(const Figure& figure) {
  return fmt::format("{}, where {:.1f}% would be even", figure_text(figure, Section::Type::shares),
                     100 * figure.even.value_or(0));
}

}  // namespace

std::vector<std::string> findings_of(const ReportTable& reports) {
  Family seats(3), differences(3), leaders(1), choices(4);
  for (const Section& section : reports.sections) {
    for_each_figure(
        reports, section, [&](const auto& line, const Figure& figure, const std::string& with) {
          const double from_even = strength_of(figure, figure.even.value_or(0));
          if (section.key == "wins" || section.key == "bots") {
            seats.add({from_even, with + line.name + " wins " + against_even(figure) + '.'});
          } else if (section.key == "leader") {
            leaders.add(
                {from_even, with + "the leader at half way wins " + against_even(figure) + '.'});
          } else if (section.is_difference()) {
            if (section.is_long) return;
            differences.add({from_even, with + section.key.substr(0, section.key.find('-')) + ", " +
                                            line.name + ", differs from " +
                                            reports.runs.front().label + " by " +
                                            figure_text(figure, section.type) + '.'});
          } else if (section.key.starts_with("won.action") && line.name.ends_with(early_suffix)) {
            // Late in a game, winning is as likely the cause as the effect.
            const std::string what = line.name.substr(0, line.name.size() - early_suffix.size());
            std::string text = with;
            text.append("whoever chose \"").append(what).append("\" in the first half won ");
            text.append(against_even(figure)).append(". This is no proof of cause.");
            choices.add({from_even, text});
          }
        });
  }
  std::vector<std::string> findings;
  for (const Family* family : {&seats, &differences, &leaders, &choices}) family->tell(findings);
  if (findings.empty()) findings.emplace_back("Nothing stands out from luck in this many games.");
  return findings;
}

}  // namespace tablerules::tool
