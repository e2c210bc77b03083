// A person's choices: listing them briefly, and knowing which one was typed.
#pragma once

#include <string>
#include <vector>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::tool {

// Actions that differ in their last word share a line, and lines that end alike are joined:
// "place 1|2: a1 a2" stands for four.
std::string list_choices(const Lexicon& lexicon, const std::vector<int>& actions);

// The same, but if that would fill a screen, only the form of each kind.
std::string summarise_choices(const Lexicon& lexicon, const std::vector<int>& actions);

// The legal actions that the text stands for. Words may be cut short, the first may be left out,
// and so may the last ones. An error says why an action is misspelt or not legal; text that
// is like no action at all gives an empty list.
Result<std::vector<int>> match_choices(const AnyView& view, const std::string& typed);

}  // namespace tablerules::tool
