// One or more reports laid side by side, ready to be written as a table, as CSV or as a page.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tablerules/runtime/report.hpp"

namespace tablerules::tool {

struct Figure {
  double value = 0;
  std::optional<double> low{};  // a share's confidence interval, or a spread's extremes
  std::optional<double> high{};
  std::optional<double> deviation{};
  std::optional<double> even{};  // the share that an even game would give
};

struct Section {
  enum class Type : std::uint8_t { shares, numbers, counts, breakdown };

  struct Line {
    std::string name;
    std::vector<std::optional<Figure>> figures;  // by run; a run may lack a seat, or a name
  };

  std::string key;  // for programs
  std::string title;
  Type type = Type::numbers;
  std::vector<Line> lines{};
};

struct Run {
  std::string label;  // KEY=VALUE in a sweep, or else empty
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

// "25.1% (24.3 to 26.0)" or "11.4 sd 3.8 (0 to 23)".
std::string figure_text(const Figure& figure, Section::Type type);

std::string to_table(const ReportTable& reports);
std::string to_csv(const ReportTable& reports);
std::string to_html(const ReportTable& reports);

}  // namespace tablerules::tool
