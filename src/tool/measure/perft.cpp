// `perft`: of one position, or of a suite of records or EPD lines that state their counts.
#include <algorithm>
#include <ctime>
#include <filesystem>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "tablerules/runtime/limits.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tool/commands.hpp"
#include "tool/json.hpp"
#include "tool/measure/epd.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/platform.hpp"
#include "tool/system/stopwatch.hpp"

namespace tablerules::tool {
namespace {

namespace fs = std::filesystem;

class NodeCounter {
 public:
  NodeCounter(const Perft& command, const AnyGame& game) : threads_(command.threads) {
    if (command.hash > 0) table_.emplace(game, command.hash);
  }

  std::uint64_t count(const AnyState& state, int depth) {
    return must(table_ ? table_->perft(state, depth, threads_) : perft(state, depth, threads_));
  }

 private:
  int threads_;
  std::optional<PerftTable> table_;
};

// One thread is timed by the processor, so that other work on the machine does not count. Several
// are timed by the wall clock, which is what they save.
class PerftClock {
 public:
  explicit PerftClock(const Perft& command) : by_wall_(command.threads > 1) {}

  double seconds() const {
    return by_wall_ ? wall_.seconds() : static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC;
  }

 private:
  bool by_wall_;
  Stopwatch wall_;
  std::clock_t start_ = std::clock();
};

void divide(const Perft& command, const AnyState& state, int depth) {
  NodeCounter counter(command, state.game());
  const PerftClock stopwatch(command);
  std::uint64_t nodes = depth == 0 ? 1 : 0;
  Json parts = Json::object();
  for (const int action : depth == 0 ? std::vector<int>{} : state.legal_actions()) {
    const std::uint64_t count = counter.count(must(state.apply(action)), depth - 1);
    const std::string text = state.game().lexicon().action_text(action);
    nodes += count;
    if (nodes < count) throw BadInput("the count does not fit in 64 bits");
    parts[text] = count_json(count);
    if (!command.json) print(fmt::format("{}: {}\n", text, count));
  }
  const double seconds = stopwatch.seconds();
  if (!command.json) return print(fmt::format("{} nodes in {:.3f} s\n", nodes, seconds));
  print(dump({{"depth", depth},
              {"nodes", count_json(nodes)},
              {"seconds", seconds},
              {"divide", parts}}) +
        '\n');
}

// Scripts read the one line that a pipe gets by default.
void count_by_depth(const Perft& command, const AnyState& state, int deepest) {
  const bool tabulate = !command.json && (command.by_depth || is_terminal(stdout));
  NodeCounter counter(command, state.game());
  std::uint64_t nodes = 1;
  double seconds = 0;
  Json depths = Json::array();
  if (tabulate) print(fmt::format("depth {:>20} {:>9} {:>14}\n", "nodes", "seconds", "million/s"));
  for (int depth = tabulate || command.json ? 1 : deepest; depth <= deepest; ++depth) {
    const PerftClock stopwatch(command);
    nodes = nodes == 0 ? 0 : counter.count(state, depth);
    seconds = stopwatch.seconds();
    const double rate = seconds > 0 ? static_cast<double>(nodes) / seconds : 0;
    depths.push_back({{"depth", depth},
                      {"nodes", count_json(nodes)},
                      {"seconds", seconds},
                      {"nodes_per_second", rate}});
    if (tabulate)
      print(fmt::format("{:>5} {:>20} {:>9.3f} {:>14.1f}\n", depth, nodes, seconds, rate / 1e6));
    flush_output();
  }
  if (!command.json) return print(fmt::format("{} nodes in {:.3f} s\n", nodes, seconds));
  print(dump({{"depth", deepest},
              {"nodes", count_json(nodes)},
              {"seconds", seconds},
              {"depths", depths}}) +
        '\n');
}

// Adds the files of one type under a folder, by whatever link, and names each other file that it
// leaves out. NOLINTNEXTLINE(misc-no-recursion)
void add_folder(const fs::path& folder, const std::string& type, std::set<fs::path>& visited,
                std::vector<std::string>& files) {
  if (!visited.insert(fs::canonical(folder)).second) return;
  const std::set<fs::path> entries(fs::directory_iterator(folder), fs::directory_iterator{});
  for (const fs::path& path : entries) {
    if (fs::is_directory(path)) {
      add_folder(path, type, visited, files);
    } else if (detail::tidy(to_utf8(path.extension())) == type) {
      files.push_back(to_utf8(path));
    } else {
      warn(detail::printable(to_utf8(path)) + " is not checked, since it is no " + type + " file");
    }
  }
}

std::vector<std::string> files_of(const std::vector<std::string>& names, const std::string& type) {
  std::vector<std::string> files;
  for (const std::string& name : names) {
    std::error_code absent;
    if (!fs::is_directory(to_path(name), absent)) {
      files.push_back(name);
      continue;
    }
    const std::size_t before = files.size();
    std::set<fs::path> visited;
    add_folder(to_path(name), type, visited, files);
    if (files.size() == before)
      throw BadInput(detail::printable(name) + " holds no " + type + " file");
  }
  return files;
}

CountsByDepth stated_counts(const Record& record, const std::string& file) {
  const auto fail = [&](const std::string& why) {
    return BadInput(detail::printable(file) + ": " + why);
  };
  CountsByDepth counts;
  for (const Note& note : record.notes()) {
    if (detail::tidy(note.key) != "x-perft") continue;
    const std::string words = detail::tidy(note.value.substr(0, note.value.find('#')));
    for (const std::string_view word : split(words)) {
      const auto count =
          parse_number<std::uint64_t>(word.substr(0, word.size() - (word.ends_with(',') ? 1 : 0)));
      if (!count)
        throw fail("x-perft must be whole numbers with spaces between, not " + quote(word));
      counts.emplace(to_int(counts.size()) + 1, *count);
    }
  }
  if (counts.empty()) throw fail("it has no counts, in a line such as \"x-perft: 12 144 2160\"");
  if (counts.size() > limits::perft_depth) throw fail("x-perft goes deeper than the limit of 64");
  return counts;
}

struct SuiteCase {
  std::string file;
  int line;  // 0 for a record
  AnyState state;
  CountsByDepth counts;
};

// All are read before any is counted, which may take hours.
std::vector<SuiteCase> read_suite(const Perft& command) {
  std::vector<SuiteCase> cases;
  if (command.source.name.empty()) {
    for (const std::string& file : files_of(command.suite, ".txt")) {
      if (detail::tidy(file).ends_with(".epd"))
        throw BadCommandLine("EPD does not name its game, so write: perft GAME --suite FILE");
      const Record record = load_file(file);
      cases.push_back({file, 0, record.end(), stated_counts(record, file)});
    }
    return cases;
  }
  const AnyGame game = load_game(command.source.name, command.source.settings);
  for (const std::string& file : files_of(command.suite, ".epd")) {
    for (const EpdLine& line : must(parse_epd(game, read_file(file)), file))
      cases.push_back({file, line.number, line.state, line.counts});
  }
  return cases;
}

// As far as the first count that differs.
Json check_case(const Perft& command, const SuiteCase& stated) {
  NodeCounter counter(command, stated.state.game());
  int depth = 0;
  std::uint64_t nodes = 1;
  std::uint64_t expected = 1;
  for (auto next = stated.counts.begin(); next != stated.counts.end() && nodes == expected;
       ++next) {
    std::tie(depth, expected) = *next;
    nodes = counter.count(stated.state, depth);
  }
  Json result{{"file", stated.file},
              {"ok", nodes == expected},
              {"depth", depth},
              {"nodes", count_json(nodes)},
              {"expected", count_json(expected)}};
  std::string place = detail::printable(stated.file);
  if (stated.line > 0) {
    result["line"] = stated.line;
    place += fmt::format(": line {}", stated.line);
  }
  if (command.json) return result;
  print(fmt::format("{}: {} nodes at depth {}, {}\n", place, nodes, depth,
                    nodes == expected ? "ok" : fmt::format("but it says {}", expected)));
  flush_output();
  return result;
}

void check_suite(const Perft& command) {
  std::vector<SuiteCase> cases = read_suite(command);
  const int deepest = command.depth.value_or(limits::perft_depth);
  for (SuiteCase& each : cases)
    each.counts.erase(each.counts.upper_bound(deepest), each.counts.end());
  const std::size_t too_deep = std::erase_if(cases, [](auto& each) { return each.counts.empty(); });
  if (cases.empty()) throw BadInput("the suite has no count as shallow as --depth");
  if (too_deep > 0)
    warn(fmt::format("positions with no count as shallow as --depth: {}", too_deep));

  Json results = Json::array();
  int failures = 0;
  for (const SuiteCase& stated : cases) {
    results.push_back(check_case(command, stated));
    failures += results.back()["ok"].get<bool>() ? 0 : 1;
  }
  if (command.json) print(dump({{"suite", results}}) + '\n');
  flush_output();
  if (failures == 0) return;
  throw BadInput(fmt::format("the counts differ in {} of {} {}", failures, results.size(),
                             command.source.name.empty() ? "files" : "positions"));
}

}  // namespace

void run(const Perft& command) {
  if (!command.suite.empty()) return check_suite(command);
  if (command.source.name.empty() || !command.depth)
    throw BadCommandLine("perft needs SOURCE and --depth, or --suite; see --help");
  const AnyState state = load(command.source).end().without_limits();
  command.divide ? divide(command, state, *command.depth)
                 : count_by_depth(command, state, *command.depth);
}

}  // namespace tablerules::tool
