// Input: a perft suite in EPD. An accepted one is the same when it is written out plainly.
#include "chess.hpp"
#include "fuzz.hpp"
#include "tool/measure/epd.hpp"

namespace tablerules::fuzz {

void test(std::string_view input) {
  const auto suite = tool::parse_epd(chess(), input);
  if (!accepted(suite)) return;
  for (const tool::EpdLine& line : *suite) {
    std::string plain = line.state.position_text().value();
    for (const auto& [depth, count] : line.counts) {
      plain += " ;D" + std::to_string(depth) + ' ' + std::to_string(count);
    }
    const auto again = tool::parse_epd(chess(), plain);
    require(again && again->front().state == line.state && again->front().counts == line.counts,
            "a line comes back from its plain form", plain);
  }
}

std::string mutate(std::string_view input, Rng& rng) {
  return one_in(2, rng) ? with_a_line_changed(input, rng) : with_a_number_changed(input, rng);
}

}  // namespace tablerules::fuzz
