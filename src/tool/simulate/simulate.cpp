#include <algorithm>
#include <functional>
#include <limits>
#include <set>

#include "base/text.hpp"
#include "formats/json_io.hpp"
#include "simulate/line_up.hpp"
#include "tool/commands.hpp"
#include "tool/simulate/report_table.hpp"
#include "tool/simulate/workload.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

struct Variant {
  std::vector<Setting> settings;  // one from each sweep
  Workload workload;
};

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

// Everything is checked here, so that a mistake in the last variant does not waste the first.
std::vector<Variant> variants_of(const Simulate& command) {
  if (command.games > 0 &&
      command.games - 1 > std::numeric_limits<std::uint64_t>::max() - command.first) {
    throw BadInput("the last game's number does not fit in 64 bits");
  }
  const Plan plan{command.seed, must(Bot::parse_list(command.bots)), command.rotate};
  std::optional<Record> rules;
  if (command.sweeps.empty() || !is_game(command.source.name)) rules = load(command.source);

  std::vector<Variant> variants;
  for (const std::vector<Setting>& settings : combinations_of(command)) {
    const AnyState start =
        settings.empty() ? rules->end() : with_settings(command.source, rules, settings).start();
    Workload workload{start,           must(detail::for_every_seat(plan, start.game())),
                      command.first,   command.games,
                      command.records, command.details || !command.html.empty()};
    // A value may be any text, so a folder is named for its place in the sweep.
    if (!command.records.empty() && !settings.empty()) {
      workload.records += "/run-" + std::to_string(variants.size() + 1);
    }
    variants.push_back({settings, std::move(workload)});
  }
  return variants;
}

std::vector<Run> play_variants(const Simulate& command, std::vector<Variant> variants) {
  std::vector<Run> runs;
  const auto play = [&](const Write& write_rows) {
    Progress progress(static_cast<double>(command.games) * static_cast<double>(variants.size()));
    for (const auto& [settings, workload] : variants) {
      const Totals totals = play_games(workload, command.threads, progress, write_rows);
      runs.push_back({label_of(settings), settings,
                      must(make_report(workload.start.game(), workload.plan, totals))});
    }
  };
  if (command.rows.empty()) {
    play({});
    return runs;
  }
  int seats = 0;
  for (const Variant& variant : variants)
    seats = std::max(seats, variant.workload.start.game().players());
  for (auto& [settings, workload] : variants) {
    workload.rows.emplace(each(settings, &Setting::value), seats, workload.plan);
  }
  stream_to_file(command.rows, [&](const Write& write) {
    write(row_header(each(variants.front().settings, &Setting::key), seats));
    play(write);
  });
  return runs;
}

// For each run, by section and by name; the first run's is empty.
detail::Json differences_json(const ReportTable& reports) {
  detail::Json runs(reports.runs.size(), detail::Json::object());
  for (const Section& section : reports.sections) {
    if (!section.is_difference()) continue;
    for (const Section::Line& line : section.lines) {
      for (std::size_t run = 0; run < line.figures.size(); ++run) {
        const std::optional<Figure>& gap = line.figures[run];
        if (!gap) continue;
        runs[run][section.key.substr(0, section.key.rfind('-'))][line.name] = {
            {"difference", gap->value}, {"low", *gap->low}, {"high", *gap->high}};
      }
    }
  }
  return runs;
}

std::string runs_json(const ReportTable& reports, double seconds) {
  using detail::Json;
  const std::vector<std::string> keys = each(reports.runs.front().settings, &Setting::key);
  Json json;
  if (keys.empty()) {
    json = Json::parse(to_json(reports.runs.front().report));
  } else {
    json["sweep"] = keys.size() == 1 ? Json(keys.front()) : Json(keys);
    for (const Run& run : reports.runs) json["reports"].push_back(Json::parse(to_json(run.report)));
    json["differences"] = differences_json(reports);
  }
  json["seconds"] = seconds;
  return detail::dump(json) + '\n';
}

}  // namespace

void run(const Simulate& command) {
  const std::vector<Variant> variants = variants_of(command);
  Outputs outputs(command.source);
  outputs.add("--html", command.html);
  outputs.add("--rows", command.rows);
  for (const Variant& variant : variants) add_records(variant.workload, outputs);
  outputs.check();
  if (!command.html.empty()) check_writable(command.html);

  const Stopwatch stopwatch;
  const std::vector<Run> runs = play_variants(command, variants);
  const double seconds = stopwatch.seconds();

  // The page always has the details, and standard output only if they were asked for.
  std::vector<Run> shown = runs;
  for (Run& run : shown) {
    if (!command.details) run.report.details.reset();
  }
  const ReportTable reports =
      make_report_table(std::move(shown), command.source.name, command.first);
  const std::string text = command.json  ? runs_json(reports, seconds)
                           : command.csv ? to_csv(reports)
                                         : to_table(reports);
  // A long run's results reach whichever of the two places can take them.
  try {
    if (!command.html.empty()) {
      write_file(command.html,
                 to_html(make_report_table(runs, command.source.name, command.first)));
    }
  } catch (const BadInput&) {
    print(text);
    throw;
  }
  print(text);
}

}  // namespace tablerules::tool
