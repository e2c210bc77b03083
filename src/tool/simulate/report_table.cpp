#include "tool/simulate/report_table.hpp"

#include <algorithm>

#include "tablerules/core/words.hpp"

namespace tablerules::tool {
namespace {

// Takes the reports in turn, and lines their figures up by name.
class SectionWriter {
 public:
  explicit SectionWriter(std::size_t runs) : runs_(runs) {}

  void add(const Report& report) {
    add_results(report);
    add_counts(report);
    for (const Report::Action& action : report.actions) add_breakdowns(report, action);
    ++run_;
  }

  std::vector<Section> finish() && {
    std::erase_if(sections_, [](const Section& section) { return section.lines.empty(); });
    for (Section& section : sections_) {
      if (section.type != Type::breakdown) continue;
      std::stable_sort(section.lines.begin(), section.lines.end(),
                       [](const auto& a, const auto& b) { return total(a) > total(b); });
    }
    return std::move(sections_);
  }

 private:
  using Type = Section::Type;

  static std::string seat_name(std::size_t seat) { return "seat " + std::to_string(seat); }

  static double total(const Section::Line& line) {
    double sum = 0;
    for (const auto& figure : line.figures) sum += figure ? figure->value : 0;
    return sum;
  }

  static Figure figure(const Report::Share& share, std::optional<double> even = {}) {
    return {share.rate, share.low, share.high, {}, even};
  }
  static Figure figure(const Report::Spread& spread) {
    return {spread.mean, spread.min, spread.max, spread.deviation};
  }

  void add_results(const Report& report) {
    const double even = (1 - report.draws.rate) / report.game.players();
    open({"wins", "Wins by seat, with 95% confidence intervals", Type::shares});
    for (std::size_t seat = 0; seat < report.wins.size(); ++seat) {
      put(seat_name(seat), figure(report.wins[seat], even));
    }
    open({"bots", "Wins by bot, with 95% confidence intervals", Type::shares});
    for (const Report::Side& side : report.sides) {
      const std::string seats =
          side.seats == 1 ? "" : " (" + std::to_string(side.seats) + " seats)";
      if (report.sides.size() > 1)
        put(side.bot.name() + seats, figure(side.wins, even * side.seats));
    }
    open({"draws", "Draws", Type::shares});
    put("no winner", figure(report.draws));
    open({"scores", "Scores: mean, standard deviation and range"});
    for (std::size_t seat = 0; seat < report.scores.size(); ++seat) {
      put(seat_name(seat), figure(report.scores[seat]));
    }
    open({"length", "Length: mean, standard deviation and range"});
    put("decisions", figure(report.length));
    open({"branching", "Steps and branching"});
    put("steps a game", {report.per_game(report.steps)});
    put("choices a decision", {report.branching});
  }

  void add_counts(const Report& report) {
    open({"actions", "Actions, per game", Type::counts});
    for (const Report::Action& action : report.actions) {
      if (!action.chance) put(action.name, {report.per_game(action.count)});
    }
    open({"chance", "Chance, per game", Type::counts});
    for (const Report::Action& action : report.actions) {
      if (action.chance) put(action.name, {report.per_game(action.count)});
    }
    open({"events", "Events, per game", Type::counts});
    for (const Report::Tally& event : report.events) {
      put(event.name, {report.per_game(event.count)});
    }
  }

  void add_breakdowns(const Report& report, const Report::Action& action) {
    for (const Report::Argument& argument : action.arguments) {
      open({action.name + '.' + argument.name,
            '"' + action.name + "\" by " + argument.name + ", per game", Type::breakdown});
      for (const Report::Tally& value : argument.values) {
        put(value.name, {report.per_game(value.count)});
      }
    }
  }

  void open(Section section) {
    open_ = 0;
    while (open_ < sections_.size() && sections_[open_].key != section.key) ++open_;
    if (open_ == sections_.size()) sections_.push_back(std::move(section));
  }

  void put(const std::string& name, const Figure& value) {
    std::vector<Section::Line>& lines = sections_[open_].lines;
    auto line = std::find_if(lines.begin(), lines.end(), [&](auto& l) { return l.name == name; });
    if (line == lines.end()) {
      line = lines.insert(line, {name, std::vector<std::optional<Figure>>(runs_)});
    }
    line->figures[run_] = value;
  }

  std::size_t runs_;
  std::size_t run_ = 0;
  std::vector<Section> sections_;
  std::size_t open_ = 0;
};

// The options that every run has in common.
std::string common_options(const std::vector<Run>& runs) {
  const std::vector<Option>& options = runs.front().report.game.options();
  std::string text;
  for (std::size_t index = 0; index < options.size(); ++index) {
    const auto differs = [&](const Run& run) {
      return run.report.game.options()[index].value != options[index].value;
    };
    if (std::any_of(runs.begin(), runs.end(), differs)) continue;
    text += (text.empty() ? "" : ", ") + options[index].name + '=' +
            detail::printable(options[index].value, 24);
  }
  return text;
}

std::string bots_in_words(const Report& report) {
  if (report.sides.size() == 1) return report.sides.front().bot.name() + " in every seat";
  std::string text;
  for (const Bot bot : report.plan.bots) text += (text.empty() ? "" : ", ") + bot.name();
  return text + (report.plan.rotate ? ", rotated" : ", by seat");
}

}  // namespace

ReportTable make_report_table(std::vector<Run> runs, const std::string& source,
                              std::uint64_t first) {
  SectionWriter writer(runs.size());
  for (const Run& run : runs) writer.add(run.report);

  const Report& report = runs.front().report;
  std::string title(report.game.title().display);
  std::vector<std::string> notes{
      "Games: " + std::to_string(report.games) + (runs.size() > 1 ? " each" : "") +
          ", from number " + std::to_string(first) + " of seed " + std::to_string(report.plan.seed),
      "Bots: " + bots_in_words(report)};
  if (detail::tidy(source) != report.game.title().name) {
    notes.push_back("From: " + detail::printable(source));
  }
  if (const std::string options = common_options(runs); !options.empty()) {
    notes.push_back("Options: " + options);
  }
  std::string digests = "Digest:";
  for (const Run& run : runs) digests += ' ' + run.report.digest;
  notes.push_back(digests);
  return {std::move(title), std::move(notes), std::move(runs), std::move(writer).finish()};
}

}  // namespace tablerules::tool
