// The two ways in which a BagOf keeps its counts. Values are ints here, and sets of them are words.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "tablerules/core/set_of.hpp"

namespace tablerules::detail {

template <int Copies>
using DigitWords =
    std::array<std::uint64_t, static_cast<std::size_t>(std::bit_width(unsigned{Copies}))>;

// A bit for every copy, where they all fit in a word, so that a draw is one selection of a bit.
// Value v has the `Copies` bits from v * Copies, and fills them from the lowest.
template <int Size, int Copies>
class TallyMarks {
 public:
  constexpr TallyMarks() = default;
  constexpr explicit TallyMarks(std::uint64_t one_of_each) {
    for (const int value : Set<int, std::uint64_t>::from_bits(one_of_each)) insert(value);
  }

  constexpr std::uint64_t distinct() const {
    std::uint64_t values = 0;
    for (int value = 0; value < Size; ++value) values |= (bits() >> value * Copies & 1) << value;
    return values;
  }
  constexpr int count(int value) const { return (marks_ & Marks::from_bits(room(value))).size(); }
  constexpr int size() const { return marks_.size(); }
  int nth(int n) const { return marks_.nth(n) / Copies; }

  // A word for each binary digit of the counts, from the lowest.
  constexpr auto binary_digits() const {
    DigitWords<Copies> words{};
    if constexpr (Copies == 2) {
      words[1] = even_bits(bits() >> 1);
      words[0] = even_bits(bits()) ^ words[1];
    } else {
      for (int value = 0; value < Size; ++value) {
        const auto copies = static_cast<std::uint64_t>(count(value));
        for (std::size_t at = 0; at < words.size(); ++at) words[at] |= (copies >> at & 1) << value;
      }
    }
    return words;
  }

  constexpr void insert(int value) {
    marks_ |= Marks::from_bits(((bits() & room(value)) << 1 | first(value)) & room(value));
  }
  constexpr void erase(int value) {
    marks_ -= Marks::from_bits(room(value) & ~((bits() & room(value)) >> 1));
  }
  constexpr void add(TallyMarks other) {
    for (const int mark : other.marks_) insert(mark / Copies);
  }
  constexpr void subtract(TallyMarks other) {
    for (const int mark : other.marks_) erase(mark / Copies);
  }
  constexpr void keep_only(std::uint64_t values) {
    for (const int mark : marks_) {
      if ((values >> mark / Copies & 1) == 0) marks_.erase(mark);
    }
  }

  friend constexpr bool operator==(TallyMarks, TallyMarks) = default;

 private:
  using Marks = SetOf<int, Size * Copies>;

  static constexpr std::uint64_t first(int value) { return std::uint64_t{1} << value * Copies; }
  static constexpr std::uint64_t room(int value) {
    return ~std::uint64_t{0} >> (64 - Copies) << value * Copies;
  }
  constexpr std::uint64_t bits() const { return marks_.bits(); }

  // Bits 0, 2, 4 and so on, closed up.
  static constexpr std::uint64_t even_bits(std::uint64_t word) {
    word &= 0x5555555555555555;
    word = (word | word >> 1) & 0x3333333333333333;
    word = (word | word >> 2) & 0x0f0f0f0f0f0f0f0f;
    word = (word | word >> 4) & 0x00ff00ff00ff00ff;
    word = (word | word >> 8) & 0x0000ffff0000ffff;
    return (word | word >> 16) & 0xffffffff;
  }

  Marks marks_;
};

// A word for each binary digit of the counts, so that listing the distinct values, or adding one
// bag to another, takes a few instructions for all values at once.
template <int Size, int Copies, int Repeating>
class BinaryCounts {
 public:
  constexpr BinaryCounts() = default;
  constexpr explicit BinaryCounts(std::uint64_t one_of_each)
      : ones_(static_cast<Ones>(one_of_each)) {}

  constexpr std::uint64_t distinct() const {
    std::uint64_t values = ones_;
    for (const Digit digit : higher_) values |= digit;
    return values;
  }
  constexpr int count(int value) const {
    std::uint64_t sum = std::uint64_t{ones_} >> value & 1;
    for (std::size_t at = 0; at < digits; ++at)
      sum += (std::uint64_t{higher_[at]} >> value & 1) << (at + 1);
    return to_int(sum);
  }
  constexpr int size() const {
    int sum = count_bits(ones_);
    for (std::size_t at = 0; at < digits; ++at) sum += count_bits(higher_[at]) << (at + 1);
    return sum;
  }
  constexpr int nth(int n) const {
    auto value = Set<int, std::uint64_t>::from_bits(distinct()).begin();
    while ((n -= count(*value)) >= 0) ++value;
    return *value;
  }

  // A word for each digit of the counts, from the lowest.
  constexpr auto binary_digits() const {
    DigitWords<Copies> words{ones_};
    for (std::size_t at = 1; at < words.size(); ++at) words[at] = higher_[at - 1];
    return words;
  }

  constexpr void insert(int value) { add(BinaryCounts(std::uint64_t{1} << value)); }
  constexpr void erase(int value) { subtract(BinaryCounts(std::uint64_t{1} << value)); }
  constexpr void add(const BinaryCounts& other) { ripple(other, 0); }
  constexpr void subtract(const BinaryCounts& other) { ripple(other, ~std::uint64_t{0}); }
  constexpr void keep_only(std::uint64_t values) {
    ones_ &= static_cast<Ones>(values);
    for (Digit& digit : higher_) digit &= static_cast<Digit>(values);
  }

  friend constexpr bool operator==(const BinaryCounts&, const BinaryCounts&) = default;

 private:
  using Ones = WordFor<Size>;
  using Digit = WordFor<Repeating>;

  // Rounded up, so that there is no padding.
  static constexpr std::size_t digits = [] {
    const std::size_t word_bytes = sizeof(Ones);
    const std::size_t in_word = word_bytes / sizeof(Digit);
    const auto needed = static_cast<std::size_t>(std::bit_width(unsigned{Copies}) - 1);
    return (needed + in_word - 1) / in_word * in_word;
  }();

  // A borrow is the carry of the inverted digits.
  constexpr void ripple(BinaryCounts other, std::uint64_t invert) {
    std::uint64_t carry = (ones_ ^ invert) & other.ones_;
    ones_ ^= other.ones_;
    for (std::size_t at = 0; at < digits; ++at) {
      const std::uint64_t ours = higher_[at] ^ invert;
      const std::uint64_t theirs = other.higher_[at];
      higher_[at] ^= static_cast<Digit>(theirs ^ carry);
      carry = (ours & theirs) | (carry & (ours | theirs));
    }
  }

  Ones ones_ = 0;
  std::array<Digit, digits> higher_{};
};

}  // namespace tablerules::detail
