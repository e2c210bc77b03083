// The one way in and out of JSON text.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// Its assertions would abort on a value that was half made when memory ran out.
#define JSON_ASSERT(condition) static_cast<void>(0)
#include <nlohmann/json.hpp>

#include "tablerules/core/domain.hpp"
#include "tablerules/core/result.hpp"

namespace tablerules::detail {

// nlohmann::ordered_json as a type of our own, so that what follows touches nobody else's.
template <class T, class Enable = void>
struct Serializer : nlohmann::adl_serializer<T, Enable> {};
using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool,
                                  std::int64_t, std::uint64_t, double, std::allocator, Serializer>;

}  // namespace tablerules::detail

// The stock destructor allocates, to avoid recursion, and so ends the process when memory has run
// out. Ours may recurse, since parse_json limits the depth.
template <>
inline void tablerules::detail::Json::json_value::destroy(value_t type) {
  if (type == value_t::object) delete object;
  if (type == value_t::array) delete array;
  if (type == value_t::string) delete string;
  if (type == value_t::binary) delete binary;
}

namespace tablerules::detail {

// Stricter than the parser alone: a repeated key is an error, and depth and size are limited.
Result<Json> parse_json(std::string_view bytes, Cause cause);

std::string dump(const Json& json);

// A value's name if it has one, or else its number.
Json to_json(const Domain& domain, int value);

}  // namespace tablerules::detail
