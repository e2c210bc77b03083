#include "tool/simulate/report_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>

#include "tablerules/core/words.hpp"

namespace tablerules::tool {
namespace {

// What one game adds to a figure.
using Measure = std::function<double(const PlayedGame&)>;

// Or 0, where it would not narrow their difference. For rates, Newcombe takes half a game off the
// evidence, so that a few games that happen to agree prove nothing.
double correlation_of(const Twins& twins, const Measure& measure, double games_off) {
  const auto games = static_cast<double>(twins.theirs.size());
  std::array<double, 2> sums{};
  std::array<double, 2> squares{};
  double products = 0;
  for (std::size_t at = 0; at < twins.theirs.size(); ++at) {
    const std::array values{measure(twins.ours[at]), measure(twins.theirs[at])};
    for (std::size_t side = 0; side < 2; ++side) {
      sums[side] += values[side];
      squares[side] += values[side] * values[side];
    }
    products += values[0] * values[1];
  }
  const double together = games * (products - games_off) - sums[0] * sums[1];
  const double apart =
      (games * squares[0] - sums[0] * sums[0]) * (games * squares[1] - sums[1] * sums[1]);
  return together > 0 && apart > 0 ? std::min(together / std::sqrt(apart), 1.0) : 0;
}

// The share of a game's win that went to the seats that `holds` picks.
Measure wins_where(auto holds) {
  return [holds](const PlayedGame& game) {
    double share = 0;
    for (const Player seat : game.winners)
      share += holds(game, seat) ? 1.0 / game.winners.size() : 0;
    return share;
  };
}

// Puts one run's figures into the sections.
class SectionWriter {
 public:
  SectionWriter(std::vector<Section>& sections, std::size_t run, std::size_t baseline,
                const Twins& twins)
      : sections_(sections), run_(run), baseline_(baseline), twins_(twins) {}

  void add(const Report& report) {
    index_topics(report);
    add_wins(report);
    add_results(report);
    if (report.details) add_leads(report);
    for (const Report::Usage& usage : report.usage) add_usage(report, usage);
    add_counts(report);
    for (const Report::Action& action : report.actions) add_breakdowns(report, action);
    if (report.details) add_outcomes(report);
  }

 private:
  using Type = Section::Type;
  using TopicName = std::array<std::string, 4>;  // actions or events, kind, argument, value

  static std::string seat_name(std::size_t seat) { return "seat " + std::to_string(seat); }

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
    result.players = static_cast<double>(outcome.players);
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
    put("a game", figure(report.details->lead_changes, report.details->games),
        &PlayedGame::lead_changes);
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

  void add_usage(const Report& report, const Report::Usage& usage) {
    open(
        {"used." + usage.kind + '.' + usage.argument,
         "Games with \"" + usage.kind + "\" out of those with a chance of it, by " + usage.argument,
         Type::shares, true, report.details.has_value()});
    for (const Report::Component& component : usage.components) {
      Figure uses = figure(component.uses);
      uses.players = static_cast<double>(component.chances);
      put(component.name, component.chances > 0 ? std::optional(uses) : std::nullopt);
    }
  }

  void add_wins(const Report& report) {
    const double even = even_share(report);
    open({"wins", "Wins by seat, with 95% confidence intervals", Type::shares});
    for (std::size_t seat = 0; seat < report.wins.size(); ++seat) {
      const auto is_it = [seat](const PlayedGame&, Player each) {
        return to_int(each) == to_int(seat);
      };
      put(seat_name(seat), figure(report.wins[seat], even), wins_where(is_it));
    }
    open({"order", "Wins by order of play, with 95% confidence intervals", Type::shares});
    for (std::size_t place = 0; place < report.order.size(); ++place) {
      put(Report::place_in_order(place), figure(report.order[place], even));
    }
    open({"starts", "Wins by start, with 95% confidence intervals", Type::shares});
    for (const Report::Start& start : report.starts)
      put(start.action, figure(start.takers, report));
    open({"bots", "Wins by bot, with 95% confidence intervals", Type::shares});
    for (const Report::Side& side : report.sides) {
      const std::string seats =
          side.seats == 1 ? "" : " (" + std::to_string(side.seats) + " seats)";
      const auto is_it = [&](const PlayedGame& game, Player seat) {
        return game.bots[seat] == side.bot;
      };
      if (report.sides.size() > 1)
        put(side.bot.name() + seats, figure(side.wins, even * side.seats), wins_where(is_it));
    }
  }

  void add_results(const Report& report) {
    open({"draws", "Draws", Type::shares});
    put("no winner", figure(report.draws),
        [](const PlayedGame& game) { return game.winners.empty(); });
    open({"cut_short", "Games cut short", Type::shares});
    put("by a limit", figure(report.cut_short), &PlayedGame::cut_short);
    open({"scores", "Scores: mean, standard deviation and range"});
    for (std::size_t seat = 0; seat < report.scores.size(); ++seat) {
      put(seat_name(seat), figure(report.scores[seat], report.games),
          [seat](const PlayedGame& game) {
            return seat < game.scores.size() ? game.scores[seat] : 0;
          });
    }
    open({"length", "Length: mean, standard deviation and range"});
    put("decisions", figure(report.length, report.games), &PlayedGame::decisions);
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
    if (line == lines.end()) line = lines.insert(line, {name});
    if (value) line->figures.put(run_, baseline_, *value);
  }

  void put(const std::string& name, Figure value, const Measure& measure) {
    const bool is_rate = sections_[open_].type == Type::shares;
    if (!twins_.theirs.empty())
      value.correlation = correlation_of(twins_, measure, is_rate ? 0.5 : 0);
    put(name, value);
  }

  std::vector<Section>& sections_;
  std::size_t run_;
  std::size_t baseline_;
  Twins twins_;
  std::size_t open_ = 0;
  std::map<TopicName, const Report::Topic*> topics_;
};

double total_of(const Section::Line& line, std::size_t runs) {
  double total = 0;
  for (std::size_t run = 0; run < runs; ++run) total += line.figures[run].value_or(Figure{}).value;
  return total;
}

void put_commonest_first(std::vector<Section::Line>& lines, std::size_t runs) {
  std::map<std::string, double> totals;
  for (const Section::Line& line : lines) totals[line.name] = total_of(line, runs);
  std::stable_sort(lines.begin(), lines.end(),
                   [&](const auto& a, const auto& b) { return totals[a.name] > totals[b.name]; });
}

// How each run of a sweep differs from its baseline, in the lines that have intervals.
Section differences_in(const Section& section, const std::vector<Run>& runs) {
  const bool of_shares =
      section.type == Section::Type::shares || section.type == Section::Type::outcomes;
  const bool one_baseline = runs.back().baseline == 0;
  Section result{
      section.key + "-difference",
      section.title.substr(0, std::min(section.title.find(':'), section.title.find(", with"))) +
          ": difference from " +
          (one_baseline ? runs.front().label : "the first run with the same bots") +
          (of_shares ? ", in points" : ""),
      of_shares ? Section::Type::share_differences : Section::Type::mean_differences};
  if (!one_baseline) result.remark = "That first run is itself compared with the very first.";
  result.is_long = section.is_long;
  result.in_text = section.in_text && section.type != Section::Type::breakdown;
  for (const auto& [name, figures] : section.lines) {
    const FiguresByRun gaps =
        of_shares ? figures.differences_of_shares() : figures.differences_of_means();
    std::size_t run = 0;
    while (run < runs.size() && !gaps[run]) ++run;
    if (run < runs.size()) result.lines.push_back({name, gaps});
  }
  return result;
}

// The options that every run has in common.
std::string common_options(const std::vector<Run>& runs) {
  const std::vector<Setting>& options = runs.front().options;
  std::string text;
  for (std::size_t index = 0; index < options.size(); ++index) {
    const auto differs = [&](const Run& run) {
      return run.options[index].value != options[index].value;
    };
    if (std::any_of(runs.begin(), runs.end(), differs)) continue;
    text += (text.empty() ? "" : ", ") + options[index].key + '=' +
            detail::printable(options[index].value, 24);
  }
  return text;
}

}  // namespace

void ReportTable::add(const Sweep& sweep, const Report& report, const Twins& twins) {
  title = report.game.title().display;
  has_details = report.details.has_value();
  const std::vector<Setting>& settings = sweep.settings(runs.size());
  const std::size_t baseline = sweep.baseline(runs.size());
  SectionWriter(sections, runs.size(), baseline, twins).add(report);
  std::vector<Setting> options;
  for (const Option& option : report.game.options()) options.push_back({option.name, option.value});
  runs.push_back({label_of(settings), settings, std::move(options), report.games, report.digest,
                  report.length, report.scores, report.wins, report.sides.size(), baseline,
                  report.findings});
}

void ReportTable::finish(const Sweep& sweep) {
  notes = sweep.notes();
  if (const std::string options = common_options(runs); !options.empty()) {
    notes.push_back("Options: " + options);
  }
  std::string digests = "Digest:";
  for (const Run& run : runs) digests += ' ' + run.digest;
  notes.push_back(digests);

  std::erase_if(sections, [&](const Section& section) {
    return section.key == "cut_short" && total_of(section.lines.front(), runs.size()) == 0;
  });
  for (std::size_t at = 0, own = sections.size(); at < own; ++at) {
    if (sections[at].type == Section::Type::breakdown) {
      put_commonest_first(sections[at].lines, runs.size());
    }
    sections.push_back(differences_in(sections[at], runs));
  }
  std::erase_if(sections, [](const Section& section) { return section.lines.empty(); });
  findings = findings_of(*this, sweep);
}

}  // namespace tablerules::tool
