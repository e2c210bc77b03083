// What a game may tell the search bot.
#pragma once

namespace tablerules {

// How the search bot should spend its time on a game.
struct SearchTuning {
  int iterations = 10000;
  int rollout_steps = 1 << 30;  // after this many, `evaluate` judges the position
  int exploration = 180;        // the UCB constant, in 256ths
  int trust = 1;                // multiplies it for the move that `rollout_move` proposed first

  // Above 0, the search leans on `rollout_move`: every node, the root too, tries another move only
  // once it has had this many visits times the square of the moves tried.
  int patience = 0;
};

// What a whole win is worth to `evaluate`. It divides among up to eight winners.
inline constexpr int whole_win = 840;

}  // namespace tablerules
