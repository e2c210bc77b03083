#pragma once

#include "tablerules/core/values.hpp"

namespace tablerules::blob_ball {

struct Options {
  int players = 2;
  int width = 13;
  int length = 9;
  int actions = 3;
  bool regrip = false;
  int max_turns = 200;
  int first_actions = 0;

  void describe(auto& option) {
    option("players", players, Range{2, 2}, "seats at the table");
    option("width", width, Range{5, 15}, "columns, an odd number, named a, b, ...");
    option("length", length, Range{5, 15}, "rows, an odd number, numbered from 1");
    option("actions", actions, Range{1, 5}, "actions in a turn");
    option("regrip", regrip, "every carry sets the blob down, so each needs a new lift");
    option("max-turns", max_turns, Range{1, 10000},
           "the game is a draw after this many turns, both players' counted");
    option.added("first-actions", first_actions, Range{0, 5},
                 "a house rule: actions in the game's very first turn, or 0 for as many as in any "
                 "other");
  }
};

}  // namespace tablerules::blob_ball
