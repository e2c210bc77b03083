/* Follows the manual of release 1.0.0. Every later release must build and pass it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tablerules.h"

static tbr_error error = {.size = sizeof error};
static char text[1 << 16];
static int32_t length;
static int32_t n;
static int32_t list[64];
static int32_t row[TBR_ROW_SIZE];

static void expect(int holds, int line) {
  if (holds) return;
  fprintf(stderr, "line %d fails; the last error was: %s\n", line, error.message);
  exit(1);
}

#define EXPECT(condition) expect(condition, __LINE__)
#define OK(call) EXPECT((call) == TBR_OK)
#define IN(string) (string), TBR_NUL_TERMINATED
#define OUT text, sizeof text, &length, &error
#define TEXT(call, wanted) EXPECT((call) == TBR_OK && strstr(text, wanted) != NULL)
#define GIVES(call, value) EXPECT((call) == TBR_OK && (value))

static void games(const tbr_game* game) {
  tbr_facts facts = {.size = sizeof facts};
  EXPECT(tbr_abi_version() >= 1);
  TEXT(tbr_version(OUT), ".");
  TEXT(tbr_game_names(OUT), "turn-the-tide");
  GIVES(tbr_game_facts(game, &facts, &error),
        facts.players == 2 && facts.player_ids == 3 && facts.chance_ids == 3);
  EXPECT(facts.max_score == 6 && facts.observation_size == 16 && facts.has_secrets);
  TEXT(tbr_game_describe(game, OUT), "\"bid-revealed\"");
  TEXT(tbr_game_schema(game, TBR_VIEW_SCHEMA, OUT), "\"viewer\"");
  GIVES(tbr_action_parse(game, IN("Prize 2"), &n, &error), n == 4);
  TEXT(tbr_action_text(game, 2, OUT), "bid 3");
  GIVES(tbr_action_row(game, 4, row, &error), row[0] == 1 && row[1] == 2);
  GIVES(tbr_action_from_row(game, row, &n, &error), n == 4);
  TEXT(tbr_row_text(game, TBR_ACTIONS, row, OUT), "prize 2");
  TEXT(tbr_row_json(game, TBR_ACTIONS, row, OUT), "\"card\":2");
  EXPECT(tbr_action_parse(game, IN("bid 9"), &n, &error) == TBR_BAD_NOTATION);
  EXPECT(tbr_action_text(game, 2, NULL, 0, &length, NULL) == TBR_SHORT_BUFFER && length == 5);
}

/* `state` has prize 2 turned up, and nobody has bid. */
static void states(const tbr_state* state, tbr_rng* rng) {
  tbr_state* copy = NULL;
  tbr_game* game = NULL;
  uint32_t seats = 0;
  uint64_t number = 0;
  double returns[TBR_MAX_PLAYERS];
  int16_t cells[16];
  GIVES(tbr_state_to_move(state, &n, &error), n == 0);
  GIVES(tbr_state_waiting_for(state, &seats, &error), seats == 3);
  GIVES(tbr_state_prompt(state, row, &error), row[0] == 2 && row[1] == 2);
  GIVES(tbr_state_legal(state, 1, list, 64, &n, &error), n == 3 && list[2] == 2);
  GIVES(tbr_state_weights(state, TBR_WHOEVER, list, 64, &n, &error), n == 3 && list[0] == 1);
  GIVES(tbr_state_count(state, TBR_CHANCE, &n, &error), n == 0);
  GIVES(tbr_state_nth(state, 0, 1, &n, &error), n == 1);
  GIVES(tbr_state_random_action(state, 0, rng, &n, &error), n < 3);
  EXPECT(tbr_state_check(state, TBR_CHANCE, 3, row, &error) == TBR_ILLEGAL_MOVE);
  EXPECT(row[0] == 6 && strcmp(error.code, "player-to-move") == 0);
  GIVES(tbr_state_events(state, 1, 0, TBR_SPECTATOR, list, 8, &n, &error),
        n == 1 && list[2] == TBR_HIDDEN);
  GIVES(tbr_state_events(state, 1, 0, TBR_REFEREE, list, 8, &n, &error),
        list[1] == 1 && list[2] == 1);
  GIVES(tbr_state_scores(state, list, 64, &n, &error), n == 2 && list[0] == 0);
  GIVES(tbr_state_winners(state, &seats, &error), seats == 0);
  GIVES(tbr_state_returns(state, returns, TBR_MAX_PLAYERS, &n, &error), n == 2 && returns[0] == 0);
  GIVES(tbr_state_observe(state, 1, TBR_RELATIVE, cells, 16, &n, &error),
        cells[0] == 1 && cells[1] == 2);
  GIVES(tbr_state_perft(state, 5, 2, &number, &error), number == 72);
  OK(tbr_state_picture(state, OUT));
  OK(tbr_state_hash(state, &number, &error));
  OK(tbr_state_game(state, &game, &error));
  OK(tbr_state_to_json(state, OUT));
  OK(tbr_state_from_json(text, length, &copy, &error));
  GIVES(tbr_state_equal(state, copy, &n, &error), n == 1);
  tbr_state_free(copy);
  tbr_game_free(game);
}

static void views(const tbr_state* state, tbr_rng* rng) {
  tbr_view* view = NULL;
  tbr_view* copy = NULL;
  tbr_game* game = NULL;
  tbr_sampler* sampler = NULL;
  tbr_state* sample = NULL;
  tbr_search* search = NULL;
  uint32_t seats = 0;
  uint64_t hash = 0;
  int16_t cells[16];
  OK(tbr_view_new(state, 1, &view, &error));
  OK(tbr_view_to_json(view, OUT));
  OK(tbr_view_from_json(text, length, &copy, &error));
  GIVES(tbr_view_equal(view, copy, &n, &error), n == 1);
  GIVES(tbr_view_viewer(view, &n, &error), n == 1);
  GIVES(tbr_view_to_move(view, &n, &error), n == 0);
  GIVES(tbr_view_waiting_for(view, &seats, &error), seats == 3);
  GIVES(tbr_view_prompt(view, row, &error), row[0] == 2);
  GIVES(tbr_view_legal(view, list, 64, &n, &error), n == 3);
  GIVES(tbr_view_observe(view, TBR_BY_SEAT, cells, 16, &n, &error), n == 16);
  OK(tbr_view_check(view, 2, NULL, &error));
  OK(tbr_view_picture(view, OUT));
  OK(tbr_view_hash(view, &hash, &error));
  OK(tbr_view_game(view, &game, &error));
  OK(tbr_sampler_new(view, &sampler, &error));
  OK(tbr_sampler_draw(sampler, rng, &sample, &error));
  GIVES(tbr_state_equal(state, sample, &n, &error), n == 1);
  OK(tbr_search_new(view, IN("mcts:50"), rng, &search, &error));
  GIVES(tbr_search_run(search, 20, &n, &error), n == 30);
  GIVES(tbr_search_best(search, &n, &error), n >= 0 && n < 3);
  tbr_search_free(search);
  tbr_state_free(sample);
  tbr_sampler_free(sampler);
  tbr_game_free(game);
  tbr_view_free(copy);
  tbr_view_free(view);
}

static void cursors(const tbr_state* start) {
  tbr_cursor* cursor = NULL;
  tbr_state* end = NULL;
  tbr_rng* rng = NULL;
  tbr_rng* clone = NULL;
  uint64_t saved = 0;
  OK(tbr_rng_stream(7, 0, TBR_CHANCE, &rng, &error));
  OK(tbr_rng_clone(rng, &clone, &error));
  OK(tbr_rng_save(rng, &saved, &error));
  OK(tbr_rng_below(rng, 1000, &n, &error));
  GIVES(tbr_rng_below(clone, 1000, list, &error), list[0] == n);
  OK(tbr_rng_restore(rng, saved, &error));
  OK(tbr_cursor_new(start, &cursor, &error));
  GIVES(tbr_cursor_advance_to_decision(cursor, rng, &n, &error), n == 1);
  GIVES(tbr_cursor_legal(cursor, TBR_WHOEVER, list, 64, &n, &error), n == 3);
  OK(tbr_cursor_advance(cursor, 1, list[0], &error));
  GIVES(tbr_cursor_advance_to_end(cursor, rng, &n, &error), n == 4);
  OK(tbr_cursor_to_state(cursor, &end, &error));
  OK(tbr_cursor_set(cursor, start, &error));
  GIVES(tbr_state_to_move(end, &n, &error), n == TBR_OVER);
  GIVES(tbr_state_to_move(tbr_cursor_peek(cursor), &n, &error), n == TBR_CHANCE);
  tbr_rng_free(clone);
  tbr_rng_free(rng);
  tbr_state_free(end);
  tbr_cursor_free(cursor);
}

static void records(const tbr_state* start) {
  tbr_record* record = NULL;
  tbr_record* copy = NULL;
  tbr_state* first = NULL;
  tbr_state* last = NULL;
  OK(tbr_record_new(start, &record, &error));
  OK(tbr_record_append(record, TBR_CHANCE, 4, &error));
  OK(tbr_record_add_note(record, IN("x-table"), IN("seven"), &error));
  TEXT(tbr_record_text(record, OUT), "prize 2");
  OK(tbr_record_parse(text, length, &copy, &error));
  TEXT(tbr_record_notes(copy, OUT), "x-table: seven");
  GIVES(tbr_record_actions(copy, list, 64, &n, &error), n == 1 && list[0] == 4);
  OK(tbr_record_start(copy, &first, &error));
  OK(tbr_record_end(copy, &last, &error));
  GIVES(tbr_state_equal(first, last, &n, &error), n == 0);
  tbr_state_free(last);
  tbr_state_free(first);
  tbr_record_free(copy);
  tbr_record_free(record);
}

static void simulations(const tbr_game* game, const tbr_state* start) {
  const tbr_run run = {
      .size = sizeof run, .threads = 2, .seed = 7, .first = 5, .count = 10, .rotate = 1};
  const tbr_run later = {.size = sizeof later, .seed = 7, .first = 15, .count = 10, .rotate = 1};
  tbr_totals* totals = NULL;
  tbr_totals* more = NULL;
  tbr_totals* copy = NULL;
  tbr_totals* sum = NULL;
  tbr_record* record = NULL;
  uint64_t digests[3];
  OK(tbr_simulate(start, IN("random"), &run, &totals, &error));
  OK(tbr_simulate_record(start, NULL, 0, &run, &record, &error));
  OK(tbr_simulate(start, IN("random"), &later, &more, &error));
  OK(tbr_totals_to_json(more, OUT));
  OK(tbr_totals_from_json(text, length, &copy, &error));
  OK(tbr_totals_add(totals, copy, &sum, &error));
  OK(tbr_totals_digest(totals, &digests[0], &error));
  OK(tbr_totals_digest(more, &digests[1], &error));
  GIVES(tbr_totals_digest(sum, &digests[2], &error), digests[2] == digests[0] + digests[1]);
  TEXT(tbr_totals_report(sum, game, IN("random"), &run, OUT), "\"games\":20");
  tbr_record_free(record);
  tbr_totals_free(sum);
  tbr_totals_free(copy);
  tbr_totals_free(more);
  tbr_totals_free(totals);
}

static void batches(const tbr_state* start) {
  const tbr_batch_plan plan = {.size = sizeof plan, .games = 2, .seed = 7};
  const int32_t actions[2] = {0, 2};
  uint8_t masks[6];
  const tbr_batch_arrays arrays = {.size = sizeof arrays, .masks_capacity = 6, .masks = masks};
  tbr_batch* batch = NULL;
  tbr_batch* clone = NULL;
  tbr_batch* restored = NULL;
  tbr_state* state = NULL;
  uint64_t number = 0;
  OK(tbr_batch_new(start, IN("agent,random"), &plan, &batch, &error));
  GIVES(tbr_batch_step(batch, actions, 2, &arrays, &error), masks[0] == 0 && masks[3] == 1);
  OK(tbr_batch_clone(batch, &clone, &error));
  OK(tbr_batch_save(clone, OUT));
  OK(tbr_batch_restore(text, length, 1, &restored, &error));
  GIVES(tbr_batch_observe(restored, &arrays, &error), masks[5] == 0);
  GIVES(tbr_batch_games(restored, &n, &error), n == 2);
  GIVES(tbr_batch_game_number(restored, 1, &number, &error), number == 1);
  OK(tbr_batch_state(restored, 1, &state, &error));
  tbr_state_free(state);
  tbr_batch_free(restored);
  tbr_batch_free(clone);
  tbr_batch_free(batch);
}

int main(void) {
  tbr_game* game = NULL;
  tbr_state* start = NULL;
  tbr_state* next = NULL;
  tbr_rng* rng = NULL;
  OK(tbr_game_new(IN("goofspiel"), IN("cards=3"), &game, &error));
  OK(tbr_state_new(game, &start, &error));
  OK(tbr_state_apply(start, TBR_CHANCE, 4, &next, &error));
  OK(tbr_rng_new(7, &rng, &error));
  games(game);
  states(next, rng);
  views(next, rng);
  cursors(start);
  records(start);
  simulations(game, start);
  batches(start);
  tbr_rng_free(rng);
  tbr_state_free(next);
  tbr_state_free(start);
  tbr_game_free(game);
  return 0;
}
