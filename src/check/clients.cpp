// What learners, clients and bots are given.
#include <algorithm>

#include "check/promises.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/parallel.hpp"

namespace tablerules::checks {
namespace {

std::vector<Cell> observation(const AnyState& state, Player viewer, Frame frame) {
  std::vector<Cell> cells(static_cast<std::size_t>(state.game().facts().observation_size));
  state.observe(viewer, cells, frame);
  for (const ObservationField& field : state.game().observation_layout()) {
    const auto first = cells.begin() + field.offset;
    if (std::all_of(first, first + field.size, [&](Cell c) { return field.bounds.contains(c); })) {
      continue;
    }
    throw Breach{"the field " + field.name + " is out of range for " + name_of(viewer)};
  }
  return cells;
}

std::vector<std::string_view> names_of(const Figures& figures) {
  std::vector<std::string_view> names;
  names.reserve(figures.list.size());
  for (const Figure& figure : figures.list) names.push_back(figure.name);
  return names;
}

int choice(const AnyState& state, Player seat, Rng seed, int slice) {
  AnySearch search(state.view(seat), {Bot::Kind::mcts, 25}, seed);
  for (bool more = true; more;) {
    more = search.run(slice) > 0;
    demand(!(state.check)(search.best().value_or(-1), seat),
           "the bot of " + name_of(seat) + " chooses an illegal move");
  }
  return search.best().value_or(-1);
}

// Whether the viewer is told the same whatever `rival` does now, and there is a choice to hide.
bool is_sealed(const AnyState& state, Player rival, Player viewer) {
  const std::vector<int> actions = state.legal_actions(rival);
  const auto told = [&](int action) {
    return demand(state.events(action, viewer, rival), "an offered move is refused");
  };
  return actions.size() > 1 && told(actions.front()) == told(actions.back());
}

void test_choice(const AnyState& state, Player seat, Rng& rng) {
  const Rng seed = rng.fork();
  const int chosen = choice(state, seat, seed, max_iterations);
  demand(choice(state, seat, seed, 3) == chosen,
         "the bot of " + name_of(seat) + " chooses otherwise when it thinks in slices");

  AnyState later = state;
  for (const Player rival : state.waiting_for() - PlayerSet{seat}) {
    if (!is_sealed(later, rival, seat) || random_below(rng, 4) == 0) continue;
    const int action = later.random_action(rng, rival).value_or(-1);
    later = demand(later.apply(action, rival), "an offered move is refused");
    demand(choice(later, seat, seed, max_iterations) == chosen,
           "the bot of " + name_of(seat) + " chooses otherwise after the sealed " +
               quoted_action(state.game(), action) + " by " + name_of(rival));
  }
}

}  // namespace

void test_observations(Trial& trial) {
  trial.visit(300, [](const Moment& now) {
    for (const Player viewer : viewers(now.state.game())) {
      const std::vector<Cell> by_seat = observation(now.state, viewer, Frame::by_seat);
      const std::vector<Cell> relative = observation(now.state, viewer, Frame::relative);
      demand(by_seat.front() == (std::max)(to_int(viewer), -1), "the first cell is not the viewer");
      demand(to_int(viewer) > 0 || relative == by_seat,
             "the frames differ, with no seat to turn to");
    }
  });
}

void test_guide(Trial& trial) {
  trial.visit_starts([](const Record& record) {
    const AnyGame& game = record.start().game();
    for (const ComponentTable& table : game.guide().components) {
      for (const Component& row : table.rows) {
        demand(names_of(row.figures) == names_of(table.rows.front().figures),
               "the rows of the table " + std::string(table.name) + " have different figures");
      }
    }
  });
  trial.visit(80, [](const Moment& now) {
    const AnyView open = now.state.referee_view();
    demand(demand(view_from_json(to_json(open)), "the referee's view does not load") == open,
           "the referee's view loads as another");
    const Figures first = now.game.start().view(Player::spectator).derived();
    demand(names_of(open.derived()) == names_of(first), "the derived figures come and go");
    for (const Player viewer : viewers(now.state.game())) now.state.view(viewer).picture();
  });
}

void test_bots(Trial& trial) {
  trial.visit(60, [&](const Moment& now) {
    const PlayerSet seats = now.state.waiting_for();
    if (!seats.empty()) test_choice(now.state, random_element(trial.rng(), seats), trial.rng());
  });
}

void test_simulation(Trial& trial) {
  const AnyState start = trial.game().start();
  const Plan plan{.seed = 7};
  const auto totals = [&](std::uint64_t first, std::uint64_t count, int threads) {
    return demand(simulate(start, plan, first, count, threads), "the simulation fails");
  };
  const Record game = demand(simulate_one(start, plan, 5), "the simulation fails").record;
  shown_by([&] { return Record(game); },
           [&] {
             const Totals whole = totals(0, 20, 1);
             demand(totals(0, 20, 3) == whole,
                    "threads give other totals; do the rules keep state?");
             demand((totals(0, 7, 1) += totals(7, 13, 1)) == whole, "two ranges do not add up");
             demand(demand(totals_from_json(to_json(whole)), "the totals do not load") == whole,
                    "the totals load as others");
           });
}

}  // namespace tablerules::checks
