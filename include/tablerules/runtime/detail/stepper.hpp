// The part of the seam in engine.hpp that a batch uses. Each call takes many games, so that its
// loop is compiled with the game's own types.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "tablerules/play/bot.hpp"
#include "tablerules/play/detail/seating.hpp"
#include "tablerules/runtime/detail/engine.hpp"

namespace tablerules::detail {

// One game's part in a step.
struct Turn {
  static constexpr int sits_out = -2;

  Bytes* state = nullptr;
  Streams* luck = nullptr;
  const Bot* bots = nullptr;  // by seat: a random or a quick one, or else Bot::Kind::own
  int action = sits_out;      // or an id
  Player actor = Player::over;
  Player next = Player::over;
  Player viewer = Player::spectator;
};

// How the cells of one field become features.
struct Scale {
  static constexpr int most_choices = 256;

  int cells = 0;
  int least = 0;
  int choices = 0;   // for each cell so many, of which the one at cell - least is 1; or else
  float factor = 0;  // a single one, which is (cell - least) * factor
};

class Stepper : public Interface {
 public:
  // So many cells or features past the last row let it be written as quickly as the others.
  static constexpr std::size_t spare_cells = 16;

  // Fills in each actor, and gives the place of the first illegal action, or else the size. A game
  // that is over takes any.
  virtual std::size_t accept(std::span<Turn> turns) const = 0;
  // Applies accepted actions, and plays on to a decision. Its seat is both `next` and `viewer`.
  virtual void play(std::span<Turn> turns) const = 0;

  // Whether a bot only reads the game's policy, and so needs no recall, memory or time.
  virtual bool is_quick(Bot bot) const = 0;
  // What choose_action gives for such a bot, in a seat that is to move.
  virtual int quick_action(const Bytes& state, Player seat, Bot bot, Rng& rng) const = 0;

  virtual void look(std::span<const Turn> turns, std::span<Bytes> views) const = 0;

  // These write a row for each view. Whatever else `out` holds may be overwritten.
  virtual void observe(std::span<const Bytes> views, std::span<Cell> out, Frame frame) const = 0;
  // `places` is empty, or says for each seat in turn where in a row each id goes.
  virtual void mark_legal(std::span<const Bytes> views, std::span<std::uint8_t> zeros,
                          std::span<const int> places) const = 0;

  // A row of features and a compact mask for each turn's viewer, straight from its state, where
  // either array may be empty. `scales` are for the fields, and `spare_cells` past their features
  // may be spoilt. False, with nothing written, if this game or processor has no such short cut.
  virtual bool encode(std::span<const Turn> /*turns*/, std::span<const Scale> /*scales*/,
                      std::span<float> /*features*/, std::span<const int> /*places*/,
                      std::span<std::uint8_t> /*masks*/) const {
    return false;
  }
};

}  // namespace tablerules::detail
