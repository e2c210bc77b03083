// Input: a FEN. An accepted position comes back from its own text, and is played.
#include "chess.hpp"
#include "fuzz.hpp"
#include "promises.hpp"

namespace tablerules::fuzz {

void test(std::string_view input) {
  const Result<AnyState> state = chess().parse_position(input);
  if (!accepted(state)) return;
  const Result<AnyState> again = chess().parse_position(state->position_text().value());
  require(again && *again == *state, "a position comes back from its text");
  check_play(*state);
}

// Blind changes seldom keep a rank's length, so most go a step on and then swap or replace a
// letter.
std::string mutate(std::string_view input, Rng& rng) {
  const Result<AnyState> parsed = chess().parse_position(input);
  AnyState state = parsed ? *parsed : chess().start();
  if (const auto action = state.random_action(rng)) state = state.apply(*action).value();
  std::string text = state.position_text().value();
  if (one_in(4, rng)) return mutate_bytes(text);
  char& changed = text[any_index(text, rng)];
  if (one_in(2, rng)) {
    std::swap(changed, text[any_index(text, rng)]);
  } else {
    changed = any_of(std::string_view("PNBRQKpnbrqk1w-"), rng);
  }
  return text;
}

}  // namespace tablerules::fuzz
