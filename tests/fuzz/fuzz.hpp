// What the fuzz targets share: libFuzzer's entry points, and a way to fail.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>

#include "tablerules/core/random.hpp"
#include "tablerules/core/result.hpp"
#include "tablerules/core/words.hpp"

namespace tablerules::fuzz {

// Each target defines these two. main.cpp hands them to libFuzzer.
void test(std::string_view input);
std::string mutate(std::string_view input, Rng& rng);

// libFuzzer's own mutation, which knows the dictionary and the comparisons that it has seen.
std::string mutate_bytes(std::string_view input);

// With one line dropped, or a changed copy of a line before it or in its place.
std::string with_a_line_changed(std::string_view text, Rng& rng);

// With one run of digits a little more or less, or at the edge of some type's range.
std::string with_a_number_changed(std::string_view text, Rng& rng);

inline void require(bool holds, std::string_view promise, std::string_view detail = {}) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n%s\n", std::string(promise).c_str(),
               std::string(detail).c_str());
  std::abort();
}

// A refusal must say why, in words that are safe to print.
inline void check_refusal(const Error& error) {
  require(!error.message.empty() && error.line >= 0, "a refusal names its cause");
  for (const std::string& text : {error.message, error.code}) {
    require(detail::printable(text) == text, "a refusal is printable", detail::printable(text));
  }
}

template <class T>
bool accepted(const Result<T>& result) {
  if (!result) check_refusal(result.error());
  return result.has_value();
}

inline bool one_in(int times, Rng& rng) { return random_below(rng, times) == 0; }

inline int any_in(Range range, Rng& rng) {
  return range.min + random_below(rng, range.max - range.min + 1);
}

inline std::size_t any_index(const auto& list, Rng& rng) {
  return static_cast<std::size_t>(random_below(rng, static_cast<int>(list.size())));
}

inline auto any_of(const auto& list, Rng& rng) { return list[any_index(list, rng)]; }

}  // namespace tablerules::fuzz
