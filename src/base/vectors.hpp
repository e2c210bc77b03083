// The few things that observations and features do to many numbers at once. PlainVectors says what
// each does, and tests hold the others to it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "tablerules/core/cells.hpp"
#include "tablerules/core/detail/processor.hpp"

#if defined(TABLERULES_MAY_HAVE_AVX2)
#include <immintrin.h>
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define TABLERULES_HAS_NEON
#include <arm_neon.h>
#endif

namespace tablerules::detail {

// Sixteen counts, as a word for each binary digit from the lowest.
template <std::size_t Digits>
using SixteenCounts = std::array<std::uint16_t, Digits>;

// Thirty-two of them.
template <std::size_t Digits>
using ManyCounts = std::array<std::uint32_t, Digits>;

struct PlainVectors {
  // A cell for each count.
  template <std::size_t Digits>
  static void spread(SixteenCounts<Digits> counts, Cell* out) {
    for (std::size_t half = 0; half < 2; ++half) {
      std::array<Cell, 8> cells{};
      for (std::size_t digit = 0; digit < Digits; ++digit) {
        const auto& bits = bits_of_byte<Cell>[std::size_t{counts[digit]} >> 8 * half & 0xff];
        for (std::size_t at = 0; at < 8; ++at) cells[at] |= static_cast<Cell>(bits[at] << digit);
      }
      std::copy(cells.begin(), cells.end(), out + 8 * half);
    }
  }

  // A cell for each byte, from the lowest, with `bias` added.
  static void widen(std::uint64_t bytes, Cell bias, Cell* out) {
    for (int at = 0; at < 8; ++at)
      out[at] = static_cast<Cell>(to_int(bytes >> 8 * at & 0xff) + bias);
  }

  // These three write eight features. A number becomes (number - least) * factor.

  template <std::size_t Digits>
  static void scale_counts(ManyCounts<Digits> counts, int first, int least, float factor,
                           float* out) {
    for (int at = 0; at < 8; ++at) {
      int count = 0;
      for (std::size_t digit = 0; digit < Digits; ++digit)
        count |= to_int(counts[digit] >> (first + at) & 1) << digit;
      out[at] = static_cast<float>(count - least) * factor;
    }
  }

  static void scale_bytes(std::uint64_t bytes, int least, float factor, float* out) {
    for (int at = 0; at < 8; ++at)
      out[at] = static_cast<float>(to_int(bytes >> 8 * at & 0xff) - least) * factor;
  }

  // Those from `first` on, of some that are all 0 but for the one at `hot`.
  static void one_hot(int hot, int first, float* out) {
    for (int at = 0; at < 8; ++at) out[at] = first + at == hot ? 1 : 0;
  }
};

#if defined(TABLERULES_MAY_HAVE_AVX2)

struct Avx2Vectors {
  template <std::size_t Digits>
  [[TABLERULES_AVX2]] static void spread(SixteenCounts<Digits> counts, Cell* out) {
    const __m256i own_bit = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048,
                                              4096, 8192, 16384, -32768);
    __m256i sum = _mm256_setzero_si256();
    for (std::size_t digit = Digits; digit-- > 0;) {
      const __m256i all = _mm256_set1_epi16(static_cast<std::int16_t>(counts[digit]));
      const __m256i bit = _mm256_min_epu16(_mm256_and_si256(all, own_bit), _mm256_set1_epi16(1));
      sum = _mm256_add_epi16(_mm256_add_epi16(sum, sum), bit);
    }
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out), sum);
  }

  [[TABLERULES_AVX2]] static void widen(std::uint64_t bytes, Cell bias, Cell* out) {
    const __m128i cells = _mm_cvtepu8_epi16(_mm_cvtsi64_si128(static_cast<long long>(bytes)));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(out), _mm_add_epi16(cells, _mm_set1_epi16(bias)));
  }

  template <std::size_t Digits>
  [[TABLERULES_AVX2]] static void scale_counts(ManyCounts<Digits> counts, int first, int least,
                                               float factor, float* out) {
    const __m256i places = eight_from(first);
    if constexpr (Digits == 1) {  // each lane's lowest bits look its feature up
      const __m256 features = scaled(_mm256_setr_epi32(0, 1, 0, 1, 0, 1, 0, 1), least, factor);
      _mm256_storeu_ps(out, _mm256_permutevar_ps(features, shifted(counts[0], places)));
    } else {
      __m256i sum = _mm256_setzero_si256();
      for (std::size_t digit = Digits; digit-- > 0;) {
        const __m256i bit = _mm256_and_si256(shifted(counts[digit], places), _mm256_set1_epi32(1));
        sum = _mm256_add_epi32(_mm256_add_epi32(sum, sum), bit);
      }
      _mm256_storeu_ps(out, scaled(sum, least, factor));
    }
  }

  [[TABLERULES_AVX2]] static void scale_bytes(std::uint64_t bytes, int least, float factor,
                                              float* out) {
    const __m256i numbers = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(static_cast<long long>(bytes)));
    _mm256_storeu_ps(out, scaled(numbers, least, factor));
  }

  [[TABLERULES_AVX2]] static void one_hot(int hot, int first, float* out) {
    const __m256i is_hot = _mm256_cmpeq_epi32(eight_from(first), _mm256_set1_epi32(hot));
    _mm256_storeu_ps(out, _mm256_and_ps(_mm256_castsi256_ps(is_hot), _mm256_set1_ps(1)));
  }

 private:
  [[TABLERULES_AVX2]] static __m256i eight_from(int first) {
    return _mm256_add_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(first));
  }
  [[TABLERULES_AVX2]] static __m256i shifted(std::uint32_t word, __m256i places) {
    return _mm256_srlv_epi32(_mm256_set1_epi32(static_cast<int>(word)), places);
  }
  [[TABLERULES_AVX2]] static __m256 scaled(__m256i numbers, int least, float factor) {
    const __m256i above = _mm256_sub_epi32(numbers, _mm256_set1_epi32(least));
    return _mm256_mul_ps(_mm256_cvtepi32_ps(above), _mm256_set1_ps(factor));
  }
};

#elif defined(TABLERULES_HAS_NEON)

struct NeonVectors {
  template <std::size_t Digits>
  static void spread(SixteenCounts<Digits> counts, Cell* out) {
    static constexpr std::array<std::uint16_t, 8> own_bit{1, 2, 4, 8, 16, 32, 64, 128};
    const uint16x8_t own_low = vld1q_u16(own_bit.data());
    const uint16x8_t own_high = vshlq_n_u16(own_low, 8);
    uint16x8_t low = vdupq_n_u16(0);
    uint16x8_t high = low;
    for (std::size_t digit = Digits; digit-- > 0;) {
      const uint16x8_t all = vdupq_n_u16(counts[digit]);
      low = vsubq_u16(vaddq_u16(low, low), vtstq_u16(all, own_low));  // a test gives -1 for true
      high = vsubq_u16(vaddq_u16(high, high), vtstq_u16(all, own_high));
    }
    vst1q_s16(out, vreinterpretq_s16_u16(low));
    vst1q_s16(out + 8, vreinterpretq_s16_u16(high));
  }

  static void widen(std::uint64_t bytes, Cell bias, Cell* out) {
    const int16x8_t cells = vreinterpretq_s16_u16(vmovl_u8(vcreate_u8(bytes)));
    vst1q_s16(out, vaddq_s16(cells, vdupq_n_s16(bias)));
  }

  template <std::size_t Digits>
  static void scale_counts(ManyCounts<Digits> counts, int first, int least, float factor,
                           float* out) {
    static constexpr std::array<std::uint16_t, 8> own_bit{1, 2, 4, 8, 16, 32, 64, 128};
    uint16x8_t sum = vdupq_n_u16(0);
    for (std::size_t digit = Digits; digit-- > 0;) {
      const uint16x8_t all = vdupq_n_u16(static_cast<std::uint16_t>(counts[digit] >> first));
      sum = vsubq_u16(vaddq_u16(sum, sum), vtstq_u16(all, vld1q_u16(own_bit.data())));
    }
    store_scaled(sum, least, factor, out);
  }

  static void scale_bytes(std::uint64_t bytes, int least, float factor, float* out) {
    store_scaled(vmovl_u8(vcreate_u8(bytes)), least, factor, out);
  }

  static void one_hot(int hot, int first, float* out) {
    static constexpr std::array<std::int32_t, 8> places{0, 1, 2, 3, 4, 5, 6, 7};
    for (std::size_t at = 0; at < 8; at += 4) {
      const uint32x4_t is_hot = vceqq_s32(vld1q_s32(&places[at]), vdupq_n_s32(hot - first));
      vst1q_f32(out + at, vbslq_f32(is_hot, vdupq_n_f32(1), vdupq_n_f32(0)));
    }
  }

 private:
  static void store_scaled(uint16x8_t numbers, int least, float factor, float* out) {
    for (const uint16x4_t half : {vget_low_u16(numbers), vget_high_u16(numbers)}) {
      const int32x4_t above = vsubq_s32(vreinterpretq_s32_u32(vmovl_u16(half)), vdupq_n_s32(least));
      vst1q_f32(out, vmulq_n_f32(vcvtq_f32_s32(above), factor));
      out += 4;
    }
  }
};

#endif

// Calls work(vectors) with the best that this build has. That is false, with nothing done, on an
// x86-64 without AVX2: a second copy of each game's writer would not repay its compiling.
template <class Work>
bool with_vectors(const Work& work) {
#if defined(TABLERULES_MAY_HAVE_AVX2)
  if (!has_avx2()) return false;
  call_with_avx2([&work] { work(Avx2Vectors{}); });
#elif defined(TABLERULES_HAS_NEON)
  work(NeonVectors{});
#else
  work(PlainVectors{});
#endif
  return true;
}

}  // namespace tablerules::detail
