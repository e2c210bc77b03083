#include "base/text.hpp"
#include "formats/cells_json.hpp"
#include "formats/numbers_json.hpp"
#include "formats/versions.hpp"
#include "tablerules/runtime/parallel.hpp"

namespace tablerules {
namespace {

using detail::Json;
using detail::NumberReader;

void for_each_field(auto& totals, auto use) {
  use("games", totals.games);
  use("steps", totals.steps);
  use("decisions", totals.decisions);
  use("choices", totals.choices);
  use("draws", totals.draws);
  use("digest", totals.digest);
  use("seat_wins", totals.seat_wins);
  use("bot_wins", totals.bot_wins);
  use("lengths", totals.lengths);
  use("scores", totals.scores);
  use("actions", totals.actions);
  use("events", totals.events);
}

void for_each_detail(auto& details, auto use) {
  use("games", details.games);
  use("led_games", details.led_games);
  use("leader_wins", details.leader_wins);
  use("lead_changes", details.lead_changes);
  use("offered", details.offered);
  use("times", details.times);
  use("squares", details.squares);
  use("players", details.players);
  use("wins", details.wins);
}

Json write(std::uint64_t number) { return detail::count_json(number); }

template <class List>
Json write(const List& list) {
  Json json = Json::array();
  for (std::size_t index = 0; index < list.size(); ++index) json.push_back(write(list[index]));
  return json;
}

bool read(NumberReader& numbers, const Json& json, std::uint64_t& number) {
  const std::optional<std::uint64_t> found = numbers.read(json);
  number = found.value_or(0);
  return found.has_value();
}

bool read(NumberReader& numbers, const Json& json, Counts& counts) {
  if (!json.is_array()) return false;
  for (std::size_t index = 0; index < json.size(); ++index) {
    std::uint64_t count = 0;
    if (!read(numbers, json[index], count)) return false;
    counts.add(index, count);
  }
  return true;
}

bool read(NumberReader& numbers, const Json& json, std::vector<Counts>& seats) {
  if (!json.is_array() || json.size() > max_players) return false;
  for (const Json& seat : json) {
    if (!read(numbers, seat, seats.emplace_back())) return false;
  }
  return true;
}

// `walk` calls its argument with each key and field. `keys` are the others that `json` has.
std::optional<Error> read_fields(NumberReader& numbers, const Json& json, const std::string& name,
                                 std::vector<std::string> keys, auto walk) {
  walk([&](const char* key, auto&) { keys.emplace_back(key); });
  std::optional<Error> error = detail::expect_keys(json, keys, name);
  walk([&](const std::string& key, auto& field) {
    if (error || read(numbers, json[key], field)) return;
    error = numbers.lost_digits()
                ? NumberReader::rounding_error(key)
                : Error{Cause::bad_snapshot, key + " must be made of whole numbers from 0"};
  });
  return error;
}

}  // namespace

std::string to_json(const Totals& totals) {
  Json json{{"format", detail::exact_format}};
  for_each_field(totals, [&](const char* key, const auto& field) { json[key] = write(field); });
  json["digest"] = detail::exact_json(totals.digest);
  if (totals.details != detail::Details{}) {
    for_each_detail(totals.details, [&](const char* key, const auto& field) {
      json["details"][key] = write(field);
    });
  }
  return detail::dump(json);
}

Result<Totals> totals_from_json(std::string_view text) {
  const Result<Json> json = detail::parse_json(text, Cause::bad_snapshot);
  if (!json) return json.error();
  if (auto error = detail::check_version(*json, "format", detail::exact_format)) return *error;
  Totals totals;
  NumberReader numbers;
  std::vector<std::string> keys{"format"};
  if (json->contains("details")) keys.emplace_back("details");
  std::optional<Error> error = read_fields(numbers, *json, "the totals", keys,
                                           [&](auto use) { for_each_field(totals, use); });
  if (!error && json->contains("details")) {
    error = read_fields(numbers, (*json)["details"], "details", {},
                        [&](auto use) { for_each_detail(totals.details, use); });
  }
  if (error) return *error;
  // One number that looks rounded proves nothing, so release 1.0's own layout is trusted.
  const bool could_be_ours =
      detail::dump((*json)["format"]) == "1" &&
      detail::decode_text(text, Cause::bad_snapshot)->find(detail::dump(*json)) !=
          std::string::npos;
  if (!could_be_ours && numbers.all_look_rounded()) return NumberReader::rounding_error("digest");
  return totals;
}

}  // namespace tablerules
