// Real games, positions and records at random, and their near neighbours.
#pragma once

#include <string>

#include "tablerules/runtime/record.hpp"

namespace tablerules::fuzz {

// "key=value", within the option's range. A list has a word dropped, repeated or renumbered.
std::string any_setting(const Option& option, Rng& rng);

// Any game of the build, with some of its options changed.
AnyGame any_game(Rng& rng);

// ";key=value" for each option.
std::string options_of(const AnyGame& game);

// A seat or the spectator.
Player any_viewer(const AnyGame& game, Rng& rng);

// Up to `steps` more actions, at random.
Record played_on(Record record, int steps, Rng& rng);

// A game that stops anywhere from its start to its end.
Record any_record(Rng& rng);

// A position that loads, and that differs from the given one by some edits to its values: most
// likely one that no game reaches.
AnyState tampered(const AnyState& state, Rng& rng);
AnyView tampered(const AnyView& view, Rng& rng);

}  // namespace tablerules::fuzz
