#include <algorithm>
#include <functional>
#include <limits>
#include <set>

#include "tablerules/runtime/text.hpp"
#include "tool/commands.hpp"
#include "tool/json.hpp"
#include "tool/simulate/record_folder.hpp"
#include "tool/simulate/report_table.hpp"
#include "tool/simulate/workload.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/interrupt.hpp"
#include "tool/system/outputs.hpp"

namespace tablerules::tool {
namespace {

// The game of a rule file, or a named one, with some options changed.
AnyGame with_settings(const Source& source, const std::optional<Record>& rules,
                      std::vector<Setting> changes) {
  if (!rules) {
    std::vector<std::string> settings = source.settings;
    for (const Setting& change : changes) settings.push_back(change.key + '=' + change.value);
    return load_game(source.name, settings);
  }
  const AnyGame& game = rules->start().game();
  if (rules->end() != game.start()) {
    throw BadInput("--sweep needs a game's name or a rule file, not a game in progress");
  }
  for (const Option& option : game.options()) {
    const auto is_it = [&](const Setting& change) { return change.key == option.name; };
    if (std::none_of(changes.begin(), changes.end(), is_it))
      changes.push_back({option.name, option.value});
  }
  return must(AnyGame::create(game.title().name, changes));
}

// Every combination of the sweeps' values. The last sweep's vary fastest.
std::vector<std::vector<Setting>> combinations_of(const Simulate& command) {
  constexpr std::size_t most_runs = 1000;
  std::vector<std::vector<Setting>> runs(1);
  std::set<std::string> keys;
  for (const std::string& sweep : command.sweeps) {
    const std::size_t sign = sweep.find('=');
    if (sign == std::string::npos || sign + 1 == sweep.size()) {
      throw BadCommandLine("--sweep takes KEY=A,B,C, not " + quote(sweep));
    }
    const std::string key = detail::as_name(sweep.substr(0, sign));
    if (!keys.insert(key).second) throw BadCommandLine("--sweep names " + quote(key) + " twice");
    for (const std::string& setting : command.source.settings) {
      if (detail::as_name(setting.substr(0, setting.find('='))) != key) continue;
      throw BadCommandLine("--set and --sweep both name " + quote(key));
    }
    const auto values = split(std::string_view(sweep).substr(sign + 1), ',');
    if (keys.size() > 1 && runs.size() * values.size() > most_runs) {
      throw BadCommandLine("the grid has more than " + std::to_string(most_runs) + " runs");
    }
    for (const std::vector<Setting>& earlier : std::exchange(runs, {})) {
      for (const std::string_view value : values) {
        runs.emplace_back(earlier).push_back({key, detail::tidy(value)});
      }
    }
  }
  return runs;
}

std::vector<std::string> each(const std::vector<Setting>& settings, std::string Setting::*part) {
  std::vector<std::string> parts(settings.size());
  std::transform(settings.begin(), settings.end(), parts.begin(), std::mem_fn(part));
  return parts;
}

// The runs of a command. Each one's game is made when it is needed, since its tables are large.
class Runs {
 public:
  explicit Runs(const Simulate& command)
      : command_(command),
        plan_{command.seed, must(Bot::parse_list(command.bots)), command.rotate} {
    if (command.sweeps.empty() || !is_game(command.source.name)) rules_ = load(command.source);
    settings_ = combinations_of(command);
  }

  std::size_t size() const { return settings_.size(); }
  const std::vector<Setting>& settings(std::size_t run) const { return settings_[run]; }

  Workload workload(std::size_t run) const {
    const bool swept = !command_.sweeps.empty();
    const AnyState start =
        swept ? start_of(with_settings(command_.source, rules_, settings_[run]), command_.source)
              : rules_->end();
    const std::string& records = command_.records;
    return {start,
            must(make_report(start.game(), plan_, {})).plan,  // with a bot for each seat
            command_.first,
            command_.games,
            swept && !records.empty() ? run_folder(records, run) : records,
            command_.details || !command_.html.empty()};
  }

 private:
  const Simulate& command_;
  Plan plan_;
  std::optional<Record> rules_;
  std::vector<std::vector<Setting>> settings_;
};

// So that a mistake in the last run does not waste the first. Gives the most seats that any has.
int check_runs(const Simulate& command, const Runs& runs) {
  if (command.games > 0 &&
      command.games - 1 > std::numeric_limits<std::uint64_t>::max() - command.first) {
    throw BadInput("the last game's number does not fit in 64 bits");
  }
  Outputs outputs(command.source);
  outputs.add("--html", command.html);
  outputs.add("--rows", command.rows);
  int seats = 0;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const Workload workload = runs.workload(run);
    seats = std::max(seats, workload.start.game().players());
    if (workload.records.empty()) continue;
    const auto is_written = [&command,
                             game = workload.start.game().title().name](const auto& name) {
      const auto number = record_number(name);
      return number && *number - command.first < command.games &&
             name == record_name(game, *number);
    };
    outputs.add_folder("--records", workload.records, is_written);
  }
  outputs.check();
  if (!command.html.empty()) check_writable(command.html);
  return seats;
}

void check_record_folders(const Simulate& command, const Runs& runs) {
  if (!command.sweeps.empty()) check_records(command.records, std::nullopt);
  check_no_later_runs(command.records, command.sweeps.empty() ? 0 : runs.size());
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const Workload workload = runs.workload(run);
    check_records(workload.records, run_heading(workload.start, workload.plan));
  }
}

// The page always has the details, and standard output only if they were asked for.
struct Results {
  ReportTable shown;
  ReportTable page;            // unless that would be the same
  std::vector<Totals> totals;  // for --json, since they are far smaller than their text
  double seconds = 0;
};

bool page_differs(const Simulate& command) { return !command.html.empty() && !command.details; }

Results play_runs(const Simulate& command, const Runs& runs, int seats, const Write& write) {
  Results results;
  const Stopwatch stopwatch;
  Progress progress(static_cast<double>(command.games) * static_cast<double>(runs.size()));
  for (std::size_t run = 0; run < runs.size() && !interrupted(); ++run) {
    Workload workload = runs.workload(run);
    if (write) workload.csv.emplace(each(runs.settings(run), &Setting::value), seats);
    Totals totals = play_games(workload, command.threads, progress, write);
    const auto add_to = [&](ReportTable& table) {
      table.add(runs.settings(run),
                must(make_report(workload.start.game(), workload.plan, totals)));
    };
    if (page_differs(command)) {
      add_to(results.page);
      totals.details = {};
    }
    add_to(results.shown);
    if (command.json) results.totals.push_back(std::move(totals));
  }
  results.seconds = stopwatch.seconds();
  return results;
}

// By section and by name; the first run's is empty.
Json differences_json(const ReportTable& reports, std::size_t run) {
  Json json = Json::object();
  for (const Section& section : reports.sections) {
    if (!section.is_difference()) continue;
    for (const Section::Line& line : section.lines) {
      const std::optional<Figure> gap = line.figures[run];
      if (!gap) continue;
      json[section.key.substr(0, section.key.rfind('-'))][line.name] = {
          {"difference", gap->value}, {"low", *gap->low}, {"high", *gap->high}};
    }
  }
  return json;
}

void print_json(const Runs& runs, const Results& results) {
  const auto report_json = [&](std::size_t run) {
    const Workload workload = runs.workload(run);
    return to_json(must(make_report(workload.start.game(), workload.plan, results.totals[run])));
  };
  const std::vector<std::string> keys = each(runs.settings(0), &Setting::key);
  if (keys.empty()) {
    Json json = Json::parse(report_json(0));
    json["seconds"] = results.seconds;
    return print(dump(json) + '\n');
  }
  print(R"({"sweep":)" + dump(keys.size() == 1 ? Json(keys.front()) : Json(keys)));
  for (std::size_t run = 0; run < runs.size(); ++run) {
    print((run == 0 ? R"(,"reports":[)" : ",") + report_json(run));
  }
  for (std::size_t run = 0; run < runs.size(); ++run) {
    print((run == 0 ? R"(],"differences":[)" : ",") + dump(differences_json(results.shown, run)));
  }
  print(R"(],"seconds":)" + dump(results.seconds) + "}\n");
}

}  // namespace

void run(const Simulate& command) {
  const Runs runs(command);
  const int seats = check_runs(command, runs);
  if (!command.records.empty()) check_record_folders(command, runs);

  Results results;
  if (command.rows.empty()) {
    results = play_runs(command, runs, seats, {});
  } else {
    stream_to_file(command.rows, Readers::anyone, [&](const Write& write) {
      write(games_csv_header(each(runs.settings(0), &Setting::key), seats));
      results = play_runs(command, runs, seats, write);
    });
  }
  results.shown.finish(command.source.name, command.first);
  if (page_differs(command)) results.page.finish(command.source.name, command.first);

  const auto print_results = [&] {
    if (command.json) return print_json(runs, results);
    (command.csv ? write_csv : write_text)(results.shown, print);
  };
  // A long run's results reach whichever of the two places can take them.
  try {
    if (!command.html.empty()) {
      stream_to_file(command.html, Readers::anyone, [&](const Write& write) {
        write_html(page_differs(command) ? results.page : results.shown, write);
      });
    }
  } catch (const BadInput&) {
    print_results();
    throw;
  }
  print_results();
}

}  // namespace tablerules::tool
