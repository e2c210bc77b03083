#include "values.hpp"

#include <cmath>

namespace tablerules::godot {
namespace {

// `check` takes the place for a refusal.
void explain(const tbr_game* game, auto check) {
  if (failed()) return;
  Row refusal{};
  check(refusal.data());
  Cause& cause = Attempt::current->cause;
  if (!cause || cause->status != TBR_ILLEGAL_MOVE) return;
  Failure failure = *std::exchange(cause, nullptr);
  failure.refusal = get_text(tbr_row_json, game, int{TBR_REFUSALS}, refusal.data());
  fail(std::move(failure));
}

// Godot's JSON reads every number as a float, so a value that has been through it may be 3.0.
Value whole_if_it_is(const Value& value) {
  const bool is_whole = value.type() == types::real && std::abs(value.real()) < 1e15 &&
                        value.real() == std::floor(value.real());
  return is_whole ? Value(value.integer()) : value;
}

// Several words are a list.
std::string option_text(const Value& value) {
  if (value.type() < types::array) return whole_if_it_is(value).text();
  std::string words;
  for (const Value& word : value.elements()) {
    words.append(words.empty() ? "" : " ").append(whole_if_it_is(word).text());
  }
  return words;
}

}  // namespace

tbr_facts facts_of(const tbr_game* game) {
  tbr_facts facts{};
  facts.size = sizeof facts;
  call(tbr_game_facts, game, &facts);
  return facts;
}

std::vector<int> seats_in(std::uint32_t set) {
  std::vector<int> seats;
  for (int seat = 0; seat < TBR_MAX_PLAYERS && !failed(); ++seat) {
    if ((set >> seat & 1) != 0) seats.push_back(seat);
  }
  return seats;
}

Dictionary row_out(const tbr_game* game, int vocabulary, const Row& row) {
  return {get_json(tbr_row_json, game, vocabulary, row.data())};
}

Row row_in(const tbr_game* game, int vocabulary, const Dictionary& row) {
  const Value plain = Value::make(types::dictionary);
  for (const Value& key : row.value.keys()) plain.set(key, whole_if_it_is(row.value[key]));
  const std::string json = call_static("JSON", "stringify", plain).text();
  return get_row(tbr_row_from_json, game, vocabulary, json);
}

Dictionaries events_out(const tbr_game* game, std::span<const Row> events) {
  const Value list = Value::make(types::array);
  for (const Row& event : events) list.call("append", row_out(game, TBR_EVENTS, event).value);
  return {list};
}

int action_in(const tbr_game* game, const Argument& action) {
  if (action.value.is_text()) return get(tbr_action_parse, game, action.value.text());
  if (whole_if_it_is(action.value).type() == types::integer) return Codec<int>::from(action);
  action.refuse("an id or its notation");
  return -1;
}

int legal_action_in(const tbr_state* state, const Argument& action, int seat) {
  const auto game = game_of(state);
  const int id = action_in(game.get(), action);
  explain(game.get(), [&](int* refusal) { call(tbr_state_check, state, seat, id, refusal); });
  return id;
}

int legal_action_in(const tbr_view* view, const Argument& action) {
  const auto game = game_of(view);
  const int id = action_in(game.get(), action);
  explain(game.get(), [&](int* refusal) { call(tbr_view_check, view, id, refusal); });
  return id;
}

std::string options_in(const Dictionary& options) {
  std::string text;
  for (const Value& given : options.value.keys()) {
    const std::string key = given.text();
    const std::string value = option_text(options.value[given]);
    // Or one option could set another.
    if (key.find_first_of(";,\r\n=:") != std::string::npos ||
        value.find_first_of(";,\r\n") != std::string::npos) {
      fail({TBR_BAD_OPTION, "the option '" + key + "' holds a separator", key});
    }
    text.append(key).append("=").append(value).append(";");
  }
  return text;
}

std::string names_in(const Strings& names) {
  std::string lines;
  for (const Value& name : names.value.elements()) {
    const std::string line = name.text();
    if (line.find('\n') != std::string::npos) fail({.message = "a name holds a line break"});
    lines += line + '\n';
  }
  if (!lines.empty()) lines.pop_back();
  return lines;
}

// No reader takes 2 GiB, so that stands for any more.
std::span<const std::uint8_t> bytes_in(const Bytes& bytes) {
  const std::int64_t size = failed() ? 0 : bytes.value.call("size").integer();
  if (size == 0) return {};
  return {static_cast<const std::uint8_t*>(bytes.value.data()),
          static_cast<std::size_t>(std::min<std::int64_t>(size, INT32_MAX))};
}

std::string file_in(const Argument& contents) {
  const Value& value = contents.value;
  if (value.is_text()) return value.text();
  if (value.type() != types::bytes) contents.refuse("a String or a PackedByteArray");
  const Bytes given{value};
  const std::span<const std::uint8_t> bytes = bytes_in(given);
  return {bytes.begin(), bytes.end()};
}

}  // namespace tablerules::godot
