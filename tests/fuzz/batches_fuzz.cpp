// Input: a saved batch. An accepted one comes back from its text, and goes on.
#include "fuzz.hpp"
#include "tablerules/runtime/batch.hpp"

namespace tablerules::fuzz {

void test(std::string_view input) {
  Result<Batch> restored = Batch::restore(input);
  if (!accepted(restored)) return;
  Batch batch = *std::move(restored);
  if (batch.has_slow_bots()) return;  // a million iterations are allowed
  const std::string text = batch.save();
  const Result<Batch> again = Batch::restore(text);
  require(again && again->save() == text, "a batch comes back from its text", text);
  if (batch.plan().features) return;  // its actions are not ids

  Rng rng(1);
  std::vector<int> actions;
  actions.reserve(static_cast<std::size_t>(batch.plan().games));
  for (int slot = 0; slot < batch.plan().games; ++slot) {
    actions.push_back(batch.state(slot).random_action(rng).value_or(0));
  }
  const std::optional<Error> error = batch.step(actions, {});
  require(!error, "a batch takes legal actions", error ? error->message : "");
}

std::string mutate(std::string_view input, Rng& rng) { return with_a_number_changed(input, rng); }

}  // namespace tablerules::fuzz
