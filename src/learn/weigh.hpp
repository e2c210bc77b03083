// The inner loop of a network's layer. The plain version says what it does, and a test holds the
// others to it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/vectors.hpp"

namespace tablerules::detail {

// An input that is not 0. Most are, both among features and after a rectifier.
struct Signal {
  std::int64_t amount;
  std::size_t input;
};

// A layer's sums are padded to a multiple of this.
inline constexpr std::size_t sums_at_once = 32;

// `weights` has a row as long as `sums` for each input. Each sum becomes that of the signals'
// amounts times their weights. The signals come in pairs, amounts fit 16 bits, and sums 32.
inline void weigh(PlainVectors /*with*/, std::span<const Signal> signals,
                  const std::int16_t* weights, std::span<std::int32_t> sums) {
  std::fill(sums.begin(), sums.end(), 0);
  for (const Signal& signal : signals) {
    const std::int16_t* row = weights + signal.input * sums.size();
    const auto amount = static_cast<std::int16_t>(signal.amount);
    for (std::size_t at = 0; at < sums.size(); ++at) sums[at] += amount * row[at];
  }
}

#if defined(TABLERULES_MAY_HAVE_AVX2)

// Two rows are interleaved, since VPMADDWD multiplies pairs of neighbours and adds each pair.
[[TABLERULES_AVX2]] inline void weigh(Avx2Vectors /*with*/, std::span<const Signal> signals,
                                      const std::int16_t* weights, std::span<std::int32_t> sums) {
  for (std::size_t first = 0; first < sums.size(); first += sums_at_once) {
    __m256i low[2]{};
    __m256i high[2]{};
    for (std::size_t at = 0; at < signals.size(); at += 2) {
      const Signal a = signals[at];
      const Signal b = signals[at + 1];
      const __m256i amounts =
          _mm256_set1_epi32(static_cast<int>(b.amount * 65536 + (a.amount & 65535)));
      const auto* row_a = reinterpret_cast<const __m256i*>(weights + a.input * sums.size() + first);
      const auto* row_b = reinterpret_cast<const __m256i*>(weights + b.input * sums.size() + first);
#pragma GCC unroll 2
      for (int half = 0; half < 2; ++half) {
        const __m256i x = _mm256_loadu_si256(row_a + half);
        const __m256i y = _mm256_loadu_si256(row_b + half);
        low[half] =
            _mm256_add_epi32(low[half], _mm256_madd_epi16(_mm256_unpacklo_epi16(x, y), amounts));
        high[half] =
            _mm256_add_epi32(high[half], _mm256_madd_epi16(_mm256_unpackhi_epi16(x, y), amounts));
      }
    }
    auto* out = reinterpret_cast<__m256i*>(&sums[first]);
    for (int half = 0; half < 2; ++half) {
      _mm256_storeu_si256(out++, _mm256_permute2x128_si256(low[half], high[half], 0x20));
      _mm256_storeu_si256(out++, _mm256_permute2x128_si256(low[half], high[half], 0x31));
    }
  }
}

#elif defined(TABLERULES_HAS_NEON)

inline void weigh(NeonVectors /*with*/, std::span<const Signal> signals,
                  const std::int16_t* weights, std::span<std::int32_t> sums) {
  for (std::size_t first = 0; first < sums.size(); first += sums_at_once) {
    int32x4_t totals[sums_at_once / 4]{};
    for (const Signal& signal : signals) {
      const std::int16_t* row = weights + signal.input * sums.size() + first;
      const auto amount = static_cast<std::int16_t>(signal.amount);
#pragma GCC unroll 8
      for (int32x4_t& total : totals) {
        total = vmlal_n_s16(total, vld1_s16(row), amount);
        row += 4;
      }
    }
    for (std::size_t at = 0; at < sums_at_once; at += 4)
      vst1q_s32(&sums[first + at], totals[at / 4]);
  }
}

#endif

}  // namespace tablerules::detail
