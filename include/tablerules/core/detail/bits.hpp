// Counting and selecting bits, and mixing them. Every path gives the same results.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "tablerules/core/detail/processor.hpp"

#if defined(__BMI2__) && defined(__x86_64__)
#include <immintrin.h>
#endif

namespace tablerules::detail {

// Without the instruction, std::popcount is a call into the compiler's runtime.
#if defined(__POPCNT__) || defined(__aarch64__) || defined(__wasm__)
inline constexpr bool has_popcount = true;
#else
inline constexpr bool has_popcount = false;
#endif

inline constexpr std::uint64_t every_byte = 0x0101010101010101;

// std::bit_cast, which the library of Debian's Emscripten lacks.
template <class To, class From>
constexpr To same_bits(const From& from) {
  return __builtin_bit_cast(To, from);
}

struct ByteTables {
  std::array<std::uint8_t, 256> count{};
  std::array<std::array<std::uint8_t, 8>, 256> nth{};
};

inline constexpr ByteTables byte_tables = [] {
  ByteTables tables;
  for (unsigned byte = 0; byte < 256; ++byte) {
    for (std::uint8_t bit = 0; bit < 8; ++bit) {
      if ((byte >> bit & 1) != 0) tables.nth[byte][tables.count[byte]++] = bit;
    }
  }
  return tables;
}();

// Byte i of the result counts the bits in bytes 0 to i.
constexpr std::uint64_t running_counts(std::uint64_t word) {
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  return ((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * every_byte;
}

template <class Word>
constexpr int count_bits(Word word) {
#ifdef TABLERULES_MAY_HAVE_BMI2
  // The compiler can work out a constant's count, but not through the instruction.
  if (!std::is_constant_evaluated() && !__builtin_constant_p(word) && has_bmi2) [[likely]]
    return popcnt(word);
#endif
  if constexpr (has_popcount) {
    return std::popcount(word);
  } else if constexpr (sizeof(Word) == 1) {
    return byte_tables.count[word];
  } else if constexpr (sizeof(Word) == 2) {
    return byte_tables.count[word & 0xffU] + byte_tables.count[word >> 8U];
  } else {
    return static_cast<int>(running_counts(word) >> 56);
  }
}

// The index of the n-th set bit, from 0. The word must have that many. Nothing here branches,
// since a random n would defeat the predictor.
template <class Word>
inline int nth_bit(Word word, int n) {
  const auto rank = static_cast<unsigned>(n);
#if defined(__BMI2__) && defined(__x86_64__)
  return std::countr_zero(_pdep_u64(std::uint64_t{1} << rank, word));
#else
#ifdef TABLERULES_MAY_HAVE_BMI2
  if (has_bmi2) [[likely]]
    return pdep_nth(word, rank);
#endif
  if constexpr (sizeof(Word) == 1) {
    return byte_tables.nth[word][rank];
  } else if constexpr (sizeof(Word) == 2) {
    const unsigned low = byte_tables.count[word & 0xffU];
    const unsigned in_high = 0U - static_cast<unsigned>(rank >= low);
    const unsigned shift = in_high & 8;
    return static_cast<int>(shift + byte_tables.nth[word >> shift & 0xffU][rank - (in_high & low)]);
  } else {
    constexpr std::uint64_t tops = every_byte << 7;
    const std::uint64_t counts = running_counts(word);
    // A byte's top bit survives where the running count is still too small.
    const std::uint64_t passed = ((rank * every_byte | tops) - counts) & tops;
    const auto shift = static_cast<unsigned>((passed >> 4) * every_byte >> 56);  // 8 for each
    const auto before = static_cast<unsigned>(counts << 8 >> shift & 0xff);
    return static_cast<int>(shift + byte_tables.nth[word >> shift & 0xff][rank - before]);
  }
#endif
}

// SplitMix64's finaliser: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  return mix(hash + 0x9e3779b97f4a7c15 * (value + 1));
}

// `size` is a multiple of eight.
inline std::uint64_t hash_words(const void* data, std::size_t size) {
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at < size; at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, static_cast<const std::byte*>(data) + at, 8);
    hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return mix(hash);
}

}  // namespace tablerules::detail
