// A report as one page, with no script and nothing to fetch.
#include <algorithm>
#include <limits>
#include <set>

#include <fmt/format.h>

#include "tablerules/core/words.hpp"
#include "tool/simulate/report_table.hpp"

namespace tablerules::tool {
namespace {

// The runs' colours are Okabe and Ito's, which colour-blind readers can tell apart.
constexpr std::size_t run_colours = 6;
constexpr std::string_view page_style = R"(
:root { color-scheme: light dark; --faint: #8883 }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
h2, summary { font-size: 1.1rem; font-weight: 600; margin: 1.8rem 0 .5rem }
summary { cursor: pointer; margin-top: .8rem }
p { margin: .1rem 0; overflow-wrap: anywhere }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
tbody { border-top: 1px solid var(--faint) }
th, td { padding: .1rem .6rem .1rem 0; text-align: left; font-weight: normal; overflow-wrap: anywhere }
th { width: 20% }
.run { width: 18% }
.figure { width: 25%; text-align: right; white-space: nowrap }
svg { display: block; width: 100%; overflow: visible; fill: var(--run) }
line { stroke: currentColor; stroke-width: 1.5 }
.even { stroke-dasharray: 3 2; stroke-width: 1 }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr)); gap: 1rem; margin: 1rem 0 }
figure { margin: 0; font-size: .85rem; overflow-wrap: anywhere }
.axis { display: flex; justify-content: space-between; border-top: 1px solid }
li { margin: .4rem 0 }
dt { font-weight: 600 }
dd { margin: 0 0 .3rem 1.5rem; overflow-wrap: anywhere }
.r0 { --run: #56b4e9 } .r1 { --run: #e69f00 } .r2 { --run: #009e73 }
.r3 { --run: #cc79a7 } .r4 { --run: #0072b2 } .r5 { --run: #d55e00 }
)";

std::string html_text(std::string_view text) {
  std::string html;
  for (const char c : detail::printable(text)) {
    const bool special = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    html += special ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return html;
}

// The value at the right edge of a section's bars.
double full_scale(const Section& section, std::size_t runs) {
  double most = 0;
  for (const Section::Line& line : section.lines) {
    for (std::size_t run = 0; run < runs; ++run) {
      const std::optional<Figure> figure = line.figures[run];
      if (figure) most = std::max({most, figure->high.value_or(figure->value), figure->value});
    }
  }
  return section.type == Section::Type::shares || most == 0 ? 1 : most;
}

std::string bar_svg(const Figure& figure, double scale) {
  const auto x = [&](double value) { return fmt::format("{:.2f}%", 100 * value / scale); };
  std::string svg =
      fmt::format(R"(<svg height="16" aria-hidden="true"><rect y="1" height="14" width="{}"/>)",
                  x(figure.value));
  if (figure.low && figure.high) {
    svg += fmt::format(R"(<line x1="{}" x2="{}" y1="8" y2="8"/>)", x(*figure.low), x(*figure.high));
  }
  if (figure.even) {
    svg +=
        fmt::format(R"(<line class="even" x1="{0}" x2="{0}" y1="-3" y2="19"/>)", x(*figure.even));
  }
  return svg + "</svg>";
}

void write_section_table(const Section& section, const std::vector<Run>& runs, const Write& write) {
  const double scale = full_scale(section, runs.size());
  const bool has_bars = section.type != Section::Type::numbers && !section.is_difference();
  write("<table>\n");
  for (const Section::Line& line : section.lines) {
    std::string html = "<tbody>";
    std::string name = html_text(line.name);
    for (std::size_t run = 0; run < runs.size(); ++run) {
      const std::optional<Figure> figure = line.figures[run];
      if (!figure) continue;
      html += fmt::format(R"(<tr class="r{}"><th>{})", run % run_colours, std::exchange(name, ""));
      if (!runs[run].label.empty()) html += R"(<td class="run">)" + html_text(runs[run].label);
      html += "<td>" + (has_bars ? bar_svg(*figure, scale) : "");
      html += R"(<td class="figure">)" + html_text(figure_text(*figure, section.type)) + '\n';
    }
    write(html);
  }
  write("</table>\n");
}

// A line for each name and run, and a column for each part of the game.
void write_outcomes_table(const Section& section, const std::vector<Run>& runs,
                          const Write& write) {
  write(
      R"(<table><tr><th><td class="figure">at any time<td class="figure">early<td class="figure">late)");
  for (std::size_t first = 0; first < section.lines.size(); first += 3) {
    std::string html = "\n<tbody>";
    for (std::size_t run = 0; run < runs.size(); ++run) {
      if (!section.lines[first].figures[run]) continue;
      html += "<tr><th>" + html_text(section.lines[first].name);
      if (!runs[run].label.empty()) html += "<br><small>" + html_text(runs[run].label) + "</small>";
      for (const Section::Line& line : std::span(section.lines).subspan(first, 3)) {
        html += R"(<td class="figure">)" +
                (line.figures[run] ? figure_text(*line.figures[run], section.type) : "-");
      }
    }
    write(html);
  }
  write("\n</table>\n");
}

struct Histogram {
  std::string caption;
  std::size_t run;
  const Report::Spread* spread;
};

// All share their axes, so that they can be compared by eye.
std::string histograms_html(const std::vector<Histogram>& histograms) {
  Range values{std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
  for (const Histogram& each : histograms) {
    values = {std::min(values.min, each.spread->min), std::max(values.max, each.spread->max)};
  }
  constexpr int most_bins = 60;
  const int step = (values.size() + most_bins - 1) / most_bins;
  const int bins = (values.size() + step - 1) / step;

  std::vector<std::vector<std::uint64_t>> heights;
  std::uint64_t tallest = 1;
  for (const Histogram& each : histograms) {
    std::vector<std::uint64_t>& games = heights.emplace_back(static_cast<std::size_t>(bins));
    int offset = each.spread->min - values.min;
    for (const std::uint64_t count : each.spread->games) {
      tallest = std::max(tallest, games[static_cast<std::size_t>(offset++ / step)] += count);
    }
  }

  std::string html = R"(<div class="charts">)";
  for (std::size_t index = 0; index < histograms.size(); ++index) {
    html += fmt::format(R"(<figure class="r{}"><figcaption>{}</figcaption>)"
                        R"(<svg height="90" viewBox="0 0 {} 1" preserveAspectRatio="none">)",
                        histograms[index].run % run_colours, html_text(histograms[index].caption),
                        bins);
    for (int bin = 0; bin < bins; ++bin) {
      const std::uint64_t games = heights[index][static_cast<std::size_t>(bin)];
      if (games == 0) continue;
      const double height = static_cast<double>(games) / static_cast<double>(tallest);
      const int from = values.min + bin * step;
      html += fmt::format(R"(<rect x="{}" y="{:.3f}" width=".9" height="{:.3f}">)"
                          "<title>{}{}: {} games</title></rect>",
                          bin, 1 - height, height, from,
                          step == 1 ? "" : fmt::format(" to {}", from + step - 1), games);
    }
    html += fmt::format("</svg><div class=\"axis\"><span>{}</span><span>{}</span></div></figure>\n",
                        values.min, values.min + bins * step - 1);
  }
  return html + "</div>\n";
}

// What goes under a section's table.
std::string section_footer(const Section& section, const std::vector<Run>& runs) {
  if (section.key == "wins")
    return "<p><small>Dashes mark an even share of the wins.</small></p>\n";
  std::vector<Histogram> histograms;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const std::string of_run = runs[run].label.empty() ? "" : ", " + runs[run].label;
    if (section.key == "length")
      histograms.push_back({"decisions" + of_run, run, &runs[run].length});
    for (std::size_t seat = 0; section.key == "scores" && seat < runs[run].scores.size(); ++seat) {
      histograms.push_back({fmt::format("seat {}{}", seat, of_run), run, &runs[run].scores[seat]});
    }
  }
  return histograms.empty() ? "" : histograms_html(histograms);
}

void write_section(const Section& section, const std::vector<Run>& runs, const Write& write) {
  if (section.is_difference() && section.key.starts_with("won.")) return;  // thousands of lines
  const std::string title = html_text(section.title);
  write(section.is_long ? "<details><summary>" + title + "</summary>\n"
                        : "<h2>" + title + "</h2>\n");
  if (!section.remark.empty()) write("<p><small>" + html_text(section.remark) + "</small></p>\n");
  if (section.type == Section::Type::outcomes) {
    write_outcomes_table(section, runs, write);
  } else {
    write_section_table(section, runs, write);
    write(section_footer(section, runs));
  }
  if (section.is_long) write("</details>\n");
}

// Each in full, with every value that it takes in a sweep.
std::string options_html(const std::vector<Run>& runs) {
  std::string html = "<h2>Options</h2>\n<dl>\n";
  const std::vector<Setting>& options = runs.front().options;
  for (std::size_t index = 0; index < options.size(); ++index) {
    html += "<dt>" + html_text(options[index].key);
    std::set<std::string> shown;
    for (const Run& run : runs) {
      const std::string& value = run.options[index].value;
      if (shown.insert(value).second)
        html += "<dd>" + (value.empty() ? "<i>none</i>" : html_text(value)) + '\n';
    }
  }
  return html + "</dl>\n";
}

}  // namespace

void write_html(const ReportTable& reports, const Write& write) {
  std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}: balance report</title>
<style>{1}</style>
<h1>{0}</h1>
)",
                                 html_text(reports.title), page_style);
  html += "<h2>Findings</h2>\n<ul>\n";
  for (const std::string& finding : sentences_of(reports.findings))
    html += "<li>" + html_text(finding) + '\n';
  html += "</ul>\n";
  for (const std::string& note : reports.notes) {
    if (!note.starts_with("Options:")) html += "<p><small>" + html_text(note) + "</small></p>\n";
  }
  write(html);
  for (const Section& section : reports.sections) {
    if (!section.is_long) write_section(section, reports.runs, write);
  }
  write(options_html(reports.runs) + "<h2>Tables</h2>\n");
  for (const Section& section : reports.sections) {
    if (section.is_long) write_section(section, reports.runs, write);
  }
  write("</html>\n");
}

}  // namespace tablerules::tool
