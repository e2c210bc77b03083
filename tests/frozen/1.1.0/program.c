/* Written against release 1.1.0, with the functions that it added. Every later release must build
 * and pass it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tablerules.h"

enum { BID_1 = 0, BID_2 = 1, BID_3 = 2, PRIZE_2 = 4, ROOM = 256 };

static tbr_error error = {.size = sizeof error};
static char text[1 << 16];
static int32_t length;
static int32_t n;
static int32_t cells[ROOM];
static int32_t row[TBR_ROW_SIZE];

#define EXPECT(condition) \
  ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, error.message), exit(1)))
#define OK(call) EXPECT((call) == TBR_OK)
#define IN(string) (string), TBR_NUL_TERMINATED
#define OUT text, sizeof text, &length, &error
#define TEXT(call, wanted) EXPECT((call) == TBR_OK && strstr(text, wanted) != NULL)
#define GIVES(call, value) EXPECT((call) == TBR_OK && (value))
#define REFUSED(call, status, why) EXPECT((call) == (status) && strcmp(error.code, why) == 0)

/* Leaves an event in `row`. */
static void games(const tbr_game* game) {
  double least = 0;
  double most = 0;
  EXPECT(tbr_abi_version() >= 2);
  EXPECT(TBR_PAYOFF_GENERAL == 1 && TBR_PAYOFF_SHARED == 2);
  EXPECT(tbr_module_load(IN("no such file"), OUT) == TBR_BAD_ARGUMENT);
  EXPECT(tbr_module_register(NULL, OUT) == TBR_BAD_ARGUMENT);
  GIVES(tbr_game_payoff(game, &n, &least, &most, &error),
        n == TBR_PAYOFF_ZERO_SUM && least == -0.5 && most == 0.5);
  TEXT(tbr_game_describe(game, OUT), "\"lesson\"");
  TEXT(tbr_game_schema(game, TBR_DERIVED_SCHEMA, OUT), "\"points_left\"");
  TEXT(tbr_game_schema(game, TBR_COMPONENTS_SCHEMA, OUT), "\"card\"");
  OK(tbr_row_from_json(game, TBR_EVENTS, IN("{\"kind\":\"bid-made\",\"player\":1,\"card\":null}"),
                       row, &error));
  EXPECT(row[1] == 1 && row[2] == TBR_HIDDEN);
  TEXT(tbr_row_label(game, TBR_EVENTS, row, IN("Ann\nBob"), OUT), "Bob");
}

/* Gives the state in which prize 2 is turned up, and only seat 1 has bid. */
static tbr_state* serve(tbr_record* record) {
  tbr_record* recovered = NULL;
  tbr_state* state = NULL;
  OK(tbr_record_append_with_ticket(record, TBR_CHANCE, PRIZE_2, 0, IN(""), &error));
  OK(tbr_record_append_with_ticket(record, 1, BID_3, 0, IN("noon"), &error));
  REFUSED(tbr_record_append_with_ticket(record, 0, BID_1, 5, IN(""), &error), TBR_ILLEGAL_MOVE,
          "stale-ticket");
  GIVES(tbr_record_steps(record, 1, cells, ROOM, &n, &error),
        n == 2 && cells[0] == 1 && cells[1] == BID_3);
  TEXT(tbr_record_step_note(record, 1, OUT), "noon");
  GIVES(tbr_record_events(record, 0, 1, cells, ROOM, &n, &error),
        n == 1 + TBR_ROW_SIZE && cells[0] == 1 && memcmp(cells + 1, row, sizeof row) == 0);
  TEXT(tbr_record_journal_since(record, 1, OUT), "2. player 1: bid 3;");
  OK(tbr_record_journal(record, OUT));
  REFUSED(tbr_record_parse(text, length - 1, &recovered, &error), TBR_BAD_RECORD, "torn-line");
  OK(tbr_record_recover(text, length - 1, &recovered, &error));
  GIVES(tbr_record_step_count(recovered, &n, &error), n == 1);
  OK(tbr_record_state_at(record, 2, &state, &error));
  OK(tbr_record_truncate(record, 1, &error));
  GIVES(tbr_record_ticket(record, 1, &n, &error), n == 1);
  tbr_record_free(recovered);
  return state;
}

static void clients(const tbr_state* state, const tbr_view* view) {
  tbr_view* open = NULL;
  uint32_t seats = 1;
  int32_t cost = 1;
  int32_t complete = 1;
  TEXT(tbr_state_svg(state, OUT), "<svg");
  TEXT(tbr_view_svg(view, OUT), "data-card=");
  GIVES(tbr_view_scores(view, cells, ROOM, &n, &error), n == 2 && cells[1] == 0);
  GIVES(tbr_view_winners(view, &seats, &error), seats == 0);
  TEXT(tbr_view_derived(view, OUT), "\"points_left\":6");
  GIVES(tbr_view_preview(view, BID_2, cells, 4, &n, &cost, &complete, &error),
        n == 1 && cells[2] == 2 && cost == 0 && !complete);
  OK(tbr_view_new(state, TBR_REFEREE, &open, &error));
  TEXT(tbr_view_to_json(open, OUT), "\"bids\":[null,3]");
  tbr_view_free(open);
}

static void bots(const tbr_game* game, const tbr_record* record, const tbr_view* view) {
  tbr_rng* rng = NULL;
  tbr_recall* recall = NULL;
  tbr_recall* other = NULL;
  tbr_sampler* sampler = NULL;
  tbr_search* search = NULL;
  OK(tbr_rng_secure(&rng, &error));
  OK(tbr_recall_new(game, 0, &recall, &error));
  OK(tbr_recall_remember(recall, row, &error));
  GIVES(tbr_recall_events(recall, cells, 4, &n, &error), n == 0);
  OK(tbr_record_recall(record, 1, &other, &error));
  REFUSED(tbr_sampler_with_recall(view, other, &sampler, &error), TBR_BAD_ARGUMENT, "other-recall");
  OK(tbr_sampler_with_recall(view, recall, &sampler, &error));
  OK(tbr_search_with_recall(view, recall, IN("easy"), rng, &search, &error));
  OK(tbr_search_run(search, 100, &n, &error));
  TEXT(tbr_search_stats(search, OUT), "\"probability\"");
  tbr_search_free(search);
  tbr_sampler_free(sampler);
  tbr_recall_free(other);
  tbr_recall_free(recall);
  tbr_rng_free(rng);
}

static void simulations(const tbr_state* start) {
  const tbr_run run = {.size = sizeof run, .threads = 1, .seed = 7, .count = 1};
  tbr_record* record = NULL;
  tbr_totals* detailed = NULL;
  tbr_totals* own = NULL;
  uint64_t digests[2] = {0, 1};
  OK(tbr_simulate_in_detail(start, IN(""), &run, &detailed, &error));
  OK(tbr_simulate_record(start, IN(""), &run, &record, &error));
  OK(tbr_record_totals(record, IN("own,own:2"), &run, &own, &error));
  OK(tbr_totals_digest(detailed, &digests[0], &error));
  GIVES(tbr_totals_digest(own, &digests[1], &error), digests[0] == digests[1]);
  tbr_totals_free(own);
  tbr_totals_free(detailed);
  tbr_record_free(record);
}

static void guide(const tbr_encoding* encoding, const tbr_view* view, int32_t action_count) {
  const tbr_guided_plan plan = {.size = sizeof plan,
                                .iterations = 8,
                                .threads = 1,
                                .exploration = 2,
                                .noise = 1,
                                .temperature = 1};
  const uint64_t seed = 7;
  const float zeros[2] = {0, 0};
  float numbers[4][2 * ROOM];
  uint8_t masks[ROOM];
  int32_t action = -1;
  const tbr_guided_arrays arrays = {.size = sizeof arrays,
                                    .features_capacity = 2 * ROOM,
                                    .masks_capacity = ROOM,
                                    .visits_capacity = ROOM,
                                    .policies_capacity = ROOM,
                                    .values_capacity = 1,
                                    .actions_capacity = 1,
                                    .features = numbers[0],
                                    .masks = masks,
                                    .visits = cells,
                                    .policies = numbers[1],
                                    .values = numbers[2],
                                    .actions = &action};
  tbr_guided* search = NULL;
  OK(tbr_guided_new(encoding, &view, NULL, &seed, 1, &plan, &search, &error));
  while (tbr_guided_think(search, &n, &error) == TBR_OK && n > 0) {
    OK(tbr_guided_leaves(search, &arrays, &error));
    for (int32_t at = 0; at < n * action_count; ++at) numbers[3][at] = masks[at];
    OK(tbr_guided_answer(search, numbers[3], n * action_count, zeros, n, &error));
  }
  GIVES(tbr_guided_results(search, &arrays, &error), action >= 0 && masks[action] == 1);
  tbr_guided_free(search);
}

static void ratings(void) {
  const tbr_match match = {
      .first = 0, .second = 1, .first_seats = 1, .second_seats = 1, .games = 10, .first_wins = 8};
  double elo[6];
  GIVES(tbr_ratings(&match, 1, elo, 6, &n, &error), n == 6 && elo[0] > elo[3]);
}

/* Gives the compact action that bids 2. */
static int32_t encode(const tbr_game* game, const tbr_view* view) {
  tbr_encoding* encoding = NULL;
  float features[ROOM];
  uint8_t mask[ROOM];
  int32_t compact = 0;
  OK(tbr_encoding_new(game, &encoding, &error));
  TEXT(tbr_encoding_describe(encoding, OUT), "\"action_count\"");
  GIVES(tbr_encoding_features(encoding, view, features, ROOM, &n, &error), n > 0);
  OK(tbr_encoding_compact(encoding, view, BID_2, &compact, &error));
  GIVES(tbr_encoding_mask(encoding, view, mask, ROOM, &n, &error), mask[compact] == 1);
  guide(encoding, view, n);
  GIVES(tbr_encoding_expand(encoding, view, compact, &n, &error), n == BID_2);
  tbr_encoding_free(encoding);
  return compact;
}

static void batches(const tbr_state* start, const tbr_state* state, int32_t compact) {
  const tbr_batch_plan plan = {.size = sizeof plan, .games = 2, .seed = 7};
  const int32_t flags = TBR_BATCH_FEATURES | TBR_BATCH_NO_AUTORESET;
  const int32_t slots[2] = {0, 1};
  const int32_t actions[2] = {compact, compact};
  const uint8_t active[2] = {0, 1};
  float numbers[5][2 * ROOM];
  int32_t scores[2][4];
  int32_t actors[2];
  const tbr_batch_arrays arrays = {.size = sizeof arrays};
  const tbr_batch_extras extras = {.size = sizeof extras,
                                   .features_capacity = 2 * ROOM,
                                   .scores_capacity = 4,
                                   .evaluations_capacity = 4,
                                   .last_features_capacity = 2 * ROOM,
                                   .last_scores_capacity = 4,
                                   .last_evaluations_capacity = 4,
                                   .actors_capacity = 2,
                                   .actor_rewards_capacity = 2,
                                   .features = numbers[0],
                                   .scores = scores[0],
                                   .evaluations = numbers[1],
                                   .last_features = numbers[2],
                                   .last_scores = scores[1],
                                   .last_evaluations = numbers[3],
                                   .actors = actors,
                                   .actor_rewards = numbers[4]};
  tbr_batch* batch = NULL;
  OK(tbr_batch_new_with(start, IN(""), &plan, flags, &batch, &error));
  GIVES(tbr_batch_flags(batch, &n, &error), n == 3);
  OK(tbr_batch_reset(batch, slots, 2, &error));
  OK(tbr_batch_set(batch, slots, &state, 1, &error));
  OK(tbr_batch_copy_slots(batch, slots, slots + 1, 1, &error));
  OK(tbr_batch_resample(batch, slots, 1, &error));
  GIVES(tbr_batch_observe_with(batch, &arrays, &extras, &error), scores[0][3] == 0);
  GIVES(tbr_batch_step_with(batch, actions, 2, active, &arrays, &extras, &error),
        actors[0] == TBR_OVER && actors[1] == 0 && scores[0][3] == 2);
  tbr_batch_free(batch);
}

int main(void) {
  tbr_game* game = NULL;
  tbr_state* start = NULL;
  tbr_state* state = NULL;
  tbr_record* record = NULL;
  tbr_view* view = NULL;
  OK(tbr_game_new(IN("goofspiel"), IN("cards=3"), &game, &error));
  OK(tbr_state_new(game, &start, &error));
  OK(tbr_record_new(start, &record, &error));
  games(game);
  state = serve(record);
  OK(tbr_view_new(state, 0, &view, &error));
  clients(state, view);
  bots(game, record, view);
  simulations(start);
  ratings();
  batches(start, state, encode(game, view));
  tbr_view_free(view);
  tbr_record_free(record);
  tbr_state_free(state);
  tbr_state_free(start);
  tbr_game_free(game);
  return 0;
}
