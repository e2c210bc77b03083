// Naming amoebas, and finding them.
#pragma once

#include <bit>
#include <cstdint>

#include "tablerules/core/player.hpp"

namespace tablerules::primordial_soup {

// An amoeba's number within its tribe, 1 to 7.
enum class Amoeba : std::uint8_t {};
using AmoebaSet = Set<Amoeba, std::uint8_t>;

inline constexpr int amoebas_per_tribe = 7;
inline constexpr AmoebaSet all_amoebas = AmoebaSet::of({1, amoebas_per_tribe});

template <class T>
using PerAmoeba = Map<Amoeba, T, amoebas_per_tribe + 1>;

// A Maybe that stores its value as it is, so that it indexes a table at no cost. None is 31:
// beyond every value, yet within a Set's word.
template <class T>
class Index {
 public:
  using maybe_type = T;
  static constexpr T none{31};
  static constexpr int all_ones_for_none = to_int(none);  // so it is observed without a branch

  constexpr Index() = default;
  constexpr Index(T value) : value_(value) {}

  constexpr explicit operator bool() const { return value_ != none; }
  constexpr T operator*() const { return value_; }
  friend constexpr bool operator==(Index, Index) = default;

 private:
  T value_ = none;
};

// One amoeba of one player, or none.
struct Piece {
  Index<Player> player;
  Index<Amoeba> amoeba;

  constexpr explicit operator bool() const { return player && amoeba; }
  constexpr Player owner() const { return *player; }
  constexpr Amoeba number() const { return *amoeba; }
  friend constexpr bool operator==(Piece, Piece) = default;
};

namespace detail {

// Amoebas of any players, in the order of player and then number.
class PieceSet {
  enum class Bit : std::uint8_t {};
  using Bits = Set<Bit, std::uint32_t>;

 public:
  void insert(Player owner, AmoebaSet amoebas) {
    bits_ |= Bits::from_bits(std::uint32_t{amoebas.bits()} << 8 * to_int(owner));
  }
  void erase(Piece piece) { bits_.erase(bit_of(piece)); }
  void erase_through(Piece piece) { bits_ -= Bits::of({0, to_int(bit_of(piece))}); }

  bool empty() const { return bits_.empty(); }
  int size() const { return bits_.size(); }
  bool contains(Piece piece) const { return bits_.contains(bit_of(piece)); }
  Piece first() const { return piece_of(bits_.lowest()); }
  Piece nth(int n) const { return piece_of(bits_.nth(n)); }
  void for_each(auto use) const {
    for (const Bit bit : bits_) use(piece_of(bit));
  }

 private:
  static Bit bit_of(Piece piece) {
    return static_cast<Bit>(8 * to_int(piece.owner()) + to_int(piece.number()));
  }
  static Piece piece_of(Bit bit) {
    return {static_cast<Player>(to_int(bit) / 8), static_cast<Amoeba>(to_int(bit) % 8)};
  }

  Bits bits_;
};

// A tribe's bytes in one word, to compare all at once. Each must be below 128.
class Bytes {
 public:
  template <class T>
  explicit Bytes(const PerAmoeba<T>& values)
      : word_(tablerules::detail::same_bits<std::uint64_t>(values)) {}

  AmoebaSet at_least(int least) const { return reaching(word_, least); }
  AmoebaSet equal_to(int value) const { return all_amoebas - reaching(word_ ^ spread(value), 1); }

 private:
  static constexpr std::uint64_t spread(int byte) {
    return tablerules::detail::every_byte * static_cast<std::uint64_t>(byte);
  }

  static AmoebaSet reaching(std::uint64_t word, int least) {
    // The product gathers each byte's bit into the top byte, in the order of memory.
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
    const std::uint64_t enough = ((word | spread(0x80)) - spread(least)) >> 7 & spread(1);
    return AmoebaSet::from_bits(enough * gather >> 56);
  }

  std::uint64_t word_;
};

}  // namespace detail
}  // namespace tablerules::primordial_soup
