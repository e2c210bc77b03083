#include <algorithm>
#include <limits>

#include "formats/json_io.hpp"
#include "runs/seating.hpp"
#include "tool/commands.hpp"
#include "tool/simulate/report_table.hpp"
#include "tool/simulate/workload.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

struct Variant {
  std::string label;
  Workload workload;
};

// The game of a rule file, or a named one, with one option changed.
AnyGame with_setting(const Source& source, const std::optional<Record>& rules,
                     const std::string& key, const std::string& value) {
  if (!rules) {
    std::vector<std::string> settings = source.settings;
    settings.push_back(key + '=' + value);
    return load_game(source.name, settings);
  }
  const AnyGame& game = rules->start().game();
  if (rules->end() != game.start()) {
    throw BadInput("--sweep needs a game's name or a rule file, not a game in progress");
  }
  std::vector<Setting> settings{{key, value}};
  for (const Option& option : game.options()) {
    if (option.name != key) settings.push_back({option.name, option.value});
  }
  return must(AnyGame::create(game.title().name, settings));
}

// Everything is checked here, so that a mistake in the last variant does not waste the first.
std::vector<Variant> variants_of(const Simulate& command) {
  if (command.games > 0 &&
      command.games - 1 > std::numeric_limits<std::uint64_t>::max() - command.first) {
    throw BadInput("the last game's number does not fit in 64 bits");
  }
  const Plan plan{command.seed, must(Bot::parse_list(command.bots)), command.rotate};
  const auto workload = [&](const AnyState& start) {
    return Workload{start, must(detail::for_every_seat(plan, start.game())), command.first,
                    command.games, command.records};
  };
  if (command.sweep.empty()) return {{"", workload(load(command.source).end())}};

  const std::size_t sign = command.sweep.find('=');
  if (sign == std::string::npos || sign + 1 == command.sweep.size()) {
    throw BadCommandLine("--sweep takes KEY=A,B,C, not " + detail::quote(command.sweep));
  }
  const std::string key = detail::tidy(command.sweep.substr(0, sign));
  for (const std::string& setting : command.source.settings) {
    if (detail::tidy(setting.substr(0, setting.find('='))) != key) continue;
    throw BadCommandLine("--set and --sweep both name " + detail::quote(key));
  }
  std::optional<Record> rules;
  if (!is_game(command.source.name)) rules = load(command.source);

  std::vector<Variant> variants;
  for (const auto piece : detail::split(std::string_view(command.sweep).substr(sign + 1), ',')) {
    const std::string value = detail::tidy(piece);
    Variant variant{(key + '=').append(value),
                    workload(with_setting(command.source, rules, key, value).start())};
    // A value may be any text, so a folder is named for its place in the sweep.
    if (!command.records.empty()) {
      variant.workload.records += "/run-" + std::to_string(variants.size() + 1);
    }
    variants.push_back(std::move(variant));
  }
  return variants;
}

std::string runs_json(const std::vector<Run>& runs, const std::string& sweep, double seconds) {
  using detail::Json;
  Json json;
  if (sweep.empty()) {
    json = Json::parse(to_json(runs.front().report));
  } else {
    json["sweep"] = runs.front().label.substr(0, runs.front().label.find('='));
    for (const Run& run : runs) json["reports"].push_back(Json::parse(to_json(run.report)));
  }
  json["seconds"] = seconds;
  return detail::dump(json) + '\n';
}

}  // namespace

void run(const Simulate& command) {
  const std::vector<Variant> variants = variants_of(command);
  Outputs outputs(command.source);
  outputs.add("--html", command.html);
  for (const Variant& variant : variants) add_records(variant.workload, outputs);
  outputs.check();
  if (!command.html.empty()) check_writable(command.html);

  const Stopwatch stopwatch;
  std::vector<Run> runs;
  {
    Progress progress(static_cast<double>(command.games) * static_cast<double>(variants.size()));
    for (const auto& [label, workload] : variants) {
      const Totals totals = play_games(workload, command.threads, progress);
      runs.push_back({label, must(make_report(workload.start.game(), workload.plan, totals))});
    }
  }
  const double seconds = stopwatch.seconds();

  const ReportTable reports =
      make_report_table(std::move(runs), command.source.name, command.first);
  const std::string text = command.json  ? runs_json(reports.runs, command.sweep, seconds)
                           : command.csv ? to_csv(reports)
                                         : to_table(reports);
  // A long run's results reach whichever of the two places can take them.
  try {
    if (!command.html.empty()) write_file(command.html, to_html(reports));
  } catch (const BadInput&) {
    print(text);
    throw;
  }
  print(text);
}

}  // namespace tablerules::tool
