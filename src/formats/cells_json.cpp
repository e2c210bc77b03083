#include "formats/cells_json.hpp"

#include <algorithm>

#include "tablerules/text/spelling.hpp"

namespace tablerules::detail {
namespace {

using Kind = Shape::Kind;

Error wrong(const std::string& path, const std::string& why) {
  return {Cause::bad_snapshot, path + ' ' + why};
}

Error must_be(const std::string& path, const std::string& what, const Json& found) {
  return wrong(path, "must be " + what + ", not " + printable(dump(found), 60));
}

Json write(const Shape& shape, const Cell*& cell) {
  if (shape.kind == Kind::flag) return *cell++ != 0;
  if (shape.kind == Kind::value || shape.kind == Kind::maybe) {
    const int value = *cell++;
    return shape.kind == Kind::maybe && value < 0 ? Json() : to_json(shape.domain, value);
  }
  if (shape.kind == Kind::group) {
    Json object = Json::object();
    for (const Shape& part : shape.parts) object[part.name] = write(part, cell);
    return object;
  }
  Json json = shape.kind == Kind::bag || is_array(shape) ? Json::array() : Json::object();
  for (int key = shape.domain.min; key <= shape.domain.max; ++key) {
    if (shape.kind == Kind::bag) {
      for (int left = *cell++; left > 0; --left) json.push_back(to_json(shape.domain, key));
    } else if (is_array(shape)) {
      Json element = write(shape.parts.front(), cell);
      if (!shape.pile || !element.is_null()) json.push_back(std::move(element));
    } else {
      json[shape.domain.text(key)] = write(shape.parts.front(), cell);
    }
  }
  return json;
}

Result<int> read_value(const Domain& domain, const Json& json, const std::string& path) {
  const bool named = !domain.names.empty();
  if (named ? json.is_string() : json.is_number_integer()) {
    const std::string word = named ? tidy(json.get<std::string>()) : dump(json);
    if (const auto value = parse_value(domain, word)) return *value;
    Error error = must_be(path, allowed_values(domain), json);
    error.message += suggestion(word, domain.names);
    return error;
  }
  return must_be(path, allowed_values(domain), json);
}

class Reader {
 public:
  std::vector<Cell> take() && { return std::move(cells_); }

  std::optional<Error> read(const Shape& shape, const Json& json, const std::string& path) {
    if (shape.kind == Kind::bag) return read_bag(shape, json, path);
    if (shape.pile) return read_pile(shape, json, path);
    if (shape.kind == Kind::map && is_array(shape)) return read_array(shape, json, path);
    if (shape.kind == Kind::map || shape.kind == Kind::group) return read_object(shape, json, path);

    if (shape.kind == Kind::flag) {
      if (!json.is_boolean()) return must_be(path, "true or false", json);
      cells_.push_back(json.get<bool>() ? 1 : 0);
    } else if (shape.kind == Kind::maybe && json.is_null()) {
      cells_.push_back(-1);
    } else {
      const Result<int> value = read_value(shape.domain, json, path);
      if (!value) return value.error();
      cells_.push_back(static_cast<Cell>(*value));
    }
    return std::nullopt;
  }

 private:
  std::optional<Error> read_bag(const Shape& shape, const Json& json, const std::string& path) {
    if (!json.is_array()) return must_be(path, "a list", json);
    const std::size_t first = cells_.size();
    cells_.resize(first + static_cast<std::size_t>(shape.cells));
    for (const Json& element : json) {
      const Result<int> value = read_value(shape.domain, element, "each of " + path);
      if (!value) return value.error();
      if (++cells_[first + static_cast<std::size_t>(*value - shape.domain.min)] >
          shape.bounds.max) {
        return wrong(path, "holds " + shape.domain.text(*value) + " too many times");
      }
    }
    return std::nullopt;
  }

  std::optional<Error> read_pile(const Shape& shape, const Json& json, const std::string& path) {
    const auto places = static_cast<std::size_t>(shape.cells);
    if (!json.is_array() || json.size() > places) {
      return must_be(path, "a list of " + std::to_string(places) + " at most", json);
    }
    for (std::size_t index = 0; index < json.size(); ++index) {
      const Result<int> value = read_value(shape.parts.front().domain, json[index],
                                           path + '[' + std::to_string(index) + ']');
      if (!value) return value.error();
      cells_.push_back(static_cast<Cell>(*value));
    }
    cells_.insert(cells_.end(), places - json.size(), Cell{-1});
    return std::nullopt;
  }

  std::optional<Error> read_array(const Shape& shape, const Json& json, const std::string& path) {
    const auto size = static_cast<std::size_t>(shape.domain.size());
    if (!json.is_array() || json.size() != size) {
      return must_be(path, "a list of " + std::to_string(size), json);
    }
    for (std::size_t index = 0; index < size; ++index) {
      const std::string where = path + '[' + std::to_string(index) + ']';
      if (auto error = read(shape.parts.front(), json[index], where)) return error;
    }
    return std::nullopt;
  }

  std::optional<Error> read_object(const Shape& shape, const Json& json, const std::string& path) {
    const bool group = shape.kind == Kind::group;
    std::vector<std::string> keys(group ? shape.parts.size()
                                        : static_cast<std::size_t>(shape.domain.size()));
    for (std::size_t index = 0; index < keys.size(); ++index) {
      keys[index] = group ? shape.parts[index].name
                          : shape.domain.text(shape.domain.min + static_cast<int>(index));
    }
    if (auto error = expect_keys(json, keys, path)) return error;
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const Shape& part = shape.parts[group ? index : 0];
      if (auto error = read(part, json[keys[index]], path + '.' + keys[index])) return error;
    }
    return std::nullopt;
  }

  std::vector<Cell> cells_;
};

}  // namespace

Json cells_to_json(const Shape& shape, std::span<const Cell> cells) {
  const Cell* cell = cells.data();
  return write(shape, cell);
}

Result<std::vector<Cell>> cells_from_json(const Shape& shape, const Json& json,
                                          const std::string& root) {
  Reader reader;
  if (auto error = reader.read(shape, json, root)) return *std::move(error);
  return std::move(reader).take();
}

std::optional<Error> expect_keys(const Json& json, const std::vector<std::string>& keys,
                                 const std::string& path) {
  if (!json.is_object()) return must_be(path, "an object", json);
  for (const auto& item : json.items()) {
    if (std::find(keys.begin(), keys.end(), item.key()) != keys.end()) continue;
    return wrong(path, "has no field " + quote(item.key()) + suggestion(item.key(), keys));
  }
  for (const std::string& key : keys) {
    if (!json.contains(key)) return wrong(path, "lacks the field " + quote(key));
  }
  return std::nullopt;
}

Json option_to_json(const Option& option) {
  if (option.type == Option::Type::number) return parse_number(option.value).value_or(0);
  if (option.type == Option::Type::flag) return option.value == "true";
  return option.value;
}

Json schema_of(const Domain& domain) {
  if (!domain.names.empty()) return {{"enum", domain.names}};
  return {{"type", "integer"}, {"minimum", domain.min}, {"maximum", domain.max}};
}

Json schema_of(const Shape& shape) {
  if (shape.kind == Kind::flag) return {{"type", "boolean"}};
  if (shape.kind == Kind::value) return schema_of(shape.domain);
  if (shape.kind == Kind::maybe) {
    return {{"anyOf", Json::array({schema_of(shape.domain), {{"type", "null"}}})}};
  }
  if (shape.kind == Kind::bag) {
    return {{"type", "array"},
            {"items", schema_of(shape.domain)},
            {"uniqueItems", shape.bounds.max == 1}};
  }
  if (shape.pile) {
    return {{"type", "array"},
            {"items", schema_of(shape.parts.front().domain)},
            {"maxItems", shape.cells}};
  }
  if (shape.kind == Kind::map && is_array(shape)) {
    return {{"type", "array"},
            {"items", schema_of(shape.parts.front())},
            {"minItems", shape.domain.size()},
            {"maxItems", shape.domain.size()}};
  }
  Json properties = Json::object();
  if (shape.kind == Kind::group) {
    for (const Shape& part : shape.parts) properties[part.name] = schema_of(part);
    return object_schema(properties);
  }
  for (int key = shape.domain.min; key <= shape.domain.max; ++key) {
    properties[shape.domain.text(key)] = schema_of(shape.parts.front());
  }
  // This marks it as a map, whose keys may change with the options, for those who generate types.
  Json map = object_schema(properties);
  map["propertyNames"] = {{"enum", map["required"]}};
  return map;
}

Json object_schema(const Json& properties) {
  Json required = Json::array();
  for (const auto& item : properties.items()) required.push_back(item.key());
  return {{"type", "object"},
          {"properties", properties},
          {"required", required},
          {"additionalProperties", false}};
}

}  // namespace tablerules::detail
