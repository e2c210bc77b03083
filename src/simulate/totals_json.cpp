#include <algorithm>
#include <utility>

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

Json write(const detail::GameRange& range) {
  return {detail::exact_json(range.seed), write(range.first), write(range.last)};
}

Json write(const detail::Origin& origin) {
  Json json{{"conditions", Json::array()}, {"ranges", Json::array()}};
  for (const auto& [game, rules, options, start, bots, rotate] : origin.conditions) {
    json["conditions"].push_back({{"game", game},
                                  {"rules", rules},
                                  {"options", options},
                                  {"start", detail::exact_json(start)},
                                  {"bots", bots},
                                  {"rotate", rotate}});
  }
  for (const detail::GameRange& range : origin.ranges) json["ranges"].push_back(write(range));
  json["repeated"] = origin.repeated ? write(*origin.repeated) : Json();
  return json;
}

bool read(NumberReader& numbers, const Json& json, detail::GameRange& range) {
  return json.is_array() && json.size() == 3 && read(numbers, json[0], range.seed) &&
         read(numbers, json[1], range.first) && read(numbers, json[2], range.last) &&
         range.first <= range.last;
}

bool read(NumberReader& numbers, const Json& json, detail::Conditions& conditions) {
  std::uint64_t rules = 0;
  if (detail::expect_keys(json, {"game", "rules", "options", "start", "bots", "rotate"}, "") ||
      !json["game"].is_string() || !json["options"].is_array() || !json["bots"].is_string() ||
      json["options"].size() > 1024 || !json["rotate"].is_boolean() ||
      !read(numbers, json["rules"], rules) || !std::in_range<int>(rules) ||
      !read(numbers, json["start"], conditions.start)) {
    return false;
  }
  for (const Json& option : json["options"]) {
    if (!option.is_string()) return false;
    conditions.options.push_back(option.get<std::string>());
  }
  conditions.game = json["game"].get<std::string>();
  conditions.rules = static_cast<int>(rules);
  conditions.bots = json["bots"].get<std::string>();
  conditions.rotate = json["rotate"].get<bool>();
  return true;
}

std::optional<Error> read_origin(NumberReader& numbers, const Json& json, detail::Origin& origin) {
  if (auto error = detail::expect_keys(json, {"conditions", "ranges", "repeated"}, "origin")) {
    return error;
  }
  const auto bad = [&](const std::string& key, const char* wanted) {
    return numbers.lost_digits() ? NumberReader::rounding_error(key)
                                 : Error{Cause::bad_snapshot, key + " must be " + wanted};
  };
  const auto read_list = [&](const char* key, auto use) {
    const Json& list = json[key];
    return list.is_array() && !list.empty() && std::all_of(list.begin(), list.end(), use);
  };
  const auto read_conditions = [&](const Json& each) {
    detail::Origin part;
    if (!read(numbers, each, part.conditions.emplace_back())) return false;
    origin += part;
    return true;
  };
  const auto read_range = [&](const Json& each) {
    detail::GameRange range;
    if (!read(numbers, each, range) || (!origin.ranges.empty() && range < origin.ranges.back())) {
      return false;
    }
    origin.append(range);
    return true;
  };
  if (!read_list("conditions", read_conditions)) {
    return bad("origin.conditions", "a list of {game, rules, options, start, bots, rotate}");
  }
  if (!read_list("ranges", read_range)) {
    return bad("origin.ranges", "a rising list of [seed, first, last]");
  }
  if (json["repeated"].is_null()) return std::nullopt;
  detail::GameRange game;
  if (!read(numbers, json["repeated"], game)) return bad("origin.repeated", "null or a range");
  origin.repeat(game);
  return std::nullopt;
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

// The details or the survey, which a file has only if they count something.
template <class Part>
void write_part(Json& json, const char* name, const Part& part) {
  if (part == Part{}) return;
  Part::for_each_field([&](const char* key, auto field) { json[name][key] = write(part.*field); });
}

template <class Part>
std::optional<Error> read_part(NumberReader& numbers, const Json& json, const char* name,
                               Part& part) {
  if (!json.contains(name)) return std::nullopt;
  return read_fields(numbers, json[name], name, {}, [&](auto use) {
    Part::for_each_field([&](const char* key, auto field) { use(key, part.*field); });
  });
}

}  // namespace

std::string to_json(const Totals& totals) {
  const bool has_origin = !totals.origin.conditions.empty();
  Json json{{"format", has_origin ? detail::totals_format : detail::exact_format}};
  for_each_field(totals, [&](const char* key, const auto& field) { json[key] = write(field); });
  json["digest"] = detail::exact_json(totals.digest);
  write_part(json, "details", totals.details);
  if (has_origin) write_part(json, "survey", totals.survey);
  if (has_origin) json["origin"] = write(totals.origin);
  return detail::dump(json);
}

Result<Totals> totals_from_json(std::string_view text) {
  const Result<Json> json = detail::parse_json(text, Cause::bad_snapshot);
  if (!json) return json.error();
  if (auto error = detail::check_version(*json, "format", detail::totals_format)) return *error;
  Totals totals;
  NumberReader numbers;
  std::vector<std::string> keys{"format"};
  if (json->contains("details")) keys.emplace_back("details");
  const bool has_origin =
      json->contains("format") && (*json)["format"].get<int>() >= detail::totals_format;
  if (has_origin) keys.emplace_back("origin");
  if (has_origin && json->contains("survey")) keys.emplace_back("survey");
  std::optional<Error> error = read_fields(numbers, *json, "the totals", keys,
                                           [&](auto use) { for_each_field(totals, use); });
  if (!error) error = read_part(numbers, *json, "details", totals.details);
  if (!error) error = read_part(numbers, *json, "survey", totals.survey);
  if (!error && has_origin) error = read_origin(numbers, (*json)["origin"], totals.origin);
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
