// Advice for the search bot: two small networks, fitted by self-play.
#pragma once

#include "tablerules/games/blob_ball/bot/inputs.hpp"
#include "tablerules/games/blob_ball/bot/weights.hpp"

namespace tablerules::blob_ball::detail {

// The policy has sparred with players who race for the blob, and lies in wait for them. The tree
// expects a careful rival and would talk it out of that, so it needs much evidence.
inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 1000, .rollout_steps = 0, .exploration = 60, .trust = 50, .patience = 4};
}

// Sharpened, because most moves are idle, and together they would drown a careless bot's good ones.
inline auto move_appeal(const Rules& rules, const Position& p, Player seat) {
  return [appeal = tablerules::detail::appeal_by(policy_weights, Outlook(rules, p, seat))](
             Move move) { return appeal(move) * 9 / 4; };
}

inline int evaluate(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::share_by<Outlook>(value_weights, rules, p, seat);
}

// Which cards have gone matters little, and leaving it out lets the tree grow past a war.
inline std::uint64_t search_key(const Rules& /*rules*/, Position p, Player /*seat*/) {
  p.decks = {};
  p.physics_deck = {};
  return tablerules::detail::hash_words(&p, sizeof(p));
}

}  // namespace tablerules::blob_ball::detail
