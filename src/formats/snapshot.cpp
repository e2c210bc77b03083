// Snapshots and views: a header that says which game, and then its cells by name.
#include "formats/snapshot.hpp"

#include "formats/cells_json.hpp"
#include "formats/versions.hpp"
#include "tablerules/core/detail/misfit.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules {
namespace {

using detail::Json;

Error bad_document(std::string message) { return {Cause::bad_snapshot, std::move(message)}; }

Json header(const AnyGame& game) {
  return {{"format", format_version},
          {"game", game.title().name},
          {"rules", game.title().revision},
          {"options", detail::options_to_json(game)}};
}

Json body(const detail::AnyPosition& at, const detail::Shape& shape) {
  std::vector<Cell> cells(static_cast<std::size_t>(shape.cells));
  at.queries().write_cells(at.bytes(), cells.data());
  return detail::cells_to_json(shape, cells);
}

struct Envelope {
  Json json;
  AnyGame game;
};

Result<Envelope> open(std::string_view text, Document document) {
  const bool is_view = document == Document::view;
  const std::string name = is_view ? "the view" : "the snapshot";
  if (text.size() > limits::line_bytes) {
    return Error{Cause::over_limit, name + " is longer than the limit of 1 MiB"};
  }
  Result<Json> parsed = detail::parse_json(text, Cause::bad_snapshot);
  if (!parsed) return parsed.error();
  const Json& json = *parsed;

  // A newer format may have other fields, so its number comes first.
  if (auto error = detail::check_version(json, "format", format_version)) return *error;
  if (json.contains(is_view ? "state" : "view")) {
    return bad_document(is_view
                            ? "this is a snapshot, not a view"
                            : "this is one player's view, not a snapshot: it lacks the secrets");
  }
  std::vector<std::string> keys{"format", "game", "rules", "options", is_view ? "view" : "state"};
  if (is_view) keys.emplace_back("viewer");
  if (auto error = detail::expect_keys(json, keys, name)) return *error;

  const Result<AnyGame> game = detail::game_from_json(json["game"], json["options"]);
  if (!game) return game.error();
  if (auto error = detail::check_version(json, "rules", game->title().revision)) return *error;
  return Envelope{*std::move(parsed), *game};
}

}  // namespace

Json detail::options_to_json(const AnyGame& game) {
  Json options = Json::object();
  for (const Option& option : game.options()) {
    if (option.stored) options[option.name] = option_to_json(option);
  }
  return options;
}

// An option that is missing has its default, which lets a later release add one.
Result<AnyGame> detail::game_from_json(const Json& name, const Json& options) {
  if (!name.is_string()) return bad_document("game must be a name");
  if (!options.is_object()) return bad_document("options must be an object");
  std::vector<Setting> settings;
  for (const auto& item : options.items()) {
    const Json& value = item.value();
    settings.push_back({item.key(), value.is_string() ? value.get<std::string>() : dump(value)});
  }
  return AnyGame::create(name.get<std::string>(), settings);
}

Json detail::state_to_json(const AnyState& state) {
  return body(state, state.game().engine().description().state_shape);
}

Result<AnyState> detail::state_from_json(const AnyGame& game, const Json& json) {
  const auto cells = cells_from_json(game.engine().description().state_shape, json, "state");
  if (!cells) return cells.error();

  AnyState state(Blank{}, game);
  const Fault fault = game.engine().load_state(cells->data(), state.bytes());
  if (!fault.empty()) return bad_document("the position is impossible: " + std::string(fault));
  return state;
}

std::string to_json(const AnyState& state) {
  Json json = header(state.game());
  json["state"] = detail::state_to_json(state);
  return detail::dump(json);
}

std::string to_json(const AnyView& view) {
  Json json = header(view.game());
  if (const AnyState* state = view.open_state()) {
    json["viewer"] = "referee";
    json["view"] = detail::state_to_json(*state);
    return detail::dump(json);
  }
  json["viewer"] = is_seat(view.viewer()) ? Json(to_int(view.viewer())) : Json("spectator");
  json["view"] = body(view, view.game().engine().description().view_shape);
  return detail::dump(json);
}

Result<AnyState> state_from_json(std::string_view text) {
  const Result<Envelope> file = open(text, Document::snapshot);
  if (!file) return file.error();
  return detail::state_from_json(file->game, file->json["state"]);
}

Result<AnyView> view_from_json(std::string_view text) {
  const Result<Envelope> file = open(text, Document::view);
  if (!file) return file.error();
  // Comparing with a bare string would allocate inside a noexcept operator.
  if (file->json["viewer"] == Json("referee")) {
    const Result<AnyState> state = detail::state_from_json(file->game, file->json["view"]);
    if (!state) return state.error();
    return state->referee_view();
  }
  const detail::Engine& engine = file->game.engine();
  const auto cells =
      detail::cells_from_json(engine.description().view_shape, file->json["view"], "view");
  if (!cells) return cells.error();

  Player viewer = Player::spectator;
  if (file->json["viewer"] != Json("spectator")) {
    const Domain seats{{0, file->game.players() - 1}};
    const auto seat = detail::parse_value(seats, detail::dump(file->json["viewer"]));
    if (!seat)
      return bad_document("viewer must be \"spectator\", \"referee\" or " +
                          detail::allowed_values(seats));
    viewer = static_cast<Player>(*seat);
  }
  AnyView view(detail::Blank{}, file->game, viewer);
  const Fault fault = engine.load_view(cells->data(), viewer, view.bytes());
  if (fault == detail::gave_up_fault)
    return Error{Cause::over_limit, std::string(fault), "gave-up"};
  if (!fault.empty()) return bad_document("the view is impossible: " + std::string(fault));
  return view;
}

}  // namespace tablerules
