// Games, actions and rows.
#include <tuple>

#include "boundary.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/module.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

const Vocabulary& vocabulary_in(const AnyGame& game, int vocabulary) {
  const Lexicon& lexicon = game.lexicon();
  if (vocabulary == TBR_ACTIONS) return lexicon.actions();
  if (vocabulary == TBR_EVENTS) return lexicon.events();
  if (vocabulary == TBR_REFUSALS) return lexicon.refusals();
  if (vocabulary == TBR_PROMPTS) return lexicon.prompts();
  fail_argument("vocabulary", "must be TBR_ACTIONS, TBR_EVENTS, TBR_REFUSALS or TBR_PROMPTS");
}

int action_in(const AnyGame& game, int action) {
  const int ids = game.lexicon().action_ids();
  if (action >= 0 && action < ids) return action;
  fail({Cause::bad_argument,
        std::to_string(action) + " is not an action id from 0 to " + std::to_string(ids - 1)});
}

// A line for each seat, or no text at all.
std::vector<std::string> names_in(const AnyGame& game, std::string_view text) {
  std::vector<std::string> names;
  for (const std::string_view name : split(text, '\n')) {
    if (detail::printable(name) != name) {
      fail_argument("names", "must be UTF-8, with no control characters");
    }
    names.emplace_back(name);
  }
  if (names.empty() || to_int(names.size()) == game.players()) return names;
  fail({Cause::bad_argument, "names must have one line for each of the " +
                                 std::to_string(game.players()) + " seats, not " +
                                 std::to_string(names.size())});
}

std::string joined_names(const std::vector<Title>& titles) {
  std::string names;
  for (const Title& title : titles) names.append(names.empty() ? "" : " ").append(title.name);
  return names;
}

int id_of(const Lexicon& lexicon, const Row& row) {
  const std::optional<int> id = lexicon.action_id(row);
  if (!id) fail_argument("row", "must end in zeros");
  return *id;
}

}  // namespace

int32_t tbr_abi_version(void) { return TBR_ABI_VERSION; }

tbr_status tbr_version(char* out, int32_t capacity, int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, version);
}

tbr_status tbr_game_names(char* out, int32_t capacity, int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [] { return joined_names(game_titles()); });
}

tbr_status tbr_module_load(const char* path, int32_t path_length, char* out, int32_t capacity,
                           int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] {
    return joined_names(must(load_module(text_in(path, path_length, "path"))));
  });
}

tbr_status tbr_module_register(const void* linked, char* out, int32_t capacity, int32_t* length,
                               tbr_error* error) {
  return give_text(out, capacity, length, error,
                   [&] { return joined_names(must(register_module(linked))); });
}

tbr_status tbr_game_new(const char* name, int32_t name_length, const char* options,
                        int32_t options_length, tbr_game** game, tbr_error* error) {
  return give_handle(game, error, [&] {
    return must(AnyGame::create(text_in(name, name_length, "name"),
                                text_in(options, options_length, "options")));
  });
}

void tbr_game_free(tbr_game* game) { delete game; }

tbr_status tbr_game_facts(const tbr_game* game, tbr_facts* facts, tbr_error* error) {
  return guard(error, [&] {
    const Facts& from = TBR_OPEN(game).facts();
    tbr_facts& to = sized(TBR_NEED(facts), "facts");
    to = {to.size,
          from.players,
          from.player_ids,
          from.chance_ids,
          from.max_moves,
          from.max_events,
          from.min_score,
          from.max_score,
          from.max_player_steps,
          from.max_chance_steps,
          from.observation_size,
          to_int(from.has_secrets)};
  });
}

tbr_status tbr_game_payoff(const tbr_game* game, int32_t* kind, double* least, double* most,
                           tbr_error* error) {
  static_assert(to_int(PayoffKind::general) == TBR_PAYOFF_GENERAL &&
                to_int(PayoffKind::shared) == TBR_PAYOFF_SHARED);
  return guard(error, [&] {
    const Facts& facts = TBR_OPEN(game).facts();
    std::tie(TBR_NEED(kind), TBR_NEED(least), TBR_NEED(most)) =
        std::tuple(to_int(facts.payoff_kind), facts.min_payoff, facts.max_payoff);
  });
}

tbr_status tbr_game_describe(const tbr_game* game, char* out, int32_t capacity, int32_t* length,
                             tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return to_json(TBR_OPEN(game)); });
}

tbr_status tbr_game_schema(const tbr_game* game, int32_t document, char* out, int32_t capacity,
                           int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] {
    if (document < TBR_SNAPSHOT_SCHEMA || document > TBR_COMPONENTS_SCHEMA)
      fail_argument("document", "must be one of the TBR_..._SCHEMA constants");
    return json_schema(TBR_OPEN(game), static_cast<Document>(document));
  });
}

tbr_status tbr_action_parse(const tbr_game* game, const char* text, int32_t text_length,
                            int32_t* action, tbr_error* error) {
  return give(action, error, [&] {
    return must(TBR_OPEN(game).lexicon().parse_action(text_in(text, text_length, "text")));
  });
}

tbr_status tbr_action_text(const tbr_game* game, int32_t action, char* out, int32_t capacity,
                           int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] {
    const AnyGame& open = TBR_OPEN(game);
    return open.lexicon().action_text(action_in(open, action));
  });
}

tbr_status tbr_action_row(const tbr_game* game, int32_t action, int32_t* row, tbr_error* error) {
  return guard(error, [&] {
    const AnyGame& open = TBR_OPEN(game);
    row_out(open.lexicon().action_row(action_in(open, action)), row);
  });
}

tbr_status tbr_action_from_row(const tbr_game* game, const int32_t* row, int32_t* action,
                               tbr_error* error) {
  return give(action, error, [&] {
    const Lexicon& lexicon = TBR_OPEN(game).lexicon();
    return id_of(lexicon, row_in(row, lexicon.actions()));
  });
}

tbr_status tbr_row_text(const tbr_game* game, int32_t vocabulary, const int32_t* row, char* out,
                        int32_t capacity, int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] {
    const Vocabulary& words = vocabulary_in(TBR_OPEN(game), vocabulary);
    return words.text(row_in(row, words));
  });
}

tbr_status tbr_row_json(const tbr_game* game, int32_t vocabulary, const int32_t* row, char* out,
                        int32_t capacity, int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] {
    const Vocabulary& words = vocabulary_in(TBR_OPEN(game), vocabulary);
    return to_json(words, row_in(row, words));
  });
}

tbr_status tbr_row_from_json(const tbr_game* game, int32_t vocabulary, const char* text,
                             int32_t text_length, int32_t* row, tbr_error* error) {
  return guard(error, [&] {
    const Vocabulary& words = vocabulary_in(TBR_OPEN(game), vocabulary);
    row_out(must(row_from_json(words, text_in(text, text_length, "text"))), row);
  });
}

tbr_status tbr_row_label(const tbr_game* game, int32_t vocabulary, const int32_t* row,
                         const char* names, int32_t names_length, char* out, int32_t capacity,
                         int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] {
    const AnyGame& open = TBR_OPEN(game);
    const Vocabulary& words = vocabulary_in(open, vocabulary);
    const Row given = row_in(row, words);
    const std::vector<std::string> seats = names_in(open, text_in(names, names_length, "names"));
    if (vocabulary != TBR_ACTIONS) return open.guide().row_label(words, given, seats);
    return open.action_label(id_of(open.lexicon(), given), seats);
  });
}
