// Input: a byte that picks a position, and then an action's text, which is tried there; or
// an event's JSON.
#include "fuzz.hpp"
#include "samples.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::fuzz {
namespace {

const AnyState& position(char byte) {
  static std::array<std::optional<AnyState>, 256> positions;
  const auto index = static_cast<unsigned char>(byte);
  Rng rng(index);
  std::optional<AnyState>& known = positions[index];
  return known ? *known : known.emplace(any_record(rng).end());
}

void test_event(const AnyGame& game, std::string_view json) {
  const Vocabulary& events = game.lexicon().events();
  const Result<Row> row = row_from_json(events, json);
  if (!accepted(row)) return;
  require(events.contains(*row), "an event that is read is in the vocabulary");
  require(row_from_json(events, to_json(events, *row)).value() == *row,
          "an event comes back from its JSON");
  require(!game.guide().row_label(events, *row).empty(), "an event has a sentence");
}

std::string any_event(const AnyState& state, Rng& rng) {
  const std::optional<int> action = state.random_action(rng);
  if (!action) return "{}";
  const std::vector<Row> rows = state.events(*action, Player{0}).value();
  return rows.empty() ? "{}" : to_json(state.game().lexicon().events(), rows.front());
}

}  // namespace

void test(std::string_view input) {
  if (input.empty()) return;
  const AnyState& state = position(input[0]);
  if (input.substr(1).starts_with('{')) return test_event(state.game(), input.substr(1));
  const Lexicon& lexicon = state.game().lexicon();
  const Result<int> action = lexicon.parse_action(input.substr(1));
  if (!accepted(action)) return;
  require(lexicon.parse_action(lexicon.action_text(*action)).value() == *action,
          "an action comes back from its text");

  for (int number = to_int(Player::chance); number < state.game().players(); ++number) {
    const auto seat = static_cast<Player>(number);
    const std::vector<int> legal = state.legal_actions(seat);
    const bool listed = std::binary_search(legal.begin(), legal.end(), *action);
    require(accepted(state.apply(*action, seat)) == listed, "exactly the listed actions apply");
    require(!is_seat(seat) || state.view(seat).check(*action).has_value() != listed,
            "a view judges as its state does");
  }
}

std::string mutate(std::string_view input, Rng& rng) {
  const char where = input.empty() || one_in(8, rng) ? static_cast<char>(rng()) : input[0];
  const AnyState& state = position(where);
  if (one_in(4, rng)) return where + mutate_bytes(any_event(state, rng));
  const Lexicon& lexicon = state.game().lexicon();
  // The neighbours of a legal action are the ones that nearly are.
  const int near = state.random_action(rng).value_or(0) + any_in({-3, 3}, rng);
  const std::string text =
      lexicon.action_text(one_in(2, rng) ? std::clamp(near, 0, lexicon.action_ids() - 1)
                                         : random_below(rng, lexicon.action_ids()));
  return where + (one_in(4, rng) ? mutate_bytes(text) : text);
}

}  // namespace tablerules::fuzz
