// What an event may say of itself, beside its form.
#pragma once

namespace tablerules::detail {

// An event that only tells a player what it sees or forgets has `static constexpr bool tallied =
// false`. Nothing has happened on the table, so totals and reports leave it out.
template <class Kind>
inline constexpr bool is_tallied = !requires {
  requires !Kind::tallied;
};

// An event that shows what no view keeps, such as a card that is turned up and shuffled back, has
// `static constexpr bool forgotten = true`. Any other that does so has let a secret slip.
template <class Kind>
inline constexpr bool is_forgotten = requires {
  requires Kind::forgotten;
};

}  // namespace tablerules::detail
