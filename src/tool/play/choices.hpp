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

// Each on a line with its label, if they are few and some label says what the notation does not.
// Otherwise nothing.
std::string label_choices(const AnyGame& game, const std::vector<int>& actions);

// The actions of a line such as "keep red sad done": a first word that goes with each of the
// others, unless one is an action by itself. The mover must be sure to take them all in a row.
// Chance may leave the first word out. It is empty if the line is not of that form.
Result<std::vector<int>> match_series(AnyState state, const std::string& typed);

// The legal actions that the text stands for. Words may be cut short, the first may be left out,
// and so may the last ones. An error says why an action is misspelt or not legal; text that
// is like no action at all gives an empty list.
Result<std::vector<int>> match_choices(const AnyState& state, const std::string& typed);

}  // namespace tablerules::tool
