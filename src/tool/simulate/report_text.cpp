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
std::string align(const std::vector<Cells>& grid) {
  std::vector<std::size_t> widths(grid.front().size());
  for (const Cells& cells : grid) {
    for (std::size_t at = 0; at < cells.size(); ++at)
      widths[at] = std::max(widths[at], cells[at].size());
  }
  std::string text;
  for (const Cells& cells : grid) {
    text += fmt::format("  {:<{}}", cells.front(), widths.front());
    for (std::size_t at = 1; at < cells.size(); ++at) {
      text += fmt::format("   {:>{}}", cells[at], widths[at]);
    }
    text += '\n';
  }
  return text;
}

// More runs than this do not fit side by side.
constexpr std::size_t most_columns = 6;

// A run's settings but for the last sweep's.
std::string others(const Run& run) {
  return label_of(std::span(run.settings).first(std::max<std::size_t>(run.settings.size(), 1) - 1));
}

std::size_t columns_for(const std::vector<Run>& runs) {
  std::size_t columns = 1;
  while (columns < runs.size() && others(runs[columns]) == others(runs.front())) ++columns;
  return columns;
}

std::string cell_text(const Section& section, const Section::Line& line, std::size_t run) {
  return line.figures[run] ? figure_text(*line.figures[run], section.type) : "-";
}

// A line for each run, and a column for each name.
std::string one_under_another(const Section& section, const std::vector<Run>& runs) {
  std::vector<Cells> grid(1, Cells(1));
  for (const Section::Line& line : section.lines) grid[0].push_back(detail::printable(line.name));
  for (std::size_t run = 0; run < runs.size(); ++run) {
    Cells& cells = grid.emplace_back(1, detail::printable(runs[run].label, 64));
    for (const Section::Line& line : section.lines) cells.push_back(cell_text(section, line, run));
  }
  return align(grid);
}

// A column for each value of the last sweep, and a line for each name and value of the others.
std::string side_by_side(const Section& section, const std::vector<Run>& runs) {
  const std::size_t columns = columns_for(runs);
  std::vector<Cells> grid;
  if (!runs.front().label.empty()) {
    Cells& head = grid.emplace_back(1);
    for (const Run& run : std::span(runs).first(columns)) {
      head.push_back(detail::printable(label_of(std::span(run.settings).last(1)), 32));
    }
  }
  for (const Section::Line& line : std::span(section.lines).first(lines_to_show(section))) {
    for (std::size_t run = 0; run < runs.size(); ++run) {
      if (run % columns == 0) {
        const std::string of = others(runs[run]);
        grid.emplace_back(1, detail::printable(of.empty() ? line.name : line.name + ", " + of));
      }
      grid.back().push_back(cell_text(section, line, run));
    }
  }
  return align(grid);
}

// One run's counts are narrow, so they go in several columns, to be read downward.
std::string in_columns(const std::string& narrow) {
  std::vector<std::string_view> lines = split(narrow, '\n');
  lines.pop_back();
  const std::size_t across = std::max<std::size_t>(line_width() / (lines.front().size() + 3), 1);
  const std::size_t down = std::max<std::size_t>((lines.size() + across - 1) / across, 4);
  std::string text;
  for (std::size_t first = 0; first < std::min(down, lines.size()); ++first) {
    for (std::size_t at = first; at < lines.size(); at += down) {
      text.append(lines[at]).append(at + down < lines.size() ? "   " : "\n");
    }
  }
  return text;
}

std::string csv_number(std::optional<double> number) {
  return number ? fmt::to_string(*number) : "";
}

}  // namespace

// A spreadsheet would run a cell that begins like a formula, unless an apostrophe marks it as
// text.
std::string csv_cell(std::string_view value) {
  std::string text = detail::printable(value);
  if (text.find_first_of("=+-@") == text.find_first_not_of(' ') && !text.empty()) {
    text.insert(0, 1, '\'');
  }
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  return fmt::format("\"{}\"", fmt::join(split(text, '"'), "\"\""));
}

std::string figure_text(const Figure& figure, Section::Type type) {
  const double low = figure.low.value_or(0);
  const double high = figure.high.value_or(0);
  if (type == Section::Type::shares || type == Section::Type::outcomes) {
    return fmt::format("{:.1f}% ({:.1f} to {:.1f})", 100 * figure.value, 100 * low, 100 * high) +
           (figure.players ? fmt::format(" of {:.0f}", *figure.players) : "");
  }
  if (type == Section::Type::share_differences) {
    return fmt::format("{:+.1f} ({:+.1f} to {:+.1f})", 100 * figure.value, 100 * low, 100 * high);
  }
  if (type == Section::Type::mean_differences) {
    return fmt::format("{:+.2f} ({:+.2f} to {:+.2f})", figure.value, low, high);
  }
  if (figure.deviation) {
    return fmt::format("{:.2f} sd {:.2f} ({:.0f} to {:.0f})", figure.value, *figure.deviation, low,
                       high);
  }
  // "Never" and "seldom" tell a designer different things.
  if (figure.value == 0) return "0";
  return figure.value < 0.005 ? "<0.01" : fmt::format("{:.2f}", figure.value);
}

void write_text(const ReportTable& reports, const Write& write) {
  std::string text = styled(Style::bold, reports.title) + '\n';
  for (const std::string& note : reports.notes) text += wrap_text("  ", note);
  text += '\n' + styled(Style::bold, "Findings") + '\n';
  for (const std::string& finding : sentences_of(reports.findings))
    text += wrap_text("- ", detail::printable(finding));
  const bool is_wide = columns_for(reports.runs) > most_columns;
  for (const Section& section : reports.sections) {
    if (!section.in_text || (is_wide && section.is_long)) continue;
    write(std::exchange(text, {}));
    const bool counts =
        section.type == Section::Type::counts || section.type == Section::Type::breakdown;
    const std::string table = (is_wide ? one_under_another : side_by_side)(section, reports.runs);
    text += '\n' + styled(Style::bold, detail::printable(section.title)) + '\n';
    text += counts && reports.runs.front().label.empty() ? in_columns(table) : table;
    if (const std::size_t rest = section.lines.size() - lines_to_show(section)) {
      text += fmt::format("  and {} rarer, which --csv, --json and --html list\n", rest);
    }
    if (!section.remark.empty()) text += wrap_text("  ", section.remark);
  }
  if (is_wide) return write(text + "\n--csv, --json and --html also count actions and events.\n");
  write(text + '\n' +
        wrap_text("", reports.has_details
                          ? "--csv, --json and --html also give the wins by argument and by event."
                          : "A value may count 0 because the rules never offer it to that action. "
                            "--details leaves those out, and tells what the winners did."));
}

void write_csv(const ReportTable& reports, const Write& write) {
  write("run,games,section,name,value,low,high,deviation\n");
  for (std::size_t index = 0; index < reports.runs.size(); ++index) {
    const Run& run = reports.runs[index];
    for (const Section& section : reports.sections) {
      for (const Section::Line& line : section.lines) {
        const std::optional<Figure> figure = line.figures[index];
        if (!figure) continue;
        write(fmt::format(
            "{},{},{},{},{},{},{},{}\n", csv_cell(run.label),
            figure->players ? static_cast<std::uint64_t>(*figure->players) : run.games,
            csv_cell(section.key), csv_cell(line.name), figure->value, csv_number(figure->low),
            csv_number(figure->high), csv_number(figure->deviation)));
      }
    }
  }
}

}  // namespace tablerules::tool
