// make_corpus FOLDER: writes a folder of first inputs for each target, from real games.
#include <filesystem>
#include <fstream>

#include "fuzz.hpp"
#include "samples.hpp"
#include "support/networks.hpp"
#include "tablerules/runtime/batch.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/network.hpp"
#include "tablerules/runtime/parallel.hpp"

using namespace tablerules;

namespace {

// Of one slot, a few steps into its episode.
std::string saved_batch(const AnyState& start, Rng& rng) {
  BatchPlan plan{.seed = rng(), .turn_limit = 9, .autoreset = fuzz::one_in(2, rng)};
  plan.seats.resize(static_cast<std::size_t>(start.game().players()));
  if (fuzz::one_in(2, rng)) plan.seats.back() = Bot{Bot::Kind::easy};
  Batch batch = Batch::create(start, plan).value();
  for (int steps = fuzz::any_in({0, 12}, rng); steps > 0; --steps) {
    const std::array actions{batch.state(0).random_action(rng).value_or(0)};
    fuzz::require(!batch.step(actions, {}), "a batch takes legal actions");
  }
  return batch.save();
}

}  // namespace

int main(int argc, char** argv) {
  fuzz::require(argc == 2, "usage: make_corpus FOLDER");
  const std::filesystem::path folder = argv[1];
  Rng rng(1);
  for (std::size_t number = 0; number < 8 * game_titles().size(); ++number) {
    const auto save = [&](const char* target, const std::string& input) {
      std::filesystem::create_directories(folder / target);
      std::ofstream file(folder / target / std::to_string(number), std::ios::binary);
      fuzz::require(!(file << input).flush().fail(), "the corpus can be written");
    };
    const Record record = fuzz::any_record(rng);
    const AnyGame& game = record.end().game();
    std::string choices(512, '\0');
    for (char& choice : choices) choice = static_cast<char>(rng());

    save("options", std::string(game.title().name) + fuzz::options_of(game));
    save("actions", static_cast<char>(number) + game.lexicon().action_text(0));
    save("records", fuzz::played_on(Record(game.start()), 60, rng).text().value());
    save("journals", fuzz::played_on(Record(game.start()), 20, rng).journal());
    save("snapshots", to_json(record.end()));
    save("views", to_json(record.end().view(fuzz::any_viewer(game, rng))));
    const std::string metadata = *network_metadata(game);
    save("networks", tablerules::test::network_file(
                         metadata, tablerules::test::layers_for(metadata, 2, rng())));
    save("calls", choices);
    const AnyState start = AnyGame::create(game_titles()[number / 8].name).value().start();
    save("totals", to_json(simulate_and_watch(start, {}, number, 1, {number % 2 == 0}).value()));
    save("batches", saved_batch(start, rng));
    save("suites", number % 2 == 0 ? "startpos ;D1 20 ;D2 400 # the opening\n"
                                   : "4k3/8/8/8/8/8/8/4K2R w K - id \"a;b\"; perft 1 15\r\n");
    save("positions",
         number % 2 == 0 ? "startpos" : "r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 9");
  }
}
