// The caller's arrays, which have a row for each game or leaf. One that is not wanted is null.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include "tablerules/core/result.hpp"

namespace tablerules::detail {

constexpr std::size_t as_size(int number) { return static_cast<std::size_t>(number); }

template <class T>
bool wanted(std::span<T> array) {
  return array.data() != nullptr;
}

template <class T>
std::span<T> zero(std::span<T> array) {
  std::fill(array.begin(), array.end(), T{});
  return array;
}

template <class T>
std::span<T> row_of(std::span<T> array, std::size_t at, int width) {
  return wanted(array) ? array.subspan(at * as_size(width), as_size(width)) : array;
}

inline std::optional<Error> check_room(const char* name, std::size_t room, std::size_t needed) {
  if (room >= needed) return std::nullopt;
  return Error{Cause::bad_argument,
               std::string(name) + " holds " + std::to_string(room) + ", and " +
                   std::to_string(needed) + " are needed",
               "short-array"};
}

template <class T>
std::optional<Error> check_rows(const char* name, std::span<T> array, std::size_t rows, int width) {
  return wanted(array) ? check_room(name, array.size(), rows * as_size(width)) : std::nullopt;
}

}  // namespace tablerules::detail
