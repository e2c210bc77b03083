// What a game may tell the search bot. All of it is optional; docs/bots.md says what each is for.
//
//   SearchTuning search_tuning(rules)
//   int evaluate(rules, position, seat)              an unfinished game's worth, 0 to whole_win
//   auto move_appeal(rules, position, seat)          a function from a legal move to its appeal
//   Move rollout_move(rules, position, seat, Rng&)   a quick, sensible move
//   Sight before_bids(rules, sight)                  with the rivals' sealed moves taken back
//   std::uint64_t search_key(rules, position, seat)  the same for decisions that are alike
#pragma once

namespace tablerules {

// How the search bot should spend its time on a game.
struct SearchTuning {
  int iterations = 10000;
  int rollout_steps = 1 << 30;  // after this many, `evaluate` judges the position
  int exploration = 180;        // how far the search strays from the best move so far, in 256ths
  int trust = 1;                // how much evidence it takes to overrule the policy

  // Above 0, a decision tries another move only once it has had this many visits times the square
  // of the moves tried.
  int patience = 0;
};

// What a whole win is worth to `evaluate`. It divides among up to eight winners.
inline constexpr int whole_win = 840;

}  // namespace tablerules
