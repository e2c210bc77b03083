// Fixed tables indexed by an enum.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "tablerules/core/set.hpp"

namespace tablerules {

// An array indexed by the values of `Key` below `Size`.
template <class Key, class T, std::size_t Size>
class Map {
 public:
  using key_type = Key;
  static constexpr Range storable{0, static_cast<int>(Size) - 1};

  constexpr T& operator[](Key key) { return values_[index(key)]; }
  constexpr const T& operator[](Key key) const { return values_[index(key)]; }
  constexpr void set(Key key, const T& value) { (*this)[key] = value; }
  friend constexpr bool operator==(const Map&, const Map&) = default;

 private:
  static constexpr std::size_t index(Key key) {
    TABLERULES_ASSERT(storable.contains(to_int(key)), "a key is outside its Map");
    return static_cast<std::size_t>(key);
  }

  std::array<T, Size> values_{};
};

// Eight one-byte values in a word. Unlike an array of bytes it can live in a register, and a copy
// of the state does not stall behind narrow stores.
template <class Key, class T>
class Lanes {
  static_assert(sizeof(T) == 1 && std::is_trivially_copyable_v<T>);

 public:
  using key_type = Key;
  static constexpr Range storable{0, 7};

  T operator[](Key key) const {
    const auto byte = static_cast<std::uint8_t>(word_ >> shift(key));
    T value{};
    std::memcpy(static_cast<void*>(&value), &byte, 1);
    return value;
  }

  void set(Key key, T value) {
    word_ &= ~(std::uint64_t{0xff} << shift(key));
    fill(key, value);
  }

  // As `set`, for a lane that holds zero bits.
  void fill(Key key, T value) {
    TABLERULES_ASSERT(bits_of((*this)[key]) == 0, "a lane that is filled is not blank");
    word_ |= bits_of(value) << shift(key);
  }

  // The sum must fit T.
  void add(Key key, int amount) {
    const int sum = (*this)[key] + amount;
    TABLERULES_ASSERT(static_cast<T>(sum) == sum, "a sum does not fit its lane");
    if constexpr (std::is_unsigned_v<T>) {
      word_ += static_cast<std::uint64_t>(amount) << shift(key);
    } else {
      set(key, static_cast<T>(sum));
    }
  }

  // The keys whose lanes hold `value`, all found at once.
  Set<Key, std::uint8_t> find(T value) const {
    constexpr std::uint64_t low_bits = 0x7f * detail::every_byte;
    const std::uint64_t differences = word_ ^ bits_of(value) * detail::every_byte;
    const std::uint64_t tops = ~(((differences & low_bits) + low_bits) | differences | low_bits);
    return Set<Key, std::uint8_t>::from_bits(tops * 0x0002040810204081 >> 56);
  }

  friend constexpr bool operator==(Lanes, Lanes) = default;

 private:
  static constexpr int shift(Key key) {
    TABLERULES_ASSERT(storable.contains(to_int(key)), "a key is outside its Lanes");
    return 8 * to_int(key);
  }
  static std::uint64_t bits_of(T value) {
    std::uint8_t byte = 0;
    std::memcpy(&byte, &value, 1);
    return byte;
  }

  std::uint64_t word_ = 0;
};

}  // namespace tablerules
