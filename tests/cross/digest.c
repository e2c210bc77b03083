/* digest GAME: the digest of 20 random games on two threads, through the C ABI. It also makes a
 * secure draw, which each platform does in its own way. */
#include <inttypes.h>
#include <stdio.h>

#include "tablerules.h"

int main(int argc, char** argv) {
  const tbr_run run = {.size = sizeof run, .threads = 2, .seed = 7, .count = 20};
  tbr_error error = {.size = sizeof error};
  tbr_game* game = NULL;
  tbr_state* start = NULL;
  tbr_totals* totals = NULL;
  tbr_rng* rng = NULL;
  int32_t drawn = 0;
  uint64_t digest = 0;
  const int failed = tbr_game_new(argv[argc - 1], TBR_NUL_TERMINATED, "", 0, &game, &error) ||
                     tbr_state_new(game, &start, &error) ||
                     tbr_simulate(start, "", 0, &run, &totals, &error) ||
                     tbr_totals_digest(totals, &digest, &error) || tbr_rng_secure(&rng, &error) ||
                     tbr_rng_below(rng, 6, &drawn, &error);
  if (failed) {
    puts(error.message);
  } else {
    printf("%016" PRIx64 "\n", digest);
  }
  tbr_rng_free(rng);
  tbr_totals_free(totals);
  tbr_state_free(start);
  tbr_game_free(game);
  return failed;
}
