// Snapshots, views, rows and descriptions as one line of JSON each. See docs/formats.md.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules {

// The version of records, snapshots and views that this release writes, and the newest it reads.
inline constexpr int format_version = 1;

std::string to_json(const AnyState& state);
std::string to_json(const AnyView& view);

// Whatever loads is safe to play to its end.
Result<AnyState> state_from_json(std::string_view text);
Result<AnyView> view_from_json(std::string_view text);

// {"kind": "buoy-lost", "player": 2, "left": 0}, with null for what is hidden.
std::string to_json(const Vocabulary& vocabulary, const Row& row);
Result<Row> row_from_json(const Vocabulary& vocabulary, std::string_view text);

std::string to_json(const Figures& figures);

// What AnySearch::stats gives.
std::string to_json(const std::vector<MoveStats<int>>& stats);

// The game's title, facts, options, vocabularies, observation layout and guide.
std::string to_json(const AnyGame& game);

enum class Document : std::uint8_t { snapshot, view, event, derived, components };

// A JSON Schema for such documents of this game, under its options.
std::string json_schema(const AnyGame& game, Document document);

}  // namespace tablerules
