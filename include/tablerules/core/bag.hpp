#pragma once

#include <type_traits>

#include "tablerules/core/detail/bag_layouts.hpp"

namespace tablerules {

// Things without an order, whose copies are alike: up to `Copies` of each value below `Size`. To
// save room, the values from `Repeating` on can be held to one copy. `drawn_from` makes a menu of
// it.
template <class T, int Size, int Copies, int Repeating = Size>
class BagOf {
  static_assert(Size <= 64 && Repeating <= Size, "a BagOf holds the values 0 to 63");
  static_assert(Copies > 1, "for one copy of each value, use a SetOf");

 public:
  using element_type = T;
  using Values = SetOf<T, Size>;
  static constexpr Range storable{0, Size - 1};

  constexpr BagOf() = default;
  constexpr explicit BagOf(Values one_of_each) : counts_(one_of_each.bits()) {
    TABLERULES_ASSERT(Values::of(storable).contains(one_of_each), "a value is outside its bag");
  }

  // The copies of some values in another bag, whose values are numbered alike.
  template <class U>
  constexpr BagOf(const BagOf<U, Size, Copies, Repeating>& other, Values only)
      : counts_(other.counts_) {
    counts_.keep_only(only.bits());
  }

  static constexpr int most_copies(T value) { return to_int(value) < Repeating ? Copies : 1; }

  constexpr Values distinct() const { return Values::from_bits(counts_.distinct()); }
  constexpr bool empty() const { return counts_ == Layout{}; }
  constexpr int count(T value) const {
    if (detail::is_checked && !storable.contains(to_int(value))) return 0;
    return counts_.count(to_int(value));
  }

  // These two count every copy, in rising order.
  constexpr int size() const { return counts_.size(); }
  constexpr T nth(int n) const {
    TABLERULES_ASSERT(n >= 0 && n < size(), "a bag has no such copy");
    return static_cast<T>(counts_.nth(n));
  }

  constexpr bool contains(const BagOf& other) const {
    for (const T value : other.distinct()) {
      if (count(value) < other.count(value)) return false;
    }
    return true;
  }

  constexpr void insert(T value) {
    TABLERULES_ASSERT(storable.contains(to_int(value)), "a value is outside its bag");
    TABLERULES_ASSERT(count(value) < most_copies(value), "a bag has no room for a copy");
    counts_.insert(to_int(value));
  }
  constexpr void erase(T value) {
    TABLERULES_ASSERT(count(value) > 0, "a bag has no copy to erase");
    counts_.erase(to_int(value));
  }

  constexpr BagOf& operator+=(T value) { return insert(value), *this; }
  constexpr BagOf& operator-=(T value) { return erase(value), *this; }
  constexpr BagOf& operator+=(const BagOf& other) {
    TABLERULES_ASSERT(has_room_for(other), "a bag has no room for the copies in another");
    return counts_.add(other.counts_), *this;
  }
  constexpr BagOf& operator-=(const BagOf& other) {
    TABLERULES_ASSERT(contains(other), "a bag lacks the copies that are taken from it");
    return counts_.subtract(other.counts_), *this;
  }
  friend constexpr BagOf operator+(BagOf a, const BagOf& b) { return a += b; }
  friend constexpr BagOf operator-(BagOf a, const BagOf& b) { return a -= b; }
  friend constexpr bool operator==(const BagOf&, const BagOf&) = default;

 private:
  template <class, int, int, int>
  friend class BagOf;

  using Layout = std::conditional_t<(Size * Copies <= 64), detail::TallyMarks<Size, Copies>,
                                    detail::BinaryCounts<Size, Copies, Repeating>>;

  constexpr bool has_room_for(const BagOf& other) const {
    for (const T value : other.distinct()) {
      if (count(value) + other.count(value) > most_copies(value)) return false;
    }
    return true;
  }

  // For the library's observations.
  friend constexpr auto binary_digits(const BagOf& bag) { return bag.counts_.binary_digits(); }

  Layout counts_;
};

}  // namespace tablerules
