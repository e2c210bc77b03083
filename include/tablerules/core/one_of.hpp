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

  friend constexpr bool operator==(const Row&, const Row&) = default;
};

// A field of an event that only some players see.
template <class T>
class Secret {
 public:
  using secret_type = T;

  constexpr Secret() = default;
  constexpr Secret(T value, PlayerSet audience)
      : value_(static_cast<std::int16_t>(value)), audience_(audience) {
    TABLERULES_ASSERT(value_ == to_int(value), "a Secret holds -32767 to 32767");
  }

  constexpr explicit operator bool() const { return value_ != hidden; }
  constexpr T operator*() const { return static_cast<T>(value_); }

  constexpr std::int16_t seen_by(Player viewer) const {
    const bool sees = viewer == Player::referee || (is_seat(viewer) && audience_.contains(viewer));
    return sees ? value_ : std::int16_t{hidden};
  }

 private:
  std::int16_t value_ = hidden;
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
        row_.arguments[index++] = field.seen_by(viewer);
      } else {
        const auto low = static_cast<std::int16_t>(field);
        if constexpr (sizeof(Field) > 1)
          carries_[index] =
              static_cast<std::int16_t>((static_cast<std::int64_t>(field) - low) >> 16);
        row_.arguments[index++] = low;
      }
    });
  }

  // Needs a row of one of these kinds.
  static constexpr OneOf from_row(const Row& row) { return OneOf(row); }

  // Text and the run-time library work on rows, whose numbers are from -32767 to 32767.
  constexpr bool fits_row() const { return carries_ == Carries{}; }
  constexpr const Row& row() const {
    TABLERULES_ASSERT(fits_row(), "a number is too large for a row, which holds -32767 to 32767");
    return row_;
  }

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
      const std::int64_t argument = row_.arguments[index] + std::int64_t{65536} * carries_[index];
      ++index;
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

  using Carries = std::array<std::int16_t, max_arguments>;

  Row row_;
  Carries carries_{};  // what each number has beyond the row's 16 bits
};

}  // namespace tablerules
