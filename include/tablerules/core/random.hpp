// Random draws that give the same numbers on every platform.
#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#if defined(_WIN32)
#include <random>
#elif !defined(__APPLE__) && !defined(__ANDROID__)
#include <unistd.h>
#endif

#include <boost/random/linear_congruential.hpp>

#include "tablerules/core/detail/bits.hpp"
#include "tablerules/core/player.hpp"

namespace tablerules {

class SecureRng;

// A standard random engine in eight bytes: the high half of Knuth's 64-bit congruential generator.
// Its weak bits are the low ones, and a bounded draw uses the highest. It can be predicted, so a
// server deals from Rng::secure().
class Rng {
 public:
  using result_type = std::uint32_t;

  constexpr Rng() : Rng(0) {}
  constexpr explicit Rng(std::uint64_t seed) : state_(detail::mix(0, seed)) {}

  static constexpr SecureRng secure();

  // The stream of one mover, chance or a seat, in game number `game` of a run.
  static constexpr Rng stream(std::uint64_t seed, std::uint64_t game, Player mover) {
    const std::uint64_t of_game = detail::mix(detail::mix(1, seed), game);
    return restore(detail::mix(of_game, static_cast<std::uint64_t>(to_int(mover)) + 1));
  }

  constexpr std::uint64_t save() const { return state_; }
  static constexpr Rng restore(std::uint64_t saved) {
    Rng rng;
    rng.state_ = saved;
    return rng;
  }

  static constexpr result_type(min)() { return 0; }
  static constexpr result_type(max)() { return ~result_type{0}; }

  result_type operator()() {
    // The engine's output is its whole state, which is what lets us save it as a number.
    state_ = Engine(state_)();
    return static_cast<result_type>(state_ >> 32);
  }

  // An unrelated stream, for one draw of this one.
  Rng fork() {
    (*this)();
    return Rng(state_);
  }

  friend constexpr bool operator==(Rng, Rng) = default;

 private:
  using Engine = boost::random::linear_congruential_engine<std::uint64_t, 6364136223846793005U,
                                                           1442695040888963407U, 0>;

  std::uint64_t state_;
};

// A standard random engine that asks the operating system for every draw. It has no state to save,
// to guess, or to share with a forked process. If the system refuses, it throws: it never guesses.
class SecureRng {
 public:
  using result_type = Rng::result_type;

  static constexpr result_type(min)() { return (Rng::min)(); }
  static constexpr result_type(max)() { return (Rng::max)(); }

  result_type operator()() const {
#if defined(_WIN32)
    return std::random_device()();  // rand_s in every library, and libc++ knows it by no name
#elif defined(__APPLE__) || defined(__ANDROID__)
    return arc4random();
#else
    result_type word = 0;
    if (getentropy(&word, sizeof word) == 0) return word;
#if defined(__cpp_exceptions)
    throw std::runtime_error("the system gives no secure random numbers");
#else
    std::abort();
#endif
#endif
  }

  // A fast stream from a fresh seed, for games that are only imagined.
  Rng fork() const { return Rng::restore(std::uint64_t{(*this)()} << 32 | (*this)()); }
};

constexpr SecureRng Rng::secure() { return {}; }

namespace detail {

// 32 even bits from an engine of any range.
template <class Engine>
std::uint32_t random_word(Engine& engine) {
  constexpr std::uint64_t span = (Engine::max)() - (Engine::min)();
  constexpr bool whole_bits = (span & (span + 1)) == 0;
  if constexpr (whole_bits && span >= 0xffffffff) {
    return static_cast<std::uint32_t>(engine() - (Engine::min)());
  } else {
    constexpr int bits = static_cast<int>(std::bit_width(span)) - (whole_bits ? 0 : 1);
    std::uint64_t word = 0;
    for (int have = 0; have < 32;) {
      const std::uint64_t part = engine() - (Engine::min)();
      if (part >> bits != 0) continue;
      word = word << bits | part;
      have += bits;
    }
    return static_cast<std::uint32_t>(word);
  }
}

}  // namespace detail

// An unbiased number from 0 to bound - 1, by Lemire's multiply and reject. `bound` is positive.
template <class Engine>
inline int random_below(Engine& engine, int bound) {
  TABLERULES_ASSERT(bound > 0, "there is nothing to draw from");
  const auto range = static_cast<std::uint32_t>(bound);
  for (;;) {
    const std::uint64_t product = std::uint64_t{detail::random_word(engine)} * range;
    const auto fraction = static_cast<std::uint32_t>(product);
    if (fraction >= range || fraction >= (0U - range) % range) [[likely]] {
      return static_cast<int>(product >> 32);
    }
  }
}

// An even draw from a Set that is not empty.
template <class Engine, class Values>
inline auto random_element(Engine& engine, const Values& values) {
  return values.nth(random_below(engine, values.size()));
}

}  // namespace tablerules
