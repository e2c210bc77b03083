// What a game may tell the search bot. All of it is optional; docs/bots.md says what each is for.
//
//   SearchTuning search_tuning(rules)
//   int evaluate(rules, position, seat)              an unfinished game's worth, 0 to whole_win
//   int seat_appeal(rules, position, seat)           or in its place, the log odds of winning
//   auto move_appeal(rules, position, seat)          a function from a legal move to its appeal
//   Move rollout_move(rules, position, seat, Rng&)   a quick, sensible move
//   Position known_position(rules, sight, seat)      as much as move_appeal needs, with no guess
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

  // For two rivals without secrets, where the evaluation is good in mid-turn and before chance too.
  // Above 0, there are no rollouts: a decision judges this many moves at once, and is worth the
  // best.
  int foresight = 0;
};

// What a whole win is worth to `evaluate`. It divides among up to eight winners.
inline constexpr int whole_win = 840;

// The appeal of a move that no bot should make while it has another, however careless it is.
inline constexpr int no_appeal = -(1 << 20);

}  // namespace tablerules
