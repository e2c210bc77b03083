/* tablerules: the C ABI. Valid as C99 and as C++. The guide is docs/c.md.
 *
 * Statuses. A call that can fail returns a tbr_status, fills `error` if that is not NULL, and on
 * failure changes nothing else. No call aborts, prints or throws.
 *
 * Text in is UTF-8, as a pointer and a length in bytes. TBR_NUL_TERMINATED means strlen.
 *
 * Text out goes to `out`, with a NUL after it. `*length` gets its length without the NUL, even when
 * the status is TBR_SHORT_BUFFER, so (NULL, 0) asks for the size.
 *
 * Lists out do the same, with `capacity` and `*count` in elements. tbr_facts bounds every list.
 *
 * Handles. Free each with its _free function, which accepts NULL, in any order: each keeps its game
 * alive. Games, states, views, samplers and totals are immutable, and threads may share them. Any
 * other handle belongs to one thread at a time.
 *
 * Secrets. [public] marks a result that anyone may be sent, [player] one for that seat or viewer
 * alone, and [secret] one that must stay on the server. Errors are [player] for the seat that was
 * named. A handle holds what it was made from.
 */
#ifndef TABLERULES_H
#define TABLERULES_H

#include <stdint.h>

#if defined(TBR_STATIC)
#define TBR_API
#elif defined(_WIN32) && defined(TBR_BUILD)
#define TBR_API __declspec(dllexport)
#elif defined(_WIN32)
#define TBR_API __declspec(dllimport)
#else
#define TBR_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-*): this is C. */

/* Constants */

enum {
  TBR_ABI_VERSION = 3, /* rises when functions are added; none is ever changed or removed */
  TBR_NUL_TERMINATED = -1,
  TBR_MAX_PLAYERS = 8,
  TBR_HIDDEN = -32768, /* in a row: a value that this viewer may not see */
  TBR_UNBOUNDED = -1,
  TBR_ROW_SIZE = 8 /* integers in a row: a kind, its arguments, and then zeros */
};

typedef int32_t tbr_status;
enum {
  TBR_OK = 0,
  TBR_BAD_ARGUMENT = 1,
  TBR_UNKNOWN_GAME = 2,
  TBR_BAD_OPTION = 3,
  TBR_BAD_NOTATION = 4,
  TBR_ILLEGAL_MOVE = 5,
  TBR_BAD_RECORD = 6,
  TBR_BAD_SNAPSHOT = 7, /* or view, totals or network */
  TBR_NEWER_FORMAT = 8,
  TBR_OVER_LIMIT = 9,
  TBR_SHORT_BUFFER = 10,
  TBR_OUT_OF_MEMORY = 11,
  TBR_INTERNAL_ERROR = 12
};

/* Seats are numbered from 0. These stand where a seat or a viewer can. */
enum {
  TBR_CHANCE = -1,    /* mover */
  TBR_OVER = -2,      /* mover: nobody */
  TBR_SPECTATOR = -3, /* viewer: sees what every player sees */
  TBR_REFEREE = -4,   /* viewer: sees every secret */
  TBR_WHOEVER = -5    /* seat: the lowest waiting seat, or chance. Never pass it for a client. */
};

/* Vocabularies: what a row's kind indexes, in tbr_game_describe's lists of the same names. */
enum { TBR_ACTIONS = 0, TBR_EVENTS = 1, TBR_REFUSALS = 2, TBR_PROMPTS = 3 };

/* How an observation numbers the seats: as at the table, or clockwise with the viewer as 0. */
enum { TBR_BY_SEAT = 0, TBR_RELATIVE = 1 };

/* How the seats' payoffs are related: they sum to 0, to anything, or are all the same. */
enum { TBR_PAYOFF_ZERO_SUM = 0, TBR_PAYOFF_GENERAL = 1, TBR_PAYOFF_SHARED = 2 };

/* Documents that have a JSON Schema. */
enum {
  TBR_SNAPSHOT_SCHEMA = 0,
  TBR_VIEW_SCHEMA = 1, /* of a seat or a spectator */
  TBR_EVENT_SCHEMA = 2,
  TBR_DERIVED_SCHEMA = 3,
  TBR_COMPONENTS_SCHEMA = 4
};

/* Structs. Set `size` to the struct's sizeof before a call. Later releases only add at the end. */

typedef struct tbr_error {
  uint32_t size;
  tbr_status status;
  int32_t line;  /* from 1, or 0 where the input has no lines */
  char code[64]; /* the refusal's code for an illegal move, or the key of a bad option */
  char message[1024];
} tbr_error;

typedef struct tbr_facts {
  uint32_t size;
  int32_t players;
  int32_t player_ids; /* action ids from 0 are the players', and */
  int32_t chance_ids; /* these many after them are chance's */
  int32_t max_moves;  /* in one list */
  int32_t max_events; /* from one step */
  int32_t min_score;
  int32_t max_score;
  int32_t max_player_steps;
  int32_t max_chance_steps; /* or TBR_UNBOUNDED */
  int32_t observation_size;
  int32_t has_secrets;
} tbr_facts;

/* Game number i of a run depends on the seed, the bots, `rotate` and i alone. */
typedef struct tbr_run {
  uint32_t size;
  int32_t threads; /* 0 means 1 */
  uint64_t seed;
  uint64_t first;
  uint64_t count;
  int32_t rotate; /* if not 0, in game i each bot sits i seats further clockwise */
  int32_t reserved;
} tbr_run;

typedef struct tbr_game tbr_game;
typedef struct tbr_state tbr_state;
typedef struct tbr_view tbr_view;
typedef struct tbr_cursor tbr_cursor;
typedef struct tbr_rng tbr_rng;
typedef struct tbr_recall tbr_recall;
typedef struct tbr_sampler tbr_sampler;
typedef struct tbr_search tbr_search;
typedef struct tbr_record tbr_record;
typedef struct tbr_totals tbr_totals;

/* The library. All [public]. */

TBR_API int32_t tbr_abi_version(void);
/* The release, such as "1.0.0". */
TBR_API tbr_status tbr_version(char* out, int32_t capacity, int32_t* length, tbr_error* error);
/* The names of the games, separated by spaces. */
TBR_API tbr_status tbr_game_names(char* out, int32_t capacity, int32_t* length, tbr_error* error);

/* Modules: games that CMake's tablerules_add_game has built. They stay for the life of the process,
 * and adding one again changes nothing. Both give the names of its games, separated by spaces. */

/* Runs the code in the file at `path`. Never take that path from a file or a client. */
TBR_API tbr_status tbr_module_load(const char* path, int32_t path_length, char* out,
                                   int32_t capacity, int32_t* length, tbr_error* error);
/* For a module that the program links: `linked` is what its tbr_module_NAME() gives. */
TBR_API tbr_status tbr_module_register(const void* linked, char* out, int32_t capacity,
                                       int32_t* length, tbr_error* error);

/* Games. All [public]. */

/* Options are like "players=3; chain=true", and may be empty. */
TBR_API tbr_status tbr_game_new(const char* name, int32_t name_length, const char* options,
                                int32_t options_length, tbr_game** game, tbr_error* error);
TBR_API void tbr_game_free(tbr_game* game);
TBR_API tbr_status tbr_game_facts(const tbr_game* game, tbr_facts* facts, tbr_error* error);
/* What tbr_state_returns can give at an end: a TBR_PAYOFF_ kind, the least and the most. */
TBR_API tbr_status tbr_game_payoff(const tbr_game* game, int32_t* kind, double* least, double* most,
                                   tbr_error* error);
/* JSON: the title, facts, options, the four vocabularies and the observation's layout; and for
 * clients the lesson, components, tables and labels, which docs/clients.md explains. */
TBR_API tbr_status tbr_game_describe(const tbr_game* game, char* out, int32_t capacity,
                                     int32_t* length, tbr_error* error);
TBR_API tbr_status tbr_game_schema(const tbr_game* game, int32_t document, char* out,
                                   int32_t capacity, int32_t* length, tbr_error* error);

/* Actions and rows. Each result is as secret as the argument that it came from. */

TBR_API tbr_status tbr_action_parse(const tbr_game* game, const char* text, int32_t text_length,
                                    int32_t* action, tbr_error* error);
TBR_API tbr_status tbr_action_text(const tbr_game* game, int32_t action, char* out,
                                   int32_t capacity, int32_t* length, tbr_error* error);
/* Here and below, `row` is TBR_ROW_SIZE integers. */
TBR_API tbr_status tbr_action_row(const tbr_game* game, int32_t action, int32_t* row,
                                  tbr_error* error);
TBR_API tbr_status tbr_action_from_row(const tbr_game* game, const int32_t* row, int32_t* action,
                                       tbr_error* error);
TBR_API tbr_status tbr_row_text(const tbr_game* game, int32_t vocabulary, const int32_t* row,
                                char* out, int32_t capacity, int32_t* length, tbr_error* error);
TBR_API tbr_status tbr_row_json(const tbr_game* game, int32_t vocabulary, const int32_t* row,
                                char* out, int32_t capacity, int32_t* length, tbr_error* error);
/* Reads what tbr_row_json wrote. */
TBR_API tbr_status tbr_row_from_json(const tbr_game* game, int32_t vocabulary, const char* text,
                                     int32_t text_length, int32_t* row, tbr_error* error);
/* For people: what to put on an action's button, or any other row's sentence, with components by
 * their labels. `names` has a line for each seat, to stand for "player 0", or is empty. */
TBR_API tbr_status tbr_row_label(const tbr_game* game, int32_t vocabulary, const int32_t* row,
                                 const char* names, int32_t names_length, char* out,
                                 int32_t capacity, int32_t* length, tbr_error* error);

/* Messages: the game's text for the caller's own gettext. docs/translating.md has their JSON. */

/* What tbr_row_label gives, as a message. It is as secret as the row. */
TBR_API tbr_status tbr_row_message(const tbr_game* game, int32_t vocabulary, const int32_t* row,
                                   const char* names, int32_t names_length, char* out,
                                   int32_t capacity, int32_t* length, tbr_error* error);
/* [public] JSON: messages for the title, summary, lesson, seats, options and components. */
TBR_API tbr_status tbr_game_messages(const tbr_game* game, char* out, int32_t capacity,
                                     int32_t* length, tbr_error* error);

/* States. A `seat` is a player, TBR_CHANCE or TBR_WHOEVER. */

/* [secret] The start of a game. */
TBR_API tbr_status tbr_state_new(const tbr_game* game, tbr_state** state, tbr_error* error);
/* [secret] From a snapshot. Whatever loads is safe to play to its end. */
TBR_API tbr_status tbr_state_from_json(const char* text, int32_t text_length, tbr_state** state,
                                       tbr_error* error);
/* [secret] The snapshot. */
TBR_API tbr_status tbr_state_to_json(const tbr_state* state, char* out, int32_t capacity,
                                     int32_t* length, tbr_error* error);
/* [secret] A position in the game's own short form, such as FEN, in which letter case counts. A bad
 * one is TBR_BAD_SNAPSHOT. In a game with no such form, both fail with the code "no-position-text".
 */
TBR_API tbr_status tbr_state_from_position(const tbr_game* game, const char* text,
                                           int32_t text_length, tbr_state** state,
                                           tbr_error* error);
TBR_API tbr_status tbr_state_position_text(const tbr_state* state, char* out, int32_t capacity,
                                           int32_t* length, tbr_error* error);
TBR_API void tbr_state_free(tbr_state* state);
/* [public] A new handle to its game. */
TBR_API tbr_status tbr_state_game(const tbr_state* state, tbr_game** game, tbr_error* error);
/* [secret] 1 if the options and the snapshots are the same, else 0. */
TBR_API tbr_status tbr_state_equal(const tbr_state* state, const tbr_state* other, int32_t* equal,
                                   tbr_error* error);
/* [secret] For tables in memory. It may change between releases. */
TBR_API tbr_status tbr_state_hash(const tbr_state* state, uint64_t* hash, tbr_error* error);

/* [public] The lowest waiting seat, TBR_CHANCE or TBR_OVER. */
TBR_API tbr_status tbr_state_to_move(const tbr_state* state, int32_t* mover, tbr_error* error);
/* [public] Bit s is set if seat s may act now. */
TBR_API tbr_status tbr_state_waiting_for(const tbr_state* state, uint32_t* seats, tbr_error* error);
/* [public] The kind of step and its subject, as a row of TBR_PROMPTS. */
TBR_API tbr_status tbr_state_prompt(const tbr_state* state, int32_t* row, tbr_error* error);

/* These five are [player], but [secret] for chance. A seat that may not act has no actions. */
/* In rising order. */
TBR_API tbr_status tbr_state_legal(const tbr_state* state, int32_t seat, int32_t* actions,
                                   int32_t capacity, int32_t* count, tbr_error* error);
/* Parallel to the legal actions. */
TBR_API tbr_status tbr_state_weights(const tbr_state* state, int32_t seat, int32_t* weights,
                                     int32_t capacity, int32_t* count, tbr_error* error);
TBR_API tbr_status tbr_state_count(const tbr_state* state, int32_t seat, int32_t* count,
                                   tbr_error* error);
TBR_API tbr_status tbr_state_nth(const tbr_state* state, int32_t seat, int32_t n, int32_t* action,
                                 tbr_error* error);
/* Chance's action by weight, or a player's evenly. */
TBR_API tbr_status tbr_state_random_action(const tbr_state* state, int32_t seat, tbr_rng* rng,
                                           int32_t* action, tbr_error* error);

/* [player] TBR_OK or TBR_ILLEGAL_MOVE. With the latter, `refusal`, if not NULL, gets a row of
 * TBR_REFUSALS. The sentence is made only if `error` is given. */
TBR_API tbr_status tbr_state_check(const tbr_state* state, int32_t seat, int32_t action,
                                   int32_t* refusal, tbr_error* error);
/* [secret] The next state. */
TBR_API tbr_status tbr_state_apply(const tbr_state* state, int32_t seat, int32_t action,
                                   tbr_state** next, tbr_error* error);
/* [player] What that step does, as `viewer` may see it: `*count` rows of TBR_EVENTS. `capacity` is
 * in rows. [public] for TBR_SPECTATOR, and [secret] for TBR_REFEREE. Ask only about a step that is
 * really taken: the events of a bid that is merely tried reveal the others. */
TBR_API tbr_status tbr_state_events(const tbr_state* state, int32_t seat, int32_t action,
                                    int32_t viewer, int32_t* rows, int32_t capacity, int32_t* count,
                                    tbr_error* error);

/* [secret] until the game is over, since some games hide scores. One for each seat. */
TBR_API tbr_status tbr_state_scores(const tbr_state* state, int32_t* scores, int32_t capacity,
                                    int32_t* count, tbr_error* error);
/* [public] Bit s is set if seat s has won. None is before the end, or after a draw. */
TBR_API tbr_status tbr_state_winners(const tbr_state* state, uint32_t* seats, tbr_error* error);
/* [public] For each seat: 0 until the end, and then its payoff. Unless the game declares one, that
 * is its share of the win less the mean share. */
TBR_API tbr_status tbr_state_returns(const tbr_state* state, double* returns, int32_t capacity,
                                     int32_t* count, tbr_error* error);
/* [secret] The position drawn in text. */
TBR_API tbr_status tbr_state_picture(const tbr_state* state, char* out, int32_t capacity,
                                     int32_t* length, tbr_error* error);
/* [secret] The position drawn as one SVG document. */
TBR_API tbr_status tbr_state_svg(const tbr_state* state, char* out, int32_t capacity,
                                 int32_t* length, tbr_error* error);
/* [player] As tbr_view_observe, without making the view. */
TBR_API tbr_status tbr_state_observe(const tbr_state* state, int32_t viewer, int32_t frame,
                                     int16_t* cells, int32_t capacity, int32_t* count,
                                     tbr_error* error);
/* [secret] The number of sequences of exactly `depth` steps. */
TBR_API tbr_status tbr_state_perft(const tbr_state* state, int32_t depth, int32_t threads,
                                   uint64_t* nodes, tbr_error* error);

/* Views: what a seat, or TBR_SPECTATOR, knows. Every result is [player]. TBR_REFEREE's view is
 * [secret]: it has the fields of a snapshot, though its observation is the spectator's. */

TBR_API tbr_status tbr_view_new(const tbr_state* state, int32_t viewer, tbr_view** view,
                                tbr_error* error);
TBR_API tbr_status tbr_view_from_json(const char* text, int32_t text_length, tbr_view** view,
                                      tbr_error* error);
TBR_API tbr_status tbr_view_to_json(const tbr_view* view, char* out, int32_t capacity,
                                    int32_t* length, tbr_error* error);
TBR_API void tbr_view_free(tbr_view* view);
TBR_API tbr_status tbr_view_game(const tbr_view* view, tbr_game** game, tbr_error* error);
TBR_API tbr_status tbr_view_viewer(const tbr_view* view, int32_t* viewer, tbr_error* error);
TBR_API tbr_status tbr_view_equal(const tbr_view* view, const tbr_view* other, int32_t* equal,
                                  tbr_error* error);
TBR_API tbr_status tbr_view_hash(const tbr_view* view, uint64_t* hash, tbr_error* error);
TBR_API tbr_status tbr_view_to_move(const tbr_view* view, int32_t* mover, tbr_error* error);
TBR_API tbr_status tbr_view_waiting_for(const tbr_view* view, uint32_t* seats, tbr_error* error);
TBR_API tbr_status tbr_view_prompt(const tbr_view* view, int32_t* row, tbr_error* error);
TBR_API tbr_status tbr_view_legal(const tbr_view* view, int32_t* actions, int32_t capacity,
                                  int32_t* count, tbr_error* error);
TBR_API tbr_status tbr_view_check(const tbr_view* view, int32_t action, int32_t* refusal,
                                  tbr_error* error);
TBR_API tbr_status tbr_view_picture(const tbr_view* view, char* out, int32_t capacity,
                                    int32_t* length, tbr_error* error);
/* One SVG document. An element that stands for a component has data-TABLE="NAME". */
TBR_API tbr_status tbr_view_svg(const tbr_view* view, char* out, int32_t capacity, int32_t* length,
                                tbr_error* error);
/* The view as a flat array, laid out as tbr_game_describe says. */
TBR_API tbr_status tbr_view_observe(const tbr_view* view, int32_t frame, int16_t* cells,
                                    int32_t capacity, int32_t* count, tbr_error* error);
/* One for each seat, and TBR_HIDDEN where the viewer may not know it. */
TBR_API tbr_status tbr_view_scores(const tbr_view* view, int32_t* scores, int32_t capacity,
                                   int32_t* count, tbr_error* error);
TBR_API tbr_status tbr_view_winners(const tbr_view* view, uint32_t* seats, tbr_error* error);
/* JSON: the figures that follow from the view by a rule, such as the round and the pool. */
TBR_API tbr_status tbr_view_derived(const tbr_view* view, char* out, int32_t capacity,
                                    int32_t* length, tbr_error* error);
/* What the viewer's action would do: its first `*count` rows of TBR_EVENTS, up to the first thing
 * that chance or a secret decides. `capacity` is in rows. `*cost` is what the viewer pays in them.
 * `*complete` is 1 if they are all, and neither chance nor a secret has a say next. */
TBR_API tbr_status tbr_view_preview(const tbr_view* view, int32_t action, int32_t* rows,
                                    int32_t capacity, int32_t* count, int32_t* cost,
                                    int32_t* complete, tbr_error* error);

/* Cells: fields and figures as flat integers, to read them without parsing JSON. */

/* [public] JSON: the shapes of "fields", "open_fields", "derived" and "components". */
TBR_API tbr_status tbr_cells_describe(const tbr_game* game, char* out, int32_t capacity,
                                      int32_t* length, tbr_error* error);
/* [public] The figures of every component. */
TBR_API tbr_status tbr_cells_of_components(const tbr_game* game, int16_t* cells, int32_t capacity,
                                           int32_t* count, tbr_error* error);
/* These two are as secret as the view. The referee's has the shape "open_fields". */
TBR_API tbr_status tbr_cells_of_fields(const tbr_view* view, int16_t* cells, int32_t capacity,
                                       int32_t* count, tbr_error* error);
TBR_API tbr_status tbr_cells_of_derived(const tbr_view* view, int16_t* cells, int32_t capacity,
                                        int32_t* count, tbr_error* error);

/* Cursors: a working copy of a state for hot loops. All [secret]. Only _new and _to_state allocate,
 * and the making of an error's sentence. */

TBR_API tbr_status tbr_cursor_new(const tbr_state* state, tbr_cursor** cursor, tbr_error* error);
TBR_API void tbr_cursor_free(tbr_cursor* cursor);
/* The state may be of any game. */
TBR_API tbr_status tbr_cursor_set(tbr_cursor* cursor, const tbr_state* state, tbr_error* error);
TBR_API tbr_status tbr_cursor_to_state(const tbr_cursor* cursor, tbr_state** state,
                                       tbr_error* error);
/* The cursor's own position, for any tbr_state_ query; NULL for NULL. It changes with the cursor,
 * lives as long, and must not be freed. */
TBR_API const tbr_state* tbr_cursor_peek(const tbr_cursor* cursor);
TBR_API tbr_status tbr_cursor_legal(const tbr_cursor* cursor, int32_t seat, int32_t* actions,
                                    int32_t capacity, int32_t* count, tbr_error* error);
TBR_API tbr_status tbr_cursor_advance(tbr_cursor* cursor, int32_t seat, int32_t action,
                                      tbr_error* error);
/* Draws chance's actions until a player must decide or the game ends. `steps` may be NULL. */
TBR_API tbr_status tbr_cursor_advance_to_decision(tbr_cursor* cursor, tbr_rng* rng, int32_t* steps,
                                                  tbr_error* error);
/* Plays at random to the end. `steps` may be NULL. */
TBR_API tbr_status tbr_cursor_advance_to_end(tbr_cursor* cursor, tbr_rng* rng, int32_t* steps,
                                             tbr_error* error);

/* Random numbers. All [secret]. Those of a seed are the same on every platform, and a player can
 * work the seed out from its own cards. */

/* For a server: it asks the operating system for every draw. It cannot be saved or restored, and
 * its clone is another such. */
TBR_API tbr_status tbr_rng_secure(tbr_rng** rng, tbr_error* error);
TBR_API tbr_status tbr_rng_new(uint64_t seed, tbr_rng** rng, tbr_error* error);
/* The stream that tbr_simulate gives to `mover`, a seat or TBR_CHANCE, in game number `game`. */
TBR_API tbr_status tbr_rng_stream(uint64_t seed, uint64_t game, int32_t mover, tbr_rng** rng,
                                  tbr_error* error);
TBR_API tbr_status tbr_rng_clone(const tbr_rng* rng, tbr_rng** clone, tbr_error* error);
TBR_API void tbr_rng_free(tbr_rng* rng);
TBR_API tbr_status tbr_rng_save(const tbr_rng* rng, uint64_t* saved, tbr_error* error);
TBR_API tbr_status tbr_rng_restore(tbr_rng* rng, uint64_t saved, tbr_error* error);
/* An even draw from 0 to bound - 1. */
TBR_API tbr_status tbr_rng_below(tbr_rng* rng, int32_t bound, int32_t* number, tbr_error* error);

/* Recalls: what one viewer's events have told it, where a game's views forget that. One may begin
 * at any step, and must then be told every event, in order. All [player]. */

TBR_API tbr_status tbr_recall_new(const tbr_game* game, int32_t viewer, tbr_recall** recall,
                                  tbr_error* error);
TBR_API tbr_status tbr_record_recall(const tbr_record* record, int32_t viewer, tbr_recall** recall,
                                     tbr_error* error);
TBR_API void tbr_recall_free(tbr_recall* recall);
/* One row of TBR_EVENTS, as the viewer was told it. */
TBR_API tbr_status tbr_recall_remember(tbr_recall* recall, const int32_t* row, tbr_error* error);
/* The events that it has kept, which are all that it takes to make it again. `capacity` is in
 * rows. */
TBR_API tbr_status tbr_recall_events(const tbr_recall* recall, int32_t* rows, int32_t capacity,
                                     int32_t* count, tbr_error* error);

/* Samplers and bots. They work from a view, so every result is [player]. */

/* TBR_OVER_LIMIT, with the code "gave-up", if it has to search for a state that fits and stops. */
TBR_API tbr_status tbr_sampler_new(const tbr_view* view, tbr_sampler** sampler, tbr_error* error);
/* Its states also agree with the recall. One that is not this view's has the code
 * "other-recall". */
TBR_API tbr_status tbr_sampler_with_recall(const tbr_view* view, const tbr_recall* recall,
                                           tbr_sampler** sampler, tbr_error* error);
TBR_API void tbr_sampler_free(tbr_sampler* sampler);
/* A whole state whose view is the sampler's. */
TBR_API tbr_status tbr_sampler_draw(const tbr_sampler* sampler, tbr_rng* rng, tbr_state** state,
                                    tbr_error* error);

/* From now on `name` is a bot that plays by the network in this safetensors file, and "name:N" one
 * that searches N iterations with it. A name that is added again means the new network. Any thread
 * may call it. docs/networks.md has the rest. */
TBR_API tbr_status tbr_add_bot(const char* name, int32_t name_length, const uint8_t* file,
                               int32_t file_size, tbr_error* error);
/* JSON: the file's "game", "options" and "hash", and the sizes of its "layers". */
TBR_API tbr_status tbr_network_describe(const uint8_t* file, int32_t file_size, char* out,
                                        int32_t capacity, int32_t* length, tbr_error* error);

/* `bot` is "random", "easy", "normal", "hard", "skill:N", "mcts", "mcts:N" or an added one. The
 * viewer must be able to act. It takes one draw from `rng`, and does not keep it. */
TBR_API tbr_status tbr_search_new(const tbr_view* view, const char* bot, int32_t bot_length,
                                  tbr_rng* rng, tbr_search** search, tbr_error* error);
/* The same, guessing as that sampler does; or from the view alone, where it gives up. */
TBR_API tbr_status tbr_search_with_recall(const tbr_view* view, const tbr_recall* recall,
                                          const char* bot, int32_t bot_length, tbr_rng* rng,
                                          tbr_search** search, tbr_error* error);
TBR_API void tbr_search_free(tbr_search* search);
/* Before it first thinks: the most that it may take, from 256 KiB to 1 GiB, in place of 4 MiB. */
TBR_API tbr_status tbr_search_limit_memory(tbr_search* search, int64_t bytes, tbr_error* error);
/* Thinks for up to `iterations` more. It is done when `*left` is 0. Slicing never changes the
 * answer. */
TBR_API tbr_status tbr_search_run(tbr_search* search, int32_t iterations, int32_t* left,
                                  tbr_error* error);
/* The same, for as long as fits in that time, and for a moment at least. */
TBR_API tbr_status tbr_search_run_for(tbr_search* search, double milliseconds, int32_t* left,
                                      tbr_error* error);
/* The best action so far. It is always legal. */
TBR_API tbr_status tbr_search_best(const tbr_search* search, int32_t* action, tbr_error* error);
/* A JSON array of the actions that it has tried, the likeliest first. Each has its "action", its
 * "visits", its "value" from 0 to 1, and the "probability" that it is chosen. */
TBR_API tbr_status tbr_search_stats(const tbr_search* search, char* out, int32_t capacity,
                                    int32_t* length, tbr_error* error);
/* JSON: the first "action" of those, and why, as English "text" and as a "message". `names` is as
 * for tbr_row_label. */
TBR_API tbr_status tbr_search_hint(const tbr_search* search, const char* names,
                                   int32_t names_length, char* out, int32_t capacity,
                                   int32_t* length, tbr_error* error);

/* Records: a game and its steps. All [secret], unless marked. */

TBR_API tbr_status tbr_record_new(const tbr_state* start, tbr_record** record, tbr_error* error);
/* Takes the bytes of a record or a journal, in UTF-8 or UTF-16. */
TBR_API tbr_status tbr_record_parse(const char* text, int32_t text_length, tbr_record** record,
                                    tbr_error* error);
TBR_API void tbr_record_free(tbr_record* record);
/* Seats may bid in any order. A bid joins the actions once the lower seats' bids are in. */
TBR_API tbr_status tbr_record_append(tbr_record* record, int32_t seat, int32_t action,
                                     tbr_error* error);
/* Fails while a bid is ahead of its turn, which only a journal can say. */
TBR_API tbr_status tbr_record_text(const tbr_record* record, char* out, int32_t capacity,
                                   int32_t* length, tbr_error* error);
TBR_API tbr_status tbr_record_start(const tbr_record* record, tbr_state** state, tbr_error* error);
TBR_API tbr_status tbr_record_end(const tbr_record* record, tbr_state** state, tbr_error* error);
TBR_API tbr_status tbr_record_actions(const tbr_record* record, int32_t* actions, int32_t capacity,
                                      int32_t* count, tbr_error* error);
/* A header line of the embedder's. `key` begins with "x-". */
TBR_API tbr_status tbr_record_add_note(tbr_record* record, const char* key, int32_t key_length,
                                       const char* value, int32_t value_length, tbr_error* error);
/* A line "key: value\n" for each note. */
TBR_API tbr_status tbr_record_notes(const tbr_record* record, char* out, int32_t capacity,
                                    int32_t* length, tbr_error* error);

/* A record for a server. The guide is docs/servers.md. */

/* [player] The number of actions that a seat, or chance, has ever made. Undo does not lower it. */
TBR_API tbr_status tbr_record_ticket(const tbr_record* record, int32_t seat, int32_t* ticket,
                                     tbr_error* error);
/* A ticket other than the seat's current one is TBR_ILLEGAL_MOVE, with the code "stale-ticket".
 * `note` is one line of the embedder's, and may be empty. */
TBR_API tbr_status tbr_record_append_with_ticket(tbr_record* record, int32_t seat, int32_t action,
                                                 int32_t ticket, const char* note,
                                                 int32_t note_length, tbr_error* error);
/* Undoes all but the first steps. The journal gains a line. */
TBR_API tbr_status tbr_record_truncate(tbr_record* record, int32_t steps, tbr_error* error);
/* The steps to keep so as to take back that seat's last one. It is -1 if the seat has none, if
 * chance has acted since, or if that step or a later one has shown anyone a secret. */
TBR_API tbr_status tbr_record_fair_undo(const tbr_record* record, int32_t seat, int32_t* steps,
                                        tbr_error* error);
/* Text that only grows. */
TBR_API tbr_status tbr_record_journal(const tbr_record* record, char* out, int32_t capacity,
                                      int32_t* length, tbr_error* error);
/* What the journal has gained since the record last came to have `since` steps. */
TBR_API tbr_status tbr_record_journal_since(const tbr_record* record, int32_t since, char* out,
                                            int32_t capacity, int32_t* length, tbr_error* error);
/* Drops a journal's torn last line, which tbr_record_parse refuses with the code "torn-line". */
TBR_API tbr_status tbr_record_recover(const char* text, int32_t text_length, tbr_record** record,
                                      tbr_error* error);
/* [public] */
TBR_API tbr_status tbr_record_step_count(const tbr_record* record, int32_t* steps,
                                         tbr_error* error);
/* A seat and an action for each step after the first `since`, in the order of arrival. `capacity`
 * and `*count` are in integers. */
TBR_API tbr_status tbr_record_steps(const tbr_record* record, int32_t since, int32_t* cells,
                                    int32_t capacity, int32_t* count, tbr_error* error);
TBR_API tbr_status tbr_record_step_note(const tbr_record* record, int32_t step, char* out,
                                        int32_t capacity, int32_t* length, tbr_error* error);
TBR_API tbr_status tbr_record_state_at(const tbr_record* record, int32_t steps, tbr_state** state,
                                       tbr_error* error);
/* [player] For each step after the first `since`, a number of events and then that many rows.
 * `capacity` and `*count` are in integers. */
TBR_API tbr_status tbr_record_events(const tbr_record* record, int32_t viewer, int32_t since,
                                     int32_t* cells, int32_t capacity, int32_t* count,
                                     tbr_error* error);

/* A record's review. The guide is docs/clients.md. `seats` has a bit for each seat whose moves are
 * judged, with up to 10,000 `iterations` for each move, or 0 for 200. */

/* JSON: each seat's "chances" to win after each number of steps, their "graph" as SVG, and the
 * costliest "mistakes". `names` is as for tbr_row_label. The record keeps the work, so only the
 * first call takes seconds. */
TBR_API tbr_status tbr_record_review(tbr_record* record, uint32_t seats, int32_t iterations,
                                     const char* names, int32_t names_length, char* out,
                                     int32_t capacity, int32_t* length, tbr_error* error);
/* Does up to so many pieces of that work ahead, about one for each step. Slicing never changes the
 * review. */
TBR_API tbr_status tbr_record_prepare_review(tbr_record* record, uint32_t seats, int32_t iterations,
                                             int32_t pieces, int32_t* left, tbr_error* error);

/* Simulation. All are as secret as `start`. */

/* `bots` is a list such as "mcts,random", by seat; or one bot for all; or empty for all random. To
 * show progress or stay interruptible, simulate ranges and add their totals. */
TBR_API tbr_status tbr_simulate(const tbr_state* start, const char* bots, int32_t bots_length,
                                const tbr_run* run, tbr_totals** totals, tbr_error* error);
/* The same games, several times more slowly. Their report also has "details": lead changes, and how
 * often those who took an action or met an event went on to win. */
TBR_API tbr_status tbr_simulate_in_detail(const tbr_state* start, const char* bots,
                                          int32_t bots_length, const tbr_run* run,
                                          tbr_totals** totals, tbr_error* error);
/* The record of game number run->first. */
TBR_API tbr_status tbr_simulate_record(const tbr_state* start, const char* bots,
                                       int32_t bots_length, const tbr_run* run, tbr_record** record,
                                       tbr_error* error);
/* The totals of a finished game that the caller played, as game number run->first. Here and in a
 * report, "own", "own:2" and so on name the caller's bots. "own:2=greedy" also gives one a
 * name, which its totals keep. */
TBR_API tbr_status tbr_record_totals(const tbr_record* record, const char* bots,
                                     int32_t bots_length, const tbr_run* run, tbr_totals** totals,
                                     tbr_error* error);
TBR_API void tbr_totals_free(tbr_totals* totals);
/* Totals that share a game, or differ in more than their seeds, are TBR_BAD_ARGUMENT. */
TBR_API tbr_status tbr_totals_add(const tbr_totals* totals, const tbr_totals* other,
                                  tbr_totals** sum, tbr_error* error);
TBR_API tbr_status tbr_totals_digest(const tbr_totals* totals, uint64_t* digest, tbr_error* error);
TBR_API tbr_status tbr_totals_to_json(const tbr_totals* totals, char* out, int32_t capacity,
                                      int32_t* length, tbr_error* error);
TBR_API tbr_status tbr_totals_from_json(const char* text, int32_t text_length, tbr_totals** totals,
                                        tbr_error* error);
/* A report for a designer, as JSON: wins with confidence intervals, scores, lengths, actions and
 * events. Pass the `bots` and `run` that made the totals; the run's range and threads are ignored.
 * Totals of another game, other options or other bots are TBR_BAD_ARGUMENT. */
TBR_API tbr_status tbr_totals_report(const tbr_totals* totals, const tbr_game* game,
                                     const char* bots, int32_t bots_length, const tbr_run* run,
                                     char* out, int32_t capacity, int32_t* length,
                                     tbr_error* error);

/* Batches: many games stepped in one call, for learners. The guide is docs/learning.md. All are
 * [secret], but a row of observations or masks is [player] for the seat in to_move. */

enum { TBR_MAX_BATCH_GAMES = 65536 };

/* Episode k of slot j is game number k * games + j of the seed, as tbr_simulate numbers them. */
typedef struct tbr_batch_plan {
  uint32_t size;
  int32_t games; /* from 1 to TBR_MAX_BATCH_GAMES */
  uint64_t seed;
  int32_t threads;    /* 0 means 1. It never changes a result. */
  int32_t rotate;     /* if not 0, in game i everyone sits i seats further clockwise */
  int32_t turn_limit; /* the caller's actions in an episode, or 0 for no limit */
  int32_t frame;      /* of the observations */
} tbr_batch_plan;

/* The caller's arrays, with a row for each slot. One that is NULL, with capacity 0, is not written.
 * The first three tell of the decision that now waits, which after an ending is in a new episode.
 */
typedef struct tbr_batch_arrays {
  uint32_t size;
  int32_t observations_capacity; /* each in elements */
  int32_t masks_capacity;
  int32_t to_move_capacity;
  int32_t rewards_capacity;
  int32_t terminated_capacity;
  int32_t truncated_capacity;
  int32_t last_observations_capacity;
  int16_t* observations; /* rows of observation_size, as the seat to move sees it */
  uint8_t* masks;        /* rows of player_ids: 1 where the action is legal */
  int32_t* to_move;      /* TBR_OVER if the game ended before the caller's first turn */
  float* rewards;        /* rows of players: the returns where terminated, and else 0 */
  uint8_t* terminated;   /* the game ended */
  uint8_t* truncated;    /* it did not, but the turn limit was reached */
  /* Written only in the rows of those two: the end as the seat that just acted sees it, or the
   * decision that was cut off. */
  int16_t* last_observations;
} tbr_batch_arrays;

typedef struct tbr_batch tbr_batch;

/* `seats` is a list such as "agent,random,mcts", where "agent" is the caller; or empty for the
 * caller in every seat. Each episode begins at `start`. */
TBR_API tbr_status tbr_batch_new(const tbr_state* start, const char* seats, int32_t seats_length,
                                 const tbr_batch_plan* plan, tbr_batch** batch, tbr_error* error);
TBR_API tbr_status tbr_batch_clone(const tbr_batch* batch, tbr_batch** clone, tbr_error* error);
TBR_API void tbr_batch_free(tbr_batch* batch);
/* Lines of JSON that hold everything but the number of threads. */
TBR_API tbr_status tbr_batch_save(const tbr_batch* batch, char* out, int32_t capacity,
                                  int32_t* length, tbr_error* error);
TBR_API tbr_status tbr_batch_restore(const char* text, int32_t text_length, int32_t threads,
                                     tbr_batch** batch, tbr_error* error);
TBR_API tbr_status tbr_batch_games(const tbr_batch* batch, int32_t* games, tbr_error* error);
/* A new handle to the position in a slot, from 0. */
TBR_API tbr_status tbr_batch_state(const tbr_batch* batch, int32_t slot, tbr_state** state,
                                   tbr_error* error);
TBR_API tbr_status tbr_batch_game_number(const tbr_batch* batch, int32_t slot, uint64_t* number,
                                         tbr_error* error);
/* Writes the waiting decisions, with zero rewards and flags. */
TBR_API tbr_status tbr_batch_observe(tbr_batch* batch, const tbr_batch_arrays* arrays,
                                     tbr_error* error);
/* Applies one action in each slot, plays chance and the bots up to the caller's next decision, and
 * restarts what has ended. The action of a slot at TBR_OVER is ignored. An illegal action's error
 * names its slot, and nothing changes. Only search bots allocate, and a long episode in a game
 * that rewards memory. */
TBR_API tbr_status tbr_batch_step(tbr_batch* batch, const int32_t* actions, int32_t count,
                                  const tbr_batch_arrays* arrays, tbr_error* error);

/* Encodings: a game for a network, as features from 0 to 1 and compact actions, both from the
 * viewer's side of the table. Threads may share one. What comes from a view is [player]. */

typedef struct tbr_encoding tbr_encoding;

TBR_API tbr_status tbr_encoding_new(const tbr_game* game, tbr_encoding** encoding,
                                    tbr_error* error);
TBR_API void tbr_encoding_free(tbr_encoding* encoding);
/* [public] JSON: "feature_size", "action_count", and the layout of the "features". */
TBR_API tbr_status tbr_encoding_describe(const tbr_encoding* encoding, char* out, int32_t capacity,
                                         int32_t* length, tbr_error* error);
TBR_API tbr_status tbr_encoding_features(const tbr_encoding* encoding, const tbr_view* view,
                                         float* features, int32_t capacity, int32_t* count,
                                         tbr_error* error);
/* Over the compact actions: 1 where the viewer may take it. */
TBR_API tbr_status tbr_encoding_mask(const tbr_encoding* encoding, const tbr_view* view,
                                     uint8_t* mask, int32_t capacity, int32_t* count,
                                     tbr_error* error);
/* From an id to a compact action, and back. It must be legal for the viewer. */
TBR_API tbr_status tbr_encoding_compact(const tbr_encoding* encoding, const tbr_view* view,
                                        int32_t action, int32_t* compact, tbr_error* error);
TBR_API tbr_status tbr_encoding_expand(const tbr_encoding* encoding, const tbr_view* view,
                                       int32_t compact, int32_t* action, tbr_error* error);

/* Learners. From here on, only the Python binding follows. */

/* [public] JSON: the "__metadata__" that the file of a network for this game must have. */
TBR_API tbr_status tbr_network_metadata(const tbr_game* game, char* out, int32_t capacity,
                                        int32_t* length, tbr_error* error);

/* A batch's flags, to be added together. */
enum {
  TBR_BATCH_FEATURES = 1, /* the encoding gives the features, and numbers masks and actions */
  /* A slot stops at the end of its episode. It is then at TBR_OVER, and keeps its flag and its last
   * observation, but gives its rewards only once. */
  TBR_BATCH_NO_AUTORESET = 2,
  /* Nothing is played yet: each slot is stopped, as if truncated, until it is reset. So all the
   * bots' thinking is in calls that can be cancelled. tbr_batch_flags leaves this one out. */
  TBR_BATCH_STOPPED = 4
};

/* More arrays, under the same terms as tbr_batch_arrays. The first three tell of the decision that
 * now waits, and the next three tell the same in the rows that have ended. */
typedef struct tbr_batch_extras {
  uint32_t size;
  int32_t features_capacity;
  int32_t scores_capacity;
  int32_t evaluations_capacity;
  int32_t last_features_capacity;
  int32_t last_scores_capacity;
  int32_t last_evaluations_capacity;
  int32_t actors_capacity;
  int32_t actor_rewards_capacity;
  int32_t reserved;
  float* features;    /* rows of the encoding's feature_size */
  int32_t* scores;    /* rows of players */
  float* evaluations; /* rows of players: the game's guess at the returns, or 0 */
  float* last_features;
  int32_t* last_scores;
  float* last_evaluations;
  int32_t* actors;      /* the seat that acted, or TBR_OVER if the slot sat out */
  float* actor_rewards; /* that seat's reward */
  uint8_t* last_masks;  /* of the last observations, and so empty at a game's end */
  int32_t last_masks_capacity;
  int32_t reserved_2;
} tbr_batch_extras;

/* These three are as their namesakes. `extras` and `active` may be NULL. A slot whose `active` is 0
 * sits the step out. */
TBR_API tbr_status tbr_batch_new_with(const tbr_state* start, const char* seats,
                                      int32_t seats_length, const tbr_batch_plan* plan,
                                      int32_t flags, tbr_batch** batch, tbr_error* error);
TBR_API tbr_status tbr_batch_observe_with(tbr_batch* batch, const tbr_batch_arrays* arrays,
                                          const tbr_batch_extras* extras, tbr_error* error);
TBR_API tbr_status tbr_batch_step_with(tbr_batch* batch, const int32_t* actions, int32_t count,
                                       const uint8_t* active, const tbr_batch_arrays* arrays,
                                       const tbr_batch_extras* extras, tbr_error* error);
TBR_API tbr_status tbr_batch_flags(const tbr_batch* batch, int32_t* flags, tbr_error* error);
/* The plan as JSON, as a saved batch begins: "games", "seed" as text, "seats" and so on. */
TBR_API tbr_status tbr_batch_describe(const tbr_batch* batch, char* out, int32_t capacity,
                                      int32_t* length, tbr_error* error);

/* The caller's own bots, which `seats` names "own:1", "own:2" and so on. Any call that plays also
 * stops where one is to move. This gives their actions, for slots in rising order, and plays on. It
 * writes only the new decisions and endings, so once no such bot is left to move, the arrays are as
 * if the library had played them. */
TBR_API tbr_status tbr_batch_answer(tbr_batch* batch, const int32_t* chosen, const int32_t* actions,
                                    int32_t count, const tbr_batch_arrays* arrays,
                                    const tbr_batch_extras* extras, tbr_error* error);
/* What a slot's mover has been told in this episode. */
TBR_API tbr_status tbr_batch_recall(tbr_batch* batch, int32_t slot, tbr_recall** recall,
                                    tbr_error* error);
/* New luck from the stream of a slot's mover. */
TBR_API tbr_status tbr_batch_fork_rng(tbr_batch* batch, int32_t slot, tbr_rng** rng,
                                      tbr_error* error);

/* Steering. Every list has `count` elements, and no array is written. */
/* Begins the next episodes of the chosen slots. */
TBR_API tbr_status tbr_batch_reset(tbr_batch* batch, const int32_t* chosen, int32_t count,
                                   tbr_error* error);
/* Each begins the game of that number and seed, at `start`, or at the batch's own if it is NULL. */
TBR_API tbr_status tbr_batch_reset_to(tbr_batch* batch, const int32_t* chosen,
                                      const uint64_t* seeds, const uint64_t* numbers, int32_t count,
                                      const tbr_state* start, tbr_error* error);
/* Their episodes begin anew at these states, and play on to the caller's first decision. */
TBR_API tbr_status tbr_batch_set(tbr_batch* batch, const int32_t* chosen,
                                 const tbr_state* const* states, int32_t count, tbr_error* error);
/* Each takes over the episode that its source was in, with luck of its own. */
TBR_API tbr_status tbr_batch_copy_slots(tbr_batch* batch, const int32_t* sources,
                                        const int32_t* chosen, int32_t count, tbr_error* error);
/* Draws afresh whatever their movers cannot see, in keeping with what those have seen before. */
TBR_API tbr_status tbr_batch_resample(tbr_batch* batch, const int32_t* chosen, int32_t count,
                                      tbr_error* error);

/* 1 if its bots may think for long, and 0 if they only draw from a game's policy or at random. */
TBR_API tbr_status tbr_batch_has_slow_bots(const tbr_batch* batch, int32_t* slow, tbr_error* error);
/* Any thread may call this, even while another uses the batch. From then on, a call that plays
 * slow bots or retraces a recall gives up at once: TBR_OVER_LIMIT, with the code "cancelled". A
 * clone works again. */
TBR_API tbr_status tbr_batch_cancel(tbr_batch* batch, tbr_error* error);

/* Guided searches: the bots' search over many decisions at once, guided by the caller's network.
 * Call _think, _leaves and _answer in turn until _think gives 0, and then _results. All actions are
 * compact. A root's leaves and results come from its view and recall alone, and are [player]. */

typedef struct tbr_guided_plan {
  uint32_t size;
  int32_t iterations; /* for each root; all together must fit in an estimated 4 GiB */
  int32_t threads;    /* 0 means 1. It never changes a result. */
  int32_t reserved;
  double exploration; /* PUCT's constant, for values from 0 to 1. 0 means 1.4. */
  double noise;       /* the scale of the Gumbel noise on a root's log priors */
  double temperature; /* above 0, actions are drawn from the policies to the power of 1 / this */
} tbr_guided_plan;

/* Under the same terms as tbr_batch_arrays. Leaves have only the first two. In the results of a
 * viewer who may not act, the action is -1 and all else but the features is 0. */
typedef struct tbr_guided_arrays {
  uint32_t size;
  int32_t features_capacity;
  int32_t masks_capacity;
  int32_t visits_capacity;
  int32_t policies_capacity;
  int32_t values_capacity;
  int32_t actions_capacity;
  int32_t reserved;
  float* features; /* rows of feature_size; a root's are from before any sealed bid */
  uint8_t* masks;  /* rows of action_count, as are the next two */
  int32_t* visits;
  float* policies; /* the priors as the search has improved them */
  float* values;   /* the return that the viewer can expect */
  int32_t* actions;
} tbr_guided_arrays;

typedef struct tbr_guided tbr_guided;

/* Each list has `count` elements, one for each root. `recalls`, or any of them, may be NULL. */
TBR_API tbr_status tbr_guided_new(const tbr_encoding* encoding, const tbr_view* const* views,
                                  const tbr_recall* const* recalls, const uint64_t* seeds,
                                  int32_t count, const tbr_guided_plan* plan, tbr_guided** search,
                                  tbr_error* error);
TBR_API tbr_status tbr_guided_clone(const tbr_guided* search, tbr_guided** clone, tbr_error* error);
TBR_API void tbr_guided_free(tbr_guided* search);
/* Searches on as far as it can, and gives the number of leaves that then wait for the network.
 * There is at most one for each seat of each root. */
TBR_API tbr_status tbr_guided_think(tbr_guided* search, int32_t* leaves, tbr_error* error);
/* The same, but it gives -1 if the time runs out first. Each call gets further, and no result
 * depends on where they stopped. */
TBR_API tbr_status tbr_guided_think_for(tbr_guided* search, double milliseconds, int32_t* leaves,
                                        tbr_error* error);
/* Writes a row for each leaf: a decision as its decider sees it. */
TBR_API tbr_status tbr_guided_leaves(tbr_guided* search, const tbr_guided_arrays* arrays,
                                     tbr_error* error);
/* For each leaf, a row of probabilities, of which only the legal actions' count; and the expected
 * returns, clockwise from its decider. The decider's alone will do, but for TBR_PAYOFF_GENERAL. */
TBR_API tbr_status tbr_guided_answer(tbr_guided* search, const float* priors, int32_t priors_count,
                                     const float* values, int32_t values_count, tbr_error* error);
/* Writes a row for each root. */
TBR_API tbr_status tbr_guided_results(tbr_guided* search, const tbr_guided_arrays* arrays,
                                      tbr_error* error);

/* Ratings */

/* Games in which two bots, numbered from 0, held all the seats. It comes in lists, so it has no
 * size and will never grow. */
typedef struct tbr_match {
  int32_t first;
  int32_t second;
  int32_t first_seats;
  int32_t second_seats;
  double games;
  double first_wins; /* with its seats' share of each draw */
} tbr_match;

/* [public] The ratings of `tablerules tournament`, three numbers for each bot: its Elo rating, and
 * the ends of the 95% interval. Every bot must have met every other. */
TBR_API tbr_status tbr_ratings(const tbr_match* matches, int32_t matches_count, double* ratings,
                               int32_t capacity, int32_t* count, tbr_error* error);

/* How a game of a tournament went, from the end of its opening. It comes in lists, so it has no
 * size and will never grow. */
typedef struct tbr_match_game {
  uint64_t hash; /* any hash of its actions */
  int32_t decisions;
  uint32_t winners; /* a bit for each seat */
} tbr_match_game;

/* [secret] Runs `tablerules tournament`, with the caller playing the games; see docs/reports.md.
 * `names` has a line for each bot, and a match has run->count games. The JSON is {"to_play": [...]}
 * until `played` has every game that was asked for, in order, and then the result. */
TBR_API tbr_status tbr_tournament(const tbr_state* start, const char* names, int32_t names_length,
                                  const tbr_run* run, const tbr_match_game* played,
                                  int32_t played_count, char* out, int32_t capacity,
                                  int32_t* length, tbr_error* error);

/* NOLINTEND(modernize-*) */

#ifdef __cplusplus
}
#endif

#endif
