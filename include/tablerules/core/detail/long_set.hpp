// A Set of several words. Name it as SetOf.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "tablerules/core/set.hpp"

namespace tablerules::detail {

template <class T, std::size_t Words>
class LongSet {
  using Part = Set<int, std::uint64_t>;

 public:
  using element_type = T;
  static constexpr Range storable{0, 64 * to_int(Words) - 1};

  class Iterator {
   public:
    constexpr explicit Iterator(const LongSet& rest) : rest_(rest) {}
    constexpr T operator*() const { return rest_.lowest(); }
    constexpr Iterator& operator++() {
      rest_.erase(**this);
      return *this;
    }
    friend constexpr bool operator==(const Iterator&, const Iterator&) = default;

   private:
    LongSet rest_;
  };

  constexpr LongSet() = default;
  constexpr LongSet(std::initializer_list<T> values) {
    for (const T value : values) insert(value);
  }

  static constexpr LongSet of(Range range) {
    LongSet set;
    for (int value = range.min; value <= range.max; ++value) set.insert(static_cast<T>(value));
    return set;
  }

  constexpr bool empty() const { return *this == LongSet{}; }
  constexpr bool several() const { return size() > 1; }
  constexpr int size() const {
    int sum = 0;
    for (const Part part : parts_) sum += part.size();
    return sum;
  }
  constexpr bool contains(T value) const {
    if (is_checked && !storable.contains(to_int(value))) return false;
    return parts_[word(value)].contains(bit(value));
  }
  constexpr bool contains(const LongSet& other) const { return (other - *this).empty(); }
  constexpr int count(T value) const { return contains(value) ? 1 : 0; }

  // These three need an element to be there.
  constexpr T lowest() const {
    std::size_t at = 0;
    while (at + 1 < Words && parts_[at].empty()) ++at;
    return value_at(at, parts_[at].lowest());
  }
  constexpr T highest() const {
    std::size_t at = Words - 1;
    while (at > 0 && parts_[at].empty()) --at;
    return value_at(at, parts_[at].highest());
  }
  T nth(int n) const {
    std::size_t at = 0;
    for (; at + 1 < Words && n >= parts_[at].size(); ++at) n -= parts_[at].size();
    return value_at(at, parts_[at].nth(n));
  }

  constexpr void insert(T value) { parts_[word(value)].insert(bit(value)); }
  constexpr void insert_if(bool condition, T value) {
    if (is_checked && !condition) return;
    parts_[word(value)].insert_if(condition, bit(value));
  }
  constexpr void erase(T value) { parts_[word(value)].erase(bit(value)); }

  constexpr Iterator begin() const { return Iterator(*this); }
  constexpr Iterator end() const { return Iterator({}); }

  constexpr LongSet& operator|=(const LongSet& other) {
    for (std::size_t at = 0; at < Words; ++at) parts_[at] |= other.parts_[at];
    return *this;
  }
  constexpr LongSet& operator&=(const LongSet& other) {
    for (std::size_t at = 0; at < Words; ++at) parts_[at] &= other.parts_[at];
    return *this;
  }
  constexpr LongSet& operator-=(const LongSet& other) {
    for (std::size_t at = 0; at < Words; ++at) parts_[at] -= other.parts_[at];
    return *this;
  }
  friend constexpr LongSet operator|(LongSet a, const LongSet& b) { return a |= b; }
  friend constexpr LongSet operator&(LongSet a, const LongSet& b) { return a &= b; }
  friend constexpr LongSet operator-(LongSet a, const LongSet& b) { return a -= b; }
  friend constexpr bool operator==(const LongSet&, const LongSet&) = default;

 private:
  static constexpr std::size_t word(T value) {
    TABLERULES_ASSERT(storable.contains(to_int(value)), "a value is outside its SetOf");
    return static_cast<std::size_t>(value) / 64;
  }
  static constexpr int bit(T value) { return to_int(value) % 64; }
  static constexpr T value_at(std::size_t at, int index) {
    return static_cast<T>(64 * to_int(at) + index);
  }

  std::array<Part, Words> parts_{};
};

}  // namespace tablerules::detail
