// The arguments of the guided search and of the ratings.
#include <algorithm>
#include <array>
#include <cmath>

#include "calls/caller.hpp"

namespace tablerules::calls {
namespace {

// A prior for each action of each leaf that now waits.
std::vector<float> even_priors(tbr_guided* search) {
  const std::string masks = masks_of(search);
  return std::vector<float>(masks.size(), 0.5F);
}

}  // namespace

// Answers some rounds of leaves, so that the call meets a search that is under way or finished.
void Caller::guide(tbr_guided* search, std::string_view for_function) {
  const std::size_t rounds = for_function == "tbr_guided_results" && !errs() ? 1000 : below(6);
  std::int32_t leaves = 0;
  for (std::size_t round = 0; round < rounds; ++round) {
    if (tbr_guided_think(search, &leaves, nullptr) != TBR_OK || leaves == 0) break;
    const std::vector<float> priors = even_priors(search);
    const std::vector<float> values(static_cast<std::size_t>(leaves));
    tbr_guided_answer(search, priors.data(), static_cast<std::int32_t>(priors.size()),
                      values.data(), leaves, nullptr);
  }
  if (!for_function.starts_with("tbr_guided_think") && !errs())
    tbr_guided_think(search, &leaves, nullptr);
}

double Caller::real(double usual) {
  return errs() ? one_of<double>({std::nan(""), HUGE_VAL, -1, 0, 1e-300, 1e30}) : usual;
}

Word Caller::guided_answer(Call& call, std::string_view name) {
  auto* search = static_cast<tbr_guided*>(call.pointer("search"));
  std::vector<float> numbers = even_priors(search);
  if (name == "values" && !numbers.empty()) {
    std::int32_t leaves = 0;
    tbr_guided_think(search, &leaves, nullptr);
    numbers.resize(static_cast<std::size_t>(leaves));
  }
  if (errs()) numbers.push_back(0);
  if (!numbers.empty()) numbers[below(numbers.size())] = static_cast<float>(real(0.25));
  return {call.input(numbers.data(), numbers.size()), std::ssize(numbers)};
}

void* Caller::guided_list(Call& call, const Parameter& parameter) {
  if (parameter.name == "played") {
    std::array<tbr_match_game, listed_slots> games{};
    for (tbr_match_game& game : games)
      game = {below(4), number("decisions", {}), static_cast<std::uint32_t>(number("winners", {}))};
    return call.input(games.data(), games.size());
  }
  if (parameter.name == "seeds" || parameter.name == "numbers") {
    const std::array<std::uint64_t, listed_slots> seeds{below(4), below(4)};
    return call.input(seeds.data(), seeds.size());
  }
  if (parameter.name == "matches") {
    std::array<tbr_match, listed_slots> matches{};
    for (tbr_match& match : matches) {
      const auto whole = [&](int usual) { return errs() ? number("bot", {}) : usual; };
      match = {whole(0), whole(1), whole(2), whole(1), real(10), real(7)};
    }
    return call.input(matches.data(), matches.size());
  }
  std::array<void*, listed_slots> handles{};
  for (void*& each : handles) {
    if (parameter.name == "views" || below(8) == 7) each = handle({parameter.type, "root"}, false);
  }
  return call.input(handles.data(), handles.size());
}

void* Caller::guided_arrays(Call& call) {
  tbr_guided_arrays arrays{};
  arrays.size = errs() ? 4 : sizeof arrays;
  const auto give = [&]<class T>(T*& array, std::int32_t& capacity, int ample) {
    if (below(4) == 3) return;
    capacity = errs() ? 1 : ample;
    array = static_cast<T*>(call.output(sizeof(T) * static_cast<std::size_t>(capacity)));
  };
  give(arrays.features, arrays.features_capacity, 1 << 14);
  give(arrays.masks, arrays.masks_capacity, 1 << 14);
  give(arrays.visits, arrays.visits_capacity, 1 << 13);
  give(arrays.policies, arrays.policies_capacity, 1 << 13);
  give(arrays.values, arrays.values_capacity, listed_slots);
  give(arrays.actions, arrays.actions_capacity, listed_slots);
  return call.input(&arrays);
}

}  // namespace tablerules::calls
