// An event, a refusal or a prompt: one of a list of structs, held as a row of integers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "tablerules/core/form.hpp"
#include "tablerules/core/player.hpp"

namespace tablerules {

// Stands in a row for a value that the viewer may not see.
inline constexpr int hidden = -32768;

// A kind and its arguments. Those that the kind does not use are 0.
struct Row {
  std::int16_t kind = 0;
  std::array<std::int16_t, 7> arguments{};
  std::array<std::int16_t, max_arguments> carries{};  // what a number has beyond those 16 bits

  // An argument with its carry.
  constexpr int value(std::size_t index) const {
    const int carry = index < carries.size() ? carries[index] : 0;
    return static_cast<int>(std::int64_t{65536} * carry + arguments[index]);
  }
  constexpr void set(std::size_t index, int value) {
    arguments[index] = static_cast<std::int16_t>(value);
    if (index >= carries.size()) return;
    carries[index] = static_cast<std::int16_t>((std::int64_t{value} - arguments[index]) >> 16);
  }

  friend constexpr bool operator==(const Row&, const Row&) = default;
};

// A field of an event that only some players see.
template <class T>
class Secret {
 public:
  using secret_type = T;

  constexpr Secret() = default;
  constexpr Secret(T value, PlayerSet audience) : value_(to_int(value)), audience_(audience) {
    TABLERULES_ASSERT(value_ != hidden, "a Secret cannot hold -32768, which means hidden");
  }

  constexpr explicit operator bool() const { return value_ != hidden; }
  constexpr T operator*() const { return static_cast<T>(value_); }

  constexpr int seen_by(Player viewer) const {
    const bool sees = viewer == Player::referee || (is_seat(viewer) && audience_.contains(viewer));
    return sees ? value_ : hidden;
  }

 private:
  int value_ = hidden;
  PlayerSet audience_;
};

namespace detail {
template <class T>
concept IsSecret = requires {
  typename T::secret_type;
};
}  // namespace detail

template <class... Members>
class OneOf {
 public:
  using All = Kinds<Members...>;

  // Secrets that `viewer` may not see are dropped here, and cannot be had back.
  template <class Kind>
  requires All::template has<Kind> constexpr OneOf(const Kind& value,
                                                   Player viewer = Player::spectator) {
    row_.kind = All::template index_of<Kind>;
    std::size_t index = 0;
    detail::for_each_field(value, [&]<class Field>(const Field& field) {
      if constexpr (detail::IsSecret<Field>) {
        row_.set(index++, field.seen_by(viewer));
      } else {
        row_.set(index++, to_int(field));
      }
    });
  }

  // Needs a row of one of these kinds.
  static constexpr OneOf from_row(const Row& row) { return OneOf(row); }

  constexpr const Row& row() const { return row_; }

  constexpr std::string_view code() const {
    constexpr std::array<std::string_view, All::size> codes{Members::form.code...};
    return codes[static_cast<std::size_t>(row_.kind)];
  }

  template <class Kind>
  constexpr bool is() const {
    return row_.kind == All::template index_of<Kind>;
  }

  // Needs is<Kind>().
  template <class Kind>
  constexpr Kind as() const {
    TABLERULES_ASSERT(is<Kind>(), "an event, a refusal or a prompt is read as another kind");
    Kind value{};
    std::size_t index = 0;
    detail::for_each_field(value, [&]<class Field>(Field& field) {
      const int argument = row_.value(index++);
      if constexpr (!detail::IsSecret<Field>) {
        field = static_cast<Field>(argument);
      } else if (argument != hidden) {
        field = {static_cast<typename Field::secret_type>(argument), PlayerSet{}};
      }
    });
    return value;
  }

  friend constexpr bool operator==(const OneOf&, const OneOf&) = default;

 private:
  constexpr explicit OneOf(const Row& row) : row_(row) {}

  Row row_;
};

}  // namespace tablerules
