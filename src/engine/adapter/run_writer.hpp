// CellWriter's cells, or the features of those, a whole run at a time. The fields' types are the
// plan: a set or a bag is spread from its words, and a map of bytes is widened. A run is written in
// whole vectors, so up to 16 past its end are spoilt, for the next field or row to write over.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <numeric>
#include <type_traits>

#include "base/vectors.hpp"
#include "tablerules/core/set_of.hpp"
#include "tablerules/runtime/detail/stepper.hpp"

namespace tablerules::detail {

// A value of one byte. `codes` takes up to eight at once, and a cell is its code plus `bias`,
// before any seats are renumbered.
template <class T>
struct Byte {};

template <IsScalar T>
requires(sizeof(T) == 1) struct Byte<T> {
  using Value = T;
  static constexpr bool is_signed = to_int(static_cast<T>(-1)) < 0;
  static constexpr Cell bias = is_signed ? -128 : 0;
  static std::uint64_t codes(std::uint64_t bytes) {
    return bytes ^ (is_signed ? every_byte << 7 : 0);
  }
};

template <class T>
struct Byte<Maybe<T>> {
  using Value = T;
  static constexpr Cell bias = -1;
  static std::uint64_t codes(std::uint64_t bytes) { return bytes; }
};

// A game's own sort of Maybe, which holds a value as it is, and a greater 2^n - 1 for none.
template <IsMaybe T>
requires(sizeof(T) == 1 && T::all_ones_for_none < 128) struct Byte<T> {
  using Value = typename T::maybe_type;
  static constexpr Cell bias = -1;
  static std::uint64_t codes(std::uint64_t bytes) {
    return (bytes + every_byte) & every_byte * T::all_ones_for_none;
  }
};

template <class T>
concept Widens = !std::is_same_v<typename Byte<T>::Value, Player>;

inline constexpr bool little_endian = std::endian::native == std::endian::little;

// The bytes of a map from the key `first` on, lowest first. Those past its last key are arbitrary.
template <class T>
struct ByteMap {};

template <class Key, class T, std::size_t Size>
requires Widens<T> && little_endian struct ByteMap<Map<Key, T, Size>> {
  using Value = T;

  static std::uint64_t from(const Map<Key, T, Size>& map, int first) {
    constexpr int size = static_cast<int>(Size);
    const auto load = [&](auto word, int at) {
      std::memcpy(&word, reinterpret_cast<const std::byte*>(&map) + at, sizeof(word));
      return std::uint64_t{word};
    };
    if constexpr (size >= 8) {
      const int start = std::min(first, size - 8);
      return load(std::uint64_t{}, start) >> 8 * (first - start);
    } else {  // two loads that overlap
      constexpr WordFor<(size >= 4 ? 32 : size >= 2 ? 16 : 8)> half{};
      constexpr int second = size - to_int(sizeof(half));
      return (load(half, 0) | load(half, second) << 8 * second) >> 8 * first;
    }
  }
};

template <class Key, class T>
requires Widens<T>
struct ByteMap<Lanes<Key, T>> {
  using Value = T;

  static std::uint64_t from(Lanes<Key, T> lanes, int first) {
    return same_bits<std::uint64_t>(lanes) >> 8 * first;
  }
};

// A game's own map may offer its cells as a word, a byte for each key.
template <class Own>
requires std::is_same_v<decltype(std::declval<const Own&>().cell_bytes()), std::uint64_t>
struct ByteMap<Own> {
  using Value = std::uint8_t;

  static std::uint64_t from(const Own& map, int first) { return map.cell_bytes() >> 8 * first; }
};

// What a map holds, or a map of maps.
template <class T>
struct Innermost : std::type_identity<T> {};

template <IsMap T>
requires(!IsBag<T>) struct Innermost<T>
    : Innermost<std::remove_cvref_t<decltype(std::declval<const T&>()[typename T::key_type{}])>> {
};

template <class Rules, class Vectors, class Out = Cell>
class RunWriter {
  static constexpr bool is_scaled = std::is_same_v<Out, float>;
  template <class T>
  static constexpr bool may_be_choice = is_scaled && !std::is_integral_v<T>;

 public:
  // Seats are renumbered so that `origin` is seat 0. Features need a Scale for each field.
  RunWriter(const Rules& rules, Out* out, int origin, const Scale* scales = nullptr)
      : rules_(rules),
        out_(out),
        scales_(scales),
        origin_(origin),
        players_(rules.options.players) {}

  Out* end() const { return out_; }

  template <class T>
  void operator()(const char* /*name*/, const T& field, Range /*bounds*/ = {}) {
    using Leaf = typename Innermost<T>::type;
    if constexpr (is_scaled && (IsScalar<Leaf> || IsMaybe<Leaf> || IsBag<Leaf>))
      scale_ = *scales_++;
    write(field);
  }
  void unobserved(const char* /*name*/, const auto& /*field*/, Range /*bounds*/) {}

  template <class T>
  void write(const T& field) {
    if constexpr (IsScalar<T> || IsMaybe<T>) {
      put<T>(static_cast<Cell>(cell_of(field)));
    } else if constexpr (IsBag<T>) {
      write_bag(field);
    } else if constexpr (requires {
                           typename ByteMap<T>::Value;
                           requires !may_be_choice<typename Innermost<T>::type>;
                         }) {
      write_bytes(field);
    } else if constexpr (IsMap<T>) {
      for_each_key<typename T::key_type>([&](auto key) { write(field[key]); });
    } else {
      describe(rules_, const_cast<T&>(field), *this);
    }
  }

 private:
  template <class T>
  void put(Cell cell) {
    if constexpr (may_be_choice<T>) {
      const Range values = values_in<T>();
      if (IsMaybe<T> ? values.size() <= Scale::most_choices : scale_.choices > 0)
        return put_choice(cell, values);
    }
    if constexpr (is_scaled) {
      *out_++ = static_cast<float>(cell - scale_.least) * scale_.factor;
    } else {
      *out_++ = cell;
    }
  }

  // The Scale has these too, but here they are mostly constants, which leave no loop or branch.
  template <class T>
  Range values_in() const {
    if constexpr (IsMaybe<T>) {
      return values_of<typename T::maybe_type>(rules_);
    } else {
      return values_of<T>(rules_);
    }
  }

  void put_choice(int cell, Range values) {
    Vectors::one_hot(cell - values.min, 0, out_);
    for (int first = 8; first < values.size(); first += 8)
      Vectors::one_hot(cell - values.min, first, out_ + first);
    out_ += values.size();
  }

  template <class T>
  int cell_of(const T& value) const {
    if constexpr (std::is_same_v<T, Player>) {
      return renumbered(to_int(value));
    } else if constexpr (IsScalar<T>) {
      return to_int(value);
    } else if constexpr (requires { typename Byte<T>::Value; }) {
      const int cell = to_int(Byte<T>::codes(same_bits<std::uint8_t>(value)) & 0xff) - 1;
      return Widens<T> ? cell : renumbered(cell) | -to_int(cell < 0);
    } else {
      return value ? cell_of(*value) : -1;
    }
  }

  int renumbered(int seat) const { return seat - origin_ + (players_ & -to_int(seat < origin_)); }

  template <class Bag>
  void write_bag(const Bag& bag) {
    using Element = typename Bag::element_type;
    constexpr bool of_seats = std::is_same_v<Element, Player>;
    const Range values = values_of<Element>(rules_);
    if constexpr (std::is_same_v<Bag, PlayerSet>) {
      write_counts(std::array{from_origin<1>(bag.bits())}, values);
    } else if constexpr (!of_seats && requires { bag.bits(); }) {
      write_counts(std::array{std::uint64_t{bag.bits()}}, values);
    } else if constexpr (!of_seats && requires { binary_digits(bag); }) {
      write_counts(binary_digits(bag), values);
    } else {
      for_each_key<Element>([&](Element value) { write(bag.count(value)); });
    }
  }

  template <class Word, std::size_t Digits>
  static auto part_of(const std::array<std::uint64_t, Digits>& digits, int first) {
    std::array<Word, Digits> part{};
    for (std::size_t at = 0; at < Digits; ++at)
      part[at] = static_cast<Word>(digits[at] >> first % 64);
    return part;
  }

  template <std::size_t Digits>
  void write_counts(const std::array<std::uint64_t, Digits>& digits, Range values) {
    if constexpr (is_scaled) {
      for (int half = 0; half < 64; half += 32) {
        const auto counts = part_of<std::uint32_t>(digits, values.min + half);
        const auto put_all = [&](auto some) {
          for (int first = 0; first < 32 && half + first < values.size(); first += 8)
            Vectors::scale_counts(some, first, scale_.least, scale_.factor, out_ + half + first);
        };
        // Most bags have no value twice, and one digit is far less work.
        const bool repeats =
            std::accumulate(counts.begin() + 1, counts.end(), 0U, std::bit_or()) != 0;
        repeats ? put_all(counts) : put_all(ManyCounts<1>{counts[0]});
      }
    } else {
      for (int first = 0; first < values.size(); first += 16)
        Vectors::spread(part_of<std::uint16_t>(digits, values.min + first), out_ + first);
    }
    out_ += values.size();
  }

  template <class T>
  void write_bytes(const T& map) {
    using Of = Byte<typename ByteMap<T>::Value>;
    const auto codes = [&](int first) { return Of::codes(ByteMap<T>::from(map, first)); };
    const auto put_eight = [&](std::uint64_t bytes, Out* out) {
      if constexpr (is_scaled) {
        Vectors::scale_bytes(bytes, scale_.least - Of::bias, scale_.factor, out);
      } else {
        Vectors::widen(bytes, Of::bias, out);
      }
    };
    const Range keys = values_of<typename T::key_type>(rules_);
    if constexpr (std::is_same_v<typename T::key_type, Player>) {
      put_eight(from_origin<8>(codes(0)), out_);
    } else {
      for (int first = 0; first < keys.size(); first += 8)
        put_eight(codes(keys.min + first), out_ + first);
    }
    out_ += keys.size();
  }

  // A word with `Bits` for each seat, turned so that the origin's come first.
  template <int Bits>
  std::uint64_t from_origin(std::uint64_t word) const {
    const std::uint64_t seated = word & ~std::uint64_t{0} >> (64 - Bits * players_);
    return seated >> Bits * origin_ | word << Bits * (players_ - origin_) % 64;
  }

  template <class Key, class Use>
  void for_each_key(Use use) {
    if constexpr (std::is_same_v<Key, Player>) {
      auto seat = static_cast<Player>(origin_);
      for (int left = players_; left > 0; --left, seat = left_of(seat, players_)) use(seat);
    } else {
      const Range keys = values_of<Key>(rules_);
      for (int key = keys.min; key <= keys.max; ++key) use(static_cast<Key>(key));
    }
  }

  const Rules& rules_;
  Out* out_;
  const Scale* scales_;  // of the fields to come
  Scale scale_;
  int origin_;
  int players_;
};

}  // namespace tablerules::detail
