// The tool's own JSON.
#pragma once

#include <cstdint>
#include <string>

#include <nlohmann/json.hpp>

namespace tablerules::tool {

using Json = nlohmann::ordered_json;

// On one line. A file's name need not be UTF-8.
inline std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// JavaScript and jq round a number from 2^53 on, but leave text alone.
inline Json count_json(std::uint64_t count) {
  return count < std::uint64_t{1} << 53 ? Json(count) : Json(std::to_string(count));
}

}  // namespace tablerules::tool
