// Cells to and from JSON, and the schema of that JSON, all by their shape.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/json_io.hpp"
#include "tablerules/core/options.hpp"
#include "tablerules/core/shape.hpp"

namespace tablerules::detail {

Json cells_to_json(const Shape& shape, std::span<const Cell> cells);

// Every cell is within its bounds. An error names the field by its path from `root`.
Result<std::vector<Cell>> cells_from_json(const Shape& shape, const Json& json,
                                          const std::string& root);

// Why `json` is not an object with exactly these keys, if it is not.
std::optional<Error> expect_keys(const Json& json, const std::vector<std::string>& keys,
                                 const std::string& path);

Json option_to_json(const Option& option);

// Where each value is among the cells, for those who read the cells themselves.
Json layout_of(const Shape& shape);

Json schema_of(const Shape& shape);
Json schema_of(const Domain& domain);

// An object with exactly these properties.
Json object_schema(const Json& properties);

}  // namespace tablerules::detail
