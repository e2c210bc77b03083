/* A lean library loads no module, but plays one that is linked. */
#include <stdio.h>

#include "tablerules.h"

const void* tbr_module_nim(void);

int main(int argc, char** argv) {
  tbr_error error = {.size = sizeof error};
  char names[64] = "";
  int32_t length = 0;
  tbr_game* game = NULL;
  tbr_state* start = NULL;
  uint64_t nodes = 0;
  tbr_module_load(argv[argc - 1], TBR_NUL_TERMINATED, names, sizeof names, &length, &error);
  puts(error.message);
  const int failed = tbr_module_register(tbr_module_nim(), names, sizeof names, &length, &error) ||
                     tbr_game_new(names, length, "", 0, &game, &error) ||
                     tbr_state_new(game, &start, &error) ||
                     tbr_state_perft(start, 3, 2, &nodes, &error);
  printf("%s has %s\n", names, nodes > 0 ? "moves" : error.message);
  tbr_state_free(start);
  tbr_game_free(game);
  return failed;
}
