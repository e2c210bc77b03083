// Input: a snapshot. An accepted one is played, and stays loadable on the way.
#include "fuzz.hpp"
#include "promises.hpp"
#include "samples.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::fuzz {

void test(std::string_view input) {
  const Result<AnyState> state = state_from_json(input);
  if (!accepted(state)) return;
  require(state_from_json(to_json(*state)).value() == *state, "a state comes back from its text");
  check_play(*state);
}

std::string mutate(std::string_view input, Rng& rng) {
  const Result<AnyState> state = state_from_json(input);
  return to_json(tampered(state ? *state : any_record(rng).end(), rng));
}

}  // namespace tablerules::fuzz
