// States and views: a game's plain structs, sealed so that only the rules can change them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <type_traits>
#include <utility>

#include "tablerules/core/detail/bits.hpp"
#include "tablerules/core/player.hpp"

namespace tablerules {

template <class Rules>
class Game;

namespace detail {

// Values compare and hash as bytes, so padding must be spelled out as a field that stays 0.
template <class T>
inline constexpr bool is_dense = std::has_unique_object_representations_v<T> && sizeof(T) % 8 == 0;

inline bool same_bytes(const void* a, const void* b, std::size_t size) {
  return std::memcmp(a, b, size) == 0;
}

// For the library's own templates, which work on the structs within.
struct Unseal {
  static auto& contents(auto& sealed) { return sealed.contents_; }
  static auto state(const auto& game, const auto& position) { return game.seal(position); }
  static auto view(const auto& game, const auto& sight, Player viewer) {
    return game.seal(sight, viewer);
  }
  static void with_menu(const auto& game, const auto& at, Player seat, auto use) {
    game.with_menu(at, seat, use);
  }
  static auto judge(const auto& game, const auto& at, Player seat, auto move) {
    return game.judge(at, seat, move);
  }
  // `check` without the reason, for a state and a move that are known to be this game's.
  static bool allows(const auto& game, const auto& state, Player seat, auto move) {
    return game.may_make(state, seat, move) && !game.refusal(state, seat, move);
  }
};

}  // namespace detail

// Everything about a game in progress. Read its fields with ->.
template <class Position>
class State {
  static_assert(detail::is_dense<Position>, "fill a position to whole words with named fields");

 public:
  const Position& operator*() const { return contents_; }
  const Position* operator->() const { return &contents_; }

  // For tables in memory. It may change between releases.
  std::uint64_t hash() const { return detail::hash_words(this, sizeof(State)); }
  friend bool operator==(const State& a, const State& b) {
    return detail::same_bytes(&a, &b, sizeof(State));
  }

 private:
  template <class Rules>
  friend class Game;
  friend detail::Unseal;

  State(const Position& position, std::uint64_t options) : contents_(position), options_(options) {}

  // g++ copies more than 256 bytes with `rep movs`, which takes several times as long as a step.
  State copy() const {
    if constexpr (sizeof(State) > 256) return State(InHalves{}, *this);
    return *this;
  }

  struct InHalves {};
  State(InHalves /*tag*/, const State& other) {
    constexpr std::size_t half = sizeof(State) / 32 * 16;
    auto* to = reinterpret_cast<std::byte*>(this);
    const auto* from = reinterpret_cast<const std::byte*>(&other);
    std::memcpy(to, from, half);
    std::memcpy(to + half, from + half, sizeof(State) - half);
  }

  union {  // so that the copy does not clear it first
    Position contents_;
  };
  std::uint64_t options_;  // a fingerprint, so that states under other options differ
};

// What one viewer knows. In a game with secrets, `Sight` has no room for the rest.
template <class Sight>
class View {
  static_assert(detail::is_dense<Sight>, "fill a sight to whole words with named fields");

 public:
  Player viewer() const { return static_cast<Player>(viewer_); }
  const Sight& operator*() const { return contents_; }
  const Sight* operator->() const { return &contents_; }

  std::uint64_t hash() const { return detail::hash_words(this, sizeof(View)); }
  friend bool operator==(const View& a, const View& b) {
    return detail::same_bytes(&a, &b, sizeof(View));
  }

 private:
  template <class Rules>
  friend class Game;

  View(const Sight& sight, std::uint64_t options, Player viewer)
      : contents_(sight), options_(options), viewer_(to_int(viewer)) {}

  // Made where it will stay: copying a sight would wait for each of its narrow stores to finish.
  template <class Make>
  View(std::in_place_t /*tag*/, Make make, std::uint64_t options, Player viewer)
      : contents_(make()), options_(options), viewer_(to_int(viewer)) {}

  Sight contents_;
  std::uint64_t options_;
  std::int64_t viewer_;
};

}  // namespace tablerules

template <class Position>
struct std::hash<tablerules::State<Position>> {
  std::size_t operator()(const tablerules::State<Position>& state) const {
    return static_cast<std::size_t>(state.hash());
  }
};

template <class Sight>
struct std::hash<tablerules::View<Sight>> {
  std::size_t operator()(const tablerules::View<Sight>& view) const {
    return static_cast<std::size_t>(view.hash());
  }
};
