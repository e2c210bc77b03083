#include <algorithm>
#include <functional>
#include <limits>
#include <map>

#include "tool/commands.hpp"
#include "tool/json.hpp"
#include "tool/simulate/record_folder.hpp"
#include "tool/simulate/report_table.hpp"
#include "tool/simulate/sweep.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/interrupt.hpp"
#include "tool/system/outputs.hpp"

namespace tablerules::tool {
namespace {

std::vector<std::string> each(const std::vector<Setting>& settings, std::string Setting::*part) {
  std::vector<std::string> parts(settings.size());
  std::transform(settings.begin(), settings.end(), parts.begin(), std::mem_fn(part));
  return parts;
}

// So that a mistake in the last run does not waste the first. Gives the most seats that any has.
int check_runs(const Simulate& command, const Sweep& runs) {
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

void check_record_folders(const Simulate& command, const Sweep& runs) {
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

Results play_runs(const Simulate& command, const Sweep& runs, int seats, const Write& write) {
  Results results;
  const Stopwatch stopwatch;
  Progress progress(static_cast<double>(command.games) * static_cast<double>(runs.size()));
  // So many games show well enough how two runs' results go together.
  const auto to_keep = static_cast<std::size_t>(std::min<std::uint64_t>(command.games, 10'000));
  std::map<std::size_t, std::vector<PlayedGame>> baselines;
  for (std::size_t run = 1; run < runs.size(); ++run) baselines[runs.baseline(run)];
  for (std::size_t run = 0; run < runs.size() && !interrupted(); ++run) {
    Workload workload = runs.workload(run);
    std::vector<PlayedGame> kept(runs.size() > 1 ? to_keep : 0);
    workload.kept = kept;
    if (write) workload.csv.emplace(each(runs.settings(run), &Setting::value), seats);
    Totals totals = play_games(workload, command.threads, progress, write);
    const auto add_to = [&](ReportTable& table) {
      table.add(runs, must(make_report(workload.start.game(), workload.plan, totals)),
                {kept, baselines[runs.baseline(run)]});
    };
    if (page_differs(command)) {
      add_to(results.page);
      totals.details = {};
    }
    add_to(results.shown);
    if (baselines.contains(run)) baselines[run] = std::move(kept);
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

void print_json(const Sweep& runs, const Results& results) {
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
  Json findings = Json::array();
  for (const Report::Finding& each : results.shown.findings)
    findings.push_back({{"kind", each.kind}, {"subject", each.subject}, {"text", each.text()}});
  print(R"(],"findings":)" + dump(findings) + R"(,"seconds":)" + dump(results.seconds) + "}\n");
}

}  // namespace

void run(const Simulate& command) {
  const Sweep runs(command);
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
  results.shown.finish(runs);
  if (page_differs(command)) results.page.finish(runs);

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
