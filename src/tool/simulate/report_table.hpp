// One or more reports laid side by side, ready to be written as a table, as CSV or as a page.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tablerules/runtime/report.hpp"

namespace tablerules::tool {

inline constexpr double z_95 = 1.959963984540054;  // standard errors in half a 95% interval

struct Figure {
  double value = 0;
  std::optional<double> low{};  // a share's confidence interval, or a spread's extremes
  std::optional<double> high{};
  std::optional<double> deviation{};
  std::optional<double> even{};            // the share that an even game would give
  std::optional<double> error{};           // the standard error of a mean
  std::optional<std::uint64_t> players{};  // how many a share is of, where that is not the games
};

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
    std::vector<std::optional<Figure>> figures;  // by run; a run may lack a seat, or a name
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

struct Run {
  std::string label;  // KEY=VALUE in a sweep, or else empty
  std::vector<Setting> settings;
  Report report;
};

struct ReportTable {
  std::string title;
  std::vector<std::string> notes;  // what was played, so that it can be played again
  std::vector<Run> runs;
  std::vector<Section> sections;
};

ReportTable make_report_table(std::vector<Run> runs, const std::string& source,
                              std::uint64_t first);

// "players=3 cards=5".
std::string label_of(std::span<const Setting> settings);

// Each run's figures less the first's, with 95% intervals; or nothing if they have no intervals.
std::optional<Section> differences_in(const Section& section, const std::string& first_run);

// The few things that are too large to be luck.
std::vector<std::string> findings_of(const ReportTable& reports);

// As a spreadsheet reads it, and never runs it.
std::string csv_cell(std::string_view value);

// "25.1% (24.3 to 26.0)" or "11.4 sd 3.8 (0 to 23)".
std::string figure_text(const Figure& figure, Section::Type type);

std::string to_table(const ReportTable& reports);
std::string to_csv(const ReportTable& reports);
std::string to_html(const ReportTable& reports);

}  // namespace tablerules::tool
