// Where a command gets its game from.
#pragma once

#include <string>
#include <vector>

#include "tablerules/runtime/record.hpp"

namespace tablerules::tool {

struct Source {
  std::string name;                   // a game, a record or snapshot file, or "-"
  std::vector<std::string> settings;  // KEY=VALUE, for a named game
  std::string position{};             // where a named game starts, if not at its opening
};

bool is_game(const std::string& name);

// Where the source has a named game start.
AnyState start_of(const AnyGame& game, const Source& source);

// A game's name gives a record without actions. To read a file of that name, write ./NAME.
Record load(const Source& source);

Record load_file(const std::string& name);

AnyGame load_game(const std::string& name, const std::vector<std::string>& settings);

// From NAME=FILE.
void add_network(const std::string& given);

// A seat or "spectator"; empty text is the referee.
Player parse_viewer(const std::string& text, const AnyGame& game);

}  // namespace tablerules::tool
