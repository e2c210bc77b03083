/* A game loop in C99: plays any game at random, and tells what seat 0 sees happen. */
#include <stdio.h>
#include <stdlib.h>

#include "tablerules.h"

static tbr_error error = {.size = sizeof error};

static void check(tbr_status status) {
  if (status == TBR_OK) return;
  fprintf(stderr, "%s\n", error.message);
  exit(1);
}

int main(int argc, char** argv) {
  const char* name = argc > 1 ? argv[1] : "turn-the-tide";
  tbr_game* game = NULL;
  tbr_state* state = NULL;
  tbr_rng* rng = NULL;
  tbr_facts facts = {.size = sizeof facts};
  check(tbr_game_new(name, TBR_NUL_TERMINATED, NULL, 0, &game, &error));
  check(tbr_game_facts(game, &facts, &error));
  check(tbr_state_new(game, &state, &error));
  check(tbr_rng_secure(&rng, &error)); /* a player could work out a seed from its own cards */

  int32_t* actions = calloc((size_t)facts.max_moves, sizeof(int32_t));
  int32_t(*events)[TBR_ROW_SIZE] = calloc((size_t)facts.max_events, sizeof *events);
  char text[4096];
  int32_t length = 0;

  for (;;) {
    int32_t seat = 0;
    int32_t count = 0;
    int32_t action = 0;
    check(tbr_state_to_move(state, &seat, &error));
    if (seat == TBR_OVER) break;
    if (seat == TBR_CHANCE) {
      check(tbr_state_random_action(state, seat, rng, &action, &error));
    } else {
      int32_t choice = 0;
      check(tbr_state_legal(state, seat, actions, facts.max_moves, &count, &error));
      check(tbr_rng_below(rng, count, &choice, &error));
      action = actions[choice];
    }

    check(tbr_state_events(state, seat, action, 0, events[0], facts.max_events, &count, &error));
    for (int32_t i = 0; i < count; ++i) {
      check(tbr_row_text(game, TBR_EVENTS, events[i], text, sizeof text, &length, &error));
      puts(text);
    }

    tbr_state* next = NULL;
    check(tbr_state_apply(state, seat, action, &next, &error));
    tbr_state_free(state);
    state = next;
  }

  check(tbr_state_picture(state, text, sizeof text, &length, &error));
  fputs(text, stdout);
  free(events);
  free(actions);
  tbr_rng_free(rng);
  tbr_state_free(state);
  tbr_game_free(game);
  return 0;
}
