// Every function of the C ABI, with memory running out at one allocation after another.
#include <algorithm>
#include <limits>
#include <random>

#include <gtest/gtest.h>

#include "calls/caller.hpp"
#include "fixture.hpp"
#include "memory.hpp"

namespace tablerules::test {
namespace {

using calls::Call;
using calls::Caller;

struct Sweep {
  std::string game;
  std::string options;
  bool lasts;      // memory stays out, as opposed to one allocation failing
  bool every_one;  // or else the gaps grow, since the time is the square of the allocations
};

// Runs the call until it no longer runs out, and gives the status of that last run.
tbr_status run_short_of_memory(const Call& call, const Sweep& sweep) {
  const std::string before = call.effects();
  const auto* error = static_cast<tbr_error*>(call.pointer("error"));
  for (std::int64_t first = 0;; first += sweep.every_one ? 1 : 1 + first / 2) {
    tbr_status status = TBR_OK;
    {
      const auto last = sweep.lasts ? std::numeric_limits<std::int64_t>::max() : first;
      const Shortage shortage = Shortage::of_allocations(first, last);
      status = call.run();
    }
    if (status != TBR_OUT_OF_MEMORY || !Shortage::was_felt()) return status;
    if (error != nullptr && error->size == sizeof(tbr_error)) {
      EXPECT_STREQ(error->message, "out of memory");
    }
    if (call.effects() == before) continue;
    ADD_FAILURE() << "something changed, although allocation " << first << " failed";
    return status;
  }
}

// Two callers make the same choices, and only one is short of memory. They must end up alike.
bool succeeds_alike(const calls::Function& function, const Sweep& sweep, unsigned seed) {
  std::string choices(1024, '\0');
  std::mt19937 engine(seed);
  for (char& choice : choices) choice = static_cast<char>(engine());
  Caller rich(choices, sweep.game, sweep.options);
  Caller poor(choices, sweep.game, sweep.options);
  Call expected = rich.prepare(function);
  Call actual = poor.prepare(function);

  const tbr_status status = expected.run();
  const tbr_status last = run_short_of_memory(actual, sweep);
  EXPECT_EQ(last, status);
  EXPECT_TRUE(actual.effects() == expected.effects());
  if (status == TBR_OK) rich.adopt(expected);
  if (last == TBR_OK) poor.adopt(actual);
  return status == TBR_OK;
}

void try_every_function(const Sweep& sweep) {
  for (const calls::Function& function : calls::functions()) {
    SCOPED_TRACE(std::string(function.name) + " in " + sweep.game);
    if (function.name.find("_position") != std::string_view::npos) continue;  // none of ours has it
    // The bots, the threads and the seats vary with the seed.
    const auto varies = [](const calls::Parameter& parameter) {
      return parameter.name == "run" || parameter.name == "threads" || parameter.name == "bot" ||
             parameter.type == "tbr_batch" || parameter.type == "tbr_search" ||
             parameter.type == "tbr_guided";
    };
    const bool varied = std::any_of(function.parameters.begin(), function.parameters.end(), varies);
    int wanted = varied && sweep.every_one ? 6 : 1;
    for (unsigned seed = 0; wanted > 0 && seed < 2000; ++seed) {
      if (succeeds_alike(function, sweep, seed)) --wanted;
    }
    EXPECT_EQ(wanted, 0) << "the caller could not make this call succeed";
  }
}

TEST(OutOfMemory, AtAnyOneAllocationChangesNothing) {
  try_every_function({"goofspiel", "players=2; cards=3", false, true});
}

TEST(OutOfMemory, FromAnyAllocationOnChangesNothing) {
  try_every_function({"goofspiel", "players=2; cards=3", true, true});
}

TEST(OutOfMemory, InEveryGameChangesNothing) {
  for (const std::string& game : game_names()) try_every_function({game, "", true, false});
}

}  // namespace
}  // namespace tablerules::test
