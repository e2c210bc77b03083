// Input: a journal. What is recovered must come back whole from its own journal, and agree with a
// replay of its steps.
#include "fuzz.hpp"
#include "samples.hpp"

namespace tablerules::fuzz {

void test(std::string_view input) {
  const Result<Record> record = Record::recover(input);
  const Result<Record> strict = Record::parse(input);
  if (!accepted(record)) return require(!accepted(strict), "whatever parses is recovered");
  const std::string journal = record->journal();
  require(accepted(strict) ? strict->journal() == journal : strict.error().code == "torn-line",
          "recovering only drops a torn line");

  const Result<Record> again = Record::parse(journal);
  require(again.has_value(), "what is written can be read", again ? "" : again.error().message);
  require(again->journal() == journal && again->steps() == record->steps() &&
              again->notes() == record->notes(),
          "a record comes back from its journal");

  Record replay(record->start());
  for (const Record::Step& step : record->steps()) {
    require(record->state_at(replay.steps().size()).value() == replay.end(), "the past is kept");
    require(!replay.append(step.action, step.seat), "each step is legal");
  }
  require(replay.end() == record->end() && replay.actions() == record->actions(),
          "undo leaves nothing behind");
}

std::string mutate(std::string_view input, Rng& rng) {
  const Result<Record> parsed = Record::recover(input);
  Record record = parsed ? *parsed : Record(any_game(rng).start());
  for (int changes = any_in({0, 30}, rng); changes > 0; --changes) {
    const PlayerSet waiting = record.end().waiting_for();
    const Player seat = waiting.empty() ? Player::chance : random_element(rng, waiting);
    if (const std::optional<int> action = record.end().random_action(rng, seat)) {
      (void)record.append(*action, seat, {}, one_in(4, rng) ? mutate_bytes("20:15; # 7") : "");
    }
    if (one_in(60, rng)) (void)record.add_note({"x-name", mutate_bytes("Zoë #2;")});
    if (one_in(60, rng) && !record.steps().empty()) {
      require(!record.truncate(any_index(record.steps(), rng)), "any step can be undone");
    }
  }
  const std::string text = record.journal();
  if (one_in(4, rng)) return text.substr(0, any_index(text, rng));
  return one_in(4, rng) ? text : with_a_line_changed(text, rng);
}

}  // namespace tablerules::fuzz
