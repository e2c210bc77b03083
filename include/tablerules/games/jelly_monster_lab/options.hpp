#pragma once

#include <string>

#include "tablerules/core/values.hpp"

namespace tablerules::jelly_monster_lab {

struct Options {
  int players = 4;
  int target = 4;
  bool random_labs = false;

  // These cards and their numbers are ours, not the printed game's: every monster once, rarer parts
  // scoring more, and twelve points to a lab.
  std::string parts = "green*4 red*4 pink*2 blue*2 eyes1*5 eyes2*4 eyes3*3 happy*7 sad*5";
  std::string experiments =
      "green+eyes3+sad@a=4 red+eyes1+happy@a=1 pink+eyes3+happy@a=4 blue+eyes1+sad@a=3 "
      "green+eyes1+happy@b=1 red+eyes3+sad@b=4 pink+eyes2+happy@b=3 blue+eyes2+sad@b=4 "
      "green+eyes1+sad@c=2 red+eyes3+happy@c=3 pink+eyes2+sad@c=4 blue+eyes2+happy@c=3 "
      "green+eyes2+happy@d=2 red+eyes2+sad@d=3 pink+eyes3+sad@d=5 blue+eyes1+happy@d=2 "
      "green+eyes3+happy@e=3 red+eyes1+sad@e=2 pink+eyes1+happy@e=2 blue+eyes3+sad@e=5 "
      "green+eyes2+sad@f=3 red+eyes2+happy@f=2 pink+eyes1+sad@f=3 blue+eyes3+happy@f=4";

  int max_turns = 1000;

  void describe(auto& option) {
    option("players", players, Range{2, 5}, "seats at the table");
    option("target", target, Range{1, 24},
           "experiments that one player needs before the game can end");
    option("random-labs", random_labs, "shuffle the ring of labs");
    option("parts", parts, "the part cards: up to 24 kinds, each as NAME*COPIES");
    option("experiments", experiments,
           "the experiment cards: from two a player to 32, each as PART+PART@LAB=SCORE");
    option("max-turns", max_turns, Range{1, 10000},
           "the game is over after this many turns, all players' counted");
  }
};

}  // namespace tablerules::jelly_monster_lab
