// The C ABI gives what C++ gives.
#include <array>

#include "suite/checks.hpp"
#include "support/c_api.hpp"
#include "support/match.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::test {
namespace {

// A menu may write past its moves, but never in the caller's buffer.
void check_only_the_list_is_written(const tbr_state* theirs, const AnyState& ours) {
  constexpr int untouched = -7;
  const int room = ours.game().facts().max_moves;
  std::vector<int> buffer(static_cast<std::size_t>(room), untouched);
  get<int>(tbr_state_legal, theirs, TBR_WHOEVER, buffer.data(), room);
  std::vector<int> expected = ours.legal_actions();
  expected.resize(buffer.size(), untouched);
  ASSERT_EQ(buffer, expected);
}

void check_same_answers(const tbr_state* theirs, const AnyState& ours) {
  const Scores scores = ours.scores();
  ASSERT_EQ(get<int>(tbr_state_to_move, theirs), to_int(ours.to_move()));
  ASSERT_EQ(get<std::uint32_t>(tbr_state_waiting_for, theirs), ours.waiting_for().bits());
  ASSERT_EQ(get<std::uint32_t>(tbr_state_winners, theirs), ours.winners().bits());
  ASSERT_EQ(get<std::uint64_t>(tbr_state_hash, theirs), ours.hash());
  ASSERT_EQ(get_list(tbr_state_legal, theirs, TBR_WHOEVER), ours.legal_actions());
  check_only_the_list_is_written(theirs, ours);
  ASSERT_EQ(get_list(tbr_state_weights, theirs, TBR_WHOEVER), ours.weights());
  ASSERT_EQ(get_list(tbr_state_scores, theirs), std::vector(scores.begin(), scores.end()));
}

void check_same_knowledge(const tbr_game* game, const tbr_state* theirs, const AnyState& ours,
                          int action, Player viewer) {
  const auto view = own(tbr_view_free, tbr_view_new, theirs, to_int(viewer));
  ASSERT_EQ(get_text(tbr_view_to_json, view.get()), to_json(ours.view(viewer)));
  ASSERT_EQ(get_text(tbr_view_picture, view.get()), ours.view(viewer).picture());
  ASSERT_EQ(get_list(tbr_view_legal, view.get()), ours.view(viewer).legal_actions());
  ASSERT_EQ(get_list<Cell>(tbr_view_observe, view.get(), TBR_RELATIVE),
            get_list<Cell>(tbr_state_observe, theirs, to_int(viewer), TBR_RELATIVE));

  const int capacity = ours.game().facts().max_events;
  std::vector<int> rows(static_cast<std::size_t>(capacity) * TBR_ROW_SIZE);
  const std::vector<Row> events = ours.events(action, viewer).value();
  ASSERT_EQ(get<int>(tbr_state_events, theirs, TBR_WHOEVER, action, to_int(viewer), rows.data(),
                     capacity),
            to_int(events.size()));
  for (std::size_t at = 0; at < events.size(); ++at) {
    ASSERT_EQ(get_text(tbr_row_text, game, TBR_EVENTS, &rows[at * TBR_ROW_SIZE]),
              ours.game().lexicon().events().text(events[at]));
  }
}

}  // namespace

void check_c_abi(const Subject& subject) {
  Rng choice;
  const checks::Trial trial = trial_of(subject);
  for (const Record& record : trial.games()) {
    const std::string snapshot = to_json(record.start());
    const auto start =
        own(tbr_state_free, tbr_state_from_json, snapshot.c_str(), TBR_NUL_TERMINATED);
    const auto game = own(tbr_game_free, tbr_state_game, start.get());
    const auto cursor = own(tbr_cursor_free, tbr_cursor_new, start.get());
    const tbr_state* theirs = tbr_cursor_peek(cursor.get());
    const std::vector<Player> all = checks::viewers(record.start().game());

    AnyState ours = record.start();
    for (const int action : record.actions()) {
      const int luck = random_below(choice, to_int(record.actions().size()));
      if (luck < 200) check_same_answers(theirs, ours);
      if (luck * to_int(trial.games().size()) < 100)
        check_same_knowledge(game.get(), theirs, ours, action, all[choice() % all.size()]);
      ASSERT_FALSE(testing::Test::HasFailure()) << to_json(ours);
      call(tbr_cursor_advance, cursor.get(), TBR_WHOEVER, action);
      ASSERT_TRUE(ours.advance(action));
    }
    check_same_answers(theirs, ours);

    // The same seed gives the same game, and a cursor allocates nothing on the way.
    const auto rng = own(tbr_rng_free, tbr_rng_new, 3U);
    std::array<int, 1024> actions{};
    const std::size_t before = allocations();
    call(tbr_cursor_set, cursor.get(), start.get());
    call(tbr_cursor_advance_to_decision, cursor.get(), rng.get(), nullptr);
    get<int>(tbr_cursor_legal, cursor.get(), TBR_WHOEVER, actions.data(), to_int(actions.size()));
    EXPECT_EQ(tbr_cursor_advance(cursor.get(), TBR_WHOEVER, -1, nullptr), TBR_ILLEGAL_MOVE);
    call(tbr_cursor_advance_to_end, cursor.get(), rng.get(), nullptr);
    EXPECT_EQ(allocations(), before);

    Rng same(3);
    ours = record.start();
    ours.advance_to_end(same);
    EXPECT_EQ(get_text(tbr_state_to_json, theirs), to_json(ours));
  }
}

}  // namespace tablerules::test
