// The library's handles, rows and options as Godot has them.
#pragma once

#include "binding.hpp"

namespace tablerules::godot {

// The C ABI cannot say which game a recall is of.
struct Recall {
  Owned<tbr_game> game;
  Owned<tbr_recall> handle;
};
inline void free_recall(Recall* recall);

#define TABLERULES_HANDLE(type, class_name, freed_by) \
  template <>                                         \
  struct Handle<type> {                               \
    static constexpr const char* name = class_name;   \
    static constexpr auto free = freed_by;            \
  }
TABLERULES_HANDLE(tbr_game, "TableGame", tbr_game_free);
TABLERULES_HANDLE(tbr_state, "TableState", tbr_state_free);
TABLERULES_HANDLE(tbr_view, "TableView", tbr_view_free);
TABLERULES_HANDLE(tbr_record, "TableRecord", tbr_record_free);
TABLERULES_HANDLE(tbr_recall, "", tbr_recall_free);
TABLERULES_HANDLE(Recall, "TableRecall", free_recall);
TABLERULES_HANDLE(tbr_search, "TableSearch", tbr_search_free);
TABLERULES_HANDLE(tbr_encoding, "TableEncoding", tbr_encoding_free);
TABLERULES_HANDLE(tbr_rng, "TableRng", tbr_rng_free);
TABLERULES_HANDLE(tbr_totals, "TableTotals", tbr_totals_free);
#undef TABLERULES_HANDLE

inline void free_recall(Recall* recall) { delete recall; }

inline Owned<tbr_game> game_of(const tbr_state* state) { return get(tbr_state_game, state); }
inline Owned<tbr_game> game_of(const tbr_view* view) { return get(tbr_view_game, view); }
inline Owned<tbr_game> game_of(const tbr_record* record) {
  return game_of(get(tbr_record_start, record).get());
}

// The JSON that a C function gives.
Value get_json(auto function, const auto&... inputs) {
  const std::string json = get_text(function, inputs...);
  return failed() ? Value() : Value::parse(json);
}

tbr_facts facts_of(const tbr_game* game);
std::vector<int> seats_in(std::uint32_t set);

Dictionary row_out(const tbr_game* game, int vocabulary, const Row& row);
Row row_in(const tbr_game* game, int vocabulary, const Dictionary& row);
Dictionaries events_out(const tbr_game* game, std::span<const Row> events);

// An id, or the notation of one.
int action_in(const tbr_game* game, const Argument& action);
// The same, but if it is illegal there, the failure has the refusal.
int legal_action_in(const tbr_state* state, const Argument& action, int seat);
int legal_action_in(const tbr_view* view, const Argument& action);

std::string options_in(const Dictionary& options);
std::string names_in(const Strings& names);
std::span<const std::uint8_t> bytes_in(const Bytes& bytes);
// A String, or a PackedByteArray.
std::string file_in(const Argument& contents);

}  // namespace tablerules::godot
