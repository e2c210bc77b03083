// How a game is shown to a network, where the default from its fields will not do. It is no part of
// the rules, so it goes in the file encoding.hpp of the game's folder. See docs/learning.md.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "tablerules/core/game.hpp"

namespace tablerules {

// A named run of features: a dense array in row-major order.
struct FeatureField {
  std::string name;
  int offset = 0;
  int size = 1;
  std::vector<int> dimensions;  // none for a single feature
};

namespace detail {

struct FeatureLayout {
  bool has_defaults = false;
  std::vector<FeatureField> fields;

  int size() const { return fields.empty() ? 0 : fields.back().offset + fields.back().size; }
};

struct DraftLayout : FeatureLayout {
  std::deque<std::vector<float>> scratch;  // for what is written while the layout is found
};

// A 0 or a 1 for each of the lowest `count` bits, in a form that compiles to vector instructions.
inline float* write_flags(std::uint64_t bits, int count, float* out) {
  static constexpr auto own_bit = [] {
    std::array<std::uint32_t, 32> all{};
    for (std::size_t at = 0; at < all.size(); ++at) all[at] = 1U << at;
    return all;
  }();
  const auto write_half = [&](std::uint32_t half, int size) {
    for (int at = 0; at < size; ++at)
      *out++ = (half & own_bit[static_cast<std::size_t>(at)]) != 0 ? 1 : 0;
  };
  write_half(static_cast<std::uint32_t>(bits), (std::min)(count, 32));
  write_half(static_cast<std::uint32_t>(bits >> 32), count - 32);
  return out;
}

}  // namespace detail

// Takes a game's features, each from 0 to 1. The same calls give their layout, so every position
// must make the same ones, in the same order and with the same sizes.
class FeatureWriter {
 public:
  explicit FeatureWriter(std::span<float> zeros)
      : next_(zeros.data()), end_(next_ + zeros.size()) {}
  explicit FeatureWriter(detail::DraftLayout& layout) : layout_(&layout) {}

  // Keeps the features that come from the fields, ahead of the game's own.
  void defaults() {
    if (layout_ != nullptr) layout_->has_defaults = true;
  }

  // Zeros, to be filled in.
  std::span<float> array(const char* name, std::initializer_list<int> dimensions) {
    int size = 1;
    for (const int each : dimensions) size *= each;
    if (layout_ != nullptr) [[unlikely]]
      return lay_out(name, size, dimensions);
    TABLERULES_ASSERT(size <= end_ - next_, "a position has more features than the start has");
    next_ += size;
    return {next_ - size, next_};
  }

  void flag(const char* name, bool value) { array(name, {})[0] = value ? 1 : 0; }

  void count(const char* name, int value, int most) {
    array(name, {})[0] = static_cast<float>(value) / static_cast<float>(most);
  }

  // A feature for each of `values`, which is 1 for this one. For any other, all stay 0.
  void choice(const char* name, int value, Range values) {
    const std::span<float> hot = array(name, {values.size()});
    if (values.contains(value)) hot[static_cast<std::size_t>(value - values.min)] = 1;
  }

  // The same, with 1 for each member of a set.
  void members(const char* name, const auto& set, Range values) {
    const std::span<float> hot = array(name, {values.size()});
    if constexpr (requires { set.bits(); }) {
      detail::write_bits(std::uint64_t{set.bits()} >> values.min, values.size(), hot.data());
    } else {
      for (const auto member : set) {
        TABLERULES_ASSERT(values.contains(to_int(member)), "a member is outside its features");
        hot[static_cast<std::size_t>(to_int(member) - values.min)] = 1;
      }
    }
  }

 private:
  std::span<float> lay_out(const char* name, int size, std::initializer_list<int> dimensions) {
    layout_->fields.push_back({name, layout_->size(), size, dimensions});
    return layout_->scratch.emplace_back(static_cast<std::size_t>(size));
  }

  float* next_ = nullptr;
  const float* end_ = nullptr;
  detail::DraftLayout* layout_ = nullptr;
};

// Specialise this with any of these static functions. `sight` is the position in a game without
// secrets, and `side` is the viewer's seat, or 0 for a spectator.
//
//   void features(rules, sight, Player side, FeatureWriter&)
//
// Compact actions are by default the ids, with each Player in a move counted from `side`. Where
// some other argument names seats, this turns it likewise:
//
//   Move relative(rules, Player side, Move)
//
// Or else these three number the moves afresh. `compact` is given only legal moves, and `expand` a
// number below `action_count`.
//
//   int action_count(rules)
//   int compact(rules, sight, Player side, Move)
//   std::optional<Move> expand(rules, sight, Player side, int action)
template <class Rules>
struct OwnEncoding {};

}  // namespace tablerules
