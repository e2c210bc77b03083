// Positions keep to what the game declares, and survive being written down.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "check/promises.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::checks {
namespace {

// The fields of a state or of a view, by cell.
class CellFields {
 public:
  explicit CellFields(const detail::Shape& shape) {
    detail::list_fields(shape, "", fields_);
    for (std::size_t at = 0; at < fields_.size(); ++at) {
      owners_.insert(owners_.end(), static_cast<std::size_t>(fields_[at].size), at);
    }
  }

  std::size_t size() const { return owners_.size(); }
  const ObservationField& operator[](std::size_t cell) const { return fields_[owners_[cell]]; }

 private:
  std::vector<ObservationField> fields_;
  std::vector<std::size_t> owners_;
};

// Those of the game last asked about, since they are slow to make.
class Layouts {
 public:
  const CellFields& of_state(const AnyGame& game) { return made_for(game).state; }
  const CellFields& of_view(const AnyGame& game) { return made_for(game).view; }

 private:
  struct Made {
    const detail::Description* description;
    CellFields state{description->state_shape};
    CellFields view{description->view_shape};
  };

  const Made& made_for(const AnyGame& game) {
    const detail::Description* description = &game.engine().description();
    if (!made_ || made_->description != description) made_ = Made{description};
    return *made_;
  }

  std::optional<Made> made_;
};

// What a snapshot does, without the cost of JSON.
void demand_reload(const AnyState& state, const CellFields& fields) {
  const std::vector<Cell> cells = cells_of(state);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (fields[at].bounds.contains(cells[at])) continue;
    throw Breach{"the field " + fields[at].name + " holds " + std::to_string(cells[at]) +
                 ", which is outside the range that describe gives it"};
  }
  AnyState copy = state;
  const Fault found = state.game().engine().load_state(cells.data(), copy.bytes());
  if (!found.empty()) throw Breach{"fault refuses a position: " + std::string(found)};
  demand(copy == state,
         "the snapshot loses something: describe or complete leaves a field out, or a field that "
         "no longer matters is not cleared");
}

// Changes a cell or two, often as a pair that keeps their sum, as moving a card would.
void edit(std::vector<Cell>& cells, const CellFields& fields, Rng& rng) {
  if (cells.empty()) return;
  const auto any_cell = [&] {
    return static_cast<std::size_t>(random_below(rng, to_int(cells.size())));
  };
  const auto set = [&](std::size_t at, int value) {
    cells[at] = static_cast<Cell>(std::clamp(value, fields[at].bounds.min, fields[at].bounds.max));
  };
  do {
    const std::size_t at = any_cell();
    const std::size_t other = any_cell();
    const Range bounds = fields[at].bounds;
    switch (random_below(rng, 3)) {
      case 0:
        set(at, bounds.min + random_below(rng, bounds.size()));
        break;
      case 1:
        set(at, random_below(rng, 2) == 0 ? bounds.min : bounds.max);
        break;
      default:
        set(at, cells[at] - 1);
        set(other, cells[other] + 1);
    }
  } while (random_below(rng, 3) == 0);
}

void test_edited_view(const AnyState& original, Layouts& layouts, Rng& rng) {
  const AnyGame& game = original.game();
  AnyView view = original.view(static_cast<Player>(random_below(rng, game.players() + 1)));
  std::vector<Cell> cells(layouts.of_view(game).size());
  view.queries().write_cells(view.bytes(), cells.data());
  edit(cells, layouts.of_view(game), rng);
  if (!game.engine().load_view(cells.data(), view.viewer(), view.bytes()).empty()) return;
  const AnyState sample = AnySampler(view).draw(rng);
  try {
    demand_reload(sample, layouts.of_state(game));
    demand(sample.view(view.viewer()) == view, "it has another view");
  } catch (const Breach& breach) {
    throw Breach{"in this sample of the view " + to_json(view) + ", " + breach.why, Record(sample)};
  }
}

void test_edited_state(AnyState state, Layouts& layouts, Trial& trial) {
  Rng& rng = trial.rng();
  const CellFields& fields = layouts.of_state(state.game());
  std::vector<Cell> cells = cells_of(state);
  edit(cells, fields, rng);
  if (!state.game().engine().load_state(cells.data(), state.bytes()).empty()) return;
  state.picture();
  const AnyState loaded = state;
  std::vector<int> taken;
  const auto play_on = [&] {
    while (state.to_move() != Player::over && (trial.games_end() || taken.size() < 25)) {
      const int moves = state.queries().legal(state.bytes(), whoever, {});
      demand(moves > 0, "the mover is offered nothing");
      demand(moves <= state.game().facts().max_moves, "the mover is offered more than max_moves");
      demand(taken.size() < 1'000'000, "random play does not end");
      const int action = state.random_action(rng).value_or(-1);
      demand(state.advance(action), "an offered move is refused");
      taken.push_back(action);
      if (taken.size() <= 25 || state.to_move() == Player::over) demand_reload(state, fields);
    }
  };
  try {
    shown_by([] { return std::nullopt; }, play_on);
  } catch (const Breach& breach) {
    Record record(loaded);
    for (const int action : taken) record.append(action);
    throw Breach{"fault accepts the record's first position, and then " + breach.why, record};
  }
}

void test_payoffs(const AnyState& end) {
  constexpr double rounding = 1e-9;
  const Facts& facts = end.game().facts();
  const Returns returns = end.returns();
  const auto [least, most] = std::minmax_element(returns.begin(), returns.end());
  demand(*least > facts.min_payoff - rounding && *most < facts.max_payoff + rounding,
         "a payoff is outside the range of payoff_scale");
  demand(facts.payoff_kind != PayoffKind::zero_sum ||
             std::abs(std::accumulate(returns.begin(), returns.end(), 0.0)) < rounding,
         "the payoffs are declared zero-sum, but do not add up to 0");
  demand(facts.payoff_kind != PayoffKind::shared || *least == *most,
         "the payoffs are declared shared, but differ");
}

void test_json(const Moment& now, Player viewer) {
  const AnyState& state = now.state;
  const AnyState copy = demand(state_from_json(to_json(state)), "the snapshot does not load");
  demand(copy == state && copy.hash() == state.hash(), "the snapshot loads as another state");
  const AnyView view = state.view(viewer);
  const std::string whose = "the view of " + name_of(viewer);
  demand(demand(view_from_json(to_json(view)), whose + " does not load") == view,
         whose + " loads as another view");
  if (!now.next_action()) return;
  const Vocabulary& events = state.game().lexicon().events();
  for (const Row& row : demand(state.events(*now.next_action(), viewer), "the next step")) {
    const std::string json = to_json(events, row);
    demand(demand(row_from_json(events, json), json + " does not load") == row,
           json + " loads as another event; each needs a code of its own");
  }
}

}  // namespace

void test_positions(Trial& trial) {
  Layouts layouts;
  trial.visit(20'000, [&](const Moment& now) {
    const AnyGame& game = now.state.game();
    demand_reload(now.state, layouts.of_state(game));
    demand(game.lexicon().prompts().contains(now.state.prompt()),
           "the prompt has a value outside its domain");
    if (!now.next_action()) return;
    const auto events = demand(now.state.events(*now.next_action(), Player::referee), "the step");
    const auto fail = [&](const char* why) {
      throw Breach{quoted_action(game, *now.next_action()) + " would have " + why};
    };
    if (events.empty()) fail("no event");
    if (to_int(events.size()) > game.facts().max_events) fail("more events than max_events");
    for (const Row& event : events) {
      if (!game.lexicon().events().contains(event))
        fail("an event with a value outside its domain");
    }
  });
}

void test_results(Trial& trial) {
  trial.visit(20'000, [](const Moment& now) {
    const AnyGame& game = now.state.game();
    for (const int score : now.state.scores()) {
      demand(Range{game.facts().min_score, game.facts().max_score}.contains(score),
             "a score is outside the range that bounds gives");
    }
    demand(all_seats(game.players()).contains(now.state.winners()), "an empty seat wins");
    if (now.state.to_move() == Player::over) test_payoffs(now.state);
  });
}

void test_text(Trial& trial) {
  trial.visit_starts([](const Record& record) {
    const AnyGame& game = record.start().game();
    for (int id = 0; id < game.lexicon().action_ids(); ++id) {
      const Result<int> read = game.lexicon().parse_action(game.lexicon().action_text(id));
      if (!read || *read != id) throw Breach{quoted_action(game, id) + " does not read back"};
    }
    const std::string text = demand(record.text(), "the record cannot be written");
    const Record copy = demand(Record::parse(text), "the record does not read back");
    demand(copy.start() == record.start() && copy.actions() == record.actions(),
           "the record reads back as another game");
  });
  trial.visit(300, [&](const Moment& now) {
    const std::vector<Player> all = viewers(now.state.game());
    test_json(now, all[static_cast<std::size_t>(random_below(trial.rng(), to_int(all.size())))]);
  });
}

void test_loading(Trial& trial) {
  Layouts layouts;
  trial.visit(1000, [&](const Moment& now) {
    test_edited_view(now.state, layouts, trial.rng());
    test_edited_state(now.state, layouts, trial);
  });
}

}  // namespace tablerules::checks
