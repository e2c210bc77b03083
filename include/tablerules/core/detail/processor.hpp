// What the processor can do. A portable build runs on any x86-64, yet uses POPCNT, BMI2 and AVX2
// where they are: each use sits behind a branch that always goes the same way. Both ways give the
// same results, so code that runs before a flag is initialised is only slower.
#pragma once

#include <cstdint>

namespace tablerules {
namespace detail {

[[gnu::flatten, gnu::noinline]] auto call_apart(auto work, auto... values) {
  return work(values...);
}

#if defined(__x86_64__) && defined(__GNUC__)

struct CpuId {
  std::uint32_t eax, ebx, ecx, edx;
};

// Not __builtin_cpu_supports, which needs a run-time library, and with zig's always says no.
inline CpuId cpuid(std::uint32_t leaf) {
  CpuId id{};
  __asm__("cpuid" : "=a"(id.eax), "=b"(id.ebx), "=c"(id.ecx), "=d"(id.edx) : "a"(leaf), "c"(0));
  return id;
}

inline const bool found_avx2 = [] {
  const auto has_all = [](std::uint32_t all, std::uint32_t some) { return (all & some) == some; };
  constexpr std::uint32_t popcnt_xsave_avx = 1U << 23 | 1U << 27 | 1U << 28;
  constexpr std::uint32_t bmi_avx2_bmi2 = 1U << 3 | 1U << 5 | 1U << 8;
  constexpr std::uint32_t lzcnt = 1U << 5;
  if (cpuid(0).eax < 7 || !has_all(cpuid(1).ecx, popcnt_xsave_avx)) return false;
  std::uint32_t saved = 0;  // the registers that the system saves, which must include AVX's
  __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
  return has_all(saved, 6) && has_all(cpuid(7).ebx, bmi_avx2_bmi2) &&
         has_all(cpuid(0x80000001).ecx, lzcnt);
}();

inline bool has_avx2() { return found_avx2; }

// On Windows, g++ does not align the stack for AVX.
#if !defined(_WIN32) || defined(__clang__)
#define TABLERULES_MAY_HAVE_AVX2
#define TABLERULES_AVX2 gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")

// Flattened, since only what is inlined here is compiled for AVX2.
[[TABLERULES_AVX2, gnu::flatten]] auto call_with_avx2(auto work, auto... values) {
  return work(values...);
}
#endif

#ifndef __BMI2__
#define TABLERULES_MAY_HAVE_BMI2

inline const bool has_bmi2 = [] {
  if (cpuid(0).eax < 7) return false;
  const CpuId basic = cpuid(1);
  const bool has_both = (basic.ecx >> 23 & 1) != 0 && (cpuid(7).ebx >> 8 & 1) != 0;
  // In these families, which are AMD's before Zen 3, PDEP is slower than our tables.
  const std::uint32_t family = (basic.eax >> 8 & 0xf) + (basic.eax >> 20 & 0xff);
  return has_both && (family < 0x15 || family > 0x18);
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

#endif

#endif

}  // namespace detail

// Gives work(values...), compiled for AVX2, BMI2 and LZCNT where the processor has them. All that
// it calls is inlined, so keep it to work on bits, and take no vector in or out. Values are passed
// in registers, which more than two captured words are not.
[[gnu::always_inline]] inline auto accelerated(auto work, auto... values) {
#if defined(TABLERULES_MAY_HAVE_AVX2) && !defined(__AVX2__)
  if (detail::has_avx2()) [[likely]]
    return detail::call_with_avx2(work, values...);
#endif
  return detail::call_apart(work, values...);
}

}  // namespace tablerules
