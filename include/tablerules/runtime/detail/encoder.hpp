// The part of the seam in engine.hpp that only learners use. Encoding is its public face.
#pragma once

#include <cstdint>
#include <span>

#include "tablerules/play/encoding.hpp"
#include "tablerules/runtime/detail/engine.hpp"

namespace tablerules::detail {

// A game's OwnEncoding, with the defaults' answers where it has none.
class Encoder : public Interface {
 public:
  virtual FeatureLayout layout() const = 0;
  virtual void write_features(const Bytes& view, std::span<float> zeros) const = 0;

  virtual int relative(Player side, int id) const = 0;  // -1 if it gave no move of the game

  // 0 unless the game numbers its moves afresh, which the next three need.
  virtual int actions() const = 0;
  virtual void write_mask(const Bytes& view, std::span<std::uint8_t> zeros) const = 0;
  virtual int compact(const Bytes& view, int legal_id) const = 0;
  virtual int expand(const Bytes& view, int action) const = 0;  // an id, or -1

  // The returns at an end, and before it the game's guess at them, or 0 if it makes none.
  virtual void evaluate(const Bytes& state, std::span<float> by_seat) const = 0;
};

}  // namespace tablerules::detail
