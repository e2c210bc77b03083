// Input: a record. An accepted one must come back whole from the text that it is written as.
#include "fuzz.hpp"
#include "samples.hpp"

namespace tablerules::fuzz {
namespace {

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string wide = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : text) wide += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return wide;
}

}  // namespace

void test(std::string_view input) {
  const Result<Record> record = parse_record_or_snapshot(input);
  if (!accepted(record) || !record->text()) return;  // a journal may end on an early bid
  const Result<Record> again = Record::parse(record->text().value());
  require(again.has_value(), "what is written can be read", again ? "" : again.error().message);
  require(again->start() == record->start() && again->actions() == record->actions() &&
              again->notes() == record->notes() && again->end() == record->end(),
          "a record comes back from its text");
}

std::string mutate(std::string_view input, Rng& rng) {
  const Result<Record> parsed = Record::parse(input);
  Record record = parsed && parsed->text() ? *parsed : Record(any_game(rng).start());
  if (one_in(8, rng)) record = Record(tampered(record.end(), rng));
  if (one_in(8, rng)) (void)record.add_note({mutate_bytes("x-name"), mutate_bytes("Zoë #2")});
  const std::string text = played_on(record, any_in({0, 20}, rng), rng).text().value();
  if (one_in(8, rng)) return as_utf16(text, one_in(2, rng));
  return one_in(4, rng) ? text : with_a_line_changed(text, rng);
}

}  // namespace tablerules::fuzz
