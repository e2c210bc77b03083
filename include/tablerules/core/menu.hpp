// A game states its legal moves once, as a menu. Listing them, counting them, picking the n-th and
// drawing one at random are then the same code, and only the first builds a list.
//
// A menu has
//   int size() const;                            the number of moves
//   template <class Move> Move nth(int) const;   in rising id order
//   void for_each(auto use) const;               use(move, weight), in rising id order
// and, if its weights are not all 1,
//   int tickets() const;                         the sum of the weights
//   template <class Move> Move holder(int ticket) const;
// A wide one may also list itself in blocks, as detail/listing.hpp describes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "tablerules/core/detail/listing.hpp"
#include "tablerules/core/form.hpp"
#include "tablerules/core/random.hpp"
#include "tablerules/core/values.hpp"

namespace tablerules {
namespace detail {

template <class Kind>
struct Make {
  template <class T>
  constexpr Kind operator()(T value) const {
    return Kind{value};
  }
};

template <class Values, class Maker>
struct Each {
  Values values;
  Maker make;

  int size() const { return static_cast<int>(values.size()); }
  template <class Move>
  Move nth(int n) const {
    if constexpr (requires { values.nth(n); }) {
      return make(values.nth(n));
    } else {
      return make(values[static_cast<std::size_t>(n)]);
    }
  }
  void for_each(auto&& use) const {
    for (const auto value : values) use(make(value), 1);
  }
};

template <class Values>
struct Counted : Values {
  int known_size;
  int size() const { return known_size; }
};

template <class Kind>
struct When {
  bool legal;
  Kind move;

  int size() const { return legal ? 1 : 0; }
  template <class Move>
  Move nth(int /*n*/) const {
    return move;
  }
  void for_each(auto&& use) const {
    if (legal) use(move, 1);
  }
};

template <class Menu>
concept Weighted = requires(const Menu& menu) {
  menu.tickets();
};

template <class Menu>
int tickets_of(const Menu& menu) {
  if constexpr (Weighted<Menu>) {
    return menu.tickets();
  } else {
    return menu.size();
  }
}

template <class Move, class Menu>
inline Move holder_of(const Menu& menu, int ticket) {
  if constexpr (Weighted<Menu>) {
    return menu.template holder<Move>(ticket);
  } else {
    return menu.template nth<Move>(ticket);
  }
}

template <class First, class Second>
struct Join {
  First first;
  Second second;
  int split;

  int size() const { return split + second.size(); }
  template <class Move>
  Move nth(int n) const {
    return n < split ? first.template nth<Move>(n) : second.template nth<Move>(n - split);
  }
  void for_each(auto&& use) const {
    first.for_each(use);
    second.for_each(use);
  }
  int tickets() const requires(Weighted<First> || Weighted<Second>) {
    return tickets_of(first) + tickets_of(second);
  }
  template <class Move>
  Move holder(int ticket) const {
    const int before = tickets_of(first);
    return ticket < before ? holder_of<Move>(first, ticket)
                           : holder_of<Move>(second, ticket - before);
  }
  template <class T>
  T* spill(T* out, auto convert) const requires Spills<First> {
    return write_moves(second, first.spill(out, convert), convert);
  }
};

template <class Kind, class Bag>
struct DrawnFrom {
  Bag bag;

  int size() const { return bag.distinct().size(); }
  template <class Move>
  Move nth(int n) const {
    return Kind{bag.distinct().nth(n)};
  }
  void for_each(auto&& use) const {
    for (const auto value : bag.distinct()) use(Kind{value}, bag.count(value));
  }
  int tickets() const { return bag.size(); }
  template <class Move>
  Move holder(int ticket) const {
    return Kind{bag.nth(ticket)};
  }
};

// Rises with a move's id. `move` is a game's Move, or a struct of one kind.
template <class T>
constexpr std::uint32_t id_order(const T& move) {
  std::uint32_t rank = 0;
  const auto append = [&](auto part) { rank = rank << 8 | static_cast<std::uint8_t>(part); };
  if constexpr (requires { T::max_arity; }) {
    append(move.kind());
    for (int index = 0; index < T::max_arity; ++index) append(move.argument(index));
  } else {
    for_each_field(move, append);
  }
  return rank;
}

// Different moves, kept in rising id order.
template <class T, std::size_t Capacity>
class SortedMoves {
 public:
  void add(T move) {
    const std::uint32_t rank = detail::id_order(move);
    // From the end, since rules mostly add their moves in order.
    const auto lower = std::find_if(moves_.rbegin(), moves_.rend(), [&](const T& other) {
      return detail::id_order(other) <= rank;
    });
    if (lower != moves_.rend() && detail::id_order(*lower) == rank) {
      repeated_ = true;
      return;
    }
    TABLERULES_ASSERT(moves_.size() < Capacity, "a menu has more moves than max_moves");
    moves_.insert(lower.base(), move);
  }

  bool empty() const { return moves_.empty(); }
  int size() const { return static_cast<int>(moves_.size()); }
  template <class Move>
  Move nth(int n) const {
    const Move move = moves_[static_cast<std::size_t>(n)];
    // To count it once would change the odds in silence.
    TABLERULES_ASSERT(!repeated_ || !move.is_chance(),
                      "a move of chance is offered twice; drawn_from a bag gives it a weight");
    return move;
  }
  void for_each(auto&& use) const {
    for (const T move : moves_) use(move, 1);
  }

 private:
  List<T, Capacity> moves_;
  bool repeated_ = false;
};

}  // namespace detail

// A menu to which the rules add(move), of any kinds and in any order. A player's move that is added
// twice counts once.
template <class Rules>
using MoveSet = detail::SortedMoves<typename Rules::Move, Rules::max_moves>;

// make(value) for each value of a Set, or of a span or an array in rising order. A List may be in
// any order, and is taken as a MoveSet takes its moves.
template <class Values, class Maker>
constexpr auto each(const Values& values, Maker make) {
  if constexpr (requires { Values::static_capacity; }) {
    detail::SortedMoves<decltype(make(values.front())), Values::static_capacity> moves;
    for (const auto& value : values) moves.add(make(value));
    return moves;
  } else {
    return detail::Each<Values, Maker>{values, make};
  }
}

// Kind{value} for each value.
template <class Kind, class Values>
constexpr auto each(const Values& values) {
  return each(values, detail::Make<Kind>{});
}

// A Set whose size the rules already know, so that a random draw need not wait for a count.
template <class Values>
constexpr detail::Counted<Values> counted(const Values& values, int size) {
  TABLERULES_ASSERT(size == to_int(values.size()), "a counted Set has another size");
  return {values, size};
}

template <class Kind>
constexpr detail::When<Kind> when(bool legal, Kind move) {
  return {legal, move};
}

template <class Kind>
constexpr detail::When<Kind> always(Kind move) {
  return {true, move};
}

// Menus, one after another.
template <class First, class... Rest>
constexpr auto join(const First& first, const Rest&... rest) {
  if constexpr (sizeof...(Rest) == 0) {
    return first;
  } else {
    return detail::Join<First, decltype(join(rest...))>{first, join(rest...), first.size()};
  }
}

// Kind{value} for each value in a bag, weighted by its copies. A bag has distinct(), a Set;
// count(value); size(), all copies counted; and nth(n) over all copies in rising order.
template <class Kind, class Bag>
constexpr detail::DrawnFrom<Kind, Bag> drawn_from(const Bag& bag) {
  return {bag};
}

// One move of a menu that is not empty, by weight, for one bounded draw.
template <class Move, class Menu, class Engine>
inline Move pick(const Menu& menu, Engine& engine) {
  if constexpr (detail::Weighted<Menu>) {
    return menu.template holder<Move>(random_below(engine, menu.tickets()));
  } else {
    return menu.template nth<Move>(random_below(engine, menu.size()));
  }
}

}  // namespace tablerules
