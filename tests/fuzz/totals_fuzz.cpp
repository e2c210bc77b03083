// Input: totals. Accepted ones come back from their text, add up, and make a report or say why not.
#include "fuzz.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/report.hpp"

namespace tablerules::fuzz {

void test(std::string_view input) {
  const Result<Totals> totals = totals_from_json(input);
  if (!accepted(totals)) return;
  const std::string text = to_json(*totals);
  const Result<Totals> again = totals_from_json(text);
  require(again && to_json(*again) == text, "totals come back from their text", text);
  if (totals->origin.ranges.empty() || totals->origin.conditions.empty()) return;

  Totals twice = *totals;
  require((twice += *totals).conflict().has_value(), "no game is counted twice unseen");

  const detail::Conditions& conditions = totals->origin.conditions.front();
  std::string options;
  for (const std::string& option : conditions.options) options += option + ';';
  const Result<AnyGame> game = AnyGame::create(conditions.game, options);
  if (!accepted(game)) return;
  const Result<Report> report = make_report(*game, {}, *totals);
  require(!accepted(report) || to_json(*report).find(":nan") == std::string::npos,
          "a report's figures are numbers");
}

std::string mutate(std::string_view input, Rng& rng) { return with_a_number_changed(input, rng); }

}  // namespace tablerules::fuzz
