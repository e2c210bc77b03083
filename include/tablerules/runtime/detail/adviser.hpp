// What a draft has in place of its own searches, simulations and batches: the little that the
// library's need beyond Engine. Most of it is play/detail/advice.hpp, behind virtual calls.
#pragma once

#include <cstdint>
#include <span>

#include "tablerules/core/tuning.hpp"
#include "tablerules/play/detail/seating.hpp"
#include "tablerules/runtime/detail/engine.hpp"

namespace tablerules::detail {

class Adviser : public Interface {
 public:
  virtual SearchTuning tuning() const = 0;
  virtual bool has_policy() const = 0;

  virtual Player viewer(const Bytes& view) const = 0;
  // A move that is not legal is the game's bug, since its own menu or policy gave it.
  virtual void advance(Bytes& state, Player seat, int id) const = 0;

  virtual std::uint64_t key(const Bytes& state, Player seat) const = 0;
  virtual void appeals(const Bytes& state, Player seat, Rng& rng, std::span<int> by_move) const = 0;
  virtual int policy_move(const Bytes& state, Player seat, Rng& rng) const = 0;
  virtual void roll_out(Bytes& state, Streams& luck) const = 0;
  virtual int worth(const Bytes& state, Player seat) const = 0;
};

}  // namespace tablerules::detail
