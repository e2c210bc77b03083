// A set of enum values as the bits of one word.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

#include "tablerules/core/detail/bits.hpp"
#include "tablerules/core/values.hpp"

namespace tablerules {

// Value v is bit v, so every value must be below the width of `Word`. Iterates in rising order.
template <class T, class Word>
class Set {
 public:
  using element_type = T;
  static constexpr Range storable{0, 8 * sizeof(Word) - 1};

  class Iterator {
   public:
    constexpr explicit Iterator(Word rest) : rest_(rest) {}
    constexpr T operator*() const { return static_cast<T>(std::countr_zero(rest_)); }
    constexpr Iterator& operator++() {
      rest_ &= static_cast<Word>(rest_ - 1);
      return *this;
    }
    friend constexpr bool operator==(Iterator, Iterator) = default;

   private:
    Word rest_;
  };

  constexpr Set() = default;
  constexpr Set(std::initializer_list<T> values) {
    for (const T value : values) insert(value);
  }

  static constexpr Set from_bits(std::uint64_t bits) {
    Set set;
    set.bits_ = static_cast<Word>(bits);
    return set;
  }
  static constexpr Set of(Range range) {
    TABLERULES_ASSERT(range.min >= 0 && range.max <= storable.max,
                      "a range is too wide for its Set");
    if (range.max < range.min) return {};
    return from_bits((std::uint64_t{2} << range.max) - (std::uint64_t{1} << range.min));
  }

  constexpr Word bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
  constexpr int size() const { return detail::count_bits(bits_); }
  constexpr bool contains(T value) const {
    if (detail::is_checked && !storable.contains(to_int(value))) return false;
    return (bits_ >> to_int(value) & 1) != 0;
  }
  constexpr bool contains(Set other) const { return (other - *this).empty(); }
  constexpr int count(T value) const { return contains(value) ? 1 : 0; }

  // These three need an element to be there.
  constexpr T lowest() const {
    TABLERULES_ASSERT(!empty(), "an empty Set has no lowest element");
    return *begin();
  }
  constexpr T highest() const {
    TABLERULES_ASSERT(!empty(), "an empty Set has no highest element");
    return static_cast<T>(std::bit_width(bits_) - 1);
  }
  T nth(int n) const {
    TABLERULES_ASSERT(n >= 0 && n < size(), "a Set has no such element");
    return static_cast<T>(detail::nth_bit(bits_, n));
  }

  constexpr void insert(T value) { bits_ |= bit(value); }
  constexpr void insert_if(bool condition, T value) {
    TABLERULES_ASSERT(!condition || storable.contains(to_int(value)),
                      "a value is outside its Set's word");
    bits_ |= static_cast<Word>(static_cast<Word>(condition) << to_int(value));
  }
  constexpr void erase(T value) { bits_ &= static_cast<Word>(~bit(value)); }

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

  friend constexpr Set operator|(Set a, Set b) { return from_bits(a.bits_ | b.bits_); }
  friend constexpr Set operator&(Set a, Set b) { return from_bits(a.bits_ & b.bits_); }
  friend constexpr Set operator-(Set a, Set b) {
    return from_bits(a.bits_ & static_cast<Word>(~b.bits_));
  }
  constexpr Set& operator|=(Set other) { return *this = *this | other; }
  constexpr Set& operator&=(Set other) { return *this = *this & other; }
  constexpr Set& operator-=(Set other) { return *this = *this - other; }
  friend constexpr bool operator==(Set, Set) = default;

 private:
  static constexpr Word bit(T value) {
    TABLERULES_ASSERT(storable.contains(to_int(value)), "a value is outside its Set's word");
    return static_cast<Word>(Word{1} << to_int(value));
  }

  Word bits_ = 0;
};

}  // namespace tablerules
