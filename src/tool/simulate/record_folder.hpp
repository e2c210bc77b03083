// `--records`: a folder holds the games of one run, and no record is ever replaced.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tablerules/runtime/record.hpp"

namespace tablerules::tool {

// "goofspiel-000012.txt".
std::string record_name(std::string_view game, std::uint64_t number);

// The number in such a name.
std::optional<std::uint64_t> record_number(const std::string& name);

// What each of a run's records begins with: its start, and a note of its plan.
Record run_heading(const AnyState& start, const Plan& plan);

// Where a sweep's run has its records; they count from 0. A value may be any text, so it is not
// used.
std::string run_folder(const std::string& folder, std::size_t run);

// Throws if the folder has a record of any other run, or of any run at all without a `heading`.
void check_records(const std::string& folder, const std::optional<Record>& heading);

// The same of the folders that a sweep of more than `runs` runs would have left in it.
void check_no_later_runs(const std::string& folder, std::size_t runs);

// Leaves a record of the same game as it is. The folder still needs its sync.
void save_record(const std::string& folder, std::uint64_t number, const Record& record);

}  // namespace tablerules::tool
