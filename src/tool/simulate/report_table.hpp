// One or more reports laid side by side, ready to be written as a table, as CSV or as a page.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tablerules/runtime/report.hpp"
#include "tool/simulate/figures.hpp"
#include "tool/simulate/sweep.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {

struct Section {
  enum class Type : std::uint8_t {
    shares,
    numbers,
    counts,
    breakdown,
    outcomes,  // three lines for each name: at any time, early and late
    share_differences,
    mean_differences
  };

  struct Line {
    std::string name;
    FiguresByRun figures{};
  };

  std::string key;  // for programs
  std::string title;
  Type type = Type::numbers;
  bool is_long = false;  // and so comes last on the page
  bool in_text = true;
  std::vector<Line> lines{};
  std::string remark{};

  bool is_difference() const {
    return type == Type::share_differences || type == Type::mean_differences;
  }
};

inline constexpr std::string_view early_suffix = ", early";
inline constexpr std::string_view late_suffix = ", late";

// What is kept of a report beside its figures. A game's tables are far larger, and are let go.
struct Run {
  std::string label;  // KEY=VALUE in a sweep, or else empty
  std::vector<Setting> settings;
  std::vector<Setting> options;
  std::uint64_t games = 0;
  std::string digest;
  Report::Spread length;
  std::vector<Report::Spread> scores;
  std::vector<Report::Share> wins;
  std::size_t sides = 1;
  std::size_t baseline = 0;
  std::vector<Report::Finding> findings;
};

// The first games of a run, and the same games of its baseline.
struct Twins {
  std::span<const PlayedGame> ours{};
  std::span<const PlayedGame> theirs{};
};

struct ReportTable {
  std::string title;
  std::vector<std::string> notes;  // what was played, so that it can be played again
  bool has_details = false;
  std::vector<Run> runs;
  std::vector<Section> sections;
  std::vector<Report::Finding> findings;

  // Takes the sweep's reports in turn, and lines their figures up by name.
  void add(const Sweep& sweep, const Report& report, const Twins& twins);

  // After the last.
  void finish(const Sweep& sweep);
};

std::vector<Report::Finding> findings_of(const ReportTable& reports, const Sweep& sweep);
std::vector<std::string> sentences_of(const std::vector<Report::Finding>& findings);

// As a spreadsheet reads it, and never runs it.
std::string csv_cell(std::string_view value);

// "25.1% (24.3 to 26.0)" or "11.4 sd 3.8 (0 to 23)".
std::string figure_text(const Figure& figure, Section::Type type);

void write_text(const ReportTable& reports, const Write& write);
void write_csv(const ReportTable& reports, const Write& write);
void write_html(const ReportTable& reports, const Write& write);

}  // namespace tablerules::tool
