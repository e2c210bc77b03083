/* Written against release 1.2.0, with the functions that it added. Every later release must build
 * and pass it. Its argument is the file of a network for Goofspiel. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tablerules.h"

enum { BID_3 = 2, PRIZE_2 = 14, ROOM = 256 };

static tbr_error error = {.size = sizeof error};
static char text[1 << 16];
static int32_t length;
static int32_t n;
static int16_t cells[ROOM];

#define EXPECT(condition) \
  ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, error.message), exit(1)))
#define OK(call) EXPECT((call) == TBR_OK)
#define IN(string) (string), TBR_NUL_TERMINATED
#define OUT text, sizeof text, &length, &error
#define TEXT(call, wanted) EXPECT((call) == TBR_OK && strstr(text, wanted) != NULL)
#define GIVES(call, value) EXPECT((call) == TBR_OK && (value))
#define REFUSED(call, why) EXPECT((call) != TBR_OK && strcmp(error.code, why) == 0)

static void clients(const tbr_game* game, const tbr_state* state, const tbr_view* view) {
  int32_t row[TBR_ROW_SIZE];
  tbr_state* parsed = NULL;
  REFUSED(tbr_state_from_position(game, IN("startpos"), &parsed, &error), "no-position-text");
  REFUSED(tbr_state_position_text(state, OUT), "no-position-text");
  OK(tbr_row_from_json(game, TBR_EVENTS, IN("{\"kind\":\"bid-made\",\"player\":1,\"card\":null}"),
                       row, &error));
  TEXT(tbr_row_message(game, TBR_EVENTS, row, IN("Ann\nBob"), OUT), "\"player\":\"Bob\"");
  TEXT(tbr_game_messages(game, OUT), "\"lesson\"");
  TEXT(tbr_cells_describe(game, OUT), "\"open_fields\"");
  GIVES(tbr_cells_of_components(game, cells, ROOM, &n, &error), n >= 13);
  GIVES(tbr_cells_of_fields(view, cells, ROOM, &n, &error), cells[0] == 2);
  GIVES(tbr_cells_of_derived(view, cells, ROOM, &n, &error), cells[0] == 1);
}

static void bots(const char* path, const tbr_game* game, const tbr_view* view) {
  static uint8_t bytes[1 << 14];
  tbr_rng* rng = NULL;
  tbr_search* search = NULL;
  FILE* file = fopen(path, "rb");
  EXPECT(file != NULL);
  const int32_t size = (int32_t)fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  TEXT(tbr_network_describe(bytes, size, OUT), "\"game\":\"goofspiel\"");
  TEXT(tbr_network_metadata(game, OUT), "\"encoding\"");
  OK(tbr_add_bot(IN("stored"), bytes, size, &error));

  OK(tbr_rng_secure(&rng, &error));
  OK(tbr_search_new(view, IN("stored:20"), rng, &search, &error));
  OK(tbr_search_limit_memory(search, 1 << 20, &error));
  for (n = 1; n > 0;) OK(tbr_search_run_for(search, 0.5, &n, &error));
  TEXT(tbr_search_hint(search, IN("Ann\nBob"), OUT), "\"message\"");
  tbr_search_free(search);
  tbr_rng_free(rng);
}

static void records(tbr_record* record, const tbr_state* start) {
  const tbr_run run = {.size = sizeof run, .count = 2};
  GIVES(tbr_record_fair_undo(record, 1, &n, &error), n == 1);
  GIVES(tbr_record_fair_undo(record, 0, &n, &error), n == -1);
  GIVES(tbr_record_prepare_review(record, 1 << 1, 10, 0, &n, &error), n > 0);
  TEXT(tbr_record_review(record, 1 << 1, 10, IN(""), OUT), "\"mistakes\"");
  TEXT(tbr_tournament(start, IN("ours\ntheirs"), &run, NULL, 0, OUT), "\"to_play\"");
}

static void batches(const tbr_state* start) {
  const tbr_batch_plan plan = {.size = sizeof plan, .games = 1, .seed = 7};
  int32_t to_move = 0;
  const tbr_batch_arrays arrays = {
      .size = sizeof arrays, .to_move = &to_move, .to_move_capacity = 1};
  const int32_t slot = 0;
  const int32_t action = BID_3;
  const uint64_t seed = 1;
  const uint64_t number = 5;
  tbr_batch* batch = NULL;
  tbr_recall* recall = NULL;
  tbr_rng* rng = NULL;
  OK(tbr_batch_new_with(start, IN("own:1,agent"), &plan, TBR_BATCH_STOPPED, &batch, &error));
  TEXT(tbr_batch_describe(batch, OUT), "\"seed\":\"7\"");
  OK(tbr_batch_reset_to(batch, &slot, &seed, &number, 1, NULL, &error));
  OK(tbr_batch_recall(batch, slot, &recall, &error));
  OK(tbr_batch_fork_rng(batch, slot, &rng, &error));
  GIVES(tbr_batch_answer(batch, &slot, &action, 1, &arrays, NULL, &error), to_move == 1);
  OK(tbr_batch_cancel(batch, &error));
  tbr_rng_free(rng);
  tbr_recall_free(recall);
  tbr_batch_free(batch);
}

int main(int count, char** arguments) {
  tbr_game* game = NULL;
  tbr_state* start = NULL;
  tbr_state* state = NULL;
  tbr_record* record = NULL;
  tbr_view* view = NULL;
  EXPECT(count == 2 && tbr_abi_version() >= 3);
  OK(tbr_game_new(IN("goofspiel"), IN(""), &game, &error));
  OK(tbr_state_new(game, &start, &error));
  OK(tbr_record_new(start, &record, &error));
  OK(tbr_record_append(record, TBR_CHANCE, PRIZE_2, &error));
  OK(tbr_record_append(record, 1, BID_3, &error));
  OK(tbr_record_state_at(record, 2, &state, &error));
  OK(tbr_view_new(state, 0, &view, &error));

  clients(game, state, view);
  bots(arguments[1], game, view);
  records(record, start);
  batches(start);

  tbr_view_free(view);
  tbr_record_free(record);
  tbr_state_free(state);
  tbr_state_free(start);
  tbr_game_free(game);
  return 0;
}
