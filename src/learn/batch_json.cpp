// A saved batch is lines of JSON: the plan, the snapshot that episodes start from, and each slot.
// They are read one at a time, so the largest batch is within the limits on JSON.
#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

#include "formats/cells_json.hpp"
#include "formats/numbers_json.hpp"
#include "formats/snapshot.hpp"
#include "formats/versions.hpp"
#include "tablerules/runtime/batch.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules {
namespace {

using detail::exact_json;
using detail::Json;
using detail::NumberReader;

Error malformed(std::string message) { return {Cause::bad_snapshot, std::move(message)}; }

bool is_whole(const Json& json, std::uint64_t max) {
  return json.is_number_unsigned() && json.get<std::uint64_t>() <= max;
}

Result<Json> parse_line(std::string_view line) {
  if (line.size() <= limits::line_bytes) return detail::parse_json(line, Cause::bad_snapshot);
  return Error{Cause::over_limit, "the line is longer than the limit of 1 MiB"};
}

// The keys that must be there, and those of the optional ones that are.
std::vector<std::string> keys_of(const Json& json, std::vector<std::string> keys,
                                 std::initializer_list<const char*> optional) {
  std::copy_if(optional.begin(), optional.end(), std::back_inserter(keys),
               [&](const char* key) { return json.contains(key); });
  return keys;
}

Json write_plan(const BatchPlan& plan) {
  std::string seats;
  for (const auto& bot : plan.seats) {
    seats += seats.empty() ? "" : ",";
    seats += bot ? bot->identity() : "agent";
  }
  Json json{{"format", detail::batch_format},
            {"games", plan.games},
            {"seed", exact_json(plan.seed)},
            {"seats", seats},
            {"rotate", plan.rotate},
            {"turn_limit", plan.turn_limit},
            {"relative", plan.frame == Frame::relative}};
  if (plan.features) json["features"] = true;
  if (!plan.autoreset) json["autoreset"] = false;
  return json;
}

Result<BatchPlan> read_plan(std::string_view line) {
  const Result<Json> parsed = parse_line(line);
  if (!parsed) return parsed.error();
  const Json& json = *parsed;
  if (auto error = detail::check_version(json, "format", detail::batch_format)) return *error;
  const auto keys =
      keys_of(json, {"format", "games", "seed", "seats", "rotate", "turn_limit", "relative"},
              {"features", "autoreset"});
  if (auto error = detail::expect_keys(json, keys, "the batch")) return *error;
  constexpr int most = std::numeric_limits<int>::max();
  NumberReader numbers;
  const std::optional<std::uint64_t> seed = numbers.read(json["seed"]);
  if (numbers.lost_digits()) return NumberReader::rounding_error("the seed");
  if (!is_whole(json["games"], most) || !is_whole(json["turn_limit"], most) || !seed) {
    return malformed("games, seed and turn_limit must be whole numbers from 0");
  }
  if (!json["rotate"].is_boolean() || !json["relative"].is_boolean()) {
    return malformed("rotate and relative must be true or false");
  }
  for (const std::string key : {"features", "autoreset"}) {
    if (json.contains(key) && !json[key].is_boolean())
      return malformed(key + " must be true or false");
  }
  if (!json["seats"].is_string()) return malformed("seats must be text");
  const Result<Seating> seats = parse_seating(json["seats"].get<std::string>());
  if (!seats) return malformed(seats.error().message);
  return BatchPlan{.games = json["games"].get<int>(),
                   .seed = *seed,
                   .seats = *seats,
                   .rotate = json["rotate"].get<bool>(),
                   .turn_limit = json["turn_limit"].get<int>(),
                   .frame = json["relative"].get<bool>() ? Frame::relative : Frame::by_seat,
                   .features = json.value("features", false),
                   .autoreset = json.value("autoreset", true)};
}

// A recall is one text: each event's kind and arguments, with commas between the events.
Json write_recalls(const std::vector<AnyRecall>& recalls) {
  Json json = Json::array();
  for (const AnyRecall& recall : recalls) {
    std::string text;
    for (const Row& event : recall.events()) {
      text.append(text.empty() ? "" : ",").append(std::to_string(event.kind));
      const std::size_t used = recall.game().lexicon().events().kind_of(event).parameters.size();
      for (std::size_t at = 0; at < used; ++at)
        text.append(" ").append(std::to_string(event.value(at)));
    }
    json.push_back(text);
  }
  return json;
}

bool read_recalls(const Json& json, std::span<AnyRecall* const> recalls) {
  if (!json.is_array() || json.size() != recalls.size()) return false;
  for (std::size_t index = 0; index < recalls.size(); ++index) {
    if (!json[index].is_string()) return false;
    const auto text = json[index].get<std::string>();
    for (const std::string_view numbers : split(text, ',')) {
      Row event{.kind = -1};
      std::size_t at = 0;
      for (const std::string_view word : split(numbers)) {
        const auto number = parse_number(word);
        if (!number || at > max_arguments || (at == 0 && !std::in_range<Cell>(*number)))
          return false;
        if (at == 0) event.kind = static_cast<Cell>(*number);
        if (at > 0) event.set(at - 1, *number);
        ++at;
      }
      if (recalls[index]->remember({&event, 1})) return false;
    }
  }
  return true;
}

Json write_streams(const detail::Streams& streams, int players) {
  Json json = Json::array({exact_json(streams.chance.save())});
  for (const Player seat : all_seats(players))
    json.push_back(exact_json(streams.seats[seat].save()));
  return json;
}

Result<detail::Streams> read_streams(const Json& json, int players, NumberReader& numbers) {
  std::vector<std::optional<std::uint64_t>> saved;
  for (const Json& stream : json) saved.push_back(numbers.read(stream));
  if (numbers.lost_digits()) return NumberReader::rounding_error("a stream");
  if (!json.is_array() || std::cmp_not_equal(saved.size(), players + 1) ||
      std::count(saved.begin(), saved.end(), std::nullopt) > 0) {
    return malformed("streams must hold a whole number for chance, and one for each seat");
  }
  auto next = saved.begin();
  detail::Streams streams{Rng::restore(**next++)};
  for (const Player seat : all_seats(players)) streams.seats[seat] = Rng::restore(**next++);
  return streams;
}

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  std::string_view next() {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++number_;
    return line;
  }
  bool done() const { return rest_.find_first_not_of(" \r\n") == std::string_view::npos; }
  Error here(Error error) const {
    error.line = number_;
    return error;
  }

 private:
  std::string_view rest_;
  int number_ = 0;
};

// Among thousands of slots, one may look rounded by chance, so the first few are judged together.
bool are_rounded(Lines slots) {
  constexpr int enough = 8;
  NumberReader numbers;
  for (int slot = 0; slot < enough && !slots.done(); ++slot) {
    const Result<Json> json = parse_line(slots.next());
    if (!json || !json->contains("streams")) return false;
    for (const Json& stream : (*json)["streams"]) numbers.read(stream);
  }
  return numbers.all_look_rounded();
}

}  // namespace

std::string to_json(const BatchPlan& plan) { return detail::dump(write_plan(plan)); }

std::string Batch::save() const {
  std::string text = to_json(plan_) + '\n' + to_json(start_) + '\n';
  for (Slot slot : slots_) {
    if (!slot.past.branches.empty()) catch_up(slot);  // a saved past has one run of luck
    Json line{{"number", exact_json(slot.number)},
              {"turns", slot.turns},
              {"streams", write_streams(slot.streams, game().players())},
              {"state", detail::state_to_json(slot.state)}};
    if (slot.next_number != slot.number + slots_.size())
      line["next"] = exact_json(slot.next_number);
    if (slot.stop.ended())
      line["stopped"] = is_seat(slot.stop.viewer) ? Json(to_int(slot.stop.viewer)) : Json();
    if (waits_for_own_bot(slot) && is_seat(slot.actor)) line["actor"] = to_int(slot.actor);
    const Past& past = slot.past;
    if (keeps_past_) {
      line["past"] = {{"streams", write_streams(past.streams, game().players())},
                      {"actions", past.actions}};
      if (past.from) line["past"]["state"] = detail::state_to_json(past.from->state);
    }
    const Recalls& recalls = past.from ? past.from->recalls : slot.recalls;
    if (!recalls.empty()) line["recalls"] = write_recalls(recalls);
    text += detail::dump(line) + '\n';
  }
  return text;
}

Result<Batch::Slot> Batch::read_slot(std::string_view line) const {
  const Result<Json> parsed = parse_line(line);
  if (!parsed) return parsed.error();
  const Json& json = *parsed;
  const auto keys = keys_of(json, {"number", "turns", "streams", "state"},
                            {"next", "stopped", "actor", "past", "recalls"});
  if (auto error = detail::expect_keys(json, keys, "the slot")) return *error;
  const bool stopped = json.contains("stopped");
  const auto last_turn = static_cast<std::uint64_t>(
      std::max(plan_.turn_limit - (stopped || json.contains("actor") ? 0 : 1), 0));
  NumberReader numbers;
  const std::optional<std::uint64_t> number = numbers.read(json["number"]);
  if (!number || !is_whole(json["turns"], last_turn)) {
    return malformed("number must be a whole number from 0, and turns one within the turn limit");
  }
  const std::optional<std::uint64_t> next = json.contains("next")
                                                ? numbers.read(json["next"])
                                                : *number + static_cast<std::uint64_t>(plan_.games);
  if (!next) return malformed("next must be a whole number from 0");
  const Result<detail::Streams> streams = read_streams(json["streams"], game().players(), numbers);
  if (!streams) return streams.error();
  const Result<AnyState> state = detail::state_from_json(game(), json["state"]);
  if (!state) return state.error();
  Slot slot{.number = *number,
            .next_number = *next,
            .turns = json["turns"].get<int>(),
            .streams = *streams,
            .state = *state};

  // They are as of the past's beginning, if it has one. Before format 3 only the bots had them.
  Recalls recalls = blank_recalls(slot);
  if (json.contains("recalls")) {
    std::vector<AnyRecall*> saved;
    for (AnyRecall& recall : recalls) {
      if (json["recalls"].size() == recalls.size() || bot_in(slot, recall.viewer()))
        saved.push_back(&recall);
    }
    if (!read_recalls(json["recalls"], saved))
      return malformed("recalls must hold this game's events for each seat but the random bots'");
  }
  if (json.contains("past")) {
    const Json& past = json["past"];
    const auto wanted = keys_of(past, {"streams", "actions"}, {"state"});
    if (auto error = detail::expect_keys(past, wanted, "the past")) return *error;
    const auto luck = read_streams(past["streams"], game().players(), numbers);
    if (!luck) return luck.error();
    slot.past.streams = *luck;
    const auto last_id = static_cast<std::uint64_t>(game().facts().player_ids - 1);
    const Json& actions = past["actions"];
    if (!has_recall_ || !actions.is_array() ||
        !std::all_of(actions.begin(), actions.end(),
                     [&](auto& id) { return is_whole(id, last_id); }))
      return malformed("a past must list the players' action ids, in a game with a recall");
    for (const Json& id : actions) slot.past.actions.push_back(id.get<int>());
    if (past.contains("state")) {
      const Result<AnyState> from = detail::state_from_json(game(), past["state"]);
      if (!from) return from.error();
      slot.past.from = std::make_shared<const Moment>(Moment{*from, std::move(recalls)});
    }
    // These bots may have come to need their recalls since it was saved.
    if (!keeps_past_) {
      slot.past = {};
      forget(slot);
    }
  } else {
    set_recalls(slot, std::move(recalls));
  }

  if (stopped && json["stopped"].is_null() && *state == start_) {
    slot.stop = not_begun;
    return slot;
  }
  const Player mover = state->to_move();
  if (mover == Player::chance ||
      (is_seat(mover) && bot_in(slot, mover) && !waits_for_own_bot(slot))) {
    return malformed("the game waits for chance or a bot, and not for the agent");
  }
  if (json.contains("actor")) {
    const bool fits = waits_for_own_bot(slot) && is_whole(json["actor"], plan_.seats.size() - 1);
    if (fits) slot.actor = static_cast<Player>(json["actor"].get<int>());
    if (!fits || bot_in(slot, slot.actor))
      return malformed("actor must be a seat of the agent's, in a game that waits for an own bot");
  }
  if (!stopped) return slot;

  const Json& viewer = json["stopped"];
  const bool over = mover == Player::over;
  if (!viewer.is_null() && !is_whole(viewer, plan_.seats.size() - 1)) {
    return malformed("stopped must be the seat that saw the episode's end, or null");
  }
  if (plan_.autoreset || (!over && (plan_.turn_limit == 0 || slot.turns < plan_.turn_limit))) {
    return malformed("a slot stops only without autoreset, at the game's end or the turn limit");
  }
  slot.stop = {over, !over,
               viewer.is_null() ? Player::over : static_cast<Player>(viewer.get<int>())};
  return slot;
}

Result<Batch> Batch::restore(std::string_view text, int threads) {
  Lines lines(text);
  const Result<BatchPlan> plan = read_plan(lines.next());
  if (!plan) return lines.here(plan.error());
  const Result<AnyState> start = state_from_json(lines.next());
  if (!start) return lines.here(start.error());
  Result<Batch> batch = without_slots(*start, *plan, threads);
  if (!batch) return batch;
  if (are_rounded(lines)) return NumberReader::rounding_error("each stream");

  for (int read = 0; read < plan->games; ++read) {
    if (lines.done()) return lines.here(malformed("the batch is cut off"));
    const Result<Slot> slot = batch->read_slot(lines.next());
    if (!slot) return lines.here(slot.error());
    batch->slots_.push_back(*slot);
  }
  if (!lines.done()) return lines.here(malformed("there is more text after the last game"));
  return batch;
}

}  // namespace tablerules
