// The reasons to refuse a move. A player's rest only on what that player can see.
#pragma once

#include "tablerules/core/refusals.hpp"
#include "tablerules/games/jelly_monster_lab/state.hpp"

namespace tablerules::jelly_monster_lab {

namespace refusals {
using tablerules::refusals::WrongStep;

struct AlreadyThere {
  static constexpr Form form{"already-there", "your meeple is already there, and must move on"};
};
struct NotAdjacent {
  Lab lab;
  Lab from;
  static constexpr Form form{"not-adjacent", "lab {lab} is not next to lab {from}", "lab from"};
};
struct OwnTrail {
  Lab lab;
  static constexpr Form form{"own-trail", "lab {lab} holds your own trail", "lab"};
};
struct LyingDown {
  static constexpr Form form{"lying-down",
                             "only a standing meeple may go to the center; yours is lying down"};
};
struct NoRoomToDraw {
  static constexpr Form form{
      "no-room-to-draw", "you cannot go to the center with five cards while it has experiments"};
};
struct NotLocked {
  Place place;
  static constexpr Form form{"not-locked",
                             "only a locked player may drop or pass; you can go {place}", "place"};
};
struct MustDrop {
  static constexpr Form form{"must-drop", "a locked player who holds a card must drop one"};
};
struct NotInHand {
  Card card;
  static constexpr Form form{"not-in-hand", "your hand has no {card}", "card"};
};
struct NotInLab {
  Lab lab;
  Card card;
  static constexpr Form form{"not-in-lab", "lab {lab} has no {card}", "lab card"};
};
struct HandFull {
  static constexpr Form form{"hand-full", "a hand holds five cards at most; end with done"};
};
struct LabTaken {
  Lab lab;
  static constexpr Form form{"lab-taken", "lab {lab} is already in the ring", "lab"};
};
struct PartGone {
  Part part;
  static constexpr Form form{"part-gone", "every copy of {part} has been dealt", "part"};
};
struct ExperimentGone {
  Experiment experiment;
  static constexpr Form form{"experiment-gone", "{experiment} is no longer in the center",
                             "experiment"};
};
}  // namespace refusals

using Refusal =
    Refusals<refusals::AlreadyThere, refusals::NotAdjacent, refusals::OwnTrail, refusals::LyingDown,
             refusals::NoRoomToDraw, refusals::NotLocked, refusals::MustDrop, refusals::NotInHand,
             refusals::NotInLab, refusals::HandFull, refusals::LabTaken, refusals::PartGone,
             refusals::ExperimentGone>;

}  // namespace tablerules::jelly_monster_lab
