// Random play from the system's source of secrets. A call to the system outweighs a step, so these
// go by the lists, and need no code of each game's own.
#include <numeric>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules {
namespace {

// On a copy, so that nothing has changed if the source fails.
int advance_while(AnyState& state, SecureRng& rng, bool (*goes_on)(Player)) {
  AnyState next = state;
  int steps = 0;
  while (goes_on(next.to_move()) && next.advance(*next.random_action(rng))) ++steps;
  state = next;
  return steps;
}

}  // namespace

std::optional<int> AnyState::random_action(SecureRng& rng, Player seat) const {
  const std::vector<int> odds = weights(seat);
  if (odds.empty()) return std::nullopt;
  int left = random_below(rng, std::accumulate(odds.begin(), odds.end(), 0));
  std::size_t index = 0;
  for (; left >= odds[index]; ++index) left -= odds[index];
  return engine().nth(bytes(), seat, static_cast<int>(index));
}

int AnyState::advance_to_decision(SecureRng& rng) {
  return advance_while(*this, rng, [](Player mover) { return mover == Player::chance; });
}

int AnyState::advance_to_end(SecureRng& rng) {
  return advance_while(*this, rng, [](Player mover) { return mover != Player::over; });
}

}  // namespace tablerules
