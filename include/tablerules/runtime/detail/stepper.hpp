// The part of the seam in engine.hpp that a batch uses. Each call takes many games, so that its
// loop is compiled with the game's own types.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "tablerules/play/detail/seating.hpp"
#include "tablerules/runtime/detail/engine.hpp"

namespace tablerules::detail {

// One game's part in a step.
struct Turn {
  static constexpr int sits_out = -2;

  Bytes* state = nullptr;
  Streams* luck = nullptr;
  int action = sits_out;  // or an id
  PlayerSet at_random{};  // the seats that are played as chance is
  Player actor = Player::over;
  Player next = Player::over;
  Player viewer = Player::spectator;
};

class Stepper : public Interface {
 public:
  // So many cells past the last observation let it be written as quickly as the others.
  static constexpr std::size_t spare_cells = 16;

  // Fills in each actor, and gives the place of the first illegal action, or else the size. A game
  // that is over takes any.
  virtual std::size_t accept(std::span<Turn> turns) const = 0;
  // Applies accepted actions, and plays on to a decision. Its seat is both `next` and `viewer`.
  virtual void play(std::span<Turn> turns) const = 0;

  virtual void look(std::span<const Turn> turns, std::span<Bytes> views) const = 0;

  // These write a row for each view. Whatever else `out` holds may be overwritten.
  virtual void observe(std::span<const Bytes> views, std::span<Cell> out, Frame frame) const = 0;
  // `places` is empty, or says for each seat in turn where in a row each id goes.
  virtual void mark_legal(std::span<const Bytes> views, std::span<std::uint8_t> zeros,
                          std::span<const int> places) const = 0;
};

}  // namespace tablerules::detail
