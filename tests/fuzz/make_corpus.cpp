// make_corpus FOLDER: writes a folder of first inputs for each target, from real games.
#include <filesystem>
#include <fstream>

#include "fuzz.hpp"
#include "samples.hpp"
#include "support/networks.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/network.hpp"

using namespace tablerules;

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
    save("positions",
         number % 2 == 0 ? "startpos" : "r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 9");
  }
}
