#include "tool/simulate/record_folder.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tool/source.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

constexpr const char* run_note = "x-run";

std::string run_of(const Record& record) {
  for (const Note& note : record.notes()) {
    if (detail::tidy(note.key) == run_note) return detail::tidy(note.value);
  }
  return "";
}

// Calls use(name, path) for each entry of a folder, which need not exist.
void for_each_entry(const std::string& folder, auto use) {
  std::error_code absent;
  if (!std::filesystem::is_directory(to_path(folder), absent)) return;
  for (const auto& entry : std::filesystem::directory_iterator(to_path(folder))) {
    use(to_utf8(entry.path().filename()), to_utf8(entry.path()));
  }
}

BadInput in_the_way(const std::string& file, const std::string& why) {
  return BadInput{detail::printable(file) + ' ' + why + "; give --records another folder"};
}

}  // namespace

std::string record_name(std::string_view game, std::uint64_t number) {
  return fmt::format("{}-{:06}.txt", game, number);
}

std::optional<std::uint64_t> record_number(const std::string& name) {
  const std::size_t dash = name.rfind('-');
  const auto number =
      parse_number<std::uint64_t>(name.substr(dash + 1, name.rfind('.') - dash - 1));
  return number && name == record_name(name.substr(0, dash), *number) ? number : std::nullopt;
}

Record run_heading(const AnyState& start, const Plan& plan) {
  std::vector<std::string> bots(plan.bots.size());
  std::transform(plan.bots.begin(), plan.bots.end(), bots.begin(), std::mem_fn(&Bot::identity));
  Record heading(start);
  must(heading.add_note(
      {run_note, fmt::format("--seed {} --bots {}{}", plan.seed, fmt::join(bots, ","),
                             plan.rotate ? " --rotate" : "")}));
  return heading;
}

std::string run_folder(const std::string& folder, std::size_t run) {
  return folder + "/run-" + std::to_string(run + 1);
}

void check_records(const std::string& folder, const std::optional<Record>& heading) {
  for_each_entry(folder, [&](const std::string& name, const std::string& file) {
    if (!record_number(name)) return;
    const std::string text = is_stream(file) ? "" : read_file(file);
    const Result<Record> record = Record::parse(text);
    if (!record) {
      // It may be a record of a module that is not loaded, or else any file of the user's.
      if (!is_game(name.substr(0, name.rfind('-'))) && text.find(run_note) == text.npos) return;
      throw in_the_way(file, "is not a record of this run");
    }
    const std::string run = run_of(*record);
    if (run.empty()) throw in_the_way(file, "does not name its run, which may be another run");
    if (!heading || record->start() != heading->start()) {
      throw in_the_way(file, "is of another run, with another game, options, start or sweep");
    }
    if (run != run_of(*heading)) {
      throw in_the_way(file, "is of another run, with " + detail::printable(run, 200));
    }
  });
}

void check_no_later_runs(const std::string& folder, std::size_t runs) {
  for_each_entry(folder, [&](const std::string& name, const std::string& path) {
    if (name.starts_with("run-") && parse_number<std::size_t>(name.substr(4)).value_or(0) > runs) {
      check_records(path, std::nullopt);
    }
  });
}

void save_record(const std::string& folder, std::uint64_t number, const Record& record) {
  const AnyState& start = record.start();
  const std::string file = folder + '/' + record_name(start.game().title().name, number);
  const Readers readers = start == start.game().start() ? Readers::anyone : readers_of(start);
  if (add_file(file, must(record.text()), readers)) return;
  const Record earlier = load_file(file);
  if (earlier.start() != start || earlier.actions() != record.actions()) {
    throw in_the_way(file, fmt::format("differs from game {} of this run", number));
  }
}

}  // namespace tablerules::tool
