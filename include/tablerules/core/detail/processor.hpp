// A portable build runs on any x86-64, yet uses POPCNT and BMI2 where they are: each use sits
// behind a branch that always goes the same way. Both ways give the same results, so code that runs
// before the flag is initialised is only slower.
#pragma once

#include <cstdint>

#if defined(__x86_64__) && defined(__GNUC__) && !defined(__BMI2__)
#define TABLERULES_MAY_HAVE_BMI2

namespace tablerules::detail {

// Before Zen 3, AMD's PDEP is slower than our tables.
inline const bool has_bmi2 = [] {
  __builtin_cpu_init();
  return __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") &&
         !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}();

// Volatile, so that neither is moved ahead of the branch.
inline int popcnt(std::uint64_t word) {
  __asm__ volatile("popcnt %0, %0" : "+r"(word) : : "cc");
  return static_cast<int>(word);
}

inline int pdep_nth(std::uint64_t word, unsigned rank) {
  std::uint64_t bit = std::uint64_t{1} << rank;
  __asm__ volatile("pdep %1, %0, %0; tzcnt %0, %0" : "+r"(bit) : "r"(word) : "cc");
  return static_cast<int>(bit);
}

}  // namespace tablerules::detail

#endif
