// Prints the digests of each game, and what a seeded run of calls to the C ABI gives, faults
// included. Any two builds of the library must print the same.
#include <array>
#include <cstdio>
#include <functional>
#include <random>
#include <sstream>

#include "calls/caller.hpp"

namespace {

using namespace tablerules::calls;

void print_digest(const std::string& name, const char* bots, std::uint64_t games) {
  const tbr_run run{sizeof run, 2, 7, 0, games, 0, 0};
  tbr_game* game = nullptr;
  tbr_state* start = nullptr;
  tbr_totals* totals = nullptr;
  std::uint64_t digest = 0;
  tbr_game_new(name.c_str(), TBR_NUL_TERMINATED, "", 0, &game, nullptr);
  tbr_state_new(game, &start, nullptr);
  tbr_simulate(start, bots, TBR_NUL_TERMINATED, &run, &totals, nullptr);
  const tbr_status status = tbr_totals_digest(totals, &digest, nullptr);
  std::printf("%s by %s: %d %s\n", name.c_str(), bots, status, std::to_string(digest).c_str());
  tbr_totals_free(totals);
  tbr_state_free(start);
  tbr_game_free(game);
}

void print_calls(const std::string& game, unsigned seed) {
  std::mt19937 rng(seed);
  std::string choices(4000, '\0');
  for (char& choice : choices) choice = static_cast<char>(rng());
  for (Caller caller(choices, game, ""); caller.has_choices();) {
    const Function& function = caller.any_function();
    if (function.name == "tbr_rng_secure") continue;
    Call call = caller.prepare(function);
    const tbr_status status = call.run();
    const auto* error = static_cast<tbr_error*>(call.pointer("error"));
    std::printf("%s: %d %zx", std::string(function.name).c_str(), status,
                std::hash<std::string>()(call.effects()));
    if (status == TBR_OK) {
      caller.adopt(call);
    } else if (error != nullptr) {
      std::printf(" %d %s: %s", error->line, error->code, error->message);
    }
    std::puts("");
  }
}

}  // namespace

int main() {
  std::array<char, 1000> names{};
  std::int32_t length = 0;
  tbr_game_names(names.data(), names.size(), &length, nullptr);
  std::istringstream games(names.data());
  unsigned seed = 0;
  for (std::string game; games >> game;) {
    print_digest(game, "random", 20);
    print_digest(game, "easy", 1);
    for (int run = 0; run < 4; ++run) print_calls(game, ++seed);
  }
}
