// Input: a game's name, a semicolon, and its options. An accepted game is played.
#include "fuzz.hpp"
#include "promises.hpp"
#include "samples.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::fuzz {
namespace {

Result<AnyGame> create(std::string_view input) {
  const std::size_t end = std::min(input.find(';'), input.size());
  return AnyGame::create(input.substr(0, end), input.substr(end));
}

}  // namespace

void test(std::string_view input) {
  const Result<AnyGame> game = create(input);
  if (!accepted(game)) return;
  const AnyState start = game->start();
  const Result<Record> again = Record::parse(Record(start).text().value());
  require(again && again->start() == start, "options come back from a record");
  require(state_from_json(to_json(start)).value() == start, "options come back from a snapshot");
  check_play(start);
}

std::string mutate(std::string_view input, Rng& rng) {
  const Result<AnyGame> parsed = create(input);
  const AnyGame game = parsed ? *parsed : any_game(rng);
  const std::string changed = any_of(game.options(), rng).name;
  std::string text(game.title().name);
  for (const Option& option : game.options()) {
    if (option.name == changed && one_in(2, rng)) {
      text += ';' + any_setting(option, rng);
    } else {
      text += ';' + option.name + '=';
      text += option.name == changed ? mutate_bytes(option.value) : option.value;
    }
  }
  return text;
}

}  // namespace tablerules::fuzz
