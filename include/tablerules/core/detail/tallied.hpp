#pragma once

namespace tablerules::detail {

// An event that only tells a player what it sees or forgets has `static constexpr bool tallied =
// false`. Nothing has happened on the table, so totals and reports leave it out.
template <class Kind>
inline constexpr bool is_tallied = !requires {
  requires !Kind::tallied;
};

}  // namespace tablerules::detail
