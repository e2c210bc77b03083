// Games, actions and rows.
#include "boundary.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/module.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

Result<Row> action_in(const AnyGame& game, int action) {
  const int ids = game.lexicon().action_ids();
  if (action >= 0 && action < ids) return game.lexicon().action_row(action);
  return bad_argument(std::to_string(action),
                      "is not an action id from 0 to " + std::to_string(ids - 1));
}

Result<std::string> joined_names(const Result<std::vector<Title>>& titles) {
  if (!titles) return titles.error();
  std::string names;
  for (const Title& title : *titles) names.append(names.empty() ? "" : " ").append(title.name);
  return names;
}

}  // namespace

int32_t tbr_abi_version(void) { return TBR_ABI_VERSION; }

tbr_status tbr_version(char* out, int32_t capacity, int32_t* length, tbr_error* error) {
  return Call(error).give_text(out, capacity, length, version);
}

tbr_status tbr_game_names(char* out, int32_t capacity, int32_t* length, tbr_error* error) {
  return Call(error).give_text(out, capacity, length, [] { return joined_names(game_titles()); });
}

tbr_status tbr_module_load(const char* path, int32_t path_length, char* out, int32_t capacity,
                           int32_t* length, tbr_error* error) {
  return Call(error).text(TBR_TEXT(path)).give_text(out, capacity, length, [&] {
    return joined_names(load_module(TBR_TEXT(path)));
  });
}

tbr_status tbr_module_register(const void* linked, char* out, int32_t capacity, int32_t* length,
                               tbr_error* error) {
  return Call(error).give_text(out, capacity, length,
                               [&] { return joined_names(register_module(linked)); });
}

tbr_status tbr_game_new(const char* name, int32_t name_length, const char* options,
                        int32_t options_length, tbr_game** game, tbr_error* error) {
  return Call(error).text(TBR_TEXT(name)).text(TBR_TEXT(options)).give_handle(game, [&] {
    return AnyGame::create(TBR_TEXT(name), TBR_TEXT(options));
  });
}

void tbr_game_free(tbr_game* game) { delete game; }

tbr_status tbr_game_facts(const tbr_game* game, tbr_facts* facts, tbr_error* error) {
  return TBR_CALL(game).sized(facts, "facts").run([&] {
    const Facts& from = game->value.facts();
    *facts = {facts->size,           from.players,          from.player_ids,
              from.chance_ids,       from.max_moves,        from.max_events,
              from.min_score,        from.max_score,        from.max_player_steps,
              from.max_chance_steps, from.observation_size, to_int(from.has_secrets)};
  });
}

tbr_status tbr_game_payoff(const tbr_game* game, int32_t* kind, double* least, double* most,
                           tbr_error* error) {
  static_assert(to_int(PayoffKind::general) == TBR_PAYOFF_GENERAL &&
                to_int(PayoffKind::shared) == TBR_PAYOFF_SHARED);
  return TBR_CALL(game, kind, least, most).run([&] {
    const Facts& facts = game->value.facts();
    *kind = to_int(facts.payoff_kind);
    *least = facts.min_payoff;
    *most = facts.max_payoff;
  });
}

tbr_status tbr_game_describe(const tbr_game* game, char* out, int32_t capacity, int32_t* length,
                             tbr_error* error) {
  return TBR_CALL(game).give_text(out, capacity, length, [&] { return to_json(game->value); });
}

tbr_status tbr_game_schema(const tbr_game* game, int32_t document, char* out, int32_t capacity,
                           int32_t* length, tbr_error* error) {
  return TBR_CALL(game)
      .that(document >= TBR_SNAPSHOT_SCHEMA && document <= TBR_COMPONENTS_SCHEMA, "document",
            "must be one of the TBR_..._SCHEMA constants")
      .give_text(out, capacity, length,
                 [&] { return json_schema(game->value, static_cast<Document>(document)); });
}

tbr_status tbr_action_parse(const tbr_game* game, const char* text, int32_t text_length,
                            int32_t* action, tbr_error* error) {
  return TBR_CALL(game).text(TBR_TEXT(text)).give(action, [&] {
    return game->value.lexicon().parse_action(TBR_TEXT(text));
  });
}

tbr_status tbr_action_text(const tbr_game* game, int32_t action, char* out, int32_t capacity,
                           int32_t* length, tbr_error* error) {
  return TBR_CALL(game).give_text(out, capacity, length, [&]() -> Result<std::string> {
    if (const Result<Row> row = action_in(game->value, action); !row) return row.error();
    return game->value.lexicon().action_text(action);
  });
}

tbr_status tbr_action_row(const tbr_game* game, int32_t action, int32_t* row, tbr_error* error) {
  return TBR_CALL(game).give_row(row, [&] { return action_in(game->value, action); });
}

tbr_status tbr_action_from_row(const tbr_game* game, const int32_t* row, int32_t* action,
                               tbr_error* error) {
  return TBR_CALL(game, row).give(action, [&]() -> Result<int> {
    const Lexicon& lexicon = game->value.lexicon();
    TBR_LET(given, row_in(row, lexicon.actions()));
    return id_of(lexicon, given);
  });
}

tbr_status tbr_row_text(const tbr_game* game, int32_t vocabulary, const int32_t* row, char* out,
                        int32_t capacity, int32_t* length, tbr_error* error) {
  return TBR_CALL(game, row).give_text(out, capacity, length, [&]() -> Result<std::string> {
    TBR_LET(words, vocabulary_in(game->value, vocabulary));
    TBR_LET(given, row_in(row, *words));
    return words->text(given);
  });
}

tbr_status tbr_row_json(const tbr_game* game, int32_t vocabulary, const int32_t* row, char* out,
                        int32_t capacity, int32_t* length, tbr_error* error) {
  return TBR_CALL(game, row).give_text(out, capacity, length, [&]() -> Result<std::string> {
    TBR_LET(words, vocabulary_in(game->value, vocabulary));
    TBR_LET(given, row_in(row, *words));
    return to_json(*words, given);
  });
}

tbr_status tbr_row_from_json(const tbr_game* game, int32_t vocabulary, const char* text,
                             int32_t text_length, int32_t* row, tbr_error* error) {
  return TBR_CALL(game).text(TBR_TEXT(text)).give_row(row, [&]() -> Result<Row> {
    TBR_LET(words, vocabulary_in(game->value, vocabulary));
    return row_from_json(*words, TBR_TEXT(text));
  });
}
