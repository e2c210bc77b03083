// The two numbers at the head of every stored file.
#pragma once

#include <optional>
#include <string>

#include "formats/json_io.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::detail {

// Totals and saved batches hold their 64-bit numbers as text from this format on.
inline constexpr int exact_format = 2;

// Totals say which games they hold from this format on.
inline constexpr int totals_format = 3;

// A saved batch may hold its slots' pasts, own bots and networks from this format on.
inline constexpr int batch_format = 3;

// `text` is the file's value for `key`. Anything from 1 to `newest` is read.
inline std::optional<Error> check_version(const std::string& key, const std::string& text,
                                          int newest, Cause malformed) {
  const auto number = parse_number<std::int64_t>(text).value_or(0);
  if (number < 1)
    return Error{malformed, key + " must be a whole number from 1, not " + quote(text)};
  if (number <= newest) return std::nullopt;
  return Error{Cause::newer_format, "this needs a newer tablerules: it has " + key + ' ' + text +
                                        ", and this release reads up to " + std::to_string(newest)};
}

// The same of a JSON file. A missing key is left to the check of all its keys.
inline std::optional<Error> check_version(const Json& file, const std::string& key, int newest) {
  if (!file.contains(key)) return std::nullopt;
  if (file[key].is_number_integer())
    return check_version(key, dump(file[key]), newest, Cause::bad_snapshot);
  return Error{Cause::bad_snapshot,
               key + " must be a whole number from 1, not " + printable(dump(file[key]), 60)};
}

}  // namespace tablerules::detail
