// Whether a position can occur, and whether a move is legal: as a game's `refuse` says, or else as
// its menu does.
#pragma once

#include <optional>
#include <type_traits>

#include "tablerules/core/rules.hpp"

namespace tablerules {
namespace refusals {

// Only a game without `refuse` has this one, after any of its own.
struct NotOffered {
  static constexpr Form form{"not-offered", "this move is not on offer"};
};

}  // namespace refusals

namespace detail {

// Why a position cannot occur. Declared secrets are checked first, so `fault` may rely on them.
template <class Rules>
Fault find_fault(const Rules& rules, const typename Rules::Position& position) {
  if constexpr (DeclaresSecrets<Rules>) {
    if (const Fault found = Rules::Sampler::misplaced(rules, position); !found.empty())
      return found;
  }
  if constexpr (FindsFaults<Rules>) return fault(rules, position);
  return {};
}

template <class Rules>
struct DeclaredRefusals {
  using Type = Refusals<>;
};

template <class Rules>
requires requires { typename Rules::Refusal; }
struct DeclaredRefusals<Rules> {
  using Type = typename Rules::Refusal;
};

template <class... Others>
OneOf<Others..., refusals::NotOffered> with_not_offered(OneOf<Others...>* others);

template <class Rules, class Declared = typename DeclaredRefusals<Rules>::Type>
using RefusalOf = std::conditional_t<Refuses<Rules>, Declared,
                                     decltype(with_not_offered(static_cast<Declared*>(nullptr)))>;

// `seat` may move now, and `move` is one of the game's and of that mover's sort.
template <class Rules>
inline std::optional<RefusalOf<Rules>> refusal_of(const Rules& rules, const auto& at, Player seat,
                                                  typename Rules::Move move) {
  if constexpr (Refuses<Rules>) {
    return refuse(rules, at, seat, move);
  } else {
    bool offered = false;
    offer(rules, at, seat, [&](const auto& menu) {
      menu.for_each([&](typename Rules::Move legal, int /*weight*/) { offered |= legal == move; });
    });
    if (offered) return std::nullopt;
    return refusals::NotOffered{};
  }
}

}  // namespace detail
}  // namespace tablerules
