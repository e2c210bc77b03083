#include "tool/simulate/report_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "tablerules/core/words.hpp"

namespace tablerules::tool {
namespace {

// Takes the reports in turn, and lines their figures up by name.
class SectionWriter {
 public:
  explicit SectionWriter(std::size_t runs) : runs_(runs) {}

  void add(const Report& report) {
    index_topics(report);
    add_results(report);
    if (report.details) add_leads(report);
    add_counts(report);
    for (const Report::Action& action : report.actions) add_breakdowns(report, action);
    if (report.details) add_outcomes(report);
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
  using TopicName = std::array<std::string, 4>;  // actions or events, kind, argument, value

  static std::string seat_name(std::size_t seat) { return "seat " + std::to_string(seat); }

  static double total(const Section::Line& line) {
    double sum = 0;
    for (const auto& figure : line.figures) sum += figure ? figure->value : 0;
    return sum;
  }

  static Figure figure(const Report::Share& share, std::optional<double> even = {}) {
    return {share.rate, share.low, share.high, {}, even};
  }
  static Figure figure(const Report::Spread& spread, std::uint64_t games) {
    return {spread.mean,      spread.min, spread.max,
            spread.deviation, {},         error_of(spread.deviation, games)};
  }
  static std::optional<Figure> figure(const Report::Outcome& outcome, const Report& report) {
    if (outcome.players == 0) return std::nullopt;
    Figure result = figure(outcome.wins, even_share(report));
    result.players = outcome.players;
    return result;
  }

  static double even_share(const Report& report) {
    return (1 - report.draws.rate) / report.game.players();
  }

  static std::optional<double> error_of(double deviation, std::uint64_t games) {
    if (games < 2) return std::nullopt;
    return deviation / std::sqrt(static_cast<double>(games));
  }

  void index_topics(const Report& report) {
    topics_.clear();
    if (!report.details) return;
    for (const Report::Topic& topic : report.details->topics) {
      topics_[{topic.is_event ? "events" : "actions", topic.kind, topic.argument, topic.value}] =
          &topic;
    }
  }

  // Only the details tell how a count varies from game to game.
  Figure count(const Report& report, const Report::Tally& tally, const TopicName& name) const {
    Figure result{report.per_game(tally.count)};
    if (report.details) result.error = error_of(topics_.at(name)->deviation, report.details->games);
    return result;
  }

  void add_leads(const Report& report) {
    open({"leader", "Wins of the leader at half way, with 95% confidence intervals", Type::shares});
    if (const auto leader = figure(report.details->halfway_leader, report))
      put("sole leader", leader);
    open({"leads", "Lead changes: mean, standard deviation and range"});
    put("a game", figure(report.details->lead_changes, report.details->games));
  }

  void add_outcomes(const Report& report) {
    for (const Report::Topic& topic : report.details->topics) {
      if (topic.ever.players == 0) continue;
      const std::string sort = topic.is_event ? "event" : "action";
      const std::string verb = topic.is_event ? "met" : "chose";
      const bool whole = topic.argument.empty();
      open(
          {"won." + sort + (whole ? "" : '.' + topic.kind + '.' + topic.argument),
           "Wins of those who " + verb +
               (whole ? " each " + sort : " \"" + topic.kind + "\", by " + topic.argument),
           Type::outcomes,
           true,
           whole && !topic.is_event,
           {},
           "This is no proof of cause: those who are ahead may simply be able to do more. Early is "
           "the first half of a game's decisions."});
      const std::string name = whole ? topic.kind : topic.kind + ' ' + topic.value;
      put(name, figure(topic.ever, report));
      put(name + std::string(early_suffix), figure(topic.early, report));
      put(name + std::string(late_suffix), figure(topic.late, report));
    }
  }

  void add_results(const Report& report) {
    const double even = even_share(report);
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
      put(seat_name(seat), figure(report.scores[seat], report.games));
    }
    open({"length", "Length: mean, standard deviation and range"});
    put("decisions", figure(report.length, report.games));
    open({"branching", "Steps and branching"});
    put("steps a game", Figure{report.per_game(report.steps)});
    put("choices a decision", Figure{report.branching});
  }

  void add_counts(const Report& report) {
    open({"actions",
          "Actions, per game",
          Type::counts,
          true,
          true,
          {},
          "An action counts only where a player was asked. What the rules do by themselves shows "
          "only as an event, so an event may be far commoner than the action of a like name."});
    for (const Report::Action& action : report.actions) {
      if (!action.chance) put(action.name, count(report, action, {"actions", action.name}));
    }
    open({"chance", "Chance, per game", Type::counts, true});
    for (const Report::Action& action : report.actions) {
      if (action.chance) put(action.name, count(report, action, {"actions", action.name}));
    }
    open({"events", "Events, per game", Type::counts, true});
    for (const Report::Tally& event : report.events) {
      put(event.name, count(report, event, {"events", event.name}));
    }
  }

  void add_breakdowns(const Report& report, const Report::Action& action) {
    for (const Report::Argument& argument : action.arguments) {
      open({action.name + '.' + argument.name,
            '"' + action.name + "\" by " + argument.name + ", per game", Type::breakdown, true});
      for (const Report::Tally& value : argument.values) {
        const TopicName name{"actions", action.name, argument.name, value.name};
        if (report.details && !topics_.at(name)->was_offered) {
          sections_[open_].remark = "Values that were never on offer to this action are left out.";
        } else {
          put(value.name, count(report, value, name));
        }
      }
    }
  }

  void open(Section section) {
    open_ = 0;
    while (open_ < sections_.size() && sections_[open_].key != section.key) ++open_;
    if (open_ == sections_.size()) sections_.push_back(std::move(section));
  }

  void put(const std::string& name, const std::optional<Figure>& value) {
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
  std::map<TopicName, const Report::Topic*> topics_;  // of the report in hand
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

std::string label_of(std::span<const Setting> settings) {
  std::string label;
  for (const Setting& setting : settings) {
    label += (label.empty() ? "" : " ") + setting.key + '=' + setting.value;
  }
  return label;
}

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

  std::vector<Section> sections = std::move(writer).finish();
  for (std::size_t at = 0, own = sections.size(); at < own; ++at) {
    if (auto gaps = differences_in(sections[at], runs.front().label))
      sections.push_back(*std::move(gaps));
  }
  return {std::move(title), std::move(notes), std::move(runs), std::move(sections)};
}

}  // namespace tablerules::tool
