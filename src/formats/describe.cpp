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

template <class T>
Json describe(const std::vector<T>& items) {
  Json list = Json::array();
  for (const T& item : items) list.push_back(describe(item));
  return list;
}

Json constant(const Json& value) { return {{"const", value}}; }

Json event_schema(const Vocabulary& events) {
  Json kinds = Json::array();
  for (const KindInfo& kind : events.kinds()) {
    Json properties{{"kind", constant(kind.code)}};
    for (const Parameter& parameter : kind.parameters) {
      using Kind = detail::Shape::Kind;
      properties[std::string(parameter.name)] = detail::schema_of(detail::Shape{
          .kind = parameter.secret ? Kind::maybe : Kind::value, .domain = parameter.domain});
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

}  // namespace

std::string to_json(const Vocabulary& vocabulary, const Row& row) {
  const KindInfo& kind = vocabulary.kind_of(row);
  Json json{{"kind", kind.code}};
  std::size_t index = 0;
  for (const Parameter& parameter : kind.parameters) {
    const int value = row.arguments[index++];
    json[std::string(parameter.name)] =
        value == hidden ? Json() : detail::to_json(parameter.domain, value);
  }
  return detail::dump(json);
}

std::string to_json(const AnyGame& game) {
  const Lexicon& lexicon = game.lexicon();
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
                       {"observation", describe(game.observation_layout())}});
}

std::string json_schema(const AnyGame& game, Document document) {
  Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}};
  schema.update(document == Document::event ? event_schema(game.lexicon().events())
                                            : position_schema(game, document));
  return detail::dump(schema);
}

}  // namespace tablerules
