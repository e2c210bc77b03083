#include "calls/caller.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <utility>

#include "support/networks.hpp"

namespace tablerules::calls {
namespace {

using Limits = std::numeric_limits<std::int32_t>;

std::size_t size_of(std::string_view type) {
  static const std::map<std::string_view, std::size_t> sizes{
      {"char", 1},     {"int16_t", 2}, {"int32_t", 4}, {"uint32_t", 4},
      {"uint64_t", 8}, {"double", 8},  {"uint8_t", 1}, {"float", 4}};
  return sizes.at(type);
}

template <class Struct>
Struct blank() {
  Struct made{};
  made.size = sizeof made;
  return made;
}

int games_in(const Call& call) {
  std::int32_t games = 0;
  tbr_batch_games(static_cast<tbr_batch*>(call.pointer("batch")), &games, nullptr);
  return games;
}

}  // namespace

Caller::Caller(std::string_view choices, std::string game, std::string options)
    : choices_(choices), game_(std::move(game)), options_(std::move(options)) {}

Caller::~Caller() {
  for (const auto& [type, handles] : handles_) {
    for (void* each : handles) {
      const Word word{each};
      function(std::string(type) + "_free").invoke(&word);
    }
  }
}

// Zero, which is what comes after the last byte, is always a valid choice.
std::size_t Caller::below(std::size_t bound) {
  if (choices_.empty()) return 0;
  std::size_t number = 0;
  for (std::size_t reach = 1; reach < bound && !choices_.empty(); reach *= 256) {
    number = number * 256 + static_cast<unsigned char>(choices_.front());
    choices_.remove_prefix(1);
  }
  return number % bound;
}

Call Caller::prepare(const Function& function) {
  Call call(function);
  if (function.name == "tbr_batch_answer") wants_own_bot_ = true;
  State at;  // the position that the call is about
  const std::vector<Parameter>& parameters = function.parameters;
  std::size_t buffer = parameters.size();
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Parameter& parameter = parameters[index];
    Word& word = call[index];
    if (parameter.stars == 0) {
      word.number = number(parameter.name, at);
    } else if (parameter.name == "chosen" || parameter.name == "sources" ||
               parameter.name == "states") {
      word.pointer = slot_list(call, parameter);
    } else if (parameter.name == "views" || parameter.name == "recalls" ||
               parameter.name == "seeds" || parameter.name == "numbers" ||
               parameter.name == "matches" || parameter.name == "played") {
      word.pointer = guided_list(call, parameter);
    } else if (parameter.is_const && parameter.type == "float") {
      word = guided_answer(call, parameter.name);
      call[++index].number = word.number;
    } else if (parameter.name == "file") {
      const std::string file = garbled(network());
      word.pointer = call.input(file.data(), file.size());
      call[++index].number = errs() ? -1 : std::ssize(file);
    } else if (parameter.name == "active") {
      std::vector<std::uint8_t> active(static_cast<std::size_t>(call[index - 1].number));
      for (std::uint8_t& flag : active) flag = below(4) == 3 ? 0 : 1;
      word.pointer = call.input(active.data(), active.size());
    } else if (parameter.stars == 2) {
      void* const none = nullptr;
      word.pointer = call.input(&none);
    } else if (is_handle(parameter)) {
      word.pointer = handle(parameter, function.name.ends_with("_free"));
      if (parameter.type == "tbr_guided")
        guide(static_cast<tbr_guided*>(word.pointer), function.name);
      if (!at) at = position_of(parameter.type, word.pointer);
      continue;
    } else if (parameter.is_const && parameter.type == "char") {
      const std::string chosen = garbled(text(function, parameter.name, at));
      const bool terminated = below(4) == 3;
      word.pointer = call.input(chosen.c_str(), chosen.size() + (terminated ? 1 : 0));
      const auto length = terminated ? std::ptrdiff_t{TBR_NUL_TERMINATED} : std::ssize(chosen);
      call[++index].number = errs() ? -2 : length;
    } else if (parameter.is_const && parameter.name == "actions") {
      word = batch_actions(call);
      if (function.name == "tbr_batch_answer") word.number = word.number > 0 && below(4) != 3;
      call[++index].number = word.number;
    } else if (index + 1 < parameters.size() && parameters[index + 1].name == "capacity") {
      buffer = index++;
    } else if (parameter.is_const || parameter.type.starts_with("tbr_")) {
      word.pointer = input(call, parameter, at);
    } else {
      const bool is_row = parameter.name == "row" || parameter.name == "refusal";
      word.pointer = call.output(size_of(parameter.type) * (is_row ? TBR_ROW_SIZE : 1));
    }
    if (errs()) word.pointer = nullptr;
  }
  if (buffer < parameters.size()) size_buffer(call, buffer);
  return call;
}

// Asks for the size as a user would, and gives just that, or one less.
void Caller::size_buffer(Call& call, std::size_t index) {
  const Parameter& parameter = call.function().parameters[index];
  const auto* count = static_cast<std::int32_t*>(call[index + 2].pointer);
  int capacity = 0;
  if (call.run() == TBR_SHORT_BUFFER) capacity = *count + (parameter.type == "char" ? 1 : 0);
  if (errs()) --capacity;
  const std::size_t width = size_of(parameter.type) * (parameter.name == "rows" ? TBR_ROW_SIZE : 1);
  call[index + 1].number = capacity;
  if (capacity < 0 || errs()) return;
  call[index].pointer = call.output(width * static_cast<std::size_t>(capacity));
}

void Caller::adopt(Call& call) {
  for (const Parameter& parameter : call.function().parameters) {
    if (parameter.stars != 2 || parameter.is_const) continue;
    handles_[parameter.type].push_back(*static_cast<void**>(call.pointer(parameter.name)));
  }
}

Call Caller::perform(std::string_view name) {
  Call call = prepare(function(name));
  if (call.run() == TBR_OK) adopt(call);
  return call;
}

void Caller::make_handle(std::string_view type) {
  if (type == "tbr_record" && below(4) == 3) {  // a whole game
    perform("tbr_simulate_record");
    return;
  }
  if (type != "tbr_state") {
    perform(type == "tbr_totals" ? "tbr_simulate" : std::string(type) + "_new");
    return;
  }
  const auto* game = static_cast<tbr_game*>(handle({"tbr_game", "game"}, false));
  const std::size_t steps = below(std::size_t{4} << below(7));
  if (tbr_state* state = midgame(game, static_cast<int>(steps))) handles_[type].push_back(state);
}

void* Caller::handle(const Parameter& parameter, bool to_free) {
  std::vector<void*>& pool = handles_[parameter.type];
  if (pool.empty() || below(8) == 7) make_handle(parameter.type);
  if (pool.empty() || errs()) return nullptr;
  if (parameter.type == "tbr_state" && !to_free && below(8) == 7) {
    const auto* cursor = static_cast<tbr_cursor*>(handle({"tbr_cursor", "cursor"}, false));
    return const_cast<tbr_state*>(tbr_cursor_peek(cursor));
  }
  const auto chosen = pool.rbegin() + static_cast<std::ptrdiff_t>(below(pool.size()));
  void* found = *chosen;
  if (to_free) pool.erase(chosen.base() - 1);
  return found;
}

std::string Caller::text(const Function& function, std::string_view name, const State& at) {
  if (name == "name") return function.name == "tbr_add_bot" ? "added" : game_;
  if (name == "options") return options_;
  if (name == "names" && function.name == "tbr_tournament")
    return one_of({"Ann\nBob", "Ann\nBob\nDee"});
  if (name == "names") return one_of({"", "Ann\nBob", "\n\n\nDee"});
  if (name == "key") return "x-name";
  if (name == "value" || name == "note") return "a note too long to be stored in place";
  if (name == "bot" && below(3) == 2) {
    perform("tbr_add_bot");
    return one_of({"added:6", "added"});
  }
  if (name == "seats" && std::exchange(wants_own_bot_, false)) {
    std::string seats = "own";
    for (int seat = 1; seat < facts_of(at).players; ++seat) seats += ",agent";
    return seats;
  }
  if ((name == "seats" || name == "bots") && game_ == "goofspiel" && below(4) == 3) {
    perform("tbr_add_bot");
    return name == "seats" ? "agent,added" : "added:3,added";
  }
  if (name == "bot") return one_of({"mcts:12", "random"});
  if (name == "seats")
    return one_of({"", "agent,mcts:2", "random,agent,mcts:1", "own,agent", "own,agent,easy"});
  if (name == "bots") {
    const bool is_short = facts_of(at).max_player_steps < 100;
    return one_of({"", "random,random", is_short ? "mcts:2" : "random"});
  }
  static const std::map<std::string_view, std::string_view> writers{
      {"tbr_action_parse", "tbr_action_text"},
      {"tbr_state_from_json", "tbr_state_to_json"},
      {"tbr_view_from_json", "tbr_view_to_json"},
      {"tbr_record_parse", "tbr_record_text"},
      {"tbr_record_recover", "tbr_record_journal"},
      {"tbr_totals_from_json", "tbr_totals_to_json"},
      {"tbr_batch_restore", "tbr_batch_save"},
      {"tbr_row_from_json", "tbr_row_json"},
      {"tbr_state_from_position", "tbr_state_position_text"}};
  const Call writer = perform(writers.at(function.name));
  const auto* written = static_cast<char*>(writer.pointer("out"));
  return writer.run() == TBR_OK ? written : "";
}

std::string Caller::network() {
  const Call writer = perform("tbr_network_metadata");
  if (writer.run() != TBR_OK) return "";
  const std::string metadata = static_cast<char*>(writer.pointer("out"));
  return test::network_file(metadata, test::layers_for(metadata, 2, 1));
}

// A digit mostly turns into another, which a parser lets through.
std::string Caller::garbled(std::string text) {
  while (!text.empty() && below(8) == 7) {
    const std::size_t start = below(text.size());
    const std::size_t digit = text.find_first_of("0123456789", start);
    if (digit != std::string::npos && below(4) != 3) {
      text[digit] = static_cast<char>('0' + below(10));
    } else {
      text[start] = static_cast<char>(below(256));
    }
  }
  return text;
}

std::int32_t Caller::number(std::string_view name, const State& at) {
  if (name.ends_with("count")) return errs() ? one_of({-1, 0, 1}) : listed_slots;
  if (errs()) return one_of({Limits::min(), -32768, -6, -4, -3, -2, -1, 257, 65537, Limits::max()});
  std::int32_t chosen = 0;
  if (name == "seat" && below(4) != 3) return TBR_WHOEVER;
  if (name == "viewer" && below(2) == 0) {
    tbr_state_to_move(at.get(), &chosen, nullptr);
    return chosen < 0 ? TBR_SPECTATOR : chosen;
  }
  if (name == "action") {
    tbr_state_count(at.get(), TBR_WHOEVER, &chosen, nullptr);
    const auto n = static_cast<int>(below(static_cast<std::size_t>(std::max(chosen, 1))));
    if (tbr_state_nth(at.get(), TBR_WHOEVER, n, &chosen, nullptr) == TBR_OK) return chosen;
    return static_cast<int>(below(std::size_t{4} << below(8)));
  }
  if (name == "compact") return static_cast<int>(below(std::size_t{4} << below(8)));
  if (name == "milliseconds") return 60000;  // so that no outcome hangs on the clock
  if (name == "bytes") return 1 << 18;
  if (name == "pieces") return one_of({2, 0, 50});
  if (name == "iterations") return one_of({5, 1, 12});
  return static_cast<int>(below(name == "depth" || name == "frame" ? 3 : 4));
}

void* Caller::input(Call& call, const Parameter& parameter, const State& at) {
  const auto give = [&](auto value) {
    if (errs()) value.size = 4;
    return call.input(&value);
  };
  if (parameter.type == "tbr_error") return give(blank<tbr_error>());
  if (parameter.type == "tbr_facts") return give(blank<tbr_facts>());
  if (parameter.type == "tbr_batch_arrays") return batch_arrays(call, at);
  if (parameter.type == "tbr_batch_extras") return batch_extras(call, at);
  if (parameter.type == "tbr_guided_arrays") return guided_arrays(call);
  if (parameter.type == "tbr_guided_plan") {
    return give(tbr_guided_plan{sizeof(tbr_guided_plan), errs() ? -1 : one_of({5, 1, 12}),
                                number("threads", at), 0, real(1), real(1), real(1)});
  }
  if (parameter.type == "tbr_run") {
    const auto first = static_cast<std::uint64_t>(number("first", at));
    return give(tbr_run{sizeof(tbr_run), number("threads", at), below(4), first,
                        call.function().name == "tbr_tournament" ? 2 - below(3) : below(3),
                        number("rotate", at), 0});
  }
  if (parameter.type == "tbr_batch_plan") {
    return give(tbr_batch_plan{sizeof(tbr_batch_plan), number("games", at), below(4),
                               number("threads", at), number("rotate", at),
                               number("turn_limit", at), number("frame", at)});
  }
  if (parameter.name != "row")
    throw std::logic_error("no way to make a " + std::string(parameter.type));
  std::array<std::int32_t, TBR_ROW_SIZE> row{};
  if (call.function().name == "tbr_recall_remember") {
    const Call writer = perform("tbr_state_events");
    if (writer.run() == TBR_OK && *static_cast<std::int32_t*>(writer.pointer("count")) > 0) {
      std::memcpy(row.data(), writer.pointer("rows"), sizeof row);
    }
  } else {
    const Call writer = perform(one_of({"tbr_action_row", "tbr_state_prompt"}));
    if (writer.run() == TBR_OK) std::memcpy(row.data(), writer.pointer("row"), sizeof row);
  }
  while (below(4) == 3) {
    const std::size_t cell = below(row.size());
    row[cell] = number("cell", at);
  }
  return call.input(row.data(), row.size());
}

void* Caller::batch_arrays(Call& call, const State& at) {
  const tbr_facts facts = facts_of(at);
  auto arrays = blank<tbr_batch_arrays>();
  const auto give = [&]<class T>(T*& array, std::int32_t& capacity, int width) {
    if (below(4) == 3) return;
    capacity = std::max(games_in(call) * width - (errs() ? 1 : 0), 0);
    array = static_cast<T*>(call.output(sizeof(T) * static_cast<std::size_t>(capacity)));
  };
  give(arrays.observations, arrays.observations_capacity, facts.observation_size);
  give(arrays.masks, arrays.masks_capacity, facts.player_ids);
  give(arrays.to_move, arrays.to_move_capacity, 1);
  give(arrays.rewards, arrays.rewards_capacity, facts.players);
  give(arrays.terminated, arrays.terminated_capacity, 1);
  give(arrays.truncated, arrays.truncated_capacity, 1);
  give(arrays.last_observations, arrays.last_observations_capacity, facts.observation_size);
  return call.input(&arrays);
}

void* Caller::batch_extras(Call& call, const State& at) {
  const int players = facts_of(at).players;
  auto extras = blank<tbr_batch_extras>();
  const auto give = [&]<class T>(T*& array, std::int32_t& capacity, int width) {
    if (below(4) == 3) return;
    capacity = std::max(games_in(call) * width - (errs() ? 1 : 0), 0);
    array = static_cast<T*>(call.output(sizeof(T) * static_cast<std::size_t>(capacity)));
  };
  std::int32_t flags = 0;
  tbr_batch_flags(static_cast<tbr_batch*>(call.pointer("batch")), &flags, nullptr);
  if ((flags & TBR_BATCH_FEATURES) != 0 || errs()) {
    constexpr int ample = 4096;
    give(extras.features, extras.features_capacity, ample);
    give(extras.last_features, extras.last_features_capacity, ample);
  }
  give(extras.scores, extras.scores_capacity, players);
  give(extras.evaluations, extras.evaluations_capacity, players);
  give(extras.last_scores, extras.last_scores_capacity, players);
  give(extras.last_evaluations, extras.last_evaluations_capacity, players);
  give(extras.last_masks, extras.last_masks_capacity, facts_of(at).player_ids);
  give(extras.actors, extras.actors_capacity, 1);
  give(extras.actor_rewards, extras.actor_rewards_capacity, 1);
  return call.input(&extras);
}

void* Caller::slot_list(Call& call, const Parameter& parameter) {
  if (parameter.name == "states") {
    std::array<void*, listed_slots> states{};
    for (void*& state : states) state = handle({"tbr_state", "state"}, false);
    return call.input(states.data(), states.size());
  }
  std::array<std::int32_t, listed_slots> chosen{};
  const auto games = static_cast<std::size_t>(std::max(games_in(call), 1));
  for (std::int32_t& slot : chosen)
    slot = errs() ? number("slot", {}) : static_cast<int>(below(games));
  return call.input(chosen.data(), chosen.size());
}

Word Caller::batch_actions(Call& call) {
  std::vector<std::int32_t> actions(static_cast<std::size_t>(games_in(call) + (errs() ? 1 : 0)));
  int slot = 0;
  for (std::int32_t& action : actions) {
    action = number("action", position_of("tbr_batch", call.pointer("batch"), slot++));
  }
  return {call.input(actions.data(), actions.size()), std::ssize(actions)};
}

}  // namespace tablerules::calls
