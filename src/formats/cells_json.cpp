#include "formats/cells_json.hpp"

#include <algorithm>
#include <array>

#include "tablerules/text/spelling.hpp"

namespace tablerules::detail {
namespace {

using Kind = Shape::Kind;

// A map by seat is an array. Any other is an object, so that its keys can be read.
bool is_array(const Shape& map) { return map.domain.names.empty() && map.domain.min == 0; }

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

// Where a value is in a document. It is spelt out only for an error.
struct Place {
  const Place* outer = nullptr;
  std::string_view key{};  // empty in a list
  std::size_t index = 0;

  std::string text() const {
    if (outer == nullptr) return std::string(key);
    return outer->text() +
           (key.empty() ? '[' + std::to_string(index) + ']' : '.' + std::string(key));
  }
};

std::optional<int> value_of(const Domain& domain, const Json& json) {
  if (!domain.names.empty()) {
    return json.is_string() ? parse_value(domain, json.get_ref<const std::string&>())
                            : std::nullopt;
  }
  if (!json.is_number_integer()) return std::nullopt;
  const auto number = json.get<double>();
  if (number < domain.min || number > domain.max) return std::nullopt;
  return static_cast<int>(number);
}

Error not_a_value(const std::string& path, const Domain& domain, const Json& json) {
  Error error = must_be(path, allowed_values(domain), json);
  if (json.is_string()) error.message += suggestion(tidy(json.get<std::string>()), domain.names);
  return error;
}

class Reader {
 public:
  explicit Reader(int cells) { cells_.reserve(static_cast<std::size_t>(cells)); }

  std::vector<Cell> take() && { return std::move(cells_); }

  std::optional<Error> read(const Shape& shape, const Json& json, const Place& at) {
    if (shape.kind == Kind::bag) return read_bag(shape, json, at);
    if (shape.pile) return read_pile(shape, json, at);
    if (shape.kind == Kind::map && is_array(shape)) return read_array(shape, json, at);
    if (shape.kind == Kind::map || shape.kind == Kind::group) return read_object(shape, json, at);

    if (shape.kind == Kind::flag) {
      if (!json.is_boolean()) return must_be(at.text(), "true or false", json);
      cells_.push_back(json.get<bool>() ? 1 : 0);
    } else if (shape.kind == Kind::maybe && json.is_null()) {
      cells_.push_back(-1);
    } else {
      return read_value(shape.domain, json, at);
    }
    return std::nullopt;
  }

 private:
  std::optional<Error> read_value(const Domain& domain, const Json& json, const Place& at) {
    const std::optional<int> value = value_of(domain, json);
    if (!value) return not_a_value(at.text(), domain, json);
    cells_.push_back(static_cast<Cell>(*value));
    return std::nullopt;
  }

  std::optional<Error> read_bag(const Shape& shape, const Json& json, const Place& at) {
    if (!json.is_array()) return must_be(at.text(), "a list", json);
    const std::size_t first = cells_.size();
    cells_.resize(first + static_cast<std::size_t>(shape.cells));
    for (const Json& element : json.get_ref<const Json::array_t&>()) {
      const std::optional<int> value = value_of(shape.domain, element);
      if (!value) return not_a_value("each of " + at.text(), shape.domain, element);
      if (++cells_[first + static_cast<std::size_t>(*value - shape.domain.min)] >
          shape.bounds.max) {
        return wrong(at.text(), "holds " + shape.domain.text(*value) + " too many times");
      }
    }
    return std::nullopt;
  }

  std::optional<Error> read_pile(const Shape& shape, const Json& json, const Place& at) {
    const auto places = static_cast<std::size_t>(shape.cells);
    if (!json.is_array() || json.size() > places) {
      return must_be(at.text(), "a list of " + std::to_string(places) + " at most", json);
    }
    const Domain& domain = shape.parts.front().domain;
    for (std::size_t index = 0; index < json.size(); ++index) {
      if (auto error = read_value(domain, json[index], {&at, {}, index})) return error;
    }
    cells_.insert(cells_.end(), places - json.size(), Cell{-1});
    return std::nullopt;
  }

  std::optional<Error> read_array(const Shape& shape, const Json& json, const Place& at) {
    const auto size = static_cast<std::size_t>(shape.domain.size());
    if (!json.is_array() || json.size() != size) {
      return must_be(at.text(), "a list of " + std::to_string(size), json);
    }
    for (std::size_t index = 0; index < size; ++index) {
      if (auto error = read(shape.parts.front(), json[index], {&at, {}, index})) return error;
    }
    return std::nullopt;
  }

  std::optional<Error> read_object(const Shape& shape, const Json& json, const Place& at) {
    const bool group = shape.kind == Kind::group;
    const auto size = group ? shape.parts.size() : static_cast<std::size_t>(shape.domain.size());
    const auto key_at = [&](std::size_t index) {
      return group ? shape.parts[index].name
                   : shape.domain.text(shape.domain.min + static_cast<int>(index));
    };
    const auto wrong_keys = [&] {
      std::vector<std::string> keys(size);
      for (std::size_t index = 0; index < size; ++index) keys[index] = key_at(index);
      return expect_keys(json, keys, at.text());
    };
    if (!json.is_object() || json.size() != size) return wrong_keys();
    const auto& members = json.get_ref<const Json::object_t&>();
    for (std::size_t index = 0; index < size; ++index) {
      const std::string key = key_at(index);
      auto member = members.begin() + static_cast<std::ptrdiff_t>(index);  // as we write it
      if (member->first != key) member = members.find(key);
      if (member == members.end()) return wrong_keys();
      const Shape& part = shape.parts[group ? index : 0];
      if (auto error = read(part, member->second, {&at, key})) return error;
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
  Reader reader(shape.cells);
  if (auto error = reader.read(shape, json, {.key = root})) return *std::move(error);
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

Json layout_of(const Shape& shape) {
  constexpr std::array kinds{"flag", "value", "maybe", "bag", "map", "group"};
  Json json{{"kind", kinds[static_cast<std::size_t>(shape.kind)]}, {"cells", shape.cells}};
  if (shape.kind == Kind::flag) return json;
  if (shape.kind == Kind::group) {
    Json& parts = json["parts"] = Json::object();
    for (const Shape& part : shape.parts) parts[part.name] = layout_of(part);
    return json;
  }
  json["min"] = shape.domain.min;
  json["max"] = shape.domain.max;
  if (!shape.domain.names.empty()) json["names"] = shape.domain.names;
  if (shape.kind == Kind::map) {
    if (is_array(shape)) json["kind"] = shape.pile ? "pile" : "list";
    json["of"] = layout_of(shape.parts.front());
  }
  return json;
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
