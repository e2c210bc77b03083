// The findings of a sweep: which of its runs' own findings hold where, and how the runs differ.
#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tool/simulate/report_table.hpp"

namespace tablerules::tool {
namespace {

using Finding = Report::Finding;
using RunList = std::vector<std::size_t>;

// The chance of a gap of so many standard errors, either way.
double luck_of_gap(double gap, double error) {
  return error > 0 ? std::erfc(std::abs(gap) / error / std::sqrt(2.0)) : 1;
}

// A finding, as the run has it that shows it best, and all the runs that show it.
struct Conclusion {
  Finding finding;
  std::size_t best = 0;
  RunList runs{};

  void add(std::size_t run, const Finding& its) {
    if (runs.empty() || its.luck < finding.luck) {
      finding = its;
      best = run;
    }
    runs.push_back(run);
  }
};

class SweepFinder {
 public:
  SweepFinder(const ReportTable& table, const Sweep& sweep)
      : table_(table), sweep_(sweep), groups_(groups_along(sweep.bots_at())) {}

  std::vector<Finding> find() && {
    if (sweep_.choice_at()) find_best_choice();
    gather_runs_findings();
    if (sweep_.bots_at()) find_disagreement();
    if (!sweep_.choice_at()) find_differences();
    return std::move(findings_);
  }

 private:
  const Run& run_at(std::size_t run) const { return table_.runs[run]; }

  std::string label_without(std::size_t run, std::optional<std::size_t> axis) const {
    std::vector<Setting> settings = run_at(run).settings;
    if (axis) settings.erase(settings.begin() + static_cast<std::ptrdiff_t>(*axis));
    return label_of(settings);
  }

  // The runs that differ in that setting alone.
  std::vector<RunList> groups_along(std::optional<std::size_t> axis) const {
    std::map<std::string, std::size_t> places;
    std::vector<RunList> groups;
    for (std::size_t run = 0; run < table_.runs.size(); ++run) {
      const auto [place, is_new] = places.emplace(label_without(run, axis), groups.size());
      if (is_new) groups.emplace_back();
      groups[place->second].push_back(run);
    }
    return groups;
  }

  // Which bots of a group show what `runs` show.
  std::string witnesses(const RunList& group, const RunList& runs) const {
    if (!sweep_.bots_at()) return "";
    std::vector<std::string> with;
    std::vector<std::string> without;
    for (const std::size_t run : group) {
      (std::binary_search(runs.begin(), runs.end(), run) ? with : without)
          .push_back(quote(run_at(run).settings[sweep_.bots_at().value_or(0)].value));
    }
    if (without.empty()) return ", as every bot shows";
    return fmt::format(", as shown by {} but not by {}", fmt::join(with, " and "),
                       fmt::join(without, " or "));
  }

  std::string scope_of(const RunList& runs) const {
    if (groups_.size() == 1) return witnesses(groups_.front(), runs);
    if (runs.size() == table_.runs.size())
      return " in every run" + witnesses(groups_.front(), runs);
    std::vector<std::string> parts;
    for (const RunList& group : groups_) {
      if (std::find_first_of(group.begin(), group.end(), runs.begin(), runs.end()) == group.end())
        continue;
      parts.push_back(label_without(group.front(), sweep_.bots_at()) + witnesses(group, runs));
    }
    if (parts.size() > 4) return fmt::format(" in {} of {} runs", runs.size(), table_.runs.size());
    return fmt::format(" with {}", fmt::join(parts, "; and with "));
  }

  // More runs give luck more chances, so the bar is higher than in one report.
  void gather_runs_findings() {
    std::vector<Conclusion> conclusions;
    for (std::size_t run = 0; run < table_.runs.size(); ++run) {
      for (const Finding& its : run_at(run).findings) {
        // A forced choice makes a game uneven on purpose.
        if (sweep_.choice_at() && its.kind != "cut_short") continue;
        auto same = std::find_if(conclusions.begin(), conclusions.end(), [&](const auto& each) {
          return each.finding.kind == its.kind &&
                 (each.finding.subject == its.subject || each.finding.claim == its.claim);
        });
        if (same == conclusions.end()) same = conclusions.emplace(same);
        same->add(run, its);
      }
    }
    for (auto& [finding, best, runs] : conclusions) {
      if (finding.luck * static_cast<double>(table_.runs.size()) > Finding::most_luck) continue;
      finding.claim += scope_of(runs);
      finding.evidence = "with " + run_at(best).label + ", " + finding.evidence;
      findings_.push_back(std::move(finding));
    }
  }

  // The runs of a group in which a seat wins most and least, if they are too far apart for luck.
  std::optional<Finding> extremes(const RunList& group, std::size_t seat, std::size_t axis,
                                  std::size_t seats_examined) const {
    const auto rate = [&](std::size_t run) { return run_at(run).wins[seat].rate; };
    const auto [worst, best] =
        std::minmax_element(group.begin(), group.end(),
                            [&](std::size_t a, std::size_t b) { return rate(a) < rate(b); });
    const double mean = (rate(*best) + rate(*worst)) / 2;
    const auto games = static_cast<double>(std::max<std::uint64_t>(run_at(*best).games, 1));
    const auto pairs = static_cast<double>(seats_examined * table_.runs.size() * group.size()) / 2;
    const double luck =
        pairs * luck_of_gap(rate(*best) - rate(*worst), std::sqrt(2 * mean * (1 - mean) / games));
    if (luck > Finding::most_luck) return std::nullopt;
    const std::string others = label_without(*best, axis);
    return Finding{"", fmt::format("seat {}", seat), others.empty() ? "" : " with " + others,
                   fmt::format("seat {} wins {:.1f}% with {}, and {:.1f}% with {}", seat,
                               100 * rate(*best), quote(run_at(*best).settings[axis].value),
                               100 * rate(*worst), quote(run_at(*worst).settings[axis].value)),
                   luck};
  }

  void find_best_choice() {
    for (const RunList& group : groups_along(sweep_.choice_at())) {
      const auto seat = static_cast<std::size_t>(sweep_.chooser(group.front()));
      if (auto finding = extremes(group, seat, sweep_.choice_at().value_or(0), 1)) {
        finding->kind = "choice";
        finding->claim = "the choice matters" + finding->claim;
        findings_.push_back(*std::move(finding));
      }
    }
  }

  // Where the seats have different bots, their wins ought to differ.
  void find_disagreement() {
    for (RunList group : groups_) {
      std::erase_if(group, [&](std::size_t run) { return run_at(run).sides > 1; });
      const std::size_t seats = group.empty() ? 0 : run_at(group.front()).wins.size();
      for (std::size_t seat = 0; seat < seats; ++seat) {
        if (auto finding = extremes(group, seat, sweep_.bots_at().value_or(0), seats)) {
          finding->kind = "disagreement";
          finding->claim = "the bots disagree" + finding->claim;
          findings_.push_back(*std::move(finding));
          break;
        }
      }
    }
  }

  // The runs of a group in which a line's difference is beyond luck, and has this sign.
  Conclusion difference_in(const Section& section, const Section::Line& line, const RunList& group,
                           int sign, std::size_t figures) const {
    Conclusion conclusion;
    for (const std::size_t run : group) {
      const std::optional<Figure> gap = line.figures[run];
      if (!gap || gap->value * sign <= 0) continue;
      const double reach = (sign > 0 ? gap->low : gap->high).value_or(0) - gap->value;
      const double luck =
          luck_of_gap(gap->value, std::abs(reach) / z_95) * static_cast<double>(figures);
      if (luck > Finding::most_luck) continue;
      const std::string what = section.key.substr(0, section.key.rfind('-'));
      conclusion.add(
          run, {"difference", line.name,
                fmt::format("{} {} {} ({})", label_without(run, sweep_.bots_at()),
                            sign > 0 ? "raises" : "lowers", what, line.name),
                fmt::format("{} differs from {} by {}", run_at(run).label,
                            run_at(run_at(run).baseline).label, figure_text(*gap, section.type)),
                luck});
    }
    conclusion.finding.claim += witnesses(group, conclusion.runs);
    return conclusion;
  }

  // The surest one in each section.
  void find_differences() {
    const auto counts = [](const Section& of) { return of.is_difference() && !of.is_long; };
    std::size_t figures = 0;
    for (const Section& section : table_.sections)
      figures += counts(section) ? section.lines.size() * table_.runs.size() : 0;
    for (const Section& section : table_.sections) {
      if (!counts(section)) continue;
      Conclusion surest;
      for (const RunList& group : std::span(groups_).subspan(1)) {
        for (const Section::Line& line : section.lines) {
          for (const int sign : {1, -1}) {
            Conclusion each = difference_in(section, line, group, sign, figures);
            if (!each.runs.empty() &&
                (surest.runs.empty() || each.finding.luck < surest.finding.luck))
              surest = std::move(each);
          }
        }
      }
      if (!surest.runs.empty()) findings_.push_back(std::move(surest.finding));
    }
  }

  const ReportTable& table_;
  const Sweep& sweep_;
  std::vector<RunList> groups_;  // of runs that differ only in their bots
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Report::Finding> findings_of(const ReportTable& reports, const Sweep& sweep) {
  return reports.runs.size() == 1 ? reports.runs.front().findings
                                  : SweepFinder(reports, sweep).find();
}

std::vector<std::string> sentences_of(const std::vector<Report::Finding>& findings) {
  if (findings.empty()) return {"Nothing stands out from luck in this many games."};
  std::vector<std::string> sentences(findings.size());
  std::transform(findings.begin(), findings.end(), sentences.begin(), std::mem_fn(&Finding::text));
  return sentences;
}

}  // namespace tablerules::tool
