// Plain things, done in the way that random play is quickest with. Where a branch would be a coin
// toss, no processor can predict it.
#pragma once

#include <algorithm>
#include <utility>

#include "tablerules/core/values.hpp"

// For an `advance` that only chooses by the kind of move: where a random move is picked, its kind
// is known, and the choice then costs nothing.
#if defined(__GNUC__)
#define TABLERULES_INLINE [[gnu::always_inline]] inline
#else
#define TABLERULES_INLINE inline
#endif

// For a loop that should hold the whole of the rules. In a file with a game's bot and pictures too,
// g++ runs out of room for inlining before it gets there.
#if defined(__GNUC__) && !defined(__clang__) && !defined(TABLERULES_ASSERTIONS)
#define TABLERULES_FLATTEN [[gnu::flatten]]
#else
#define TABLERULES_FLATTEN
#endif

// For a function that hands lambdas to the rules. clang flattens only one level, but it inlines all
// that is private to a file and called once, as the rules' templates for these lambdas then are.
#if defined(__clang__)
#define TABLERULES_PRIVATE [[clang::internal_linkage]]
#else
#define TABLERULES_PRIVATE
#endif

namespace tablerules::detail {

// && and ||, without a branch.
constexpr bool both(bool a, bool b) { return (to_int(a) & to_int(b)) != 0; }
constexpr bool either(bool a, bool b) { return (to_int(a) | to_int(b)) != 0; }

// The lower and the higher, without a branch.
template <class T>
constexpr std::pair<T, T> in_order(T a, T b) {
  const int lower = (std::min)(to_int(a), to_int(b));
  return {static_cast<T>(lower), static_cast<T>(to_int(a) + to_int(b) - lower)};
}

}  // namespace tablerules::detail
