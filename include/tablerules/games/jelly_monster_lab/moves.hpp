// The moves with their notation, and the prompts that ask for them.
#pragma once

#include "tablerules/core/move.hpp"
#include "tablerules/core/one_of.hpp"
#include "tablerules/games/jelly_monster_lab/state.hpp"

namespace tablerules::jelly_monster_lab {

namespace moves {
struct Go {
  Place place;
  static constexpr Form form{"go", "go {place}", "place"};
};
struct Drop {
  Card card;
  static constexpr Form form{"drop", "drop {card}", "card"};
};
struct Pass {
  static constexpr Form form{"pass", "pass"};
};
struct Keep {
  Card card;
  static constexpr Form form{"keep", "keep {card}", "card"};
};
struct Done {
  static constexpr Form form{"done", "done"};
};
struct PlaceLab {
  Lab lab;
  static constexpr Form form{"lab", "lab {lab}", "lab"};
};
struct DealPart {
  Part part;
  static constexpr Form form{"part", "part {part}", "part"};
};
struct Draw {
  Experiment experiment;
  static constexpr Form form{"draw", "draw {experiment}", "experiment"};
};
}  // namespace moves

using Move = MoveOf<Kinds<moves::Go, moves::Drop, moves::Pass, moves::Keep, moves::Done>,
                    Kinds<moves::PlaceLab, moves::DealPart, moves::Draw>>;

namespace prompts {
struct Over {
  static constexpr Form form{"over", "the game is over"};
};
struct PlaceLab {
  Slot slot;
  static constexpr Form form{"lab", "place a lab in slot {slot} of the ring", "slot"};
};
struct DealPart {
  Lab lab;
  static constexpr Form form{"part", "deal a part to lab {lab}", "lab"};
};
struct Draw {
  Player player;
  static constexpr Form form{"draw", "draw an experiment for player {player}", "player"};
};
struct Go {
  static constexpr Form form{"go", "move your meeple"};
};
struct Drop {
  Lab lab;
  static constexpr Form form{"drop", "you are locked: drop a card in lab {lab}", "lab"};
};
struct Pass {
  static constexpr Form form{"pass", "you are locked with an empty hand: pass"};
};
struct Keep {
  Lab lab;
  int room;
  static constexpr Form form{"keep", "choose in lab {lab}; you have room for {room} card{room:s}",
                             "lab room"};
};
}  // namespace prompts

using Prompt = OneOf<prompts::Over, prompts::PlaceLab, prompts::DealPart, prompts::Draw,
                     prompts::Go, prompts::Drop, prompts::Pass, prompts::Keep>;

}  // namespace tablerules::jelly_monster_lab
