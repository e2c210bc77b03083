// Players, and the bots that play for them, get what they may know and nothing more.
#include <algorithm>

#include "suite/checks.hpp"
#include "support/match.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/parallel.hpp"

namespace tablerules::test {
namespace {

std::vector<Cell> observation(const AnyState& state, Player viewer, Frame frame) {
  std::vector<Cell> cells(static_cast<std::size_t>(state.game().facts().observation_size));
  EXPECT_TRUE(state.observe(viewer, cells, frame));
  return cells;
}

std::vector<std::optional<Row>> refusals_of(const detail::AnyPosition& at, Player seat) {
  std::vector<std::optional<Row>> rows(static_cast<std::size_t>(at.game().lexicon().action_ids()));
  for (std::size_t id = 0; id < rows.size(); ++id) {
    rows[id] = at.queries().check(at.bytes(), seat, to_int(id));
  }
  return rows;
}

// A viewer gets the referee's events, with nothing changed but secrets hidden.
void check_events_only_hide(const AnyState& state, int action, Player viewer) {
  const Vocabulary& vocabulary = state.game().lexicon().events();
  const std::vector<Row> all = state.events(action, Player::referee).value();
  std::vector<Row> seen = state.events(action, viewer).value();
  ASSERT_EQ(seen.size(), all.size());
  for (std::size_t at = 0; at < all.size(); ++at) {
    ASSERT_TRUE(vocabulary.contains(seen[at]));
    for (std::size_t index = 0; index < vocabulary.kind_of(all[at]).parameters.size(); ++index) {
      const bool secret = vocabulary.kind_of(all[at]).parameters[index].secret;
      Cell& argument = seen[at].arguments[index];
      if (secret && viewer == Player::spectator && state.game().facts().has_secrets) {
        EXPECT_EQ(argument, hidden);
      }
      if (argument == hidden) argument = all[at].arguments[index];
    }
  }
  EXPECT_EQ(seen, all);
}

// What a client is told of a view is true of `state`, and of a twin that differs in every secret.
void check_results(const AnyView& view, const AnyState& twin, const AnyState& state) {
  const Player viewer = view.viewer();
  const SeenScores scores = view.scores();
  ASSERT_EQ(to_json(twin.view(viewer).derived()), to_json(view.derived()));
  ASSERT_EQ(view.winners(), state.winners());
  for (const AnyState* truth : {&state, &twin}) {
    for (std::size_t seat = 0; seat < scores.size(); ++seat) {
      if (scores[seat]) {
        ASSERT_EQ(*scores[seat], truth->scores()[seat]);
      }
    }
  }
  const std::vector<int> actions = view.legal_actions();
  for (std::size_t at = 0; at < actions.size(); at += 1 + actions.size() / 8) {
    const Preview<Row> preview = view.preview(actions[at]).value();
    for (const AnyState* truth : {&state, &twin}) {
      std::vector<Row> events = truth->events(actions[at], viewer, viewer).value();
      if (!preview.complete) events.resize(std::min(events.size(), preview.events.size()));
      ASSERT_EQ(preview.events, events) << view.game().lexicon().action_text(actions[at]);
    }
  }
}

}  // namespace

void check_guide(const Subject& subject) {
  for (const Record& record : playthroughs(subject)) {
    const AnyGame& game = record.start().game();
    EXPECT_FALSE(game.guide().lesson.empty());
    for (int action = 0; action < game.lexicon().action_ids(); ++action) {
      ASSERT_EQ(game.action_label(action).find('{'), std::string::npos)
          << game.action_label(action) << " has a placeholder that its move lacks";
    }
    const auto names = [](const Figures& figures) {
      std::vector<std::string_view> list;
      for (const Figure& figure : figures.list) list.push_back(figure.name);
      return list;
    };
    for (const ComponentTable& table : game.guide().components) {
      for (const Component& row : table.rows) {
        ASSERT_EQ(names(row.figures), names(table.rows.front().figures)) << table.name;
      }
    }
    const Figures first = record.start().view(Player::spectator).derived();
    for_each_position(record, 3, [&](const AnyState& state, int /*action*/) {
      const AnyView open = state.referee_view();
      ASSERT_EQ(view_from_json(to_json(open)).value(), open);
      ASSERT_EQ(open.picture(), state.picture());
      ASSERT_EQ(names(open.derived()), names(first));
    });
  }
}

void check_secrets(const Subject& subject) {
  Rng rng;
  for (const Record& record : playthroughs(subject)) {
    for_each_position(record, 15, [&](const AnyState& state, int action) {
      for (const Player viewer : viewers(state.game())) {
        const AnyView view = state.view(viewer);
        const AnyState twin = AnySampler(view).draw(rng);  // differs only in what is hidden
        ASSERT_EQ(twin.to_move(), state.to_move());
        ASSERT_EQ(twin.waiting_for(), state.waiting_for());
        ASSERT_EQ(twin.prompt(), state.prompt());
        ASSERT_EQ(twin.winners(), state.winners());
        ASSERT_EQ(twin.view(viewer).picture(), view.picture());
        check_results(view, twin, state);
        ASSERT_EQ(twin.legal_actions(viewer), state.legal_actions(viewer));
        ASSERT_EQ(refusals_of(twin, viewer), refusals_of(state, viewer));
        ASSERT_EQ(refusals_of(view, viewer), refusals_of(state, viewer));
        if (action >= 0) check_events_only_hide(state, action, viewer);
      }
    });
  }
}

void check_resampling(const Subject& subject) {
  Rng rng;
  int varied = 0;
  const std::vector<Record> records = playthroughs(subject);
  for (const Record& record : records) {
    for_each_position(record, 30, [&](const AnyState& state, int /*action*/) {
      for (const Player viewer : viewers(state.game())) {
        const AnyView view = state.view(viewer);
        const AnySampler sampler(view);
        const AnyState sample = sampler.draw(rng);
        ASSERT_EQ(sample.view(viewer), view);
        varied += sample != sampler.draw(rng) ? 1 : 0;
        if (random_below(rng, 10) == 0) {
          ASSERT_EQ(state_from_json(to_json(sample)).value(), sample);
        }
      }
    });
  }
  EXPECT_EQ(varied > 0, records.front().start().game().facts().has_secrets);
}

void check_observations(const Subject& subject) {
  for (const Record& record : playthroughs(subject)) {
    const AnyGame& game = record.start().game();
    const ObservationField& last = game.observation_layout().back();
    ASSERT_EQ(last.offset + last.size, game.facts().observation_size);
    for_each_position(record, 10, [&](const AnyState& state, int /*action*/) {
      for (const Player viewer : viewers(game)) {
        const std::vector<Cell> by_seat = observation(state, viewer, Frame::by_seat);
        const std::vector<Cell> relative = observation(state, viewer, Frame::relative);
        ASSERT_EQ(by_seat.front(), std::max(to_int(viewer), -1));
        if (to_int(viewer) <= 0) {
          ASSERT_EQ(relative, by_seat);
        }
        for (const ObservationField& field : game.observation_layout()) {
          const auto within = [&](Cell cell) { return field.bounds.contains(cell); };
          for (const auto* cells : {&by_seat, &relative}) {
            ASSERT_TRUE(std::all_of(cells->begin() + field.offset,
                                    cells->begin() + field.offset + field.size, within))
                << field.name;
          }
        }
      }
    });
  }
}

void check_search(const Subject& subject) {
  const Bot bot{Bot::Kind::mcts, 25};
  Rng rng;
  int searches = 0;
  const std::vector<Record> records = playthroughs(subject);
  const int budget = 1 + 30 / to_int(records.size());  // a game without options has only two
  for (const Record& record : records) {
    for_each_position(record, budget, [&](const AnyState& state, int /*action*/) {
      for (const Player seat : state.waiting_for()) {
        const Rng seed = rng.fork();
        AnySearch whole(state.view(seat), bot, seed);
        ASSERT_EQ(whole.run(), 0);
        ASSERT_FALSE(state.check(whole.best().value_or(-1), seat));

        AnySearch sliced(AnySampler(state.view(seat)).draw(rng).view(seat), bot, seed);
        while (sliced.run(3) > 0) ASSERT_FALSE(state.check(sliced.best().value_or(-1), seat));
        ASSERT_EQ(sliced.best(), whole.best());
        ++searches;
      }
    });
  }
  EXPECT_GT(searches, 0);
}

void check_simulation(const Subject& subject) {
  const AnyState start = AnyGame::create(subject.name).value().start();
  const Plan plan{.seed = 7};
  const Totals whole = simulate(start, plan, 0, 20).value();
  EXPECT_EQ(simulate(start, plan, 0, 20, 3).value(), whole);
  EXPECT_EQ(simulate(start, plan, 0, 7).value() += simulate(start, plan, 7, 13).value(), whole);
  EXPECT_NE(simulate(start, {.seed = 8}, 0, 20).value().digest, whole.digest);
  EXPECT_EQ(totals_from_json(to_json(whole)).value(), whole);

  std::uint64_t wins = 0;
  for (std::size_t seat = 0; seat < whole.seat_wins.size(); ++seat) wins += whole.seat_wins[seat];
  EXPECT_EQ(wins, (whole.games - whole.draws) * whole_win);

  // Anyone can replay game 5 from the streams and the views.
  const SimulatedGame game = simulate_one(start, plan, 5).value();
  EXPECT_EQ(game.totals.steps, game.record.actions().size());
  Rng chance = Rng::stream(7, 5, Player::chance);
  PerPlayer<Rng> streams;
  for (const Player seat : all_seats(start.game().players()))
    streams[seat] = Rng::stream(7, 5, seat);
  for_each_position(game.record, 1 << 30, [&](const AnyState& state, int action) {
    const Player seat = state.to_move();
    ASSERT_EQ(action, (is_seat(seat) ? choose_action(state.view(seat), {}, streams[seat])
                                     : state.random_action(chance))
                          .value_or(-1));
  });
}

}  // namespace tablerules::test
