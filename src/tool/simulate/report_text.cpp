// A report as a table for the terminal, and as CSV.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tablerules/core/words.hpp"
#include "tool/simulate/report_table.hpp"
#include "tool/system/terminal.hpp"

namespace tablerules::tool {
namespace {

using Cells = std::vector<std::string>;

// A long breakdown, such as one by space on a board, shows its head.
std::size_t lines_to_show(const Section& section) {
  const bool is_long = section.type == Section::Type::breakdown && section.lines.size() > 32;
  return is_long ? 12 : section.lines.size();
}

// Names to the left, figures to the right.
std::string align(const std::vector<Cells>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Cells& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], row[at].size());
  }
  std::string text;
  for (const Cells& row : rows) {
    text += fmt::format("  {:<{}}", row.front(), widths.front());
    for (std::size_t at = 1; at < row.size(); ++at) {
      text += fmt::format("   {:>{}}", row[at], widths[at]);
    }
    text += '\n';
  }
  return text;
}

// A column for each run.
std::string side_by_side(const Section& section, const std::vector<Run>& runs) {
  std::vector<Cells> rows;
  if (!runs.front().label.empty()) {
    Cells& head = rows.emplace_back(1);
    for (const Run& run : runs) head.push_back(detail::printable(run.label, 32));
  }
  for (std::size_t index = 0; index < lines_to_show(section); ++index) {
    Cells& row = rows.emplace_back(1, detail::printable(section.lines[index].name));
    for (const auto& figure : section.lines[index].figures) {
      row.push_back(figure ? figure_text(*figure, section.type) : "-");
    }
  }
  return align(rows);
}

// One run's counts are narrow, so they go in several columns, to be read downward.
std::string in_columns(const std::string& narrow) {
  std::vector<std::string_view> lines = detail::split(narrow, '\n');
  lines.pop_back();
  const std::size_t across = std::max<std::size_t>(line_width() / (lines.front().size() + 3), 1);
  const std::size_t down = std::max<std::size_t>((lines.size() + across - 1) / across, 4);
  std::string text;
  for (std::size_t row = 0; row < std::min(down, lines.size()); ++row) {
    for (std::size_t at = row; at < lines.size(); at += down) {
      text.append(lines[at]).append(at + down < lines.size() ? "   " : "\n");
    }
  }
  return text;
}

// A spreadreport would run a cell that begins like a formula, unless an apostrophe marks it as
// text.
std::string csv_cell(std::string_view value) {
  std::string text = detail::printable(value);
  if (text.find_first_of("=+-@") == text.find_first_not_of(' ') && !text.empty()) {
    text.insert(0, 1, '\'');
  }
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  return fmt::format("\"{}\"", fmt::join(detail::split(text, '"'), "\"\""));
}

std::string csv_number(std::optional<double> number) {
  return number ? fmt::to_string(*number) : "";
}

}  // namespace

std::string figure_text(const Figure& figure, Section::Type type) {
  const double low = figure.low.value_or(0);
  const double high = figure.high.value_or(0);
  if (type == Section::Type::shares) {
    return fmt::format("{:.1f}% ({:.1f} to {:.1f})", 100 * figure.value, 100 * low, 100 * high);
  }
  if (figure.deviation) {
    return fmt::format("{:.2f} sd {:.2f} ({:.0f} to {:.0f})", figure.value, *figure.deviation, low,
                       high);
  }
  // "Never" and "seldom" tell a designer different things.
  if (figure.value == 0) return "0";
  return figure.value < 0.005 ? "<0.01" : fmt::format("{:.2f}", figure.value);
}

std::string to_table(const ReportTable& reports) {
  std::string text = styled(Style::bold, reports.title) + '\n';
  for (const std::string& note : reports.notes) text += wrap_text("  ", note);
  for (const Section& section : reports.sections) {
    const bool counts =
        section.type == Section::Type::counts || section.type == Section::Type::breakdown;
    const std::string table = side_by_side(section, reports.runs);
    text += '\n' + styled(Style::bold, section.title) + '\n';
    text += counts && reports.runs.front().label.empty() ? in_columns(table) : table;
    if (const std::size_t rest = section.lines.size() - lines_to_show(section)) {
      text += fmt::format("  and {} rarer, which --csv, --json and --html list\n", rest);
    }
  }
  return text;
}

std::string to_csv(const ReportTable& reports) {
  std::string text = "run,games,section,name,value,low,high,deviation\n";
  for (std::size_t index = 0; index < reports.runs.size(); ++index) {
    const Run& run = reports.runs[index];
    for (const Section& section : reports.sections) {
      for (const Section::Line& line : section.lines) {
        const std::optional<Figure>& figure = line.figures[index];
        if (!figure) continue;
        text += fmt::format("{},{},{},{},{},{},{},{}\n", csv_cell(run.label), run.report.games,
                            csv_cell(section.key), csv_cell(line.name), figure->value,
                            csv_number(figure->low), csv_number(figure->high),
                            csv_number(figure->deviation));
      }
    }
  }
  return text;
}

}  // namespace tablerules::tool
