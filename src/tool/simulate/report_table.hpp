// One or more reports laid side by side, ready to be written as a table, as CSV or as a page.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tablerules/runtime/report.hpp"
#include "tool/simulate/figures.hpp"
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
};

struct ReportTable {
  std::string title;
  std::vector<std::string> notes;  // what was played, so that it can be played again
  std::string game;
  std::uint64_t seed = 0;
  std::string bots;  // in words
  bool has_details = false;
  std::vector<Run> runs;
  std::vector<Section> sections;

  // Takes the reports in turn, and lines their figures up by name.
  void add(const std::vector<Setting>& settings, const Report& report);

  // After the last.
  void finish(const std::string& source, std::uint64_t first);
};

// "players=3 cards=5".
std::string label_of(std::span<const Setting> settings);

// The few things that are too large to be luck.
std::vector<std::string> findings_of(const ReportTable& reports);

// As a spreadsheet reads it, and never runs it.
std::string csv_cell(std::string_view value);

// "25.1% (24.3 to 26.0)" or "11.4 sd 3.8 (0 to 23)".
std::string figure_text(const Figure& figure, Section::Type type);

void write_text(const ReportTable& reports, const Write& write);
void write_csv(const ReportTable& reports, const Write& write);
void write_html(const ReportTable& reports, const Write& write);

}  // namespace tablerules::tool
