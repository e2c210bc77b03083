#include "tool/simulate/progress.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

#include "tool/system/platform.hpp"
#include "tool/system/terminal.hpp"

namespace tablerules::tool {
namespace {

std::string whole_number(double number) { return std::to_string(std::llround(number)); }

std::string time_in_words(double seconds) {
  if (seconds < 100) return whole_number(std::ceil(seconds)) + " s";
  return seconds < 6000 ? whole_number(seconds / 60) + " min" : whole_number(seconds / 3600) + " h";
}

}  // namespace

Progress::~Progress() {
  if (drawn_ > 0) std::fputs(('\r' + std::string(drawn_, ' ') + '\r').c_str(), stderr);
}

void Progress::add(std::uint64_t games) {
  done_ += static_cast<double>(games);
  const double seconds = stopwatch_.seconds();
  if (seconds < next_drawing_ || done_ == 0) return;
  next_drawing_ = seconds + 0.1;
  if (!is_terminal(stderr)) return;

  constexpr std::size_t cells = 24;
  const double part = std::min(done_ / total_, 1.0);  // a match may play games again
  std::string bar(static_cast<std::size_t>(part * cells), '#');
  bar.resize(cells, '-');
  std::string line = '[' + bar + "] " + whole_number(std::floor(100 * part)) + "%  " +
                     whole_number(done_) + " games  " + time_in_words(seconds / part - seconds) +
                     " left";
  drawn_ = std::min(std::max(drawn_, line.size()), line_width(stderr) - 1);
  line.resize(drawn_, ' ');
  std::fputs(('\r' + line).c_str(), stderr);
}

}  // namespace tablerules::tool
