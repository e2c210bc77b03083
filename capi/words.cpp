// Text for people: in English, or as messages for the caller's own gettext.
#include "boundary.hpp"
#include "tablerules/runtime/messages.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

tbr_status give_wording(std::string (*spell)(const Message&), const tbr_game* game,
                        int32_t vocabulary, const int32_t* row, Text names, char* out,
                        int32_t capacity, int32_t* length, tbr_error* error) {
  return TBR_CALL(game, row).text(names).give_text(
      out, capacity, length, [&]() -> Result<std::string> {
        const AnyGame& open = game->value;
        TBR_LET(words, vocabulary_in(open, vocabulary));
        TBR_LET(given, row_in(row, *words));
        TBR_LET(seats, names_in(open, names));
        if (vocabulary != TBR_ACTIONS) return spell(open.guide().row_message(*words, given, seats));
        TBR_LET(action, id_of(open.lexicon(), given));
        return spell(open.guide().action_message(open.lexicon(), action, seats));
      });
}

}  // namespace

tbr_status tbr_row_label(const tbr_game* game, int32_t vocabulary, const int32_t* row,
                         const char* names, int32_t names_length, char* out, int32_t capacity,
                         int32_t* length, tbr_error* error) {
  return give_wording(english, game, vocabulary, row, TBR_TEXT(names), out, capacity, length,
                      error);
}

tbr_status tbr_row_message(const tbr_game* game, int32_t vocabulary, const int32_t* row,
                           const char* names, int32_t names_length, char* out, int32_t capacity,
                           int32_t* length, tbr_error* error) {
  return give_wording(to_json, game, vocabulary, row, TBR_TEXT(names), out, capacity, length,
                      error);
}

tbr_status tbr_game_messages(const tbr_game* game, char* out, int32_t capacity, int32_t* length,
                             tbr_error* error) {
  return TBR_CALL(game).give_text(out, capacity, length,
                                  [&] { return messages_json(game->value); });
}
