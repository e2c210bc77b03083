// How the library reports failure: as a value.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

namespace tablerules {

// The numbers are those of the C ABI's statuses.
enum class Cause : std::uint8_t {
  bad_argument = 1,
  unknown_game = 2,
  bad_option = 3,
  bad_notation = 4,
  illegal_move = 5,
  bad_record = 6,
  bad_snapshot = 7,
  newer_format = 8,
  over_limit = 9,
};

struct Error {
  Cause cause = Cause::bad_argument;
  std::string message;
  std::string code{};  // the option at fault, or the code of the rule that forbids a move
  int line = 0;        // from 1, where the input has lines
};

// A value or the reason for its absence, shaped like std::expected.
template <class T, class E = Error>
class [[nodiscard]] Result {
 public:
  constexpr Result(T value) : either_(std::in_place_index<0>, std::move(value)) {}
  constexpr Result(E error) : either_(std::in_place_index<1>, std::move(error)) {}

  constexpr bool has_value() const { return either_.index() == 0; }
  constexpr explicit operator bool() const { return has_value(); }

  // As with std::expected, asking for the side that is absent is the caller's bug: it throws, or
  // ends the program where exceptions are off.
  constexpr const T& value() const& { return expect_value(), std::get<0>(either_); }
  constexpr T& value() & { return expect_value(), std::get<0>(either_); }
  constexpr T value() && { return expect_value(), std::get<0>(std::move(either_)); }
  constexpr const E& error() const { return std::get<1>(either_); }

  constexpr const T& operator*() const& { return value(); }
  constexpr T& operator*() & { return value(); }
  constexpr T operator*() && { return std::move(*this).value(); }
  constexpr const T* operator->() const { return &value(); }
  constexpr T* operator->() { return &value(); }

 private:
  constexpr void expect_value() const {
#if defined(__cpp_exceptions)
    if constexpr (std::is_same_v<E, Error>) {
      if (!has_value()) throw std::logic_error(error().message);
    }
#endif
  }

  std::variant<T, E> either_;
};

}  // namespace tablerules
