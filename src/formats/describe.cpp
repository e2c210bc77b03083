// A game's own description as JSON, for bindings and docs, and as JSON Schemas.
#include <array>

#include "formats/cells_json.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules {
namespace {

using detail::Json;

void add_domain(Json& json, const Domain& domain) {
  json["min"] = domain.min;
  json["max"] = domain.max;
  if (!domain.names.empty()) json["names"] = domain.names;
}

Json describe(const Option& option) {
  constexpr std::array types{"number", "choice", "flag", "list"};
  Json json{{"name", option.name},
            {"type", types[static_cast<std::size_t>(option.type)]},
            {"value", detail::option_to_json(option)},
            {"help", option.help}};
  if (option.type == Option::Type::number || option.type == Option::Type::choice) {
    add_domain(json, option.domain);
  }
  return json;
}

Json describe(const Vocabulary& vocabulary) {
  Json kinds = Json::array();
  for (const KindInfo& kind : vocabulary.kinds()) {
    Json parameters = Json::array();
    for (const Parameter& parameter : kind.parameters) {
      Json json{
          {"name", parameter.name}, {"seat", parameter.domain.seats}, {"secret", parameter.secret}};
      add_domain(json, parameter.domain);
      parameters.push_back(json);
    }
    kinds.push_back({{"code", kind.code}, {"wording", kind.wording}, {"parameters", parameters}});
  }
  return kinds;
}

Json describe(const Facts& facts) {
  return {{"players", facts.players},
          {"player_ids", facts.player_ids},
          {"chance_ids", facts.chance_ids},
          {"max_moves", facts.max_moves},
          {"max_events", facts.max_events},
          {"min_score", facts.min_score},
          {"max_score", facts.max_score},
          {"max_player_steps", facts.max_player_steps},
          {"max_chance_steps", facts.max_chance_steps},
          {"observation_size", facts.observation_size},
          {"has_secrets", facts.has_secrets}};
}

Json describe(const ObservationField& field) {
  return {{"name", field.name},      {"offset", field.offset},
          {"size", field.size},      {"dimensions", field.dimensions},
          {"min", field.bounds.min}, {"max", field.bounds.max}};
}

// A figure may be named as one of its row's own keys is, such as a card's "value".
std::string key_in(const Json& row, const Figure& figure) {
  const std::string name(figure.name);
  return row.contains(name) ? "figure_" + name : name;
}

void add_figures(Json& json, const Figures& figures) {
  for (const Figure& figure : figures.list) {
    json[key_in(json, figure)] = detail::cells_to_json(*figure.shape, figure.cells);
  }
}

Json describe_components(const Guide& guide) {
  Json tables = Json::object();
  for (const ComponentTable& table : guide.components) {
    Json& rows = tables[std::string(table.name)] = Json::array();
    for (const Component& row : table.rows) {
      Json json{{"name", row.name}, {"value", row.value}, {"label", row.label}, {"help", row.help}};
      add_figures(json, row.figures);
      rows.push_back(std::move(json));
    }
  }
  return tables;
}

// By a kind's code and then a parameter's name, the table of components that holds its values.
Json describe_tables(const Guide& guide, const Vocabulary& vocabulary) {
  Json kinds = Json::object();
  for (const KindInfo& kind : vocabulary.kinds()) {
    Json& tables = kinds[std::string(kind.code)] = Json::object();
    for (const Parameter& parameter : kind.parameters) {
      const ComponentTable* table = guide.table_of(parameter);
      if (table != nullptr) tables[std::string(parameter.name)] = table->name;
    }
  }
  return kinds;
}

Json describe_labels(const Guide& guide, const Vocabulary& actions) {
  Json labels = Json::object();
  std::size_t index = 0;
  for (const KindInfo& kind : actions.kinds())
    labels[std::string(kind.code)] = guide.labels[index++];
  return labels;
}

template <class T>
Json describe(const std::vector<T>& items) {
  Json list = Json::array();
  for (const T& item : items) list.push_back(describe(item));
  return list;
}

Json describe_payoff(const Facts& facts) {
  constexpr std::array<const char*, 3> kinds{"zero-sum", "general", "shared"};
  return {{"kind", kinds[static_cast<std::size_t>(facts.payoff_kind)]},
          {"min", facts.min_payoff},
          {"max", facts.max_payoff}};
}

Json constant(const Json& value) { return {{"const", value}}; }

// An event's arguments, or any other row's, as the fields of an object.
detail::Shape shape_of(const KindInfo& kind) {
  using Kind = detail::Shape::Kind;
  detail::Shape shape{.cells = to_int(kind.parameters.size())};
  const Domain any_number{{-1'000'000'000, 1'000'000'000}};
  for (const Parameter& parameter : kind.parameters) {
    shape.parts.push_back({.kind = parameter.secret ? Kind::maybe : Kind::value,
                           .name = std::string(parameter.name),
                           .domain = parameter.is_number() ? any_number : parameter.domain});
  }
  return shape;
}

Json figures_schema(const Figures& figures, Json properties) {
  for (const Figure& figure : figures.list) {
    properties[key_in(properties, figure)] = detail::schema_of(*figure.shape);
  }
  return detail::object_schema(properties);
}

Json components_schema(const Guide& guide) {
  const Json text{{"type", "string"}};
  const Json words{
      {"name", text}, {"value", {{"type", "integer"}}}, {"label", text}, {"help", text}};
  Json tables = Json::object();
  for (const ComponentTable& table : guide.components) {
    const Json row = figures_schema(table.rows.empty() ? Figures{} : table.rows[0].figures, words);
    tables[std::string(table.name)] = {{"type", "array"}, {"items", row}};
  }
  return detail::object_schema(tables);
}

Json event_schema(const Vocabulary& events) {
  Json kinds = Json::array();
  for (const KindInfo& kind : events.kinds()) {
    Json properties{{"kind", constant(kind.code)}};
    for (const detail::Shape& part : shape_of(kind).parts) {
      properties[part.name] = detail::schema_of(part);
    }
    kinds.push_back(detail::object_schema(properties));
  }
  return {{"oneOf", kinds}};
}

Json position_schema(const AnyGame& game, Document document) {
  Json options = detail::object_schema(Json::object());
  for (const Option& option : game.options()) {
    options["properties"][option.name] = constant(detail::option_to_json(option));
    if (option.stored) options["required"].push_back(option.name);
  }
  Json properties{{"format", constant(format_version)},
                  {"game", constant(game.title().name)},
                  {"rules", detail::schema_of(Domain{{1, game.title().revision}})},
                  {"options", options}};
  const detail::Description& description = game.engine().description();
  if (document == Document::snapshot) {
    properties["state"] = detail::schema_of(description.state_shape);
  } else {
    const Json seat = detail::schema_of(Domain{{0, game.players() - 1}});
    properties["viewer"] = {{"anyOf", Json::array({seat, constant("spectator")})}};
    properties["view"] = detail::schema_of(description.view_shape);
  }
  return detail::object_schema(properties);
}

Json document_schema(const AnyGame& game, Document document) {
  if (document == Document::event) return event_schema(game.lexicon().events());
  if (document == Document::components) return components_schema(game.guide());
  if (document != Document::derived) return position_schema(game, document);
  return figures_schema(game.start().view(Player::spectator).derived(), Json::object());
}

}  // namespace

std::string to_json(const Vocabulary& vocabulary, const Row& row) {
  const KindInfo& kind = vocabulary.kind_of(row);
  Json json{{"kind", kind.code}};
  std::size_t index = 0;
  for (const Parameter& parameter : kind.parameters) {
    const int value = row.value(index++);
    json[std::string(parameter.name)] =
        value == hidden && parameter.secret ? Json() : detail::to_json(parameter.domain, value);
  }
  return detail::dump(json);
}

Result<Row> row_from_json(const Vocabulary& vocabulary, std::string_view text) {
  Result<Json> json = detail::parse_json(text, Cause::bad_argument);
  if (!json) return json.error();
  if (!json->contains("kind") || !(*json)["kind"].is_string()) {
    return Error{Cause::bad_argument, "a row must be an object with a \"kind\""};
  }
  const auto code = (*json)["kind"].get<std::string>();
  const std::vector<KindInfo>& kinds = vocabulary.kinds();
  const auto kind = std::find_if(kinds.begin(), kinds.end(),
                                 [&](const KindInfo& each) { return each.code == code; });
  if (kind == kinds.end()) {
    return Error{Cause::bad_argument, "this vocabulary has no kind " + quote(code)};
  }
  json->erase("kind");
  const auto cells = detail::cells_from_json(shape_of(*kind), *json, code);
  if (!cells) return Error{Cause::bad_argument, cells.error().message};
  Row row{static_cast<Cell>(kind - kinds.begin())};
  for (std::size_t at = 0; at < cells->size(); ++at) {
    const Json& given = (*json)[std::string(kind->parameters[at].name)];
    row.set(at, given.is_null() ? hidden : given.is_number() ? given.get<int>() : (*cells)[at]);
  }
  return row;
}

std::string to_json(const Figures& figures) {
  Json json = Json::object();
  add_figures(json, figures);
  return detail::dump(json);
}

std::string to_json(const AnyGame& game) {
  const Lexicon& lexicon = game.lexicon();
  const Guide& guide = game.guide();
  const Json tables{{"actions", describe_tables(guide, lexicon.actions())},
                    {"events", describe_tables(guide, lexicon.events())},
                    {"refusals", describe_tables(guide, lexicon.refusals())},
                    {"prompts", describe_tables(guide, lexicon.prompts())}};
  return detail::dump({{"name", game.title().name},
                       {"title", game.title().display},
                       {"summary", game.title().summary},
                       {"rules", game.title().revision},
                       {"facts", describe(game.facts())},
                       {"options", describe(game.options())},
                       {"actions", describe(lexicon.actions())},
                       {"events", describe(lexicon.events())},
                       {"refusals", describe(lexicon.refusals())},
                       {"prompts", describe(lexicon.prompts())},
                       {"observation", describe(game.observation_layout())},
                       {"lesson", guide.lesson},
                       {"components", describe_components(guide)},
                       {"tables", tables},
                       {"labels", describe_labels(guide, lexicon.actions())},
                       {"payoff", describe_payoff(game.facts())},
                       {"chance", guide.chance},
                       {"notice", guide.notice}});
}

std::string json_schema(const AnyGame& game, Document document) {
  Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}};
  schema.update(document_schema(game, document));
  return detail::dump(schema);
}

}  // namespace tablerules
