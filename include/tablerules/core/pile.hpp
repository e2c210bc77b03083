#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <utility>

#include "tablerules/core/random.hpp"

namespace tablerules {

// Up to `Capacity` one-byte values in order, numbered from 0 at the bottom: a trick, a discard
// pile, a row of cards. Unlike a List it clears what it gives up, so it can be part of a position.
template <class T, int Capacity>
class PileOf {
  static_assert(sizeof(T) == 1 && std::is_enum_v<T>, "a PileOf holds one-byte enums");
  static_assert(Capacity >= 1 && Capacity <= 255, "a PileOf has room for 1 to 255 values");

 public:
  using piled_type = T;

  // To `describe`, a pile is a table of its places, with none in those above the top.
  enum class key_type : std::uint8_t {};
  friend constexpr Range domain(const auto& /*rules*/, key_type /*type*/) {
    return {0, Capacity - 1};
  }
  constexpr Maybe<T> operator[](key_type place) const {
    return to_int(place) < size_ ? Maybe<T>((*this)[to_int(place)]) : Maybe<T>();
  }
  // Fills a blank pile, from the bottom.
  constexpr void set(key_type /*place*/, Maybe<T> value) {
    if (value) push(*value);
  }

  constexpr PileOf() = default;
  constexpr PileOf(std::initializer_list<T> from_the_bottom) {
    for (const T value : from_the_bottom) push(value);
  }

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const T* begin() const { return values_.data(); }
  constexpr const T* end() const { return values_.data() + size_; }
  constexpr bool contains(T value) const { return std::find(begin(), end(), value) != end(); }

  constexpr T operator[](int index) const {
    TABLERULES_ASSERT(index >= 0 && index < size_, "a pile has no such place");
    return begin()[index];
  }
  constexpr T top() const { return (*this)[size_ - 1]; }

  constexpr void push(T value) {
    detail::assert_room("a pile", size_ + 1U, Capacity);
    values_[size_++] = value;
  }
  constexpr T pop() { return take(size_ - 1); }

  // Those above it move down.
  constexpr T take(int index) {
    const T value = (*this)[index];
    std::copy(begin() + index + 1, end(), values_.data() + index);
    values_[--size_] = T{};
    return value;
  }

  // For a sampler. In the rules, chance draws each card as it is turned up.
  void shuffle(auto& engine) {
    for (std::size_t left = size_; left > 1; --left) {
      std::swap(values_[left - 1],
                values_[static_cast<std::size_t>(random_below(engine, to_int(left)))]);
    }
  }

  friend constexpr bool operator==(const PileOf&, const PileOf&) = default;

 private:
  std::array<T, static_cast<std::size_t>(Capacity)> values_{};
  std::uint8_t size_ = 0;
};

}  // namespace tablerules
